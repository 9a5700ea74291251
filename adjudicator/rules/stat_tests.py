"""Testing a stat, and what a 1 costs."""

from typing import NamedTuple

from adjudicator.rules.dice import DICE, Outcome, shifted

EXHAUSTION_SECONDS = 60
USUAL_SPREAD = (6, 8, 8, 10)
ELEMENTS = ("Sun", "Stars", "Dust", "Whiskey")
GUN_TYPES = ("long gun", "shotgun", "handgun")


class Tiring(NamedTuple):
    die: int
    exhausted: bool


def foregone_outcome(die: int, modifier: int) -> Outcome | None:
    """The result of a test whose die falls off the track, which is not rolled."""
    if shifted(die, modifier):
        return None
    return "success" if modifier > 0 else "failure"


def after_a_one(die: int) -> Tiring:
    """The stat itself drops, whichever die the modifiers had it roll."""
    lower = shifted(die, -1)
    return Tiring(lower or DICE[0], exhausted=lower is None)


def starting_hp(bone: int) -> int:
    return bone


def starting_fatigue(breath: int) -> int:
    return breath // 2
