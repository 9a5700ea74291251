"""The result of checking lists, as the library returns it and `--format json` prints it."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from adjudicator.homebrew.entry import Reason
from adjudicator.homebrew.findings import Finding
from adjudicator.rules.model import Model
from adjudicator.rules.tracks import Category
from adjudicator.ruling import Ruling

Shown = TypeVar("Shown")


def place_of(file: str, sheet: str | None, line: int) -> str:
    return f"{file}:{line}" if sheet is None else f"{file}, sheet {sheet}, row {line}"


class CheckedSpell(Model):
    """`line` is the row where there is a `sheet`. `declared` holds the author's stats as written."""

    file: str
    sheet: str | None
    line: int
    name: str
    description: str
    declared: dict[str, str]
    ruling: Ruling
    findings: tuple[Finding, ...]

    @property
    def place(self) -> str:
        return place_of(self.file, self.sheet, self.line)


class PassedOver(Model):
    """Something in a file that was not taken for a spell."""

    sheet: str | None
    line: int
    reason: Reason
    text: str


class FileSummary(Model):
    """`unread_labels` are the columns, keys and stat lines that nothing in this game prices."""

    file: str
    spells: int
    passed_over: tuple[PassedOver, ...]
    unread_labels: tuple[str, ...]


class Summary(Model):
    """`costs` counts the spells at each number of pushes. `failures` are files that could not be read."""

    spells: int
    errors: int
    warnings: int
    notes: int
    categories: dict[Category, int]
    costs: dict[int, int]
    declared_fields: tuple[str, ...]
    files: tuple[FileSummary, ...]
    failures: tuple[str, ...]
    house_rules: str | None


class Report(Model):
    spells: tuple[CheckedSpell, ...]
    summary: Summary

    def each(self, show: Callable[[CheckedSpell], Shown]) -> Iterable[Shown]:
        return map(show, self.spells)


class Results(Protocol):
    """A Report, or a check still running, whose counts are complete once `each` has run."""

    def each(self, show: Callable[[CheckedSpell], Shown]) -> Iterable[Shown]: ...

    @property
    def summary(self) -> Summary: ...
