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
_GUESSED = "yellow"


def shown(text: str, style: str = "") -> Text:
    """Text that may hold a user's words."""
    return Text(plain(text), style, overflow="fold")


def _two_columns(first_style: str = "", gap: int = 1) -> Table:
    grid = Table.grid(padding=(0, gap, 0, 0))
    grid.add_column(no_wrap=True, style=first_style)
    grid.add_column(overflow="fold")
    return grid


def _gauge(track: TrackView, colour: str, roomy: bool) -> Text:
    pips = [("━●", colour)] * min(track.asked, LAST_STEP) + [("━◐", _GUESSED)] * min(track.assumed, LAST_STEP)
    pips = [*pips, *[("─○", "dim")] * LAST_STEP][:LAST_STEP]
    return Text.assemble(*((pip if roomy else pip[1], style) for pip, style in pips))


def _stats(card: Card, roomy: bool) -> Table:
    colour = CATEGORY_COLOURS[card.category]
    gap = "  " if roomy else " "
    value_width = max((len(track.value) for track in card.tracks), default=0)
    grid = _two_columns("dim", len(gap))
    for track in card.tracks:
        row = Text.assemble((track.value.ljust(value_width), "bold"), gap, _gauge(track, colour, roomy))
        if track.story:
            story = track.story if roomy else f"+{track.asked + track.assumed}"
            row.append(gap + story, _GUESSED if track.assumed else colour)
        grid.add_row(track.label, row)
    if not roomy and any(track.assumed for track in card.tracks):
        grid.add_row("", Text("◐ = assumed", _GUESSED))
    grid.add_row()
    for fact in card.facts:
        grid.add_row(fact.label, shown(fact.text))
    return grid


def _marked(text: Text, source: str | None) -> Text:
    return text.append(" ").append(f"[{source}]", _SOURCE_STYLES[source]) if source else text


def _answer(view: View) -> RenderableType:
    answer = _marked(Text.assemble(shown(view.answer, "bold"), overflow="fold"), view.answer_source)
    if view.is_lookup:
        return answer
    grid = _two_columns()
    grid.add_row(Text(*VERDICT_MARKS[view.verdict]), answer)
    return grid


def _panel(view: View, card: Card, width: int) -> Panel:
    colour = CATEGORY_COLOURS[card.category]
    mark, style = VERDICT_MARKS[view.verdict]
    name = shown(" ".join(card.name.split()), "bold default")
    heading = Table.grid(expand=True, padding=(0, 1, 0, 0))
    heading.add_column(overflow="fold")
    heading.add_column(justify="right", no_wrap=True)
    kind = Text(capitalized(card.kind), f"italic {colour}")
    if card.runner_up:
        kind.append(f", or perhaps {card.runner_up}", _GUESSED)
    heading.add_row(kind, Text(f"{mark} {view.verdict.upper()}", style))
    body: list[RenderableType] = [heading, shown(card.summary), Text(), _stats(card, width >= ROOMY)]
    # A border would cut a long name short.
    fits = cell_len(name.plain) <= width - 6
    if not fits:
        body.insert(0, name)
    return Panel(Group(*body), title=name if fits else None, title_align="left", border_style=colour)


def _sentence(line: Line) -> Text:
    text = Text.assemble(shown(line.cast, "cyan") if line.cast else shown(line.text), overflow="fold")
    if line.aside:
        text.append(f" ({line.aside})", "dim")
    return _marked(text, line.source)


def show_section(section: Section, roomy: bool = True) -> Group:
    """A heading and its lines, with the labels in a column where there is room."""
    grid = _two_columns("dim")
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
        yield _panel(view, view.card, width)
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
