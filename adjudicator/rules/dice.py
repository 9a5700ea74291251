"""The die track and the test that every roll in the game follows."""

from collections.abc import Callable
from typing import Literal

Stat = Literal["breath", "bone", "gunpowder", "grit"]
Outcome = Literal["critical failure", "failure", "success"]
Roller = Callable[[int], int]
"""Gives one face of a die with that many sides."""

STATS: tuple[Stat, ...] = ("breath", "bone", "gunpowder", "grit")
DICE = (4, 6, 8, 10, 12)
LOWEST_SUCCESS = 4


def outcome(face: int) -> Outcome:
    if face >= LOWEST_SUCCESS:
        return "success"
    return "critical failure" if face == 1 else "failure"


def shifted(die: int, steps: int) -> int | None:
    """The die that many steps along the track, or None where it falls off either end."""
    place = DICE.index(die) + steps
    return DICE[place] if 0 <= place < len(DICE) else None


def push_die(gunpowder: int, modifier: int = 0) -> int | None:
    """The die for a push test. It stops at d12, or pushing would never end; None always fails."""
    return shifted(gunpowder, modifier) or (DICE[-1] if modifier > 0 else None)
