"""A bestiary kept as a table, in Markdown or as a spreadsheet saves it: each row becomes a labelled block."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.language.enemies.wording import LABELS, WORDS

_DELIMITERS = "|\t;,"
_PART_ORDER = ("name", "stats", "abilities", "attacks", "damage", "effect", "defence", "description")


class Header(NamedTuple):
    delimiter: str
    titles: list[str]


def _title(cell: str) -> str:
    return " ".join(cell.strip("*\"' ").replace("_", " ").split())


def header_of(line: str) -> Header | None:
    """The columns, if the line names one for the enemy and one for its HP."""
    for delimiter in _DELIMITERS:
        titles = [_title(cell) for cell in line.split(delimiter)]
        keys = {title.lower() for title in titles}
        if not keys.isdisjoint(WORDS["hp"]) and any(LABELS.get(key) == "name" for key in keys):
            return Header(delimiter, titles)
    return None


def _place(line: str) -> int:
    """Whatever the order of the columns, an attack's name must come before its damage and targets."""
    title = line.partition(":")[0].lower()
    if title in WORDS["damage"]:
        return _PART_ORDER.index("damage")
    part = "effect" if title in WORDS["targets"] else LABELS.get(title, "stats")
    return _PART_ORDER.index(part)


def _block(titles: Sequence[str], cells: Sequence[str]) -> str:
    lines = []
    for place, cell in enumerate(cells):
        title, text = titles[place] if place < len(titles) else "", " ".join(cell.split())
        if text.strip("-–—"):
            lines.append(f"{title}: {text}" if title else text)
    return "\n".join(sorted(lines, key=_place))


def rows_of(header: Header, lines: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
    """Each row from `lines[start]` on, as the index of its last line and its stat block, if any."""
    markdown = header.delimiter == "|"
    rest = (lines[place] + "\n" for place in range(start, len(lines)))
    rows = csv.reader(
        rest,
        delimiter=header.delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if markdown else csv.QUOTE_MINIMAL,
    )
    try:
        for cells in rows:
            if markdown and len(cells) < 2:
                return
            ruled = all(re.fullmatch(r"[-:\s]*", cell) for cell in cells)
            yield start + rows.line_num - 1, "" if ruled else _block(header.titles, cells)
    except csv.Error as error:
        raise AdjudicatorError(f"Line {start + rows.line_num} is no row of the table: {error}.") from None
