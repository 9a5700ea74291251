import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    ("text", "name", "cost"),
    [
        ("what would i pay to keep summon badger for an hour?", "Summon Badger", 3),
        ("price check on conjure rope, ten minutes", "Conjure Rope", 2),
        ("what does it cost to get mend bones down to two rounds?", "Mend Bones", 3),
        ("how many pushes for chalk line on three people?", "Chalk Line", 2),
        ("can timeslip last a minute with one push?", "Timeslip", 1),
        ("my player says stun brute can be a d10, right?", "Stun Brute", 3),
        ("can my sun blast catch three outlaws with two pushes?", "Sun Blast", 2),
        ("major healing with two pushes", "Major Healing", 2),
        ("three pushes on heal self", "Heal Self", 3),
        ("force push at the door", "Force Push", 0),
        ("mend flesh for 2 hp, cast in 4 rounds", "Mend Flesh", 2),
        ("two shells left so cinder lance, one push", "Cinder Lance", 1),
        ("frost ward over clara, cyrus and me", "Frost Ward", 2),
    ],
)
def test_a_name_needs_no_capitals(text, name, cost):
    ruling = adjudicate(text)
    assert (ruling.spell.name, ruling.pushes.cost) == (name, cost)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("i cast force wall across the bridge", "Force Wall"),
        ("lullaby on the fire elemental, push twice", "Lullaby"),
        ("campfire cure, not ice lance, one push", "Campfire Cure"),
        ("summon lynx... actually no, furnace ray, two pushes", "Furnace Ray"),
        ("the ghost hound is asleep. I cast Silence, two pushes", "Silence"),
    ],
)
def test_a_pair_of_spell_words_may_play_another_part(text, name):
    assert adjudicate(text).spell.name == name


def test_a_speaker_is_neither_a_typo_nor_a_spell():
    assert adjudicate("Ren: I cast ember dart on the baron").spell.name == "Ember Dart"
    assert adjudicate("ottilie: going with arrow ward and i pushed it once").spell.name == "Arrow Ward"
    assert adjudicate("ottilie: can we stop for ten minutes").spell is None


def test_a_question_on_healing_in_general_is_a_look_up():
    assert adjudicate("does healing work in one round?").spell is None


@pytest.mark.parametrize(
    ("text", "name", "cost"),
    [
        ("ash blast wait no ash ward 2 pushes", "Ash Ward", 2),
        ("Grit is d10 and Bone is d6. Unpushed Ember Dart.", "Ember Dart", 0),
        ("ember dart on a couple of the guards", "Ember Dart", 1),
        ("The first push die came up 1. Ember Dart.", "Ember Dart", 0),
        ("ice lanse 2pushes", "Ice Lance", 2),
    ],
)
def test_hasty_talk_is_priced(text, name, cost):
    ruling = adjudicate(text)
    assert (ruling.spell.name, ruling.pushes.cost) == (name, cost)


@pytest.mark.parametrize(
    "text", ["Ember Dart on every last one of the rats", "no magic from me, just hiding"]
)
def test_an_uncounted_crowd_or_a_pass_gets_no_price(text):
    assert adjudicate(text).verdict == "unclear"
