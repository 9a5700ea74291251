"""What each column of a table holds, from its label or else from its cells."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from adjudicator.homebrew.entry import UnreadableError
from adjudicator.homebrew.labels import (
    LOOSE_RANK,
    Label,
    category_of,
    is_blank,
    is_section,
    label_of,
    loose_label_of,
    shape_of,
)
from adjudicator.homebrew.phrases import is_name, is_title, split_name, unnumbered

_SAMPLE = 200
_CHOSEN = -1
_INDEX = re.compile(r"[#\d\s.,:)–-]+")
_LONGEST_HEADER_CELL = 60


class Field(NamedTuple):
    place: int
    key: str
    label: str


class Layout(NamedTuple):
    """Where one spell stands in a row. A row holds several where tables stand side by side."""

    name: tuple[int, ...]
    fields: list[Field]
    described: bool
    category: str | None = None
    width: int = 0
    spills: int | None = None
    """The column that takes the extra cells of a row wider than `width`."""


def chosen_label(text: str, columns: Mapping[str, str]) -> Label | None:
    """The field of a column or key, as the user named it or else as the lexicon has it."""
    for key, column in columns.items():
        if column.casefold() == text.casefold():
            return Label(key, _CHOSEN)
    label = loose_label_of(text)
    return Label("other", 0) if label and label.key in columns else label


def names_a_column(cells: Sequence[str], columns: Mapping[str, str]) -> bool:
    """Whether a cell is exactly a label for the name."""
    wanted = columns.get("name", "").casefold()
    return any(
        (cell.casefold() == wanted and not cell.isdigit())
        or ((label := label_of(cell)) and label.key == "name")
        for cell in cells
        if 0 < len(cell) <= _LONGEST_HEADER_CELL
    )


def is_header(cells: Sequence[str], columns: Mapping[str, str], again: bool = False) -> bool:
    """Whether a row labels the columns. Further down a table, only a plain case counts."""
    named = names_a_column(cells, columns)
    if again and not named:
        return False
    filled = [cell for cell in cells if cell]
    labels = [label for cell in filled if (label := loose_label_of(cell))]
    exact = sum(label.rank < LOOSE_RANK for label in labels)
    if named and not again:
        return exact > 1 or len(labels) == len(filled) or all(map(is_name, filled)) or bool(columns)
    values = any(shape_of(cell) not in (None, "category") or cell.isdigit() for cell in filled[1:])
    if again:
        return exact >= 2 and not values
    first = loose_label_of(filled[0]) if cells[0] else Label("other", 0)
    if len(labels) == len(filled) > 1 and exact and not values:
        return (
            filled[1].lower() not in ("damage", "healing")
            or (first or Label("", LOOSE_RANK)).rank < LOOSE_RANK
        )
    return exact >= 2 and len(labels) * 2 >= len(filled) and not values and all(map(_is_short, filled))


def _is_short(cell: str) -> bool:
    return cell.count(" ") < 4


def _most(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in cells) > len(cells) * 0.6


def _holds(cells: Sequence[str]) -> str:
    """What a column holds by the look of it: a field, "index", "other", or "empty"."""
    if not cells:
        return "empty"
    if _most(cells, _INDEX.fullmatch):
        return "index"
    shape, count = Counter(map(shape_of, cells)).most_common(1)[0]
    if shape and count > len(cells) * 0.6:
        return shape
    varied = len(set(cells)) > len(cells) * 0.6
    if varied and _most(cells, lambda cell: is_name(unnumbered(cell)) and not is_section(cell)):
        return "name"
    return "description" if _most(cells, lambda cell: " " in cell) else "other"


def layouts_of(
    header: list[str] | None, rows: Sequence[list[str]], columns: Mapping[str, str]
) -> tuple[list[Layout], bool]:
    """The layouts of a table, and whether its first row turned out to be a header in unknown words."""
    sample = rows[:_SAMPLE]
    wide = [row for row in sample if len(row) > 1]
    sample = wide if len(wide) * 2 > len(sample) else sample
    unknown = header is None and _heads(sample, columns) and sample[0] is rows[0]
    if unknown:
        header, sample = sample[0], sample[1:]
    width = len(header) if header and len(header) > 1 else 0
    count = max(len(header or ()), *map(len, sample))
    titles = [*(header or ()), *[""] * count][:count]
    cells = [[row[n] for row in sample if n < len(row) and not is_blank(row[n])] for n in range(count)]
    holds = [_holds(column) for column in cells]
    labels = [_label(*column, columns) for column in zip(range(count), titles, cells, holds, strict=True)]
    if "name" in columns and Label("name", _CHOSEN) not in labels:
        known = ", ".join(filter(None, titles)) or f"1 to {count}"
        raise UnreadableError(f"has no column {columns['name']!r}. Its columns are {known}.")
    keys = {label.key: place for place, label in enumerate(labels) if label}
    if "name" not in keys and {"magic_word", "effect_word"} <= keys.keys():
        fields = _fields(range(count), titles, labels, holds, cells)
        fields = [field for field in fields if not field.key.endswith("_word")]
        return [Layout((keys["magic_word"], keys["effect_word"]), fields, True)], unknown
    names = _labelled_names(titles, labels, holds) or _likely_names(titles, labels, holds, cells)
    layouts = []
    edges = [0, *(name - _lead(name, names, titles, holds) for name in names[1:]), count]
    for name, (start, end) in zip(names, pairwise(edges), strict=False):
        fields = _fields([n for n in range(start, end) if n != name], titles, labels, holds, cells)
        text = next((field.place for field in fields if field.key == "description"), None)
        category = category_of(titles[name])
        spills = text if len(names) == 1 and text is not None and name < text < width else None
        spills = spills if spills is not None and _is_ragged(sample, width, spills) else None
        layouts.append(Layout((name,), fields, text is not None, category, width, spills))
    return layouts, unknown


def _is_ragged(rows: Sequence[list[str]], width: int, text: int) -> bool:
    """Whether cells past the header are part of the description, and not a column with no label."""
    return text == width - 1 or sum(len(row) > width for row in rows) < len(rows)


def _heads(rows: Sequence[list[str]], columns: Mapping[str, str]) -> bool:
    """Whether a first row with no known label is a header all the same."""
    if len(rows) < 2 or len(first := rows[0]) < 2:
        return False
    if all(is_section(cell) or category_of(cell) or _INDEX.fullmatch(cell) for cell in first[1:]) and (
        not is_name(first[0]) or is_section(first[0]) or category_of(first[0])
    ):
        return True
    if not all(not cell or is_name(cell) or loose_label_of(cell) for cell in first):
        return False
    if columns.get("name", "").casefold() in map(str.casefold, filter(None, first)):
        return True
    under = ([row[n] for row in rows[1:] if n < len(row) and row[n]] for n in range(len(first)))
    single_words = all(cell.isalpha() for cell in first)
    return any(
        (title and not shape_of(title) and _holds(cells) in ("index", "die", "duration", "pushes"))
        or (single_words and len(cells) > 1 and all(cell.count(" ") > 2 for cell in cells))
        for title, cells in zip(first, under, strict=True)
    )


def _label(place: int, title: str, cells: list[str], holds: str, columns: Mapping[str, str]) -> Label | None:
    for key, column in columns.items():
        if column == str(place + 1):
            return Label(key, _CHOSEN)
    label = chosen_label(title, columns) if title else None
    if not label or label.rank == _CHOSEN:
        return label
    if label.key == "description" and label.rank > 1 and holds in ("die", "category"):
        return Label(holds, LOOSE_RANK)
    counts_rows = (
        place == 0 and holds == "index" and len(set(cells)) == len(cells) and cells[0] in ("1", "11")
    )
    if (label.key == "die" and counts_rows) or (label.key == "name" and holds == "index"):
        return Label("other", 0)
    # The category of another game is better left to the column that has this game's.
    return Label("category", _CHOSEN + 1) if holds == label.key == "category" else label


def _labelled_names(titles: list[str], labels: list[Label | None], holds: list[str]) -> list[int]:
    ranks = {n: label.rank for n, label in enumerate(labels) if label and label.key == "name"}
    ranks = {n: rank for n, rank in ranks.items() if holds[n] != "empty"} or ranks
    if not ranks:
        return []
    best = min(ranks, key=ranks.__getitem__)
    alike = titles[best].lower().rstrip("0123456789 ")
    return [n for n in ranks if n == best or (alike and titles[n].lower().rstrip("0123456789 ") == alike)]


def _likely_names(
    titles: list[str], labels: list[Label | None], holds: list[str], cells: list[list[str]]
) -> list[int]:
    free = [
        n for n, label in enumerate(labels)
        if not label or label.rank >= LOOSE_RANK or is_section(titles[n]) or category_of(titles[n])
    ]  # fmt: skip
    names = [n for n in free if holds[n] == "name"]
    if not names:
        texts = [n for n, held in enumerate(holds) if held in ("description", "name")]
        packed = [n for n in texts if _most(cells[n], lambda cell: split_name(unnumbered(cell)))]
        return (
            packed
            or [n for n in free if holds[n] in ("other", "description") and _most(cells[n], is_name)][:1]
        )
    titled = [n for n in names if _most(cells[n], is_title)]
    if len(titled) < 2:
        return titled or names[:1]
    if all(n in titled or held in ("index", "empty") for n, held in enumerate(holds)):
        return titled
    period = titled[1] - titled[0]
    repeats = period > 1 and all(
        a == b or "empty" in (a, b) for a, b in zip(holds, holds[period:], strict=False)
    )
    return titled if repeats else titled[:1]


def _lead(name: int, names: list[int], titles: list[str], holds: list[str]) -> int:
    """How many columns before a later table's names belong to that table, as they do in the first."""
    room = name - names[names.index(name) - 1] - 1
    lead = 0
    while lead < min(names[0], room) and holds[names[0] - lead - 1] != "empty":
        lead += 1
    return lead if titles[name - lead] == titles[names[0] - lead] else 0


def _fields(
    places: Sequence[int],
    titles: list[str],
    labels: list[Label | None],
    holds: list[str],
    cells: list[list[str]],
) -> list[Field]:
    """The columns of one spell, with the best label of each field first."""
    known = sorted((label.key == "remark", label.rank, n, label.key) for n in places if (label := labels[n]))
    fields: list[Field] = []
    taken: set[str] = set()
    for _, rank, place, key in known:
        second = key in taken and (key != "description" or rank >= LOOSE_RANK)
        fields.append(Field(place, "other" if second else key, titles[place]))
        taken.add(key)
    free = [n for n in places if not labels[n] and holds[n] not in ("index", "empty")]
    for place in sorted(free, key=lambda n: -sum(map(len, cells[n]))):
        wordy = holds[place] == "name" and (not titles[place] or _most(cells[place], lambda c: " " in c))
        key = "description" if wordy else holds[place]
        key = "other" if key in taken else key
        fields.append(Field(place, key, titles[place] or f"column {place + 1}"))
        taken.add(key)
    unknown = [n for n in places if not labels[n] and holds[n] == "index" and titles[n]]
    return fields + [Field(n, "other", titles[n]) for n in unknown]
