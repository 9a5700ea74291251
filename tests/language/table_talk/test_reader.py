"""Kinds of sentence that the reader must not mistake for one another."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.language.table_talk.lexicon import phrases
from adjudicator.language.table_talk.orders import Attack, Cast, Deed, Figure, NotUnderstoodError
from adjudicator.language.table_talk.reader import MAX_SENTENCE, read_sentence

ROSTER = (
    Figure("Opal", "wizard"),
    Figure("Silas", "wizard"),
    Figure("Ash Hound 1", "enemy"),
    Figure("Ash Hound 2", "enemy"),
)


def order(sentence):
    (only,) = read_sentence(sentence, ROSTER).orders
    return only


@pytest.mark.parametrize(
    "name", ["Pillar of Fire", "Heal All", "Self Knowledge", "Ash Cloud Cover", "Sleep", "Nine Lives"]
)
def test_a_spells_name_gives_no_orders(name):
    assert order(f"Opal casts {name} at Hound 1") == Cast("Opal", f"cast {name}", ("Ash Hound 1",))


@pytest.mark.parametrize(
    "text",
    [
        "Storm Hound",
        "Ash Blast, push twice",
        "Undo Wounds",
        "Draw Out Poison",
        "Sleep on a bunch of guards",
        "Extra Turn",
    ],
)
def test_a_bare_spell_is_not_for_the_table(text):
    reading = read_sentence(text, ROSTER)
    assert (reading.orders, reading.about_table) == ([], False)


@pytest.mark.parametrize(
    ("rest", "faces", "amount"),
    [
        ("rolled 7, 4, 2, one on duration", (7, 4, 2), None),
        ("3 pushes, 2 damage, 1 duration", (), None),
        ("all on damage rolled 6 5 2", (6, 5, 2), None),
        ("for 5 minutes, for 3", (), 3),
        ("gets 3 pushes and deals 4", (), 4),
    ],
)
def test_pushes_dice_and_damage_are_told_apart(rest, faces, amount):
    cast = order(f"Opal casts Fire Bolt at Hound 1, {rest}")
    assert (cast.faces, cast.amount) == (faces, amount)


def test_targets_with_no_sheet_still_count():
    cast = order("Opal casts Dust Ward on Silas, Dora and the mule")
    assert (cast.targets, cast.bystanders) == (("Silas",), 2)


@pytest.mark.parametrize(
    "sentence",
    [
        "Hound 1 bites at Opal's boots for 2",
        "Opal takes a bite from Hound 1 for 2",
        "Opal screams as Hound 1 bites her for 2",
    ],
)
def test_the_attacker_is_found_wherever_they_stand(sentence):
    attack = order(sentence)
    assert (type(attack), attack.who, attack.targets, attack.amount) == (Attack, "Ash Hound 1", ("Opal",), 2)


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [("Opal rifles through her poncho pockets", "search"), ("Opal pulls Hound 1's collar down", "maneuver")],
)
def test_a_small_deed_is_neither_a_cast_nor_a_knockdown(sentence, kind):
    deed = order(sentence)
    assert (type(deed), deed.kind) == (Deed, kind)


def test_a_corrected_name_is_shown():
    assert read_sentence("Silsa shoots Hound 1", ROSTER).notes == ['Read "silsa" as "Silas".']


def test_an_over_long_sentence_is_refused():
    with pytest.raises(NotUnderstoodError, match="2,000"):
        read_sentence("x" * (MAX_SENTENCE + 1), ROSTER)


PIECES = [
    *map(" ".join, phrases()),
    *["Opal", "Silas's", "Hound 1", "hounds", "0", "3", "d8", ",", "Fire Bolt"] * 200,
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map(" ".join))
def test_any_text_is_read_or_sent_back(text):
    with suppress(NotUnderstoodError):
        assert read_sentence(text, ROSTER) == read_sentence(text, ROSTER)
