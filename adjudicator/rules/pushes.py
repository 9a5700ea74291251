"""Earning pushes by testing Gunpowder until a test fails."""

from collections.abc import Sequence
from itertools import takewhile

from adjudicator.rules.dice import Roller, outcome, push_die, shifted
from adjudicator.rules.model import Model


class PushRolls(Model):
    faces: tuple[int, ...]
    """The rolls that count, the failing one included."""
    ignored: tuple[int, ...]
    """Rolls made after the failure."""
    pushes: int
    lost_step: bool
    """The run ended on a 1."""
    gunpowder_after: int | None
    """None where the stat is not known."""
    exhausted: bool
    """A 1 with Gunpowder already at d4."""


def count_pushes(faces: Sequence[int], gunpowder: int | None = None) -> PushRolls:
    pushes = len(list(takewhile(lambda face: outcome(face) == "success", faces)))
    counted = tuple(faces[: pushes + 1])
    lost_step = bool(counted) and outcome(counted[-1]) == "critical failure"
    after = shifted(gunpowder, -1) if gunpowder and lost_step else gunpowder
    return PushRolls(
        faces=counted,
        ignored=tuple(faces[pushes + 1 :]),
        pushes=pushes,
        lost_step=lost_step,
        gunpowder_after=after or gunpowder,
        exhausted=gunpowder is not None and after is None,
    )


def roll_pushes(gunpowder: int, roll: Roller, modifier: int = 0, stop_at: int | None = None) -> PushRolls:
    """Push until a test fails, or until the caster has the pushes that they wanted."""
    die = push_die(gunpowder, modifier)
    faces: list[int] = []
    while die and len(faces) != stop_at and (not faces or outcome(faces[-1]) == "success"):
        faces.append(roll(die))
    return count_pushes(faces, gunpowder)
