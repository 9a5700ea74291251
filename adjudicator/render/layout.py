"""What every page in the terminal is built from: text, labelled rows, sections and cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from adjudicator.render.view import Line, Section
from adjudicator.text import plain

WIDEST = 78
ROOMY = 62
"""From this width there is room for words beside a track, and for labels beside notes."""

_SOURCE_STYLES = {"book": "dim", "house": "yellow", "precedent": "magenta"}
_BORDER_AROUND_TITLE = 6


def shown(text: str, style: str = "") -> Text:
    """Text that may hold a user's words."""
    return Text(plain(text), style, overflow="fold")


def marked(text: Text, source: str | None) -> Text:
    """The text, and after it [book], [house] or [precedent]."""
    source_mark = (" ", (f"[{source}]", _SOURCE_STYLES[source])) if source else ()
    return Text.assemble(text, *source_mark, overflow="fold")


def labelled(rows: Iterable[tuple[str | Text, str | Text]], gap: int = 2, label_style: str = "dim") -> Table:
    """Labels in a column, each with text that wraps beside it."""
    grid = Table.grid(padding=(0, gap, 0, 0))
    grid.add_column(no_wrap=True, style=label_style)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*(shown(cell) if isinstance(cell, str) else cell for cell in row))
    return grid


def titled(title: str, body: RenderableType, indent: int = 2) -> Group:
    return Group(shown(title, "bold"), Padding(body, (0, 0, 0, indent), expand=False))


def _sentence(line: Line) -> Text:
    text = Text.assemble(shown(line.cast, "cyan") if line.cast else shown(line.text))
    if line.aside:
        text.append(f" ({line.aside})", "dim")
    return marked(text, line.source)


def _row(line: Line, roomy: bool) -> tuple[str, Text]:
    if line.label and roomy:
        return f"{line.label} ", _sentence(line)
    label = shown(f"{line.label}: " if line.label else "", "dim")
    return "•", Text.assemble(label, _sentence(line), overflow="fold")


@dataclass
class ShownSection:
    """A heading and its lines, with the labels in a column where there is room."""

    section: Section

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        roomy = options.max_width >= ROOMY
        rows = labelled((_row(line, roomy) for line in self.section.lines), gap=1)
        yield titled(self.section.title, rows, indent=2 if roomy else 0)


@dataclass
class Framed:
    """A card, with its name in the border unless that would cut the name short."""

    name: str
    colour: str
    body: Sequence[RenderableType]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        name = shown(" ".join(self.name.split()), "bold default")
        if name.cell_len <= options.max_width - _BORDER_AROUND_TITLE:
            yield Panel(Group(*self.body), title=name, title_align="left", border_style=self.colour)
        else:
            yield Panel(Group(name, *self.body), border_style=self.colour)


@dataclass
class Page:
    """Blocks with an empty line between them, no wider than a stat block."""

    blocks: Sequence[RenderableType]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for place, block in enumerate(self.blocks):
            if place:
                yield Text()
            yield from console.render(block, options.update_width(min(options.max_width, WIDEST)))
