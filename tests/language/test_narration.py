"""A sentence that tells what happens is heard whole, and no part of it is taken for a name."""

import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Brambles burst from the road and hold the riders fast, push twice", "control"),
        ("Sand whirls around Pearl, deflecting every arrow, push twice", "ward"),
        ("Cora whispers to the wound and it closes and heals, one push", "healing"),
        ("Embers leap from my sleeve and scorch the lookout, push twice", "damage"),
    ],
)
def test_all_of_a_sentence_decides(text, category):
    spell = adjudicate(text).spell
    assert spell.category == category
    assert spell.description.startswith(text[:20])


@pytest.mark.parametrize(
    "text",
    [
        "frost ray at the drover hiding behind the old water tower, push twice",
        "the drover is running down the street, frost ray, push twice",
        "Frost Ray from the roof into the crowded street, push twice",
    ],
)
def test_a_name_that_stands_apart_is_kept_in_a_long_sentence(text):
    assert adjudicate(text).spell.name == "Frost Ray"
