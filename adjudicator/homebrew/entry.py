"""What a reader finds: spells as their author wrote them, and whatever else it passed over."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew.formats import DECLARED
from adjudicator.homebrew.labels import is_blank, shape_of
from adjudicator.rules.tracks import counted
from adjudicator.text import LONGEST_DESCRIPTION

Reason = Literal["heading", "prose", "contents", "placeholder", "other data", "no name", "unreadable"]

_NUMBER = re.compile(r"\d{1,9}")
_SPREADSHEET_NUMBER = re.compile(r"\d{1,9}(\.\d{1,9})?([eE]\+?0?\d)?")
_ROUNDS = re.compile(r"(\d{1,9})( rounds?)?( to cast)?", re.IGNORECASE)
_UNIT = re.compile(r"\b(round|minute|min|hour|second)s?\b(?! to)", re.IGNORECASE)
_OTHER_CURRENCY = re.compile(r"\d+ ?(?!push|times|x\b)[a-z]", re.IGNORECASE)
_EXCERPT_LENGTH = 80


class UnreadableError(AdjudicatorError):
    """The cause, worded to follow the name of the file."""


class Passed(NamedTuple):
    """Something in a file that is not a spell."""

    line: int
    reason: Reason
    text: str
    sheet: str | None = None


@dataclass(slots=True)
class Entry:
    line: int
    name: str
    description: str = ""
    declared: dict[str, str] = field(default_factory=dict)
    other: dict[str, str] = field(default_factory=dict)
    """Values under labels that this game does not price."""
    casting_time: str = ""
    """It stands in for the duration, but only if the spell turns out to be healing."""
    sheet: str | None = None

    def describe(self, text: str) -> None:
        if len(self.description) < _LONGEST_KEPT:
            self.description = f"{self.description} {text}".strip()

    def put(self, key: str, label: str, value: str) -> None:
        """Keep a value of the field `key`. The first value of a field stands."""
        if is_blank(value):
            return
        if key != "description" and _SPREADSHEET_NUMBER.fullmatch(value) and float(value).is_integer():
            value = str(int(float(value)))
        if key == "hp":
            key, value = "die", f"{value} HP" if _NUMBER.fullmatch(value) else value
        elif (key == "pushes" and _OTHER_CURRENCY.match(value)) or (key, value.lower()) == (
            "category",
            "spell",
        ):
            key = "other"
        elif key == "duration" and shape_of(value) == "casting":
            key = "casting"
        elif key == "duration" and _NUMBER.fullmatch(value) and (unit := _UNIT.search(label)):
            value = counted(int(value), unit[1].lower())
        if key == "description" or (key == "remark" and not self.description):
            self.describe(value)
        elif key == "casting" and not self.casting_time and (rounds := _ROUNDS.fullmatch(value)):
            self.casting_time = f"{counted(int(rounds[1]), 'round')} to cast"
        elif key in DECLARED and key not in self.declared:
            self.declared[key] = value
        else:
            self.other[label] = value

    def stats(self, healing: bool) -> dict[str, str]:
        """What was declared, with the casting time wherever it is no rival to a duration."""
        if self.casting_time and (healing or "duration" not in self.declared):
            return self.declared | {"duration": self.casting_time}
        return self.declared


Found = Entry | Passed
# One character more than is ruled on, so that the check can tell that a description ran over.
_LONGEST_KEPT = LONGEST_DESCRIPTION + 1


def passed(line: int, reason: Reason, text: str) -> Passed:
    return Passed(line, reason, excerpt(text))


def excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT_LENGTH else text[: _EXCERPT_LENGTH - 1] + "…"


def under(category: str | None, found: Found) -> Found:
    """A spell under a heading such as Wards has that category, unless it declares its own."""
    if category and isinstance(found, Entry):
        found.declared.setdefault("category", category)
    return found
