"""The lines between two headings to entries: bullets, paragraphs, chat lines and tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from adjudicator.homebrew.entry import Entry, Found, Reason, passed, under
from adjudicator.homebrew.grid import read_grid
from adjudicator.homebrew.labels import category_of, could_name_a_spell, is_aside, is_section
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

_WRAP_WIDTH = 50
"""A line this long that stops in mid-sentence goes on in the next."""
_SENTENCE_ENDS = (".", "!", "?", ")", '"', "”")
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
        elif stat and stat.key == "other" and stat.value.count(" ") > 8:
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


def _is_clear_spell(line: Line) -> bool:
    """Whether a line under a name is a spell of its own, and not that name's description."""
    if line.kind == "stats":
        return (stat := labelled(line.text)) is not None and stat.key == "name"
    return line.kind == "table" or bool(line.name and (line.bold or is_title(line.name) or line.children))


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


def _wraps(above: Line, line: Line) -> bool:
    """Whether a sentence runs from one line into the next."""
    unfinished = len(above.text) >= _WRAP_WIDTH and not above.text.endswith(_SENTENCE_ENDS)
    return unfinished and line.kind == "prose" and line.text[:1].islower() and not line.gap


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
        named = [line for line in lines if line.name]
        self.marked = sum(line.item or line.bold for line in named) + sum(
            len(line.rows or ()) for line in lines
        )
        self.mostly_marked = self.marked > 2 * sum(not (line.item or line.bold) for line in named)
        self.mostly_named = sum(line.kind == "named" for line in named) * 4 >= len(named) * 3
        self.all_named = sum(line.kind == "named" for line in lines) * 4 >= len(lines) * 3
        self.mostly_bare = sum(line.kind == "name" for line in lines) * 4 >= len(lines) * 3
        self.shouted = sum(line.name.isupper() for line in named) * 2 > len(named)
        self.titled = sum(is_title(line.name) for line in named) * 4 >= len(named) * 3
        titles = [line for line in named if is_title(line.name)] or named
        self.spaced = sum(line.gap for line in titles) * 4 > len(titles) * 3
        self.wrapped = (
            len(titles) > 0
            and is_title(titles[0].name)
            and sum(map(_wraps, lines, lines[1:])) * 8 > len(lines)
        )
        run_ons = sum(line.kind == "prose" and bool(split_run_on(line.text)) for line in lines)
        self.run_on = len(lines) > 1 and (run_ons + len(named)) * 4 >= len(lines) * 3
        self.in_bold = sum(line.bold for line in named) >= max(sum(not line.bold for line in named), 2)
        heads = [n for n, line in enumerate(lines[:-1]) if line.gap and line.kind == "name" and not line.item]
        described = sum(not lines[n + 1].gap and not _is_clear_spell(lines[n + 1]) for n in heads)
        self.in_blocks = described * 2 > len(heads) and (described > 1 or not self.mostly_bare)
        self.in_blocks &= all(is_title(lines[n].name) for n in heads[:3]) or len(lines) <= 2 * len(heads)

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
        if not names or (self.spell and not colon and not self.mostly_bare and not line.gap):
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
            and not (stat.label.lower() == "title" and self.mostly_named)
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
        under_bold = self.in_bold and opener.bold and not (line.bold or opener.item)
        if under_bold and not (line.gap and (spell.description or is_section(line.text))):
            return True
        if line.gap:
            headed = not opener.rest and not opener.item and not self.mostly_bare
            paragraphs = above is not opener and above.gap and above.kind == "prose"
            return line.kind == "prose" and headed and not line.item and (not spell.description or paragraphs)
        if len(above.text) >= _WRAP_WIDTH and not (line.item or line.bold):
            opens = line.kind == "named" and is_title(line.name) and _sign(line) == _sign(opener)
            if self.wrapped and (self.spaced or not opens):
                return True
            lower = line.text[:1].islower() and not spell.name[:1].islower()
            if not above.text.endswith(_SENTENCE_ENDS) and (
                lower or (line.kind == "prose" and not self._runs_on(line))
            ):
                return True
        if line.kind == "prose":
            if self.all_named and split_loosely(line.text):
                return False
            loose = opener.item or opener.bold or opener.kind == "stats" or (opener.gap and self.spaced)
            return not (self._runs_on(line) and (opener.rest or self.mostly_bare)) and (
                loose or not (opener.rest or self.mostly_bare)
            )
        return (self.in_blocks or opener.kind == "stats") and not opener.rest and not _is_clear_spell(line)

    def _runs_on(self, line: Line) -> tuple[str, str] | None:
        return split_run_on(line.text) if self.run_on and (line.item or not self.mostly_marked) else None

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
        if below.kind in ("stats", "prose") and not below.item and place:
            return is_section(line.name) and not self.in_blocks
        if is_section(line.name) or (below.item and _is_over_spells(line, after)) or below.kind == "table":
            return True
        if not (below.name or place == 0) or (below.kind == "stats" and not below.gap):
            return False
        marked = line.text.endswith(":") or (line.name.isupper() and not self.shouted)
        if (
            below.name
            and (marked or (line.bold and not below.bold and not self.in_bold))
            and not self.in_blocks
        ):
            return True
        apart = place == 0 and below.gap and (not self.spaced or self.in_blocks or self.mostly_named)
        over = line.gap and _is_clear_spell(below) and (bool(below.rest) or not below.gap)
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
        if self.mostly_marked:
            return not (is_title(line.name) and line.rest)
        return self.titled and not is_title(line.name) and self.mostly_named and not line.rest

    def _read_prose(self, line: Line, place: int) -> None:
        inside = line.item or (0 < place < len(self.lines) - 1 and (self.spaced or not line.gap))
        parts = self._runs_on(line)
        if inside and self.all_named:
            parts = split_loosely(line.text) or parts
        short = line.text.count(" ") < _MOST_ODD_NAME_WORDS and not line.text.endswith((".", ":"))
        if line.kind == "placeholder":
            self._pass(line, "placeholder")
        elif self.mostly_bare and inside and short and any(map(str.isalpha, line.text)):
            self._start(line, Entry(line.number, line.text))
        elif parts:
            self._start(line, fill(Entry(line.number, parts[0]), parts[1]))
        else:
            self._pass(line, "prose")


def _is_over_spells(line: Line, below: Sequence[Line]) -> bool:
    if (is_section(line.text) or category_of(line.text)) and not could_name_a_spell(line.text):
        return any(under.name or _is_clear_spell(under) for under in below)
    return sum(map(_is_clear_spell, below)) * 2 > len(below)
