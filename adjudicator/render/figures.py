"""Bars, columns and numbers, for the pages of odds and guns."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from rich.bar import Bar
from rich.console import Group
from rich.table import Table
from rich.text import Text

from adjudicator.render.layout import shown, titled
from adjudicator.render.view import percent


class BarRow(NamedTuple):
    label: str
    share: Fraction
    """How much of the bar is filled."""
    value: str
    marked: bool = False


def chance_row(label: str, chance: Fraction, marked: bool = False) -> BarRow:
    return BarRow(label, chance, chance_text(chance), marked)


def chance_text(chance: Fraction) -> str:
    # A float would round the longest odds to 0 or 1.
    margin = Fraction(1, 10**9)
    return percent(float(chance if chance in (0, 1) else min(max(chance, margin), 1 - margin)))


def mean_text(mean: Fraction | int) -> str:
    """To two places, with a half rounded up as people do it."""
    return f"{floor(mean * 100 + Fraction(1, 2)) / 100:g}"


def bars(title: str, rows: Iterable[BarRow]) -> Group:
    grid = Table.grid(padding=(0, 1, 0, 0), expand=True)
    grid.add_column(no_wrap=True, justify="right")
    grid.add_column(no_wrap=True, justify="right")
    grid.add_column(ratio=1)
    for row in rows:
        style = "bold yellow" if row.marked else ""
        label = Text(f"› {row.label} " if row.marked else f"{row.label} ", style)
        bar = Bar(1, 0, float(row.share), color="yellow" if row.marked else "cyan")
        grid.add_row(label, Text(row.value, style), bar)
    return titled(title, grid)


def columns(headings: Sequence[str], rows: Iterable[Sequence[str]], left: Iterable[int] = (0,)) -> Table:
    """A table without rules. Columns are set to the right, apart from those in `left`."""
    table = Table(box=None, padding=(0, 1), pad_edge=False, header_style="dim")
    for place, heading in enumerate(headings):
        # On a narrow screen only the last column gives way.
        whole = place < len(headings) - 1
        table.add_column(
            heading, justify="left" if place in left else "right", no_wrap=whole, overflow="fold"
        )
    for row in rows:
        table.add_row(*map(shown, row))
    return table
