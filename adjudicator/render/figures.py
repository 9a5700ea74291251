"""Bars, columns and headings, for the pages of odds, guns and enemies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import NamedTuple

from rich.bar import Bar
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from adjudicator.render.stat_block import WIDEST, shown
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


def titled(title: str, body: RenderableType) -> Group:
    return Group(shown(title, "bold"), Padding(body, (0, 0, 0, 2), expand=False))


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


def facts(pairs: Iterable[tuple[str, str | Text]]) -> Table:
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(no_wrap=True, style="dim")
    grid.add_column(overflow="fold")
    for label, text in pairs:
        grid.add_row(label, shown(text) if isinstance(text, str) else text)
    return grid


@dataclass
class Page:
    """Blocks with an empty line between them, no wider than a stat block."""

    blocks: Sequence[RenderableType]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for place, block in enumerate(self.blocks):
            if place:
                yield Text()
            yield from console.render(block, options.update_width(min(options.max_width, WIDEST)))
