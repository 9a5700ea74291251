import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator import adjudicate
from adjudicator.rules.house import HouseRules
from adjudicator.rules.tracks import CATEGORIES, TRACKS
from adjudicator.web.taps import Gunpowder, Rung, Settle, tapped


def after(text, tap):
    return adjudicate(tapped(adjudicate(text, seed=1), tap, HouseRules()), seed=2)


def steps(ruling):
    return [ladder.pushes for ladder in ruling.ladders]


@pytest.mark.parametrize(
    ("text", "track", "step", "expected", "verdict"),
    [
        ("Fire Bolt", "size", 2, [0, 0, 0, 2], "legal"),
        ("Fire Bolt, push twice", "duration", 1, [1, 1, 0, 0], "legal"),
        ("Fire Bolt, push twice", "die", 0, [0, 2, 0, 0], "legal"),
        ("Dust Ward for an hour, 3 pushes", "die", 1, [1, 2, 0, 0], "legal"),
        ("Fire Bolt, push twice", "die", 4, [4, 0, 0, 0], "illegal"),
        ("Fire Bolt, d12, for a minute, 3 pushes", "die", 2, [2, 1, 0, 0], "legal"),
        ("Fire Bolt, d4, 3 pushes", "targets", 1, [0, 2, 1, 0], "legal"),
        ("Healing Touch, push twice", "duration", 2, [0, 2, 0, 0], "legal"),
        ("Cure Wounds, push once. Actually push twice.", "targets", 1, [1, 0, 1, 0], "legal"),
    ],
)
def test_a_tap_moves_pushes_to_that_rung(text, track, step, expected, verdict):
    ruling = after(text, Rung(track=track, step=step))
    assert (steps(ruling), ruling.verdict) == (expected, verdict)


def test_a_tap_keeps_the_rest_of_what_was_said():
    text = "Sand Kiss, d10 Gunpowder, +1d, rolled 5, 6, 2, 30 feet away: it burns the skin"
    before, ruling = adjudicate(text), after(text, Rung(track="size", step=1))
    assert ruling.pushes == before.pushes
    assert ruling.spell.description == before.spell.description
    assert "30 feet away" in ruling.text


def test_a_tap_does_not_roll_again():
    text = "Fire Bolt, push until I fail with d12 Gunpowder"
    assert after(text, Rung(track="size", step=1)).pushes.rolls == adjudicate(text, seed=1).pushes.rolls


@given(
    st.sampled_from(["Lightning Horse", "Dust Ward against claws", "Healing Touch", "zorbnik flarn"]),
    st.sampled_from(["", ", 3 pushes", ", rolled 5, 6, 1", ", d8, 2 targets, 6 pushes"]),
    st.lists(st.builds(Rung, track=st.sampled_from(TRACKS), step=st.integers(0, 4)), max_size=4),
)
def test_any_run_of_taps_lands_on_each_rung_with_the_same_spell_and_pushes(name, pushes, taps):
    first = ruling = adjudicate(name + pushes)
    for tap in taps:
        ruling = after(ruling.text, tap)
        assert steps(ruling)[TRACKS.index(tap.track)] == tap.step
        assert (ruling.spell.name, ruling.spell.category) == (first.spell.name, first.spell.category)
        assert ruling.pushes.available == first.pushes.available


@pytest.mark.parametrize("category", CATEGORIES)
def test_settling_a_category_keeps_the_question(category):
    ruling = after("can Zorbnik Flarn hit 2 targets with one push?", Settle(category=category))
    assert (ruling.spell.category, ruling.spell.sure, ruling.kind) == (category, True, "question")


@pytest.mark.parametrize("text", ["Fire Bolt, d8", "Fire Bolt, d8, d6 Gunpowder"])
def test_the_gunpowder_die_is_changed_and_the_spells_is_not(text):
    assert after(text, Gunpowder(gunpowder=12)).text == "Fire Bolt, d8, d12 Gunpowder"
