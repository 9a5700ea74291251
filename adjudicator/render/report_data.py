"""A list's report as JSON, CSV or Markdown. Each holds the entries as written, so it reads back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial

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
    for place, spell in enumerate(results.each(CheckedSpell.model_dump_json)):
        yield f"{',' if place else ''}\n{spell}"
    yield f'\n], "summary": {results.summary.model_dump_json()}}}\n'


def _findings(spell: CheckedSpell) -> list[str]:
    return [f"{one.severity} {one.code}: {one.message} Fix: {one.fix}" for one in spell.findings]


def _csv_row(cells: Iterable[object]) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    row = io.StringIO()
    csv.writer(row).writerow(f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in cells)
    return row.getvalue()


def _written(spell: CheckedSpell, fields: Iterable[str]) -> list[str]:
    return [spell.name, spell.description, *(spell.declared.get(key, "") for key in fields)]


def _csv_spell(spell: CheckedSpell) -> str:
    ruling = spell.ruling
    ruled = (ruling.verdict, ruling.spell.category if ruling.spell else "", ruling.pushes.cost)
    notes = (stat_line(ruling), " ".join(_findings(spell)))
    return _csv_row((spell.file, spell.sheet or "", spell.line, *_written(spell, DECLARED), *ruled, *notes))


def csv_chunks(results: Results) -> Iterator[str]:
    yield _csv_row(_CSV_HEADER)
    yield from results.each(_csv_spell)


def _table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _table_head(labels: list[str]) -> str:
    return _table_row(labels) + _table_row("---" for _ in labels)


def _markdown_spell(fields: Iterable[str], spell: CheckedSpell) -> str:
    cells = map(escaped, [*_written(spell, fields), stat_line(spell.ruling)])
    return _table_row([*cells, "<br>".join(map(escaped, _findings(spell))), escaped(spell.place)])


def markdown_chunks(results: Results) -> Iterator[str]:
    fields = results.summary.declared_fields
    yield "# Spell list\n\n"
    yield _table_head(["Name", "Description", *map(str.capitalize, fields), "Stat block", "Findings", "File"])
    yield from results.each(partial(_markdown_spell, fields))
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
