"""Plain text set out in columns with spaces."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping

from adjudicator.homebrew.columns import is_header
from adjudicator.homebrew.entry import Found
from adjudicator.homebrew.grid import read_grid, row_of

_CELL = re.compile(r"\S+(?: \S+)*")
_RULE = re.compile(r"[-=_ ]*")
_NUMBERED = re.compile(r"\d+[.)]? \D")
_DRIFT = 1
"""How far left of its column a cell may start."""


def is_aligned(text: str) -> bool:
    """Whether most lines have columns, under a header or as numbered lists side by side."""
    rows = [_CELL.findall(line) for line in text.split("\n") if not _RULE.fullmatch(line)]
    wide = [row for row in rows if len(row) > 1]
    if "|" in text or len(wide) < 2 or len(wide) * 2 <= len(rows):
        return False
    return is_header(wide[0], {}) or all(map(_NUMBERED.match, wide[0]))


def read(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if not _RULE.fullmatch(line)]
    starts = next(
        found for _, line in lines if len(found := [cell.start() for cell in _CELL.finditer(line)]) > 1
    )
    return read_grid([row_of(number, _cells(line, starts)) for number, line in lines], columns)


def _cells(line: str, starts: list[int]) -> list[str]:
    """A full row is taken cell by cell. In one with gaps, each cell goes by where it starts."""
    found = list(_CELL.finditer(line))
    if len(found) == len(starts):
        return [cell[0] for cell in found]
    cells: list[str] = []
    for cell in found:
        place = max(bisect_right(starts, cell.start() + _DRIFT) - 1, 0)
        cells += [""] * (place + 1 - len(cells))
        cells[place] += f" {cell[0]}"
    return cells
