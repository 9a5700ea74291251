import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    ("text", "name", "category"),
    [
        ("Quombo to heal 3 HP", "Quombo", "healing"),
        ("Quombo to heal Jeb", "Quombo", "healing"),
        ("Quombo, it heals the mule", "Quombo", "healing"),
        ("Quombo, which burns her", "Quombo", "damage"),
        ("Quombo on the sheriff", "Quombo", "control"),
        ("Charm on the clerk who is behind the counter", "Charm", "control"),
        ("Can't Fall", "Can't Fall", None),
        ("Ember Dart: healing", "Ember Dart", "healing"),
    ],
)
def test_a_name_that_opens_a_cast_is_kept(text, name, category):
    spell = adjudicate(text).spell
    assert spell.name == name
    assert category in (spell.category, None)


@pytest.mark.parametrize("text", ["Hank on the sheriff", "Zebulon, which one is yours?"])
def test_a_person_who_opens_a_remark_is_no_spell(text):
    assert adjudicate(text).spell is None


def test_both_is_two_targets():
    assert adjudicate("Two deputies ride up and I cast Charm on both").spell.targets == 2


def test_a_typo_is_not_mended_into_a_known_slip():
    assert adjudicate("lightnig spear").spell.name == "Lightning Spear"


@pytest.mark.parametrize(
    "text",
    ["I guard the gate", "I kick sand over the coals before we leave.", "You hear boots on the porch."],
)
def test_an_ordinary_deed_is_no_spell(text):
    assert adjudicate(text).spell is None


@pytest.mark.parametrize(
    ("text", "category"),
    [("I fireball the outlaw", "damage"), ("my guy uses healing touch on jeb", "healing")],
)
def test_a_spell_in_small_letters_is_found_in_a_sentence(text, category):
    assert adjudicate(text).spell.category == category


@pytest.mark.parametrize(
    "text",
    [
        "Quombo reloads his rifle and ducks behind the cart",
        "Deacon Silas tips his hat and kneels at the grave",
        "how do you spell tumbleweed?",
        "wick: i ask the barman when the stage comes in",
    ],
)
def test_talk_of_people_and_of_spelling_is_no_spell(text):
    assert adjudicate(text).spell is None


@pytest.mark.parametrize(
    ("text", "verdict", "cost"),
    [
        ("ember dart at the tall one, two pushes", "legal", 2),
        ("Ember Dart, 2 pushes, one in each: damage, duration", "legal", 2),
        ("Ember Dart at d6, I don't have enough pushes for more", "legal", 1),
        ("per page 3 of the book, Ember Dart, no pushes", "legal", 0),
        ("Five pushes on Ember Dart, I am framing this die", "legal", 5),
        ("Ember Dart, I push it a fair few times", "unclear", 0),
    ],
)
def test_a_remark_about_pushes_or_a_target_is_not_miscounted(text, verdict, cost):
    ruling = adjudicate(text)
    assert (ruling.verdict, ruling.pushes.cost) == (verdict, cost)
