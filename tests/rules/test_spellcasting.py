import pytest

from adjudicator.rules.dice import outcome, push_die, shifted
from adjudicator.rules.pushes import count_pushes, roll_pushes
from adjudicator.rules.tracks import duration_step, rung
from adjudicator.rules.wards import resist


def loaded(*faces):
    remaining = iter(faces)
    return lambda sides: next(remaining)


def test_a_test_has_three_outcomes():
    assert [outcome(face) for face in (1, 2, 3, 4, 12)] == [
        "critical failure", "failure", "failure", "success", "success",
    ]  # fmt: skip


def test_a_die_falls_off_both_ends_of_the_track():
    assert [shifted(8, steps) for steps in range(-3, 4)] == [None, 4, 6, 8, 10, 12, None]


def test_a_push_test_stops_at_d12_and_fails_below_d4():
    assert push_die(12, 2) == 12
    assert push_die(4, -1) is None
    assert roll_pushes(4, loaded(), -1).pushes == 0


def test_rolls_after_the_failure_do_not_count():
    rolls = count_pushes([6, 4, 3, 8, 1], gunpowder=8)
    assert (rolls.pushes, rolls.faces, rolls.ignored, rolls.gunpowder_after) == (2, (6, 4, 3), (8, 1), 8)


@pytest.mark.parametrize(("die", "after", "exhausted"), [(10, 8, False), (6, 4, False), (4, 4, True)])
def test_a_one_costs_a_die_step(die, after, exhausted):
    rolls = count_pushes([4, 1], gunpowder=die)
    assert (rolls.lost_step, rolls.gunpowder_after, rolls.exhausted) == (True, after, exhausted)


def test_a_caster_may_stop_before_failing():
    assert roll_pushes(8, loaded(5, 6, 7, 2), stop_at=2).faces == (5, 6)
    assert roll_pushes(8, loaded(5, 6, 7, 2)).faces == (5, 6, 7, 2)


@pytest.mark.parametrize(
    ("seconds", "step"), [(6, 0), (7, 1), (60, 1), (61, 2), (3600, 3), (3601, 4), (86400, 4), (86401, 5)]
)
def test_a_time_takes_the_first_step_that_covers_it(seconds, step):
    assert duration_step(seconds) == step


def test_healing_reads_two_tracks_in_its_own_terms():
    assert [rung("die", step, "healing") for step in (0, 4)] == ["1 HP", "5 HP"]
    assert [rung("duration", step, "healing") for step in (0, 4)] == ["5 rounds", "1 round"]


@pytest.mark.parametrize(
    ("die", "face", "result"),
    [(4, 4, (True, 4)), (8, 3, (False, 8)), (8, 1, (False, 6)), (4, 1, (False, None))],
)
def test_a_ward_stops_shrinks_and_breaks(die, face, result):
    assert resist(die, face) == result
