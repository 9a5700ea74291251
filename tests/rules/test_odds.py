from fractions import Fraction

import icepool
import pytest

from adjudicator.rules import odds
from adjudicator.rules.dice import DICE

every_die = pytest.mark.parametrize("die", DICE)


def oracle_pushes(die, most=8):
    """The pushes made by a caster who stops at `most`, and whether they rolled a 1."""

    def test(pushes, stopped, one, face):
        if stopped:
            return pushes, stopped, one
        return (pushes + 1, False, False) if face >= 4 else (pushes, True, face == 1)

    run = icepool.Die([(0, False, False)]).map(test, icepool.d(die), star=True, repeat=most)
    return run.marginals[0], run.marginals[2]


def oracle_ward(die, hits):
    def hit(sides, stopped):
        if not sides:
            return 0, stopped
        smaller = sides - 2 if sides > 4 else 0
        return icepool.d(sides).map(lambda face: (smaller if face == 1 else sides, stopped + (face >= 4)))

    return icepool.Die([(die, 0)]).map(hit, star=True, repeat=hits)


@every_die
@pytest.mark.parametrize("modifier", [-1, 0, 1, 3])
def test_pushes_match_the_oracle(die, modifier):
    rolled = min(die + 2 * modifier, 12)
    for wanted in range(1, 6):
        if rolled < 4:
            expected = 0, 0
        else:
            pushes, one = oracle_pushes(rolled, wanted)
            expected = pushes.probability(">=", wanted), one.probability(True)
        assert (
            odds.chance_of_pushes(die, wanted, modifier),
            odds.risk_of_lost_step(die, wanted, modifier),
        ) == expected


@every_die
def test_pushing_until_failure_is_the_limit_of_long_runs(die):
    pushes, one = oracle_pushes(die, 80)
    assert float(odds.expected_pushes(die)) == pytest.approx(float(pushes.mean()))
    assert float(odds.risk_of_lost_step(die)) == pytest.approx(float(one.probability(True)))


def test_no_pushes_are_certain_even_off_the_track():
    assert odds.chance_of_pushes(4, 0, -1) == 1
    assert odds.expected_pushes(4, -1) == 0


def test_a_test_off_the_track_needs_no_roll():
    assert [odds.chance_of_test(12, 1), odds.chance_of_test(4, -1), odds.chance_of_test(6, 1)] == [
        1,
        0,
        Fraction(5, 8),
    ]


def test_a_hopeless_number_of_pushes_is_not_worked_out():
    assert float(odds.chance_of_pushes(12, odds.HOPELESS_PUSHES)) == 0 == odds.chance_of_pushes(12, 10**30)


@every_die
@pytest.mark.parametrize("hits", [1, 2, 10])
def test_wards_match_the_oracle(die, hits):
    sides, stopped = oracle_ward(die, hits).marginals
    assert odds.ward_odds(die, hits) == (stopped.mean(), stopped.probability(hits), sides.probability(">", 0))


@every_die
def test_a_wards_lifetime_is_what_it_stops_of_endless_hits(die):
    assert float(odds.ward_odds(die, 400).stopped) == pytest.approx(odds.ward_lifetime(die))


@every_die
@pytest.mark.parametrize("hp", [1, 5, 13, 100])
def test_damage_matches_the_oracle(die, hp):
    weights = odds.die_weights(die)
    assert odds.mean_damage(weights) == icepool.d(die).mean()
    assert odds.chances_to_drop(weights, hp, 4) == [
        (n @ icepool.d(die)).probability(">=", hp) for n in range(1, 5)
    ]


@every_die
def test_pushed_damage_matches_the_oracle(die):
    damage = oracle_pushes(die, 4)[0].map(lambda pushes: icepool.d(4 + 2 * pushes))
    weights = odds.pushed_weights(die)
    assert odds.mean_damage(weights) == damage.mean()
    assert odds.chances_to_drop(weights, 7) == [damage.probability(">=", 7)]
