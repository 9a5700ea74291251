"""A few words alone: an invented name is a spell, and a remark is not."""

import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    "name",
    [
        "call the reaper",
        "cause blight",
        "instant campfire",
        "Whisper of the drowned",
        "life's ember",
        "Grizzlewump",
        "Pass the Salt",
    ],
)
def test_a_name_in_any_case_is_a_spell_and_is_kept_whole(name):
    assert adjudicate(name).spell.name.lower() == name.lower()


@pytest.mark.parametrize(
    "remark",
    ["feed the cat", "lock the car", "Fire alarm next door", "hahaha"],
)
def test_a_remark_is_unclear_even_with_a_spell_word_in_it(remark):
    ruling = adjudicate(remark)
    assert (ruling.verdict, ruling.spell) == ("unclear", None)


@pytest.mark.parametrize(
    "text", ["i summon a heron", "base levitation, thanks", "cast feed the cat", "Effect: burns a man"]
)
def test_a_word_of_casting_vouches_for_an_everyday_phrase(text):
    assert adjudicate(text).verdict == "legal"


@pytest.mark.parametrize(
    "text",
    [
        "could anyone hand me a d6",
        "is it my turn yet?",
        "I am not casting anything",
        "I push the gate twice and it holds",
    ],
)
def test_talk_in_the_words_of_the_game_is_unclear(text):
    assert adjudicate(text).verdict == "unclear"


@pytest.mark.parametrize(
    "text",
    [
        "i use frost ray",
        "frost ray i guess",
        "frost ray on jeb",
        "I hit him with frost ray",
        "ok frost ray then",
    ],
)
def test_a_lower_case_name_is_found_amid_small_talk(text):
    assert adjudicate(text).spell.name == "Frost Ray"
