"""Every sheet of an xlsx or ods workbook."""

import io
from collections.abc import Iterator, Mapping, Sequence
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

from python_calamine import CalamineError, CalamineWorkbook, CellError

from adjudicator.homebrew.entry import Entry, Found, Passed, UnreadableError, under
from adjudicator.homebrew.grid import Row, read_grid, row_of
from adjudicator.homebrew.labels import category_of, is_aside, is_section
from adjudicator.homebrew.phrases import tidy
from adjudicator.homebrew.readers.workbook_size import refuse_oversize

ZIP_MAGIC = b"PK\x03\x04"
_SAMPLE_ROWS = 50
_DAMAGE = (BadZipFile, CalamineError, ZlibError, EOFError, OSError, RuntimeError, ValueError)


def read(data: bytes, columns: Mapping[str, str]) -> Iterator[Found]:
    try:
        refuse_oversize(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [(tidy(name), _rows(book, name)) for name in book.sheet_names]
    except _DAMAGE as error:
        raise UnreadableError(f"is cut off, damaged or not a workbook ({error}).") from None
    sheets = [(name, rows) for name, rows in sheets if rows]
    if not sheets:
        raise UnreadableError("is empty.")
    only_asides = all(_is_aside(*sheet) for sheet in sheets)
    for name, rows in sheets:
        if _is_aside(name, rows) and not only_asides:
            yield Passed(rows[0].line, "other data", f"the whole sheet, {len(rows)} rows", name)
            continue
        category = category_of(name)
        for found in read_grid(rows, columns):
            if isinstance(found, Entry):
                found.sheet = name
                yield under(category, found)
            else:
                yield found._replace(sheet=name)


def _is_aside(name: str, rows: Sequence[Row]) -> bool:
    """A sheet of notes, or one that only lists schools or levels for a drop-down."""
    headings = sum(all(map(is_section, filter(None, row.cells))) for row in rows[:_SAMPLE_ROWS])
    return is_aside(name) or headings * 2 > len(rows) > 3


def _rows(book: CalamineWorkbook, name: str) -> list[Row]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    values: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = (row_of(line, [_text(value) for value in row]) for line, row in enumerate(values, 1))
    return [row for row in rows if row.cells]


def _text(value: object) -> str:
    """A spreadsheet holds 3 as 3.0."""
    if isinstance(value, CellError):
        return value.value
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
