"""The lines between two headings to entries: bullets, paragraphs, chat lines and tables."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from adjudicator.homebrew.entry import Entry, Found, Reason, passed, under
from adjudicator.homebrew.grid import read_grid
from adjudicator.homebrew.labels import category_of, could_name_a_spell, is_aside, is_collection, is_section
from adjudicator.homebrew.limits import MAX_DEPTH
from adjudicator.homebrew.lines import Line
from adjudicator.homebrew.phrases import (
    entry_of,
    fill,
    is_title,
    labelled,
    listed_names,
    split_loosely,
    split_run_on,
)
from adjudicator.homebrew.style import WRAP_WIDTH, is_clear_spell, is_unfinished, style_of

_MOST_ODD_NAME_WORDS = 8


def read_passage(lines: Sequence[Line], columns: Mapping[str, str]) -> list[Found]:
    return _Passage(_nested(lines), columns).read() if lines else []


def absorb(entry: Entry, lines: Sequence[Line]) -> None:
    """Add lines that are known to belong to one spell."""
    label = ""
    for line in lines:
        stat = labelled(line.text) if line.kind == "stats" else None
        if line.kind == "table":
            entry.describe("; ".join(" ".join(row.cells) for row in line.rows or ()))
        elif stat and not stat.value:
            label = f"{stat.label}: "
            continue
        elif stat and stat.key == "description":
            entry.describe(stat.value)
        elif stat and stat.key == "other" and not re.search("[:|•·;]", stat.value):
            entry.put(*stat)
        elif line.kind != "placeholder":
            fill(entry, label + line.text)
        label = ""


def _nested(lines: Sequence[Line]) -> list[Line]:
    """The outermost lines, each with the lines indented under it."""
    top: list[Line] = []
    path: list[Line] = []
    for line in lines:
        line.children = []
        while path and (path[-1].indent + 2 > line.indent or len(path) > MAX_DEPTH):
            path.pop()
        (path[-1].children if path and line.kind != "table" else top).append(line)
        path.append(line)
    return top


def _flat(lines: Sequence[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        yield from _flat(line.children)


def _rescue_names(lines: Sequence[Line]) -> None:
    """Among one-line spells, "Resistance: you shrug off a blow" is one more, and no stat."""
    stats = [(line, stat) for line in lines if line.kind == "stats" and (stat := labelled(line.text))]
    named = [line for line in lines if line.kind == "named"]
    if len(named) < 2 * len(stats):
        return
    uses = Counter(stat.label for _, stat in stats)
    styles = {line.item for line in named}
    for line, stat in stats:
        alike = line.item in styles and uses[stat.label] == 1
        if alike and could_name_a_spell(stat.label) and stat.value.count(" ") >= 2:
            line.kind, line.name, line.rest, line.bold = "named", stat.label, stat.value, named[0].bold


def _is_ordinary_name(line: Line) -> bool:
    """In the thick of a list, Turn the Table is a spell although it ends like a title."""
    marked = line.bold or line.text.endswith(":") or line.text.isupper() or any(map(str.isdigit, line.text))
    return " " in line.text and not (marked or is_collection(line.text) or category_of(line.text))


def _sign(line: Line) -> str:
    """What parts a line's name from its text."""
    return line.text[len(line.name) :].lstrip()[:1]


class _Passage:
    """Sibling lines, each read in the light of how the rest are written."""

    def __init__(self, lines: list[Line], columns: Mapping[str, str]) -> None:
        _rescue_names(lines)
        self.lines, self.columns = lines, columns
        self.found: list[Found] = []
        self.spell: Entry | None = None
        self.opener = lines[0]
        """The line that began `spell`."""
        self.category: str | None = None
        self.headed: list[tuple[str | None, Entry]] = []
        self.style = style_of(lines)

    def read(self) -> list[Found]:
        for place, line in enumerate(self.lines):
            if line.kind == "table":
                self.spell = None
                self.found += (
                    under(self.category, found) for found in read_grid(line.rows or (), self.columns)
                )
            elif self._read_listed(line):
                self.spell = None
            elif line.kind == "stats":
                self._read_stats(line, place)
            elif self.spell and self._continues(self.spell, line, place):
                absorb(self.spell, list(_flat([line])))
            elif line.name and self._is_heading(line, place):
                self._read_heading(line)
            elif line.name and not self._is_talk(line):
                self._start(line, fill(Entry(line.number, line.name), line.rest))
            else:
                self._read_prose(line, place)
        for category, entry in self.headed:
            under(category, entry)
        return self.found

    def _start(self, line: Line, entry: Entry) -> None:
        absorb(entry, list(_flat(line.children)))
        self.spell, self.opener = entry, line
        self.found.append(entry)
        self.headed.append((self.category, entry))

    def _pass(self, line: Line, reason: Reason) -> None:
        self.spell = None
        self.found.append(passed(line.number, reason, line.text))
        if line.children:
            inner = _Passage(line.children, self.columns).read()
            self.found += (under(self.category, found) for found in inner)

    def _read_listed(self, line: Line) -> bool:
        """Several names on a line: "Level 1: Light, Sleep"."""
        label, colon, rest = line.text.partition(": ")
        if colon and (is_aside(label) or not (is_section(label) or category_of(label))):
            return False
        names = (
            listed_names(rest, 2 if line.kind == "stats" and self.spell else 1)
            if colon
            else listed_names(line.text, 3)
        )
        if not names or (self.spell and not colon and not self.style.bare and not line.gap):
            return False
        category = category_of(label) if colon else self.category
        self.found += (under(category, Entry(line.number, name)) for name in names)
        return True

    def _read_stats(self, line: Line, place: int) -> None:
        stat = labelled(line.text)
        after = self.lines[place + 1 : place + 2] or line.children
        heads = not (stat and stat.value) and (line.children or after) and (line.gap or not self.spell)
        if (
            stat
            and stat.key == "name"
            and stat.value
            and not (stat.label.lower() == "title" and self.style.described)
        ):
            self._start(line, entry_of(line.number, stat.value.replace("; ", " | ", 1)))
        elif heads and (is_section(line.text) or category_of(line.text)) and _is_over_spells(line, after):
            self._read_heading(line)
        elif self.spell and not (line.gap and stat and stat.key in ("other", "remark") and self.opener.rest):
            above = self.lines[place - 1]
            absorb(self.spell, [above, line] if above.text.endswith(":") else list(_flat([line])))
        else:
            self._pass(line, "prose")

    def _continues(self, spell: Entry, line: Line, place: int) -> bool:
        """Whether a line is more of the spell above it."""
        above, opener = self.lines[place - 1], self.opener
        if line.item and opener.item:
            return False
        under_bold = self.style.bold and opener.bold and not (line.bold or opener.item)
        if under_bold and not (line.gap and (spell.description or is_section(line.text))):
            return True
        if line.gap:
            headed = not opener.rest and not opener.item and not self.style.bare
            paragraphs = above is not opener and above.gap and above.kind == "prose"
            return line.kind == "prose" and headed and not line.item and (not spell.description or paragraphs)
        if len(above.text) >= WRAP_WIDTH and not (line.item or line.bold):
            opens = line.kind == "named" and is_title(line.name) and _sign(line) == _sign(opener)
            if self.style.wrapped and (self.style.spaced or not opens):
                return True
            lower = line.text[:1].islower() and not spell.name[:1].islower()
            if is_unfinished(above) and (lower or (line.kind == "prose" and not self._runs_on(line))):
                return True
        if line.kind == "prose":
            if self.style.one_line_each and split_loosely(line.text):
                return False
            loose = (
                above.kind == "stats"
                or opener.item
                or opener.bold
                or opener.kind == "stats"
                or (opener.gap and self.style.spaced)
            )
            return not (self._runs_on(line) and (opener.rest or self.style.bare)) and (
                loose or not (opener.rest or self.style.bare)
            )
        if above is opener and opener.gap and line.rest and is_section(line.name):
            # The school under a name: "Conjuration (Healing)".
            return True
        return (self.style.blocks or opener.kind == "stats") and not opener.rest and not is_clear_spell(line)

    def _runs_on(self, line: Line) -> tuple[str, str] | None:
        return split_run_on(line.text) if self.style.run_on and (line.item or not self.style.marked) else None

    def _is_heading(self, line: Line, place: int) -> bool:
        after = self.lines[place + 1 : place + 2]
        if line.rest:
            return (
                is_section(line.name)
                and (place == 0 or bool(line.children))
                and not line.item
                and not line.bold
            )
        if line.children:
            return _is_over_spells(line, line.children) or is_section(line.name)
        if line.item or not after:
            return is_section(line.name) and not line.item
        below = after[0]
        if place and self.style.bare and not line.gap and _is_ordinary_name(line):
            return False
        if below.kind in ("stats", "prose") and not below.item and place:
            return is_section(line.name) and not self.style.blocks
        if is_section(line.name) or (below.item and _is_over_spells(line, after)) or below.kind == "table":
            return True
        if not (below.name or place == 0) or (below.kind == "stats" and not below.gap):
            return False
        marked = line.text.endswith(":") or (line.name.isupper() and not self.style.shouted)
        if (
            below.name
            and (marked or (line.bold and not below.bold and not self.style.bold))
            and not self.style.blocks
        ):
            return True
        apart = (
            place == 0 and below.gap and (not self.style.spaced or self.style.blocks or self.style.described)
        )
        over = line.gap and is_clear_spell(below) and (bool(below.rest) or not below.gap)
        return (apart and len(self.lines) > 2 and bool(below.name)) or (over and bool(category_of(line.name)))

    def _read_heading(self, line: Line) -> None:
        self.category = category_of(line.text)
        self._pass(line, "heading")

    def _is_talk(self, line: Line) -> bool:
        """Whether a short remark stands among spells that are written another way."""
        if line.item or line.bold or line.children:
            return False
        if is_section(line.name) and line.rest and not could_name_a_spell(line.name):
            return True
        if self.style.marked:
            return not (is_title(line.name) and line.rest)
        return self.style.titled and not is_title(line.name) and self.style.described and not line.rest

    def _read_prose(self, line: Line, place: int) -> None:
        inside = line.item or (0 < place < len(self.lines) - 1 and (self.style.spaced or not line.gap))
        parts = self._runs_on(line)
        if inside and self.style.one_line_each:
            parts = split_loosely(line.text) or parts
        short = line.text.count(" ") < _MOST_ODD_NAME_WORDS and not line.text.endswith((".", ":"))
        if line.kind == "placeholder":
            self._pass(line, "placeholder")
        elif self.style.bare and inside and short and any(map(str.isalpha, line.text)):
            self._start(line, Entry(line.number, line.text))
        elif parts:
            self._start(line, fill(Entry(line.number, parts[0]), parts[1]))
        else:
            self._pass(line, "prose")


def _is_over_spells(line: Line, below: Sequence[Line]) -> bool:
    if (is_section(line.text) or category_of(line.text)) and not could_name_a_spell(line.text):
        return any(under.name or is_clear_spell(under) for under in below)
    return sum(map(is_clear_spell, below)) * 2 > len(below)
