import pytest

from adjudicator import adjudicate
from adjudicator.language.spelling import correction


@pytest.mark.parametrize(
    "word",
    [
        "razes",
        "skewers",
        "congeals",
        "liches",
        "haints",
        "plowed",
        "vapors",
        "paralyzed",
        "travelers",
        "elven",
        "wyrd",
        "tempus",
        "watchfire",
    ],
)
def test_a_real_word_that_the_frequency_list_lacks_is_left_alone(word):
    assert correction(word) == ()


@pytest.mark.parametrize(
    ("typo", "meant"),
    [
        ("blats", "blast"),
        ("burnning", "burning"),
        ("disguize", "disguise"),
        ("freez", "freeze"),
        ("heaing", "healing"),
    ],
)
def test_a_typo_that_looks_like_an_inflection_is_still_mended(typo, meant):
    assert correction(typo) == (meant,)


def test_a_slip_that_needs_its_neighbour_is_not_mended_before_a_hyphen():
    assert correction("non", "until", "") == ("noon",)
    assert correction("non", "a", "-") == ()


def test_a_wizards_name_after_of_is_no_typo():
    assert adjudicate("Lantern of Denby").spell.name == "Lantern of Denby"
    assert adjudicate("Wall of Fier").spell.name == "Wall of Fire"


def test_a_tree_is_three_only_where_people_are_counted():
    assert correction("tree", "for", "of") == ("three",)
    assert adjudicate("tree of plenty").spell.name == "Tree of Plenty"


@pytest.mark.parametrize(
    "word", ["slue", "slyness", "crania", "pushovers", "hostlers", "stoup", "beldam", "torchlit"]
)
def test_a_rare_dictionary_word_is_not_turned_into_a_common_one(word):
    assert correction(word) == ()


@pytest.mark.parametrize(("typed", "meant"), [("horae", "horse"), ("parget", "target"), ("secund", "second")])
def test_a_listed_slip_is_mended_though_a_dictionary_has_it(typed, meant):
    assert correction(typed) == (meant,)
