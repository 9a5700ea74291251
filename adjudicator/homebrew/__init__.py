"""Checking a homebrew spell list: a file's bytes to entries, and each entry's ruling to findings."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adjudicator.homebrew.report import Report
    from adjudicator.rules.house import HouseRules

__all__ = ["check_list"]


def check_list(
    content: str | bytes,
    name: str = "pasted text",
    *,
    house: "HouseRules | None" = None,
    columns: Mapping[str, str] | None = None,
) -> "Report":
    """Check one list. The ending of `name` gives its format; with none, the contents do.

    A Report holds every ruling. For a very long list, read `checker.Checker.spells` one at a time.
    Raises AdjudicatorError where the list cannot be read.
    """
    # Imported here, so that `check --help` and `--explain` load no reader.
    from adjudicator.homebrew.checker import Checker

    checker = Checker(house)
    checker.add(content, name, columns=columns)
    return checker.report()
