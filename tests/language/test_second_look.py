"""Talk with the grammar of a cast is no spell, and a spell with no such grammar still is one."""

import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    "remark",
    [
        "my uncle got moved to another ward so I might be late tonight",
        "GM: The chapel casts a thin shadow over the graves.",
        "my knee took ages to heal after the marathon",
        "i throw a rock at the shed",
        "A toad hops under the porch.",
        "Ruth: I want to post a letter before we leave town.",
        "could we push the game back two hours?",
        "how do you spell Tucumcari",
    ],
)
def test_an_everyday_sense_of_a_spell_word_is_no_spell(remark):
    ruling = adjudicate(remark)
    assert (ruling.verdict, ruling.spell) == ("unclear", None)


@pytest.mark.parametrize(
    "deed",
    [
        "turn the puddle to glass",
        "i fold the road in half with a word",
        "give the mule wings for the crossing",
    ],
)
def test_magic_told_in_plain_words_is_a_spell(deed):
    assert adjudicate(deed).spell is not None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hail Ward while my brother parks the car", "Hail Ward"),
        ("Mend Bones on the man from the bakery", "Mend Bones"),
        ("pizza's here so quickly, I cast stampede", "Stampede"),
        ("That clown thinks Slumber lasts three days.", "Slumber"),
        ("Mrs. Pike casts small talk on the clerk", "Small Talk"),
        ("i throw a thunderbolt at the shed", "Thunderbolt"),
        ("sleep on 2 guards, 8 mins", "Sleep"),
        ("Boiled Egg Timer, on four of us", "Boiled Egg Timer"),
    ],
)
def test_a_plain_cast_stands_however_homely_its_other_words(text, name):
    assert adjudicate(text).spell.name == name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("i cast kick the bucket on the bandit", "Kick the Bucket"),
        ("I cast take a number at the clerk", "Take a Number"),
        ("casting all thumbs on the gunman", "All Thumbs"),
        ("i cast up in flames, push twice", "Up in Flames"),
        ("i cast ember dart and run", "Ember Dart"),
        ("i cast fireball from the balcony", "Fireball"),
        ("Summon: Badger, push twice", "Summon: Badger"),
        ("I cast tacos", "Tacos"),
        ("Conjure: Tin Goat for a minute", "Conjure: Tin Goat"),
        ("Hex: Boils", "Hex: Boils"),
    ],
)
def test_a_framed_name_is_kept_whole_and_takes_in_no_more(text, name):
    assert adjudicate(text).spell.name == name


@pytest.mark.parametrize("text", ["i cast no spell", "i cast nothing", "i cast off"])
def test_casting_nothing_names_nothing(text):
    assert adjudicate(text).spell is None
