"""Testing a ward against the thing that it names."""

from typing import NamedTuple

from adjudicator.rules.dice import outcome, shifted


class WardTest(NamedTuple):
    stopped: bool
    die: int | None
    """The ward's die afterwards; None once it has broken."""


def resist(die: int, face: int) -> WardTest:
    result = outcome(face)
    return WardTest(result == "success", shifted(die, -1) if result == "critical failure" else die)
