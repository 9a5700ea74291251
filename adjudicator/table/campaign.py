"""A campaign: the one way in for the prompt, the web page and scripts."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Self

from pydantic import ValidationError

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.clock import clock_face
from adjudicator.rules.house import HouseRules
from adjudicator.table.reply import Entry, Reply, lines_for
from adjudicator.table.state import Table
from adjudicator.table.status import Status, status_of
from adjudicator.table.store import Position, Store

if TYPE_CHECKING:
    from adjudicator.table.talk import Talk


def default_campaign() -> Path:
    from platformdirs import user_data_path

    return user_data_path("adjudicator", appauthor=False) / "campaign.db"


class Campaign:
    """A saved table. Any number of threads and processes may have the same one open."""

    def __init__(self, path: Path | str, seed: int | None = None, *, create: bool = True) -> None:
        self.store = Store(Path(path).expanduser(), create)
        self.random = Random(seed)
        self._talk: Talk | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    def say(
        self, sentence: str, house: HouseRules | None = None, *, player: bool = False, files: bool = False
    ) -> Reply:
        """Act on one sentence. Whatever it changed is saved before this returns.

        A `player` is refused the GM's actions and is told no enemy's HP. Only with `files` may a sentence
        name a file. Raises AdjudicatorError only where a file cannot be read or saved.
        """
        # Imported here so that looking at the table needs no spaCy.
        from adjudicator.table.talk import Speaker, Talk

        self._talk = self._talk or Talk(self)
        return self._talk.say(sentence, Speaker(house or HouseRules(), player, files and not player))

    def revision(self) -> int:
        """A number that rises with every change, undo included."""
        with self.store.transaction():
            return self.store.position().revision

    def table(self) -> Table:
        """The table as saved, inside a transaction."""
        try:
            return Table.from_pieces(self.store.pieces())
        except ValidationError:
            raise AdjudicatorError(
                f"The campaign {self.store.path} is damaged, and was left alone."
            ) from None

    def snapshot(self) -> tuple[Table, Position]:
        with self.store.transaction():
            return self.table(), self.store.position()

    def status(self, player: bool = False) -> Status:
        table, at = self.snapshot()
        history = {"can_undo": at.done > 0 and not player, "can_redo": at.last > at.done and not player}
        return status_of(table, player).model_copy(update={**history, "revision": at.revision})

    def log(self, limit: int | None = 50, player: bool = False) -> tuple[Entry, ...]:
        """The latest actions that stand, oldest first; all of them for a `limit` of None."""
        with self.store.transaction():
            done = self.store.position().done
            actions = self.store.actions(1 if limit is None else done - limit + 1, done)
        return tuple(
            Entry(number=number, time=clock_face(clock), sentence="" if player else sentence, lines=seen)
            for number, clock, sentence, lines in actions
            if (seen := lines_for(lines, player))
        )
