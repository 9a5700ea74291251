"""A ruling in the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from adjudicator.render.console import plain
from adjudicator.render.view import Card, Line, Section, TrackView, View, capitalized, view_of
from adjudicator.rules.tracks import LAST_STEP, Category
from adjudicator.ruling import Ruling, Verdict

WIDEST = 78
ROOMY = 62
"""From this width there is room for words beside a track, and for labels beside notes."""

CATEGORY_COLOURS: dict[Category, str] = {
    "damage": "red",
    "ward": "blue",
    "summon": "magenta",
    "control": "cyan",
    "healing": "green",
}
VERDICT_MARKS: dict[Verdict, tuple[str, str]] = {
    "legal": ("✔", "bold green"),
    "illegal": ("✘", "bold red"),
    "unclear": ("?", "bold yellow"),
}
_SOURCE_STYLES = {"book": "dim", "house": "yellow", "precedent": "magenta"}
_ASSUMED = "yellow"


def shown(text: str, style: str = "") -> Text:
    """Text that may hold a user's words."""
    return Text(plain(text), style, overflow="fold")


def _hanging(lead: Text, body: RenderableType, gap: int = 1) -> Table:
    grid = Table.grid(padding=(0, gap, 0, 0))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row(lead, body)
    return grid


def _gauge(track: TrackView, colour: str, roomy: bool) -> Text:
    pips = [("━●", colour)] * min(track.asked, LAST_STEP) + [("━◐", _ASSUMED)] * min(track.assumed, LAST_STEP)
    pips = [*pips, *[("─○", "dim")] * LAST_STEP][:LAST_STEP]
    return Text.assemble(*((pip if roomy else pip[1], style) for pip, style in pips))


def _stats(card: Card, roomy: bool) -> Table:
    colour = CATEGORY_COLOURS[card.category]
    gap = "  " if roomy else " "
    value_width = max((len(track.value) for track in card.tracks), default=0)
    grid = Table.grid(padding=(0, len(gap), 0, 0))
    grid.add_column(no_wrap=True, style="dim")
    grid.add_column(overflow="fold")
    for track in card.tracks:
        row = Text.assemble((track.value.ljust(value_width), "bold"), gap, _gauge(track, colour, roomy))
        if track.story:
            story = track.story if roomy else f"+{track.asked + track.assumed}"
            row.append(gap + story, _ASSUMED if track.assumed else colour)
        grid.add_row(track.label, row)
    if not roomy and any(track.assumed for track in card.tracks):
        grid.add_row("", Text("◐ = assumed", _ASSUMED))
    grid.add_row()
    for fact in card.facts:
        grid.add_row(fact.label, shown(fact.text))
    return grid


def _answer(view: View) -> Table:
    mark, style = VERDICT_MARKS[view.verdict]
    return _hanging(Text(mark, style), shown(view.answer, "bold"))


def _panel(view: View, card: Card, width: int) -> Panel:
    colour = CATEGORY_COLOURS[card.category]
    mark, style = VERDICT_MARKS[view.verdict]
    name = shown(" ".join(card.name.split()), "bold default")
    heading = Table.grid(expand=True, padding=(0, 1, 0, 0))
    heading.add_column(overflow="fold")
    heading.add_column(justify="right", no_wrap=True)
    heading.add_row(
        Text(capitalized(card.kind), f"italic {colour}"), Text(f"{mark} {view.verdict.upper()}", style)
    )
    body: list[RenderableType] = [heading, shown(card.summary), Text(), _stats(card, width >= ROOMY)]
    # A border would cut a long name short.
    fits = cell_len(name.plain) <= width - 6
    if not fits:
        body.insert(0, name)
    return Panel(Group(*body), title=name if fits else None, title_align="left", border_style=colour)


def _sentence(line: Line) -> Text:
    text = shown(line.text)
    if line.source:
        text.append(" ").append(f"[{line.source}]", _SOURCE_STYLES[line.source])
    if line.cast:
        text.append("\n").append(plain(line.cast), "cyan")
    return text


def show_section(section: Section, roomy: bool = True) -> Group:
    """A heading and its lines, with the labels in a column where there is room."""
    grid = Table.grid(padding=(0, 1, 0, 0))
    grid.add_column(no_wrap=True, style="dim")
    grid.add_column(overflow="fold")
    for line in section.lines:
        if line.label and roomy:
            grid.add_row(shown(f"{line.label} "), _sentence(line))
        else:
            label = shown(f"{line.label}: " if line.label else "", "dim")
            grid.add_row("•", Text.assemble(label, _sentence(line), overflow="fold"))
    return Group(shown(section.title, "bold"), Padding(grid, (0, 0, 0, 2 if roomy else 0)))


def _blocks(view: View, width: int) -> Iterator[RenderableType]:
    roomy = width >= ROOMY
    if view.answer_leads:
        yield _answer(view)
    yield from (show_section(section, roomy) for section in view.before)
    if view.card:
        panel = _panel(view, view.card, width)
        yield panel if view.answer_leads else Group(panel, _answer(view))
    yield from (show_section(section, roomy) for section in view.after)
    if view.footer:
        yield shown(view.footer, "dim")


@dataclass
class _StatBlock:
    view: View

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = min(options.max_width, WIDEST)
        for place, block in enumerate(_blocks(self.view, width)):
            if place:
                yield Text()
            yield from console.render(block, options.update_width(width))


def show_ruling(ruling: Ruling) -> RenderableType:
    return _StatBlock(view_of(ruling))
