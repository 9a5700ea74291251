"""A document's headings to entries: which headings are spells, and which stand over spells."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from adjudicator.homebrew.entry import Entry, Found, passed, under
from adjudicator.homebrew.habits import settled
from adjudicator.homebrew.labels import category_of, could_name_a_spell, is_aside, is_section, label_of
from adjudicator.homebrew.lines import Line
from adjudicator.homebrew.passage import absorb, read_passage
from adjudicator.homebrew.phrases import fill, is_title, labelled
from adjudicator.rules.house import name_key

_MOST_OPTIONS = 12


@dataclass(slots=True)
class _Section:
    heading: Line | None
    body: list[Line] = field(default_factory=list)
    parts: list["_Section"] = field(default_factory=list)
    has_stats: bool = False
    found: list[Found] = field(default_factory=list)
    """The body, read as a list of spells."""

    @property
    def listed(self) -> int:
        return sum(isinstance(found, Entry) for found in self.found)

    @property
    def may_list_options(self) -> bool:
        """Whether its few entries come after prose, as the choices within one spell would."""
        return 0 < self.listed <= _MOST_OPTIONS and self.opens_with_prose and not self.parts

    @property
    def opens_with_prose(self) -> bool:
        first = self.body[0]
        return first.kind == "prose" or (first.kind == "name" and not (first.item or is_title(first.text)))

    def walk(self) -> Iterator["_Section"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def read_document(lines: list[Line], columns: Mapping[str, str], spell: Entry | None) -> Iterator[Found]:
    """`spell` is the one that the front matter describes, whose text the document may be."""
    root = _outline(settled(lines))
    sections = list(root.walk())
    for section in sections:
        section.has_stats = _has_stats(section)
        if not section.has_stats:
            section.found = read_passage(section.body, columns)
    if spell and len(sections) <= 3 and sum(section.listed for section in sections) < 2:
        for section in sections:
            absorb(spell, section.body)
        yield spell
        return
    document = _Document(sections, columns)
    found = list(document.read(root, None))
    for item in found:
        bare = isinstance(item, Entry) and not item.description and item.line not in document.heading_lines
        if isinstance(item, Entry) and bare and name_key(item.name) in document.heading_names:
            yield passed(item.line, "contents", item.name)
        else:
            yield item


def _outline(lines: Iterator[Line]) -> _Section:
    path = [_Section(None)]
    for line in lines:
        label = label_of(line.text) if line.level else None
        above = path[-1].heading
        inside = above and above.level < line.level and _could_be_spell(above)
        if label and label.key != "name" and inside and not _is_more_than_a_label(line.text):
            # "Description" or "Duration" as a heading inside a spell.
            path[-1].body.append(Line(line.number, f"{line.text.rstrip(':')}:", "stats"))
            continue
        if not line.level or (inside and line.kind == "stats" and not label and not _names_a_spell(line)):
            path[-1].body.append(line)
            continue
        while (heading := path[-1].heading) and heading.level >= line.level:
            path.pop()
        section = _Section(line)
        path[-1].parts.append(section)
        path.append(section)
    return path[0]


def _is_more_than_a_label(heading: str) -> bool:
    return len(heading) == 1 or bool(category_of(heading)) or could_name_a_spell(heading)


def _names_a_spell(line: Line) -> bool:
    stat = labelled(line.text)
    return not stat or stat.key in ("name", "other")


def _could_be_spell(heading: Line) -> bool:
    return bool(heading.name) and (not is_section(heading.name) or _is_also_a_spell(heading.name))


def _is_also_a_spell(heading: str) -> bool:
    return could_name_a_spell(heading) and not is_aside(heading) and not category_of(heading)


def _has_stats(section: _Section) -> bool:
    """Whether a heading's own stats follow it, before anything that could be a spell."""
    heading = section.heading
    if not heading or not heading.name or is_aside(heading.name):
        return False
    labels = 0
    for line in section.body:
        if line.kind == "stats":
            stat = labelled(line.text)
            if stat and (stat.key == "name" or (category_of(stat.label) and stat.value[:1].isupper())):
                return False
            labels += 1 if stat and stat.key in ("other", "remark", "description") else 2
        elif line.kind == "table" or (line.name and (line.item or line.bold or is_title(line.name))):
            break
    others = sum(
        line.kind in ("named", "table") or (line.kind == "name" and line.item) for line in section.body
    )
    return labels >= 2 and not (heading.level == 1 and others > labels) and (others < 3 or labels > 2)


class _Document:
    def __init__(self, sections: list[_Section], columns: Mapping[str, str]) -> None:
        self.columns = columns
        self.heading_names: set[str] = set()
        self.heading_lines: set[int] = set()
        spells: Counter[int] = Counter()
        lists: Counter[int] = Counter()
        listed = 0
        for section in sections:
            heading = section.heading
            if heading and is_aside(heading.text):
                continue
            if heading and _could_be_spell(heading) and section.may_list_options:
                continue
            listed += section.listed
            if heading and _could_be_spell(heading):
                alone = section.has_stats or not (section.parts or section.listed)
                (spells if alone else lists)[heading.level] += 1
        most = max([listed, *spells.values()])
        undecided = [section.listed for section in sections if section.heading and section.may_list_options]
        options = sum(undecided)
        # A heading over prose is a spell only where the document keeps its spells that way.
        self.spell_levels = {
            level
            for level, count in spells.items()
            if count > lists[level]
            and count * 4 >= most
            and (count * 2 >= options or count >= 3 * len(undecided))
            and (count > 1 or not (listed or options or most > 1))
        }
        self.headed = sum(spells[level] for level in self.spell_levels)
        self.spells_outside_asides = self.headed + sum(
            s.listed for s in sections if not (s.heading and is_aside(s.heading.text))
        )

    def _is_spell(self, section: _Section, heading: Line) -> bool:
        if section.has_stats:
            return not section.parts or not (
                is_section(heading.name) or any(part.has_stats for part in section.parts)
            )
        if not _could_be_spell(heading) or heading.level not in self.spell_levels:
            return False
        if any(part.heading and part.heading.level in self.spell_levels for part in section.parts):
            return False
        return not section.listed or section.opens_with_prose or section.listed == len(section.body) == 1

    def read(self, section: _Section, category: str | None) -> Iterator[Found]:
        heading = section.heading
        if heading and self._is_spell(section, heading):
            entry = fill(Entry(heading.number, heading.name), heading.rest)
            for inner in section.walk():
                absorb(entry, inner.body)
            self.heading_names.add(name_key(entry.name))
            self.heading_lines.add(entry.line)
            yield under(category, entry)
            return
        if heading:
            category = category_of(heading.text) or category
            yield passed(heading.number, "heading", heading.text)
        aside = heading and is_aside(heading.text) and self.spells_outside_asides >= section.listed
        preamble = (not heading or heading.level == 1) and section.parts and self.headed > section.listed > 0
        for found in section.found or read_passage(section.body, self.columns):
            if isinstance(found, Entry) and (aside or (preamble and section.opens_with_prose)):
                yield passed(found.line, "prose", f"{found.name} {found.description}".strip())
            else:
                yield under(category, found)
        for part in section.parts:
            yield from self.read(part, category)
