"""What the table says back, and what its log keeps."""

from typing import Literal, NamedTuple

from adjudicator.rules.citations import Citation
from adjudicator.rules.model import Model
from adjudicator.ruling import Ruling
from adjudicator.table.status import EnemyStatus, Status, WizardStatus


class Line(NamedTuple):
    """One thing that happened, as the GM reads it and as the players do. Theirs may be empty."""

    text: str
    public: str


def lines_for(lines: list[Line], player: bool) -> tuple[str, ...]:
    return tuple(filter(None, (line.public if player else line.text for line in lines)))


class Entry(Model):
    """One action in the log. Players get no `sentence`, since the GM's may give away HP."""

    number: int
    time: str
    sentence: str
    lines: tuple[str, ...]


class Reply(Model):
    """`rule` is the one that a refusal rests on. `export_to` is a file for the caller to write the log to."""

    outcome: Literal["done", "answered", "refused", "unclear"]
    changed: bool = False
    lines: tuple[str, ...] = ()
    ruling: Ruling | None = None
    rule: Citation | None = None
    sheets: tuple[WizardStatus, ...] = ()
    enemies: tuple[EnemyStatus, ...] = ()
    status: Status | None = None
    log: tuple[Entry, ...] = ()
    export_to: str | None = None
    revision: int = 0
