"""Nested data to entries: records, maps keyed by name, and groups of either."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from adjudicator.homebrew.columns import chosen_label
from adjudicator.homebrew.entry import Entry, Found, passed, under
from adjudicator.homebrew.formats import DECLARED
from adjudicator.homebrew.grid import read_grid, row_of
from adjudicator.homebrew.labels import (
    LOOSE_RANK,
    Label,
    category_of,
    could_name_a_spell,
    is_aside,
    is_blank,
    is_collection,
    is_section,
    is_wrapper,
    label_of,
    shape_of,
)
from adjudicator.homebrew.nodes import Node, Pairs, stat_of, text_of
from adjudicator.homebrew.phrases import entry_of, fill, is_name, is_title, listed_names, split_name, tidy

_PROSE = frozenset({"description", "remark"})
_STATS = frozenset({*DECLARED, "hp", "casting"})
_SPELL_FIELDS = _PROSE | _STATS


class _Field(NamedTuple):
    label: Label
    key: str
    node: Node


def read_tree(root: Node, columns: Mapping[str, str]) -> Iterator[Found]:
    return _Tree(columns).read(root)


def record_of(node: Node, name: str, columns: Mapping[str, str]) -> Entry | None:
    """The spell that a map describes, if it has this game's or any game's stats. Front matter may."""
    if not isinstance(node.value, tuple):
        return None
    fields = _Tree(columns).fields(node.value)
    stats = {field.label.key for field in fields if field.label.rank < LOOSE_RANK} & _STATS
    foreign = {field.key.lower() for field in fields} & {"level", "school", "range"}
    title = _name_field(fields)
    name = text_of(title.node) if title else name
    if not name or is_section(name) or not (stats or foreign or (title and title.key.lower() != "title")):
        return None
    return _filled(Entry(title.node.line if title else node.line, name), fields, title)


def _name_field(fields: list[_Field]) -> _Field | None:
    """A map may have "spell": "Fire Bolt", but "spells": [...] is no name and "ritual": false neither."""
    for field in fields:
        value = field.node.value
        if field.label.key == "name":
            if isinstance(value, tuple) and value and text_of(value[0][0]) in ("en", "value"):
                return field._replace(node=value[0][1])
            if isinstance(value, str) and value.lower() not in ("true", "false", "yes", "no"):
                return field
    return None


def _filled(entry: Entry, fields: list[_Field], title: _Field | None) -> Entry:
    for field in sorted(fields, key=lambda field: field.label.key == "remark"):
        key = field.label.key
        if title and field.key == title.key:
            continue
        if key in _SPELL_FIELDS:
            text = text_of(field.node) if key in _PROSE else stat_of(key, field.node)
            key = "die" if key == "description" and shape_of(text) == "die" else key
            # "effects": [{"amount": 3}] is a game's own data, and no description.
            data = key in _PROSE and not isinstance(field.node.value, str)
            entry.put("other" if data and not any(map(str.isalpha, text)) else key, field.key, text)
        elif isinstance(field.node.value, str):
            entry.put("other", field.key, tidy(field.node.value))
    return entry


class _Tree:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self.columns = columns

    def fields(self, pairs: Pairs, depth: int = 0) -> list[_Field]:
        """The values of a record, best label first, with those of a map such as "stats" among them."""
        own: list[_Field] = []
        inner: list[_Field] = []
        for key_node, node in pairs:
            key = text_of(key_node)
            label = chosen_label(key, self.columns)
            if label is None and isinstance(node.value, tuple) and depth < 2:
                inner += [field for field in self.fields(node.value, depth + 1) if field.label.key != "name"]
            else:
                own.append(_Field(label or Label("other", LOOSE_RANK), key, node))
        return sorted(own, key=lambda field: field.label.rank) + inner

    def read(self, node: Node) -> Iterator[Found]:
        value = node.value
        if isinstance(value, tuple):
            yield from self._map(node, value)
        elif isinstance(value, list):
            yield from self._list(value)
        elif text := tidy(value):
            if is_blank(text):
                yield passed(node.line, "placeholder", text)
            elif is_name(text) or (is_title(text) and text.lower() != text) or split_name(text):
                yield entry_of(node.line, text)
            else:
                yield passed(node.line, "prose", text)

    def _list(self, items: list[Node]) -> Iterator[Found]:
        rows = [
            row_of(item.value[0].line, [text_of(cell) for cell in item.value])
            for item in items
            if isinstance(item.value, list) and item.value and isinstance(item.value[0].value, str)
        ]
        if items and len(rows) == len(items):
            yield from read_grid(rows, self.columns)
        else:
            for item in items:
                yield from self.read(item)

    def _map(self, node: Node, pairs: Pairs, key: Node | None = None) -> Iterator[Found]:
        if len(pairs) > 1 and _is_columns(pairs):
            columns = ([key, *node.value] for key, node in pairs if isinstance(node.value, list))
            yield from self._list([Node(row[0].line, list(row)) for row in zip(*columns, strict=False)])
            return
        if collections := [pair for pair in pairs if _holds_spells(*pair)]:
            yield from self._around(pairs, collections)
            return
        own = self.fields(pairs, depth=2)
        title = _name_field(own)
        exact = [field for field in own if field.label.rank < LOOSE_RANK and not _is_group(field)]
        doubtful = title and (title.label.rank >= LOOSE_RANK or could_name_a_spell(title.key))
        if doubtful and len(exact) * 2 < len(own):
            title = None
        stats = any(field.label.key in _SPELL_FIELDS for field in exact)
        groups = [pair for pair in pairs if not label_of(text_of(pair[0])) and _is_records(pair[1])]
        if title and groups and not stats:
            yield from self._around(pairs, groups)
        elif title and not is_blank(name := text_of(title.node)):
            yield _filled(Entry(title.node.line, name), self.fields(pairs), title)
        elif key and (not pairs or len(exact) * 2 >= len(own) or self._is_wrapper(pairs)):
            yield _filled(Entry(key.line, _key_name(key)), self.fields(pairs), None)
        elif title or (stats and len(exact) * 2 > len(own)):
            yield passed(pairs[0][0].line, "no name", text_of(node))
        else:
            yield from self._keyed(pairs)

    def _keyed(self, pairs: Pairs) -> Iterator[Found]:
        shared = _shared_keys(pairs)
        for key, node in pairs:
            inner = node.value if isinstance(node.value, tuple) else ()
            if shared & _plain_keys(inner) and not _is_records(node) and not is_section(text_of(key)):
                yield _filled(Entry(key.line, _key_name(key)), self.fields(inner), None)
            else:
                yield from self._pair(key, node)

    def _is_wrapper(self, pairs: Pairs) -> bool:
        """Whether a keyed spell has its stats under "stats", a merge key, or among unknown keys."""
        keys = {text_of(key).lower(): node for key, node in pairs}
        described = any(
            (label := label_of(key)) and label.key == "description" and isinstance(node.value, str)
            for key, node in keys.items()
        )
        numbers = any(isinstance(node.value, str) and node.value.isdigit() for node in keys.values())
        flat = all(isinstance(node.value, str) and " " not in node.value for node in keys.values())
        return described or (numbers and flat) or not keys.keys().isdisjoint({"<<", "stats"})

    def _around(self, pairs: Pairs, collections: list[tuple[Node, Node]]) -> Iterator[Found]:
        """A map that holds the spells under some keys says something else under the rest."""
        labels = (text_of(node) for _, node in pairs if isinstance(node.value, str))
        category = next(filter(None, map(category_of, labels)), None)
        chosen = {id(key) for key, _ in collections}
        for key, node in pairs:
            if id(key) in chosen or (category_of(text_of(key)) and not isinstance(node.value, str)):
                inner = self.read(node)
                yield from (under(category_of(text_of(key)) or category, found) for found in inner)
            else:
                yield passed(key.line, "other data", text_of(key))

    def _pair(self, key: Node, node: Node) -> Iterator[Found]:
        """A key is the name of a spell, or of a group of them."""
        name, value = text_of(key), node.value
        label = None if could_name_a_spell(name) and text_of(node).count(" ") >= 2 else label_of(name)
        grouping = is_section(name) or not any(map(str.isalpha, name))
        grouping &= not (could_name_a_spell(name) and isinstance(value, str))
        if is_aside(name) or name[:1] in "_$" or (label and isinstance(value, str) and not category_of(name)):
            yield passed(key.line, "other data", name)
        elif isinstance(value, str):
            names = listed_names(value, 2) if grouping or category_of(name) else []
            if names or grouping:
                yield from (
                    under(category_of(name), entry_of(node.line, one))
                    for one in names or [tidy(value)]
                    if one
                )
            else:
                yield fill(Entry(key.line, _key_name(key)), tidy(value))
        elif isinstance(value, list) and not grouping and _is_one_spell(value):
            entry = Entry(key.line, _key_name(key))
            for item in value:
                fill(entry, _as_line(item))
            yield entry
        else:
            inner = self._list(value) if isinstance(value, list) else self._map(node, value, key)
            yield from (under(category_of(name), found) for found in inner)


def _plain_keys(pairs: Pairs) -> set[str]:
    return {text_of(key) for key, node in pairs if isinstance(node.value, str)}


def _shared_keys(pairs: Pairs) -> set[str]:
    """Keys that come back in one map after another are labels, and each of those maps is a spell."""
    maps = [_plain_keys(node.value) for _, node in pairs if isinstance(node.value, tuple)]
    uses = Counter(key for keys in maps for key in keys)
    shared = {key for key, count in uses.items() if count > 1 and count * 2 > len(maps)}
    return shared if sum(uses[key] for key in shared) * 2 > uses.total() else set()


def _key_name(key: Node) -> str:
    name = text_of(key)
    return name.replace("_", " ").strip() or name


def _as_line(item: Node) -> str:
    if isinstance(item.value, tuple):
        return "; ".join(f"{text_of(key)}: {text_of(value)}" for key, value in item.value)
    return text_of(item)


def _is_one_spell(items: list[Node]) -> bool:
    """Whether a list under a key is that spell's stats and paragraphs, and not more spells."""

    def belongs(item: Node) -> bool:
        if isinstance(item.value, tuple):
            label = label_of(text_of(item.value[0][0])) if len(item.value) == 1 else None
            return label is not None and label.key != "name"
        text = text_of(item)
        return isinstance(item.value, str) and bool(shape_of(text) or not (is_name(text) or split_name(text)))

    return sum(map(belongs, items)) * 2 > len(items)


def _is_records(node: Node) -> bool:
    """Whether this is a map with a name, or a list that starts with one."""
    first = node.value[0] if isinstance(node.value, list) and node.value else node
    return isinstance(first.value, tuple) and any(_is_name_key(key) for key, _ in first.value)


def _is_name_key(key: Node) -> bool:
    label = label_of(text_of(key))
    return label is not None and label.key == "name"


def _is_columns(pairs: Pairs) -> bool:
    """Whether a map is a table kept by column: {"name": [...], "die": [...]}."""
    lengths = {len(node.value) if isinstance(node.value, list) else 0 for _, node in pairs}
    return len(lengths) == 1 and 0 not in lengths and any(text_of(key).lower() == "name" for key, _ in pairs)


def _is_group(field: _Field) -> bool:
    """Whether a key that reads as a label, such as "damage", heads spells of that kind."""
    return bool(category_of(field.key)) and not isinstance(field.node.value, str)


def _holds_spells(key: Node, node: Node) -> bool:
    if isinstance(node.value, str):
        return False
    name = text_of(key)
    if isinstance(node.value, tuple) and name.lower() != "spell" and not name.lower().endswith("spells"):
        # A spell may be called Spell Turning.
        return (is_collection(name) and is_section(name)) or (is_wrapper(name) and _is_records(node))
    return is_collection(name) or (is_wrapper(name) and _is_records(node))
