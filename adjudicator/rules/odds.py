"""Exact odds of tests, pushes, wards and damage."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from adjudicator.rules.dice import DICE, LOWEST_SUCCESS, push_die, shifted

Weights = Mapping[int, int]
"""Each amount of damage, and the number of equally likely ways to deal it."""

FAILING_FACES = LOWEST_SUCCESS - 1
HOPELESS_PUSHES = 3000
"""Past this, even a d12's chance is too small for a float, and the exact one only costs time."""


def _passes(die: int | None) -> Fraction:
    return Fraction(die - FAILING_FACES, die) if die else Fraction(0)


def chance_of_test(die: int, modifier: int = 0) -> Fraction:
    """The chance of passing one test. Off the top of the track it is certain."""
    rolled = shifted(die, modifier)
    return Fraction(1) if rolled is None and modifier > 0 else _passes(rolled)


def chance_of_pushes(gunpowder: int, pushes: int, modifier: int = 0, cap: int | None = None) -> Fraction:
    """The chance of at least that many pushes, at a table that allows `cap` at most."""
    if pushes > HOPELESS_PUSHES or (cap is not None and pushes > cap):
        return Fraction(0)
    return _passes(push_die(gunpowder, modifier)) ** max(pushes, 0)


def expected_pushes(gunpowder: int, modifier: int = 0, cap: int | None = None) -> Fraction:
    """The mean number of pushes for a caster who goes on until a test fails or the cap is met."""
    die = push_die(gunpowder, modifier)
    uncapped = Fraction(die - FAILING_FACES, FAILING_FACES) if die else Fraction(0)
    return uncapped if cap is None else uncapped * (1 - chance_of_pushes(gunpowder, cap, modifier))


def risk_of_lost_step(
    gunpowder: int, pushes: int | None = None, modifier: int = 0, cap: int | None = None
) -> Fraction:
    """The chance of a 1 for a caster who stops at `pushes`, or with None goes on until a test fails."""
    if push_die(gunpowder, modifier) is None:
        return Fraction(0)
    stop = min((limit for limit in (pushes, cap) if limit is not None), default=None)
    fails = Fraction(1) if stop is None else 1 - chance_of_pushes(gunpowder, stop, modifier)
    return fails / FAILING_FACES


class WardOdds(NamedTuple):
    stopped: Fraction
    """The mean number of hits stopped."""
    stops_all: Fraction
    survives: Fraction


def ward_lifetime(die: int) -> int:
    """The mean number of hits that a ward stops before it breaks."""
    # Each winning face comes up once, on average, before the 1 that shrinks the die.
    return sum(sides - FAILING_FACES for sides in DICE if sides <= die)


def ward_odds(die: int, hits: int) -> WardOdds:
    """How a ward fares against that many hits."""
    dice = [sides for sides in DICE if sides <= die]
    # Whole numbers over one growing denominator: a Fraction would reduce at every step.
    scale = lcm(*dice)
    ways = [0] * (len(dice) - 1) + [1]
    stopped = 0
    for _ in range(hits):
        per_face = [count * (scale // sides) for count, sides in zip(ways, dice, strict=True)]
        stopped *= scale
        for step, sides in enumerate(dice):
            stopped += per_face[step] * (sides - FAILING_FACES)
            ways[step] = per_face[step] * (sides - 1)
            if step:
                ways[step - 1] += per_face[step]
    total = scale**hits
    return WardOdds(Fraction(stopped, total), _passes(die) ** hits, Fraction(sum(ways), total))


def die_weights(die: int) -> Weights:
    return dict.fromkeys(range(1, die + 1), 1)


def pushed_weights(gunpowder: int, modifier: int = 0, cap: int | None = None) -> Weights:
    """The damage of one spell whose caster pushes its die as far as the tests and the cap allow."""
    reached = [chance_of_pushes(gunpowder, step, modifier, cap) for step in range(len(DICE))] + [Fraction(0)]
    scale = lcm(*DICE) * max(chance.denominator for chance in reached)
    weights: Counter[int] = Counter()
    for step, die in enumerate(DICE):
        per_face = int((reached[step] - reached[step + 1]) * scale / die)
        weights.update(dict.fromkeys(range(1, die + 1), per_face))
    return weights


def mean_damage(weights: Weights) -> Fraction:
    return Fraction(sum(damage * ways for damage, ways in weights.items()), sum(weights.values()))


def chances_to_drop(weights: Weights, hp: int, attacks: int = 1) -> list[Fraction]:
    """The chance that a target with `hp` is down after each attack, from the first to the last."""
    standing = Counter({hp: 1})
    total = 1
    chances = []
    for _ in range(attacks):
        after: Counter[int] = Counter()
        for damage, ways in weights.items():
            for left, count in standing.items():
                if left > damage:
                    after[left - damage] += count * ways
        standing = after
        total *= sum(weights.values())
        chances.append(Fraction(total - standing.total(), total))
    return chances
