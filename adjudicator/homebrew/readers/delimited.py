"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from adjudicator.homebrew.columns import is_header
from adjudicator.homebrew.entry import Found, UnreadableError
from adjudicator.homebrew.grid import Row, read_grid, row_of
from adjudicator.homebrew.limits import MAX_VALUES

_SEPARATORS = "\t;,|"
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\n')
_SAMPLE_LINES = 60
_SAMPLE_LENGTH = 60_000
_GUARDED = re.compile(r"'+[=+@-]")


def read(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    stated = _STATED.match(text)
    if stated:
        text = text[stated.end() - 1 :]
    separator = stated[1] if stated and stated[1] not in '" ' else _separator(text)[0]
    if text.count(separator) > MAX_VALUES:
        raise UnreadableError(f"has over {MAX_VALUES:,} cells. Split it up.")
    return read_grid(list(_rows(text, separator)), columns)


def is_delimited(text: str) -> bool:
    """Whether text of no known format is a table, and not lines of prose with commas in them."""
    separator, headed, agreement = _separator(text)
    if separator == "|" or re.search(r"^(#+|[*-]) |\*\*", text, re.MULTILINE):
        return False
    packed = separator == "\t" or text.count(separator + " ") * 2 < text.count(separator)
    indented = separator == "\t" and re.search(r"^\t[^\t]*$", text, re.MULTILINE)
    return not indented and ((headed and agreement >= 0.4) or (packed and agreement >= 0.75))


def _separator(text: str) -> tuple[str, bool, float]:
    """The separator that gives a header, or else the most rows of one width."""
    lines = [line for line in text[:_SAMPLE_LENGTH].split("\n") if line.strip()][:_SAMPLE_LINES]
    scores = []
    for separator in _SEPARATORS:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        agreement = max(widths.values(), default=0) / max(len(rows), 1)
        labelled = (row_of(0, row[:50]).cells for row in rows[:12])
        headed = any(len(cells) - cells.count("") > 1 and is_header(cells, {}) for cells in labelled)
        scores.append((separator, headed, agreement))
    return max(scores, key=lambda score: (score[1], score[2], score[0] == "," and not score[2]))


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = [f"{line}\n" for line in text.split("\n")]
    place = 0
    while place < len(lines):
        start = place
        rest = (lines[n] for n in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield _row(place + 1, cells)
                place = start + reader.line_num
        except csv.Error as error:
            later = islice(lines, place + 1, None)
            if "end of data" in str(error) and not any(separator in line for line in later):
                raise UnreadableError(f"is cut off: the quote on line {place + 1} never closes.") from None
            # A stray quote spoils its own line only.
            yield _row(place + 1, _lenient(lines[place], separator))
            place += 1


def _lenient(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return [cell.strip().strip('"') for cell in line.split(separator)]
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _row(line: int, cells: list[str]) -> Row:
    """A spreadsheet's apostrophe, which keeps a cell from being a formula, is no part of the cell."""
    return row_of(line, [cell[1:] if cell[:1] == "'" and _GUARDED.match(cell) else cell for cell in cells])
