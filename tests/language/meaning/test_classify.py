import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.language.meaning import classify, describes_magic
from adjudicator.language.tokens import words
from adjudicator.language.vocabulary import known_words


def read(name, description="", **taught):
    return classify(words(name), words(description), taught)


@pytest.mark.parametrize(
    ("name", "category"),
    [
        pytest.param("Cinder Javelin", "damage", id="head"),
        pytest.param("Cinder Badger", "summon", id="creature head"),
        pytest.param("Cinder Aegis", "ward", id="ward head"),
        pytest.param("Hypnotize Badger", "control", id="verb + creature"),
        pytest.param("Impale Badger", "damage", id="harm + creature"),
        pytest.param("Javelin of Cinders", "damage", id="X of Y"),
        pytest.param("Purge Cholera", "healing", id="remover + affliction"),
        pytest.param("Locate Cholera", "control", id="sense + affliction"),
        pytest.param("Breach Aegis", "control", id="breaker + defence"),
        pytest.param("Rust Ward", "ward", id="a verb that is only a ward's threat"),
        pytest.param("Fever Breaker", "healing", id="object before its verb"),
        pytest.param("Javelin Swarm", "damage", id="a swarm of missiles"),
        pytest.param("Summon Blazing Gouger", "summon", id="a summoned doer of harm"),
        pytest.param("Darn Sinew", "healing", id="mender + body"),
        pytest.param("Repair Ladder", "control", id="mender + object"),
        pytest.param("Avert Buckshot", "ward", id="stopper + threat"),
        pytest.param("Vitriol Business", "damage", id="element + neutral noun"),
        pytest.param("Curative Ray", "healing", id="modifier turns a missile"),
        pytest.param("Granitehide", "ward", id="compound"),
        pytest.param("Badgerize", "control", id="a creature made a verb"),
        pytest.param("Badgericide", "damage", id="a coined killing"),
        pytest.param("Zorblax's Greater Skewering", "damage", id="owner and inflection"),
    ],
)
def test_names_compose(name, category):
    assert read(name).category == category


@pytest.mark.parametrize(
    ("name", "description", "category"),
    [
        ("Cinder Javelin", "doesn't hurt, it heals", "healing"),
        ("Cinder Javelin", "protects me from the cold", "ward"),
        ("Cinder Javelin", "does no harm at all, it restores hit points", "healing"),
        ("Cinder Javelin", "doesn't heal it protects me from hail", "ward"),
        ("Healing Balm", "does not heal, it blinds the deputy", "control"),
        ("Healing Balm", "no healing, it poisons the deputy", "damage"),
        ("Iron Aegis", "not a shield, it conjures a goat", "summon"),
        ("Healing Balm", "doesn't heal wounds, it cures cholera", "healing"),
        ("Gentle Balm", "burns the target for 2d6 damage", "damage"),
        ("Tuesday", "a mule appears and obeys you", "summon"),
        ("Tuesday", "The victim falls asleep. It wakes if it takes damage.", "control"),
        ("", "I whistle up a mare made of thunderclouds", "summon"),
        ("", "I stomp on the floor and conjure a canoe", "summon"),
        ("Tuesday", "it cures nothing, it scorches him", "damage"),
        ("Tuesday", "it guards its wearer from hail", "ward"),
        (
            "Tuesday",
            "Mark a spot you can see. It glows and moves with you. Foes there take 2d6 damage.",
            "damage",
        ),
        ("Tuesday", "You give one foe an order. It rolls to resist. If not, it takes 4d8 damage.", "damage"),
        ("Tuesday", "Your rifle deals an extra 1d6 damage.", "control"),
        ("Tuesday", "A clay hen appears and obeys you. Its peck deals 1d4 damage.", "summon"),
        ("Tuesday", "Hatchets leave no mark on you.", "ward"),
        ("Summon Badger", "bones", "summon"),
    ],
)
def test_the_description_overrules_the_name(name, description, category):
    assert read(name, description).category == category


@pytest.mark.parametrize(
    "aside",
    ["at the guard", "on the wolf by the door", "d8 damage, push it twice", "for an hour", "big as a barn"],
)
@pytest.mark.parametrize("name", ["Cinder Javelin", "Tin Aegis", "Mend Sinew"])
def test_aiming_and_pricing_say_nothing_of_the_category(name, aside):
    assert read(name, aside).category == read(name).category


def test_a_name_at_odds_with_its_description_is_reported():
    assert read("Cinder Javelin", "heals a friend's wounds").name_category == "damage"
    assert read("Tuesday", "heals a friend's wounds").name_category is None


def test_doubt_is_shown_with_a_runner_up():
    doubtful, plain = read("Frost Waltz"), read("Summon Badger")
    assert not doubtful.sure
    assert {doubtful.category, doubtful.runner_up} == {"damage", "control"}
    assert plain.sure
    assert plain.confidence > doubtful.confidence


def test_narration_gives_a_magic_word_and_an_effect_word():
    meaning = read("", "I whistle up a mare made of thunderclouds")
    assert (meaning.magic_word, meaning.effect_word) == ("thunderclouds", "mare")


def test_a_name_of_unknown_words_is_never_sure():
    assert not read("Zorblax Quux").sure


def test_the_deciding_words_are_named():
    assert set(read("Old Zorblax's Purge Cholera").decided_by) <= {"purge", "cholera"}
    assert "aegis" in read("Tuesday Aegis").decided_by


@pytest.mark.parametrize(
    ("name", "magic", "effect"),
    [
        ("Lightning Horse", "lightning", "horse"),
        ("Wall of Fire", "fire", "wall"),
        ("Fireball", "fire", "ball"),
        ("Greater Summon Badger", "badger", "summon"),
        ("Invisibility", None, "invisibility"),
    ],
)
def test_magic_and_effect_words(name, magic, effect):
    meaning = read(name)
    assert (meaning.magic_word, meaning.effect_word) == (magic, effect)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Stone Shaping", "shape"),
        ("Hogtie Outlaw", "bind"),
        ("Levitate", "move"),
        ("Control Person", "mind"),
        ("Mirage of Gold", "illusion"),
        ("Detect Illusion", "sense"),
        ("Mule's Strength", "enhance"),
        ("Travel Form", "transform"),
        ("Breach Aegis", "dispel"),
    ],
)
def test_kinds_of_control(name, kind):
    assert read(name).control_kind == kind


@pytest.mark.parametrize(
    ("name", "threat"),
    [
        ("Rain Ward", "rain"),
        ("Protection from Fire", "fire"),
        ("Bulletproof", "bullets"),
        ("Fireproof", "fire"),
        ("Bullet Shield", "bullets"),
        ("Repel Leeches", "leeches"),
        ("Protection from Fire and Arrows", "fire and arrows"),
        ("Iron Ward", None),
        ("Glass Shield", None),
        ("Ice Armor", None),
        ("Flaming Ward", None),
        ("Wolf's Ward", None),
    ],
)
def test_a_threat_is_told_from_a_material(name, threat):
    assert read(name).threat == threat


def test_side_effects_follow_the_magic_word_and_the_category():
    assert read("Sunlight Beam").side_effect == "bathed in anti-magical zenithshine"
    assert read("Frost Dart").side_effect != read("Frost Pony").side_effect
    assert read("Zorblax Dart").side_effect is None


def test_the_first_of_two_effects_gets_the_die():
    meaning = read("", "burns him and heals me")
    assert (meaning.category, meaning.second_effect) == ("damage", ("healing", ("heals", "me")))
    assert read("", "heals me and burns him").category == "healing"


@pytest.mark.parametrize(
    "description",
    [
        "burns him and knocks him down",
        "summons a wolf and it bites the bandit",
        "conjures a spear of ice and impales the target",
        "gives a penalty to attack and damage rolls",
    ],
)
def test_a_side_effect_is_not_a_second_effect(description):
    assert read("", description).second_effect is None


def test_what_the_gm_teaches_beats_the_lexicon():
    assert read("Dust Zorblax", zorblax="creature").category == "summon"
    assert read("Dust Zorblaxes", zorblaxes="healing").category == "healing"
    assert read("Dust Bolt", bolt="ward").category == "ward"
    assert read("Zorblax Ward", zorblax="threat").threat == "zorblax"


@pytest.mark.parametrize(
    ("sentence", "is_magic"),
    [
        ("I whistle up a mare made of thunderclouds", True),
        ("I hurl a ball of fire at him", True),
        ("I conjure a canoe", True),
        ("I turn the deputy into a lizard", True),
        ("I clap my hands and a mule made of fog appears", True),
        ("I clap my hands and walk over to the bar", False),
        ("I order a whiskey", False),
        ("I shoot the bandit", False),
        ("pass the chips", False),
        ("I would like to cast a spell", False),
    ],
)
def test_magic_is_told_from_table_talk(sentence, is_magic):
    assert describes_magic(words(sentence)) is is_magic
    assert describes_magic(words(sentence + ".")) is is_magic


def test_a_final_full_stop_changes_nothing():
    assert read("Tuesday", "The barn leans over.") == read("Tuesday", "The barn leans over")


TOKENS = st.lists(
    st.sampled_from([*known_words(), *["of", "from", "not", ",", ".", "and", "-", "'s", "2d6"]])
    | st.text(max_size=8)
)


@given(TOKENS, TOKENS)
def test_any_tokens_get_a_coherent_answer(name, description):
    meaning = classify(name, description)
    assert meaning.category != meaning.runner_up
    assert 0.2 <= meaning.confidence <= 1
    assert meaning == classify(name, description)
    assert describes_magic(description) in (True, False)


@pytest.mark.parametrize(
    "lead", ["which actually", "despite the name it", "it doesn't tickle, it", "but really it"]
)
def test_a_warning_that_the_name_misleads_sets_it_aside(lead):
    assert read("Greater Healing Cure", f"{lead} scalds him").category == "damage"
