"""A list's report as JSON, CSV or Markdown. Each holds the entries as written, so it reads back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from adjudicator.homebrew.formats import DECLARED
from adjudicator.homebrew.report import CheckedSpell, Results
from adjudicator.render.markdown import escaped
from adjudicator.render.report_view import bar, cost_counts, headline, left_out, stat_line
from adjudicator.render.view import house_footer

_FORMULA = re.compile(r"'*[=+@\t\r-]")
_CSV_HEADER = (
    "file", "sheet", "line", "name", "description", *DECLARED,
    "verdict", "category as ruled", "cost as ruled", "stat block", "findings",
)  # fmt: skip


def json_chunks(results: Results) -> Iterator[str]:
    """One line for each spell."""
    yield '{"spells": ['
    for place, spell in enumerate(results.spells):
        yield f"{',' if place else ''}\n{spell.model_dump_json()}"
    yield f'\n], "summary": {results.summary.model_dump_json()}}}\n'


def report_json(results: Results) -> str:
    return "".join(json_chunks(results))


def _findings(spell: CheckedSpell) -> list[str]:
    return [f"{one.severity} {one.code}: {one.message} Fix: {one.fix}" for one in spell.findings]


def _csv_row(cells: Iterable[object]) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    row = io.StringIO()
    csv.writer(row).writerow(f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in cells)
    return row.getvalue()


def csv_chunks(results: Results) -> Iterator[str]:
    yield _csv_row(_CSV_HEADER)
    for spell in results.spells:
        ruling = spell.ruling
        written = (spell.name, spell.description, *(spell.declared.get(key, "") for key in DECLARED))
        ruled = (ruling.verdict, ruling.spell.category if ruling.spell else "", ruling.pushes.cost)
        notes = (stat_line(ruling), " ".join(_findings(spell)))
        yield _csv_row((spell.file, spell.sheet or "", spell.line, *written, *ruled, *notes))


def _table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _table_head(labels: list[str]) -> str:
    return _table_row(labels) + _table_row("---" for _ in labels)


def markdown_chunks(results: Results) -> Iterator[str]:
    fields = results.summary.declared_fields
    yield "# Spell list\n\n"
    yield _table_head(["Name", "Description", *map(str.capitalize, fields), "Stat block", "Findings", "File"])
    for spell in results.spells:
        written = [spell.name, spell.description, *(spell.declared.get(key, "") for key in fields)]
        findings = "<br>".join(map(escaped, _findings(spell)))
        yield _table_row([*map(escaped, [*written, stat_line(spell.ruling)]), findings, escaped(spell.place)])
    summary = results.summary
    footer = [house_footer(summary.house_rules)] if summary.house_rules else []
    sentences = " ".join(map(escaped, [headline(summary), *left_out(summary), *summary.failures, *footer]))
    yield f"\n## Summary\n\nThis is what the check found. {sentences}\n"
    categories = [(str(name), count) for name, count in summary.categories.items()]
    tables = {"Category as ruled": categories, "Cost as ruled": cost_counts(summary)}
    for title, rows in tables.items():
        most = max((count for _, count in rows), default=0)
        yield "\n" + _table_head([title, "Number", ""])
        yield from (_table_row([label, str(count), bar(count, most)]) for label, count in rows)
