"""Checking lists a batch at a time, so that a long one never has all its rulings in memory."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew.checks import findings_of, is_healing
from adjudicator.homebrew.codes import CODES
from adjudicator.homebrew.entry import Entry, Found, excerpt
from adjudicator.homebrew.findings import Finding, finding
from adjudicator.homebrew.formats import DECLARED, Format
from adjudicator.homebrew.readers import read_list
from adjudicator.homebrew.report import (
    CheckedSpell,
    FileSummary,
    PassedOver,
    Report,
    Shown,
    Summary,
    place_of,
)
from adjudicator.homebrew.workers import beside, shared_map
from adjudicator.rules.house import HouseRules
from adjudicator.rules.tracks import CATEGORIES
from adjudicator.ruling import Pushes, Ruling
from adjudicator.text import storable

Tally = Counter[str | int]
"""Findings by severity, and spells by category and by cost."""

LONG_LIST = 2000
"""From here on, a check is worth a progress bar and more than one process."""
_LONG_FILE = 100_000
"""From this many bytes on, a file is read in another process while spaCy loads."""
_BATCH = 250
_Twins = Mapping[int, tuple[int, bool]]


class _Job(NamedTuple):
    file: str
    entry: Entry
    repeat: Finding | None


class Checker:
    """Add files, then read `spells` or `each`, then `summary`. `codes` names the findings to keep."""

    def __init__(
        self, house: HouseRules | None = None, codes: Collection[str] = CODES, workers: int = 1
    ) -> None:
        self.house = house
        self.codes = frozenset(codes)
        self.workers = workers
        self.entries: list[tuple[str, Entry]] = []
        self.failures: list[str] = []
        self.on_progress: Callable[[int], object] = lambda _checked: None
        self._files: list[FileSummary] = []
        self._tally: Tally = Counter()
        self._twins: _Twins | None = None

    def add(
        self,
        content: str | bytes,
        name: str,
        *,
        form: Format | None = None,
        columns: Mapping[str, str] | None = None,
        may_hold_none: bool = False,
    ) -> None:
        name = storable(name)
        read = partial(read_list, content, name, form=form, columns=columns)
        overlap = self.workers > 1 and len(content) >= _LONG_FILE and len(self.entries) < LONG_LIST
        if overlap:
            found, twins = beside(partial(_with_twins, read, self.entries), _warm_up)
        else:
            found, twins = read(), None
        entries = [entry for entry in found if isinstance(entry, Entry)]
        if not entries and not may_hold_none:
            raise AdjudicatorError(
                f'{name} has no spells that can be told from its other text. Write one a line, as in "Dust '
                'Ward: stops bullets", or label a column "name".'
            )
        self.entries += ((name, entry) for entry in entries)
        self._twins = twins
        passed = (PassedOver(**item._asdict()) for item in found if not isinstance(item, Entry))
        labels = dict.fromkeys(excerpt(label) for entry in entries for label in entry.other)
        self._files.append(
            FileSummary(
                file=name, spells=len(entries), passed_over=tuple(passed), unread_labels=tuple(labels)
            )
        )

    @property
    def spells(self) -> Iterator[CheckedSpell]:
        return self.each(_unchanged)

    def each(self, show: Callable[[CheckedSpell], Shown]) -> Iterator[Shown]:
        """What `show` makes of each spell. It runs in the workers: a ruling is slow to send back."""
        work = partial(_check_batch, show, self.house, self.codes)
        results: Iterator[tuple[list[Shown], Tally]] = map(work, self._batches())
        if self.workers > 1 and len(self.entries) >= LONG_LIST:
            _warm_up()
            results = shared_map(work, self._batches(), self.workers)
        self._tally.clear()
        for shown, tally in results:
            self._tally += tally
            self.on_progress(len(shown))
            yield from shown

    def _batches(self) -> Iterator[list[_Job]]:
        twins = _find_twins(entry for _, entry in self.entries) if self._twins is None else self._twins
        for start in range(0, len(self.entries), _BATCH):
            yield [
                _Job(file, entry, self._repeat(file, entry, *twins[place]) if place in twins else None)
                for place, (file, entry) in enumerate(self.entries[start : start + _BATCH], start)
            ]

    def _repeat(self, file: str, entry: Entry, first_place: int, exact: bool) -> Finding:
        first_file, first = self.entries[first_place]
        nearby = first_file == file and first.sheet is None
        where = f"line {first.line}" if nearby else place_of(first_file, first.sheet, first.line)
        if exact:
            return finding("duplicate", f"This name is already at {where}.", excerpt(entry.name))
        message = f"This name is very like “{excerpt(first.name)}” at {where}."
        return finding("near-duplicate", message, excerpt(entry.name))

    @property
    def summary(self) -> Summary:
        declared = {key for _, entry in self.entries for key in entry.stats(healing=True)}
        costs = sorted(key for key in self._tally if isinstance(key, int))
        return Summary(
            spells=len(self.entries),
            errors=self._tally["error"],
            warnings=self._tally["warning"],
            notes=self._tally["note"],
            categories={category: self._tally[category] for category in CATEGORIES},
            costs={cost: self._tally[cost] for cost in costs},
            declared_fields=tuple(key for key in DECLARED if key in declared),
            files=tuple(self._files),
            failures=tuple(self.failures),
            house_rules=self.house.source if self.house else None,
        )

    def report(self) -> Report:
        spells = tuple(self.spells)
        return Report(spells=spells, summary=self.summary)


def _unchanged(spell: CheckedSpell) -> CheckedSpell:
    return spell


def _warm_up() -> None:
    from adjudicator.api import warm_up

    warm_up()


def _find_twins(entries: Iterable[Entry]) -> _Twins:
    from adjudicator.language.near_names import find_twins

    return find_twins([entry.name for entry in entries])


def _with_twins(
    read: Callable[[], list[Found]], earlier: list[tuple[str, Entry]]
) -> tuple[list[Found], _Twins]:
    """A file is read sooner than spaCy loads, which leaves time to compare its names."""
    found = read()
    entries = [entry for _, entry in earlier] + [entry for entry in found if isinstance(entry, Entry)]
    return found, _find_twins(entries)


def _rulings(entries: list[Entry], house: HouseRules | None) -> list[Ruling]:
    # Imported here, so that a file which cannot be read is refused without the wait for spaCy.
    from adjudicator.api import adjudicate_entries, adjudicate_entry
    from adjudicator.language.entry import Written

    try:
        rulings = adjudicate_entries(
            [Written(one.name, one.description, one.declared) for one in entries], house
        )
        return [
            adjudicate_entry(entry.name, entry.description, entry.stats(healing=True), house=house)
            if entry.casting_time and is_healing(ruling)
            else ruling
            for entry, ruling in zip(entries, rulings, strict=True)
        ]
    except AdjudicatorError:
        raise
    except Exception as error:  # One entry must not cost the author the rest of the report.
        if len(entries) > 1:
            return [ruling for entry in entries for ruling in _rulings([entry], house)]
        answer = f"A fault in adjudicator ({error!r}) kept this from being priced. Can you reword it?"
        return [Ruling(text=entries[0].name, kind="cast", verdict="unclear", answer=answer, pushes=Pushes())]


def _check_batch(
    show: Callable[[CheckedSpell], Shown], house: HouseRules | None, codes: frozenset[str], jobs: list[_Job]
) -> tuple[list[Shown], Tally]:
    shown = []
    counted: list[str | int] = []
    rulings = _rulings([job.entry for job in jobs], house)
    for (file, entry, repeat), ruling in zip(jobs, rulings, strict=True):
        kept = [one for one in (*findings_of(entry, ruling), repeat) if one and one.name in codes]
        counted += (one.severity for one in kept)
        if ruling.spell:
            counted += (ruling.spell.category, ruling.pushes.cost)
        spell = CheckedSpell(
            file=file,
            sheet=entry.sheet,
            line=entry.line,
            name=entry.name,
            description=entry.description,
            declared=entry.stats(is_healing(ruling)),
            ruling=ruling,
            findings=tuple(sorted(kept, key=lambda one: one.code[1:])),
        )
        shown.append(show(spell))
    return shown, Counter(counted)
