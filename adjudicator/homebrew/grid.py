"""Rows of cells to entries, for CSV, workbooks and the tables of a document."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from adjudicator.homebrew.columns import Layout, is_header, layouts_of, names_a_column
from adjudicator.homebrew.entry import Entry, Found, UnreadableError, passed, under
from adjudicator.homebrew.formats import DECLARED
from adjudicator.homebrew.labels import TYPE_WORDS, category_of, is_blank, is_section, label_of
from adjudicator.homebrew.limits import MAX_COLUMNS
from adjudicator.homebrew.phrases import entry_of, is_name, listed_names, tidy, unnumbered, unquoted

_TITLE_ROWS = 12
"""How many rows may stand above the header."""


class Row(NamedTuple):
    line: int
    cells: list[str]


def row_of(line: int, cells: Sequence[str]) -> Row:
    """A row with tidy cells and no empty ones at its end."""
    tidied = [unquoted(tidy(cell)) if cell else "" for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    if len(tidied) > MAX_COLUMNS:
        raise UnreadableError(f"has over {MAX_COLUMNS:,} columns at line {line}.")
    return Row(line, tidied)


def is_sideways(rows: Sequence[Row]) -> bool:
    """Whether the labels run down the first column."""
    keys = [label.key for row in rows[:_TITLE_ROWS] if (label := label_of(row.cells[0]))]
    priced = {*DECLARED, "description"}.intersection(keys)
    return len(rows) < MAX_COLUMNS and bool(priced) and len(set(keys)) >= 2 and len(keys) * 2 > len(rows)


def read_grid(rows: Sequence[Row], columns: Mapping[str, str]) -> Iterator[Found]:
    """Every table in these rows. A new header starts a new table."""
    rows = [row for row in rows if row.cells]
    if is_sideways(rows) and not is_header(rows[0].cells, columns, again=True):
        turned = zip_longest(*(row.cells for row in rows), fillvalue="")
        rows = [row_of(rows[0].line, cells) for cells in turned if any(cells)]
    start = _header_place(rows, columns)
    header: list[str] | None = None
    if start is not None:
        yield from (passed(row.line, "heading", _joined(row)) for row in rows[:start])
        header, rows = rows[start].cells, rows[start + 1 :]
    body: list[Row] = []
    for row in rows:
        if row.cells == header or is_header(row.cells, columns, again=True):
            title = body.pop() if body and _is_title_of(row, body) else None
            yield from _read_table(header, body, columns)
            if title:
                yield passed(title.line, "heading", _joined(title))
            header, body = row.cells, []
        else:
            body.append(row)
    yield from _read_table(header, body, columns)


def _filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row.cells))


def _is_title_of(header: Row, above: Sequence[Row]) -> bool:
    apart = len(above) == 1 or above[-1].line > above[-2].line + 1
    return apart and _filled(above[-1]) == 1 < _filled(header)


def _header_place(rows: Sequence[Row], columns: Mapping[str, str]) -> int | None:
    """The header is the widest of the first rows that could be one: a title may read "Spells"."""
    top = rows[:_TITLE_ROWS]
    places = [place for place, row in enumerate(top) if is_header(row.cells, columns)]
    for place in places:
        row = top[place]
        if _filled(row) > 1 and (names_a_column(row.cells, columns) or place == places[-1]):
            wide_rows_above = sum(_filled(above) >= _filled(row) for above in top[:place])
            return place if names_a_column(row.cells, columns) or not wide_rows_above else None
    narrow = [place for place in places if all(_filled(row) == 1 for row in top[: place + 1])]
    return narrow[-1] if narrow else None


def _read_table(header: list[str] | None, rows: list[Row], columns: Mapping[str, str]) -> Iterator[Found]:
    if not rows:
        return
    layouts, has_header = layouts_of(header, [row.cells for row in rows], columns)
    if has_header:
        yield passed(rows[0].line, "heading", _joined(rows.pop(0)))
    mostly_filled = sum(_filled(row) > 1 for row in rows) * 4 >= len(rows) * 3
    shouted = sum(_joined(row).isupper() for row in rows[:_TITLE_ROWS]) * 2 > len(rows[:_TITLE_ROWS])
    category = None
    for place, row in enumerate(rows):
        if _filled(row) == 1:
            text = row.cells[-1]
            opens = header is None and place == 0 and len(rows) > 1
            titles = opens and (mostly_filled or row.line + 1 < rows[1].line <= rows[-1].line - len(rows) + 2)
            stands_out = mostly_filled and (category_of(text) or (text.isupper() and not shouted))
            if titles or stands_out or is_section(text) or text[0] == "#" or text[-1] == ":":
                category = category_of(text)
                yield passed(row.line, "heading", text)
                continue
            if mostly_filled and not is_name(text) and " " in text:
                yield passed(row.line, "prose", text)
                continue
        if place == 0 and sum(cell.lower() in TYPE_WORDS for cell in row.cells) * 2 > _filled(row):
            yield passed(row.line, "heading", _joined(row))
            continue
        found = [entry for layout in layouts for entry in _entries(row, layout)]
        yield from (under(category, entry) for entry in found)
        if not found:
            yield passed(row.line, "no name" if layouts else "other data", _joined(row))


def _entries(row: Row, layout: Layout) -> list[Found]:
    """A cell with no description beside it may list several names."""
    entry = _entry(row, layout)
    if isinstance(entry, Entry) and not layout.described and layout.name[0] < len(row.cells):
        names = listed_names(row.cells[layout.name[0]], 2)
        if names and not entry.declared.keys() - {"category"}:
            return [Entry(row.line, name, "", dict(entry.declared), entry.other) for name in names]
    return [entry] if entry else []


def _entry(row: Row, layout: Layout) -> Found | None:
    cells = row.cells
    if layout.spills is not None and (extra := len(cells) - layout.width) > 0:
        # Commas in a description that was typed without quotes.
        end = layout.spills + extra + 1
        cells = [*cells[: layout.spills], ", ".join(filter(None, cells[layout.spills : end])), *cells[end:]]
    name = " ".join(cells[place] for place in layout.name if place < len(cells)).strip()
    if not name:
        return None
    if is_blank(unnumbered(name)) or name.lower() in ("total", "totals"):
        return passed(row.line, "other data" if is_section(name) else "placeholder", _joined(row))
    entry = Entry(row.line, name) if layout.described else entry_of(row.line, name)
    for place, key, label in layout.fields:
        if place < len(cells) and cells[place]:
            entry.put(key, label, cells[place])
    return under(layout.category, entry)
