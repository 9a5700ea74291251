import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    "name",
    [
        "Dance on Coals",
        "Needles and Pins",
        "Still Air",
        "Spell Thief",
        "Jack-o'-the-Marsh",
        "Go for the Knees",
        "Wrath of Oth-Karesh",
        "Steam Cannon Mk II",
    ],
)
@pytest.mark.parametrize("frame", ["{}", "{}, push twice", "I cast {} on the sheriff"])
def test_a_capitalised_name_keeps_its_small_words(name, frame):
    assert adjudicate(frame.format(name)).spell.name == name


def test_a_name_may_be_a_list():
    assert adjudicate("Salt, Iron and Thread").spell.name == "Salt, Iron and Thread"


@pytest.mark.parametrize(
    "text",
    [
        "Ember Dart on Flint, push twice",
        "Ember Dart on Tilly.",
        "Still Ember Dart, push twice",
        "Jeb, Ember Dart",
        "Pushing Ember Dart: 4, 6, 2",
    ],
)
def test_a_friend_or_an_opener_stays_out_of_the_name(text):
    assert adjudicate(text).spell.name == "Ember Dart"


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("Ember Dart, Wagon Sized", 2),
        ("Horse-Sized Ember Dart", 1),
        ("Ember Dart, Max Damage", 4),
        ("Can I Make Ember Dart Last An Hour With Two Pushes?", 3),
    ],
)
def test_an_amount_in_capitals_is_priced(text, cost):
    ruling = adjudicate(text)
    assert (ruling.spell.name, ruling.pushes.cost) == ("Ember Dart", cost)


def test_both_of_two_friends_are_two_targets():
    assert adjudicate("Can Dust Ward cover both Jeb and Mae with one push?").spell.targets == 2
