"""Checking lists a spell at a time, so that a long one never has all its rulings in memory."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping

from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew.checks import findings_of
from adjudicator.homebrew.codes import CODES, Severity
from adjudicator.homebrew.entry import Entry, excerpt
from adjudicator.homebrew.findings import Finding, finding
from adjudicator.homebrew.formats import DECLARED, Format
from adjudicator.homebrew.readers import read_list
from adjudicator.homebrew.report import CheckedSpell, FileSummary, PassedOver, Report, Summary, place_of
from adjudicator.rules.house import HouseRules
from adjudicator.rules.tracks import CATEGORIES, Category


class Checker:
    """Add files, then read `spells`, then `summary`. `codes` holds the names of the findings to keep."""

    def __init__(self, house: HouseRules | None = None, codes: Collection[str] = CODES.keys()) -> None:
        self.house = house
        self.codes = codes
        self.entries: list[tuple[str, Entry]] = []
        self.failures: list[str] = []
        self.on_spell: Callable[[], object] = lambda: None
        self._files: list[FileSummary] = []
        self._severities: Counter[Severity] = Counter()
        self._categories: Counter[Category] = Counter()
        self._costs: Counter[int] = Counter()

    def add(
        self,
        content: str | bytes,
        name: str,
        *,
        form: Format | None = None,
        columns: Mapping[str, str] | None = None,
        may_hold_none: bool = False,
    ) -> None:
        name = name.encode(errors="replace").decode()
        found = read_list(content, name, form=form, columns=columns)
        entries = [entry for entry in found if isinstance(entry, Entry)]
        if not entries and not may_hold_none:
            raise AdjudicatorError(
                f'{name} has no spells that can be told from its other text. Write one a line, as in "Dust '
                'Ward: stops bullets", or label a column "name".'
            )
        self.entries += ((name, entry) for entry in entries)
        passed = (PassedOver(**item._asdict()) for item in found if not isinstance(item, Entry))
        labels = dict.fromkeys(excerpt(label) for entry in entries for label in entry.other)
        self._files.append(
            FileSummary(
                file=name, spells=len(entries), passed_over=tuple(passed), unread_labels=tuple(labels)
            )
        )

    @property
    def spells(self) -> Iterator[CheckedSpell]:
        # Imported here, so that a file which cannot be read is refused without the wait for spaCy.
        from adjudicator.api import adjudicate_entry
        from adjudicator.language.near_names import find_twins

        for counter in (self._severities, self._categories, self._costs):
            counter.clear()
        twins = find_twins([entry.name for _, entry in self.entries])
        for place, (file, entry) in enumerate(self.entries):
            ruling = adjudicate_entry(entry.name, entry.description, entry.declared, house=self.house)
            findings = list(findings_of(entry, ruling))
            if twin := twins.get(place):
                findings.append(self._repeat(file, entry, *twin))
            findings = sorted(
                (one for one in findings if one.name in self.codes), key=lambda one: one.code[1:]
            )
            for one in findings:
                self._severities[one.severity] += 1
            if ruling.spell:
                self._categories[ruling.spell.category] += 1
                self._costs[ruling.pushes.cost] += 1
            self.on_spell()
            yield CheckedSpell(
                file=file,
                sheet=entry.sheet,
                line=entry.line,
                name=entry.name,
                description=entry.description,
                declared=entry.declared,
                ruling=ruling,
                findings=tuple(findings),
            )

    def _repeat(self, file: str, entry: Entry, first_place: int, exact: bool) -> Finding:
        first_file, first = self.entries[first_place]
        nearby = first_file == file and first.sheet is None
        where = f"line {first.line}" if nearby else place_of(first_file, first.sheet, first.line)
        if exact:
            return finding("duplicate", f"This name is already at {where}.", excerpt(entry.name))
        message = f'This name is very like "{excerpt(first.name)}" at {where}.'
        return finding("near-duplicate", message, excerpt(entry.name))

    @property
    def summary(self) -> Summary:
        declared = {key for _, entry in self.entries for key in entry.declared}
        return Summary(
            spells=len(self.entries),
            errors=self._severities["error"],
            warnings=self._severities["warning"],
            notes=self._severities["note"],
            categories={category: self._categories[category] for category in CATEGORIES},
            costs=dict(sorted(self._costs.items())),
            declared_fields=tuple(key for key in DECLARED if key in declared),
            files=tuple(self._files),
            failures=tuple(self.failures),
            house_rules=self.house.source if self.house else None,
        )

    def report(self) -> Report:
        spells = tuple(self.spells)
        return Report(spells=spells, summary=self.summary)
