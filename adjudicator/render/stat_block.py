"""A ruling in the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from adjudicator.render.layout import ROOMY, Framed, Page, ShownSection, labelled, marked, shown
from adjudicator.render.view import Card, TrackView, View, capitalized, view_of
from adjudicator.rules.tracks import LAST_STEP, Category
from adjudicator.ruling import Ruling, Verdict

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
_GUESSED = "yellow"
_FRAME = 4


def _gauge(track: TrackView, colour: str, roomy: bool) -> Text:
    pips = [("━●", colour)] * min(track.asked, LAST_STEP) + [("━◐", _GUESSED)] * min(track.assumed, LAST_STEP)
    pips = [*pips, *[("─○", "dim")] * LAST_STEP][:LAST_STEP]
    return Text.assemble(*((pip if roomy else pip[1], style) for pip, style in pips))


@dataclass
class _Stats:
    card: Card

    def _rows(self, gap: str, roomy: bool) -> Iterator[tuple[str, str | Text]]:
        colour, tracks = CATEGORY_COLOURS[self.card.category], self.card.tracks
        value_width = max((len(track.value) for track in tracks), default=0)
        for track in tracks:
            row = Text.assemble((track.value.ljust(value_width), "bold"), gap, _gauge(track, colour, roomy))
            if track.story:
                story = track.story if roomy else f"+{track.asked + track.assumed}"
                row.append(gap + story, _GUESSED if track.assumed else colour)
            yield track.label, row
        if not roomy and any(track.assumed for track in tracks):
            yield "", Text("◐ = assumed", _GUESSED)
        yield "", ""
        yield from ((fact.label, fact.text) for fact in self.card.facts)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        roomy = options.max_width + _FRAME >= ROOMY
        gap = "  " if roomy else " "
        yield labelled(self._rows(gap, roomy), len(gap))


def _answer(view: View) -> RenderableType:
    answer = marked(shown(view.answer, "bold"), view.answer_source)
    if view.is_lookup:
        return answer
    return labelled([(Text(*VERDICT_MARKS[view.verdict]), answer)], gap=1, label_style="")


def _card(verdict: Verdict, card: Card) -> Framed:
    colour = CATEGORY_COLOURS[card.category]
    mark, style = VERDICT_MARKS[verdict]
    heading = Table.grid(expand=True, padding=(0, 1, 0, 0))
    heading.add_column(overflow="fold")
    heading.add_column(justify="right", no_wrap=True)
    kind = Text(capitalized(card.kind), f"italic {colour}")
    if card.runner_up:
        kind.append(f", or perhaps {card.runner_up}", _GUESSED)
    heading.add_row(kind, Text(f"{mark} {verdict.upper()}", style))
    return Framed(card.name, colour, [heading, shown(card.summary), Text(), _Stats(card)])


def _blocks(view: View) -> Iterator[RenderableType]:
    if view.answer_leads:
        yield _answer(view)
    yield from map(ShownSection, view.before)
    if view.card:
        yield _card(view.verdict, view.card)
    yield from map(ShownSection, view.after)
    if view.footer:
        yield shown(view.footer, "dim")


def show_ruling(ruling: Ruling) -> RenderableType:
    return Page(list(_blocks(view_of(ruling))))
