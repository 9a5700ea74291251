"""What the table says back, in the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from adjudicator.render.enemy import show_enemy
from adjudicator.render.layout import shown
from adjudicator.render.stat_block import VERDICT_MARKS, show_ruling
from adjudicator.render.table_status import show_enemies, show_sheet, show_status
from adjudicator.table import Reply

_LEADS = {"refused": VERDICT_MARKS["illegal"], "unclear": VERDICT_MARKS["unclear"]}


def _lines(reply: Reply) -> Iterator[RenderableType]:
    lines = [shown(line) for line in reply.lines]
    if lines and reply.outcome in _LEADS:
        mark, style = _LEADS[reply.outcome]
        opening = "Refused: " if reply.outcome == "refused" else ""
        lines[0] = Text.assemble((f"{mark} {opening}", style), lines[0])
    if rule := reply.rule:
        lines.insert(1, shown(f"{rule.title}: {rule.text} [{rule.source}]", "dim"))
    yield from lines
    if reply.outcome == "unclear":
        yield Text("Nothing has changed.", "dim")


def _parts(reply: Reply) -> Iterator[RenderableType]:
    if reply.ruling:
        yield show_ruling(reply.ruling)
    if reply.ruling and reply.lines:
        yield Text()
    yield from _lines(reply)
    yield from map(show_sheet, reply.sheets)
    yield from map(show_enemy, {e.block.name: e.block for e in reply.enemies if e.block}.values())
    if reply.enemies:
        yield show_enemies(reply.enemies)
    if reply.status:
        yield show_status(reply.status)
    for entry in reply.log:
        yield Text.assemble((f"{entry.number}. ", "dim"), shown(entry.sentence, "bold"))
        yield Padding(shown("\n".join(entry.lines)), (0, 0, 0, 3))


def show_reply(reply: Reply) -> RenderableType:
    return Group(*_parts(reply))
