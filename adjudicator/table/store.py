"""The campaign file: the table's pieces, and for each action the pieces that it changed."""

import json
import sqlite3
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.table.reply import Line

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"WwGn")
KIND = "kind:"
"""How the key of a bestiary entry starts."""
_KIND_KEYS = (KIND, "kind;")
_WAIT_SECONDS = 30
_HEADER = struct.Struct(">16s44xi4xi")
_SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
    "CREATE TABLE campaign (revision INTEGER NOT NULL, done INTEGER NOT NULL)",
    "INSERT INTO campaign VALUES (0, 0)",
    "CREATE TABLE pieces (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # The actions up to campaign.done are in force. Any after it were undone, and can be redone.
    """CREATE TABLE actions (
        number INTEGER PRIMARY KEY, clock INTEGER NOT NULL, sentence TEXT NOT NULL,
        lines TEXT NOT NULL, changes TEXT NOT NULL
    )""",
)
# One for the process: closing any handle on a file drops the locks that SQLite holds on it.
_LOCK = RLock()


class Action(NamedTuple):
    number: int
    clock: int
    sentence: str
    lines: list[Line]


class Position(NamedTuple):
    revision: int
    done: int
    last: int


def _check_header(path: Path) -> None:
    """Look before SQLite does, since opening another program's database can write to it."""
    with _LOCK, path.open("rb") as file:
        header = file.read(_HEADER.size)
    if not header:
        return
    magic, version, application = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
    if magic != b"SQLite format 3\0" or application != APPLICATION_ID:
        raise AdjudicatorError(f"{path} is not a campaign file, so it was left alone. Choose another path.")
    if version > FORMAT_VERSION:
        raise AdjudicatorError(
            f"{path} was saved by a newer adjudicator (format {version}; this one reads up to "
            f"{FORMAT_VERSION}), so it was left alone. Upgrade to open it."
        )


class Store:
    def __init__(self, path: Path, create: bool = True) -> None:
        self.path = path
        try:
            if path.exists():
                _check_header(path)
            elif not create:
                raise AdjudicatorError(f"There is no campaign at {path}. `adjudicator play` starts one.")
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(
                path.absolute(), timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or "its folder cannot be written to"
            raise AdjudicatorError(f"The campaign {path} cannot be opened: {cause}.") from None
        try:
            self._prepare(create)
        except AdjudicatorError:
            self.close()
            raise

    def _prepare(self, create: bool) -> None:
        with self.transaction():
            if self._version():
                return
        if not create:
            raise AdjudicatorError(f"{self.path} is empty. `adjudicator play` starts a campaign in it.")
        with self.transaction(write=True):
            for statement in () if self._version() else _SCHEMA:
                self._db.execute(statement)

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def close(self) -> None:
        with _LOCK:
            self._db.close()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[None]:
        """All or nothing. Every method below is called inside one."""
        with _LOCK:
            try:
                self._db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                with self._db:
                    yield
            except sqlite3.Error as error:
                job = "saved, so nothing has changed" if write else "read"
                raise AdjudicatorError(f"The campaign {self.path} could not be {job}: {error}.") from None

    def position(self) -> Position:
        query = "SELECT revision, done, (SELECT ifnull(max(number), 0) FROM actions) FROM campaign"
        return Position(*self._db.execute(query).fetchone())

    def pieces(self) -> dict[str, str]:
        """All but the bestiary, which may be long and is read a kind at a time."""
        query = "SELECT key, value FROM pieces WHERE key < ? OR key >= ?"
        return dict(self._db.execute(query, _KIND_KEYS))

    def piece(self, key: str) -> str | None:
        row = self._db.execute("SELECT value FROM pieces WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def kinds(self, ending: str = "") -> list[str]:
        """The bestiary's stat blocks whose keys end so."""
        query = "SELECT value FROM pieces WHERE key >= ? AND key < ? AND substr(key, -?3, ?3) = ?4"
        return [value for (value,) in self._db.execute(query, (*_KIND_KEYS, len(ending), ending))]

    def actions(self, first: int, last: int) -> list[Action]:
        query = (
            "SELECT number, clock, sentence, lines FROM actions WHERE number BETWEEN ? AND ? ORDER BY number"
        )
        return [
            Action(number, clock, sentence, [Line(*line) for line in json.loads(lines)])
            for number, clock, sentence, lines in self._db.execute(query, (first, last))
        ]

    def record(self, clock: int, sentence: str, lines: list[Line], after: Mapping[str, str]) -> None:
        before = self.pieces() | {key: self.piece(key) for key in after if key.startswith(KIND)}
        number = self.position().done + 1
        changes = {
            key: (before.get(key), after.get(key))
            for key in {**before, **after}
            if before.get(key) != after.get(key)
        }
        self._db.execute("DELETE FROM actions WHERE number >= ?", (number,))
        row = number, clock, sentence, json.dumps(lines), json.dumps(changes)
        self._db.execute("INSERT INTO actions VALUES (?, ?, ?, ?, ?)", row)
        self.step(forward=True)

    def step(self, forward: bool) -> Action | None:
        """Redo or undo one action and return it, if there is one."""
        number = self.position().done + forward
        row = self._db.execute("SELECT changes FROM actions WHERE number = ?", (number,)).fetchone()
        if row is None:
            return None
        for key, values in json.loads(row[0]).items():
            if values[forward] is None:
                self._db.execute("DELETE FROM pieces WHERE key = ?", (key,))
            else:
                self._db.execute("REPLACE INTO pieces VALUES (?, ?)", (key, values[forward]))
        self._db.execute("UPDATE campaign SET revision = revision + 1, done = ?", (number - (not forward),))
        return self.actions(number, number)[0]
