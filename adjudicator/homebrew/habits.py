"""What only the whole of a document shows about its lines: speakers, subtitles, labels and tables."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from adjudicator.homebrew.grid import Row, is_sideways
from adjudicator.homebrew.labels import is_section, label_of, shape_of
from adjudicator.homebrew.lines import Line, read_words
from adjudicator.homebrew.phrases import is_title, split_name

_SAID_BY = re.compile(r"([\w@.]{2,20}): (.+)")


def settled(lines: list[Line]) -> Iterator[Line]:
    _drop_speakers(lines)
    _learn_subtitles(lines)
    _learn_labels(lines)
    return _with_tables(lines)


def _drop_speakers(lines: list[Line]) -> None:
    """In a chat log, "Hank: Fire Bolt - burns" is not a spell called Hank."""
    said = [
        (line, match) for line in lines if line.kind == "named" and (match := _SAID_BY.fullmatch(line.text))
    ]
    if len({match[1] for _, match in said}) == len(said) or len(said) * 2 < len(lines):
        return
    spells = sum(is_title(parts[0]) for _, match in said if (parts := split_name(match[2])))
    if spells * 2 >= len(said):
        for line, match in said:
            read_words(line, match[2])


def _learn_subtitles(lines: list[Line]) -> None:
    """Where "Illusion" or "Fire" comes back under one heading after another, it names no spell."""
    firsts = [
        line
        for heading, line, after in zip(lines, lines[1:], lines[2:], strict=False)
        if heading.level and line.kind == "name" and not (line.level or line.item or after.level)
        if after.kind in ("stats", "prose")
    ]
    uses = Counter(line.text for line in firsts)
    if sum(uses[line.text] > 1 or is_section(line.text) for line in firsts) * 2 > len(firsts):
        for line in firsts:
            line.text = line.text if shape_of(line.text) else f"subtitle: {line.text}"
            _make_stats(line)


def _make_stats(line: Line) -> None:
    line.kind, line.name, line.rest, line.bold = "stats", "", "", False


def _learn_labels(lines: list[Line]) -> None:
    """Where "Glyph: ..." comes back under one name after another, Glyph is a label and no spell."""
    owners: defaultdict[str, set[int]] = defaultdict(set)
    pairs: list[Line] = []
    owner = names = 0
    for line in lines:
        if line.level or line.kind == "name":
            owner, names = line.number, names + 1
        elif line.kind == "named" and line.text.startswith(f"{line.name}:"):
            owners[line.name].add(owner)
            pairs.append(line)
    labels = {name for name, under in owners.items() if len(under) > 1 and len(under) * 3 >= names}
    uses = [line for line in pairs if line.name in labels]
    # Two classes may share a spell, but then its text comes back too.
    copies = sum(
        count for text, count in Counter(line.rest for line in uses).items() if count > 1 and len(text) > 25
    )
    if len(uses) * 2 > len(pairs) and copies * 2 < len(uses):
        for line in uses:
            _make_stats(line)


def _with_tables(lines: list[Line]) -> Iterator[Line]:
    """Each run of rows as one line."""
    rows: list[Row] = []
    for line in lines:
        if rows and (line.rows is None or line.gap):
            yield from _table(rows)
            rows = []
        if line.rows is None:
            yield line
        else:
            rows += (row for row in line.rows if row.cells)
    if rows:
        yield from _table(rows)


def _table(rows: list[Row]) -> list[Line]:
    """A table of labels and values, either way round, is the stats of the spell above it."""
    first = rows[0].cells
    if all(len(row.cells) <= 2 for row in rows) and (
        is_sideways(rows) or (len(rows) == 1 and _is_stat(first[0]))
    ):
        pairs = (row for row in rows if len(row.cells) == 2 and row.cells[1].lower() != "value")
        return [Line(row.line, ": ".join(row.cells), "stats") for row in pairs]
    if len(rows) == 2 and all(map(_is_stat, first)):
        stats = zip(first, rows[1].cells, strict=False)
        return [Line(rows[1].line, f"{label}: {value}", "stats") for label, value in stats]
    return [Line(rows[0].line, "", "table", rows=rows, gap=True)]


def _is_stat(cell: str) -> bool:
    label = label_of(cell)
    return label is not None and label.key != "name"
