"""JSON, YAML and TOML, each as a tree of text with line numbers."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from heapq import merge

import yaml

from adjudicator.homebrew.entry import Found, UnreadableError, passed
from adjudicator.homebrew.limits import MAX_DEPTH, MAX_UNPACKED_BYTES, MAX_VALUES
from adjudicator.homebrew.nodes import Node, Pairs
from adjudicator.homebrew.tree import read_tree

_TOO_DEEP = f"is nested over {MAX_DEPTH} deep."
_TOO_MANY = f"has over {MAX_VALUES:,} values. Split it up."
_JSON_TOKEN = re.compile(r'"((?:[^"\\\n]++|\\.)*+)"?|\n')
_TOML_TOKEN = re.compile(r"""#.*|"((?:[^"\\\n]++|\\.)*+)"?|'([^'\n]*+)'?|([\w-]++)|\n""")
_LONG_DOTTED_KEY = re.compile(rf"""(?:\. *+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+') *+){{{MAX_DEPTH}}}""")
_LONGEST_LOCATED = 300
_YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_VALUE_WEIGHT = MAX_UNPACKED_BYTES // MAX_VALUES


def read_json(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    if text.count(",") + text.count("[") > MAX_VALUES:
        raise UnreadableError(_TOO_MANY)
    try:
        data = _loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and "\n" not in text[: error.pos].strip():
            return _read_json_lines(text, columns)
        cut = error.pos >= len(text.rstrip()) or "Unterminated" in error.msg
        cause = "is cut off" if cut else "is not valid JSON"
        raise UnreadableError(f"{cause} at line {error.lineno}: {error.msg.removesuffix(' at')}.") from None
    return read_tree(_Lines(text, _JSON_TOKEN).node(data), columns)


def _loads(text: str) -> object:
    try:
        # Pairs, since a dict would drop the first of two spells with one name.
        return json.loads(text, object_pairs_hook=tuple, parse_int=str, strict=False)
    except RecursionError:
        raise UnreadableError(_TOO_DEEP) from None


def _read_json_lines(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    records: list[Node] = []
    bad: list[Found] = []
    for line, record in enumerate(text.split("\n"), 1):
        try:
            records.append(_Lines("", _JSON_TOKEN, line).node(_loads(record.rstrip(", "))))
        except json.JSONDecodeError:
            if record.strip():
                bad.append(passed(line, "unreadable", record.strip()))
    return merge(read_tree(Node(1, records), columns), bad, key=lambda found: found.line)


def read_toml(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    if _LONG_DOTTED_KEY.search(text):
        raise UnreadableError(_TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise UnreadableError(_TOO_DEEP) from None
    except ValueError as error:
        cause = "is cut off" if "end of document" in str(error) else "is not valid TOML"
        raise UnreadableError(f"{cause}: {error}.") from None
    return read_tree(_Lines(text, _TOML_TOKEN).node(data), columns)


class _Lines:
    """The parsers keep no positions, so each string takes the line of its next place in the text."""

    def __init__(self, text: str, tokens: re.Pattern[str], line: int = 1) -> None:
        self.line = line
        self.places: defaultdict[str, list[int]] = defaultdict(list)
        for token in tokens.finditer(text):
            if token.lastindex is None:
                line += token[0] == "\n"
            elif len(word := token[token.lastindex]) <= _LONGEST_LOCATED:
                if "\\" in word:
                    with suppress(ValueError):
                        word = json.loads(f'"{word}"')
                self.places[word].append(line)
        for lines in self.places.values():
            lines.reverse()

    def node(self, data: object, depth: int = 0) -> Node:
        if isinstance(data, str):
            if lines := self.places.get(data):
                self.line = lines.pop()
            return Node(self.line, data)
        if depth >= MAX_DEPTH:
            raise UnreadableError(_TOO_DEEP)
        if isinstance(data, list):
            return Node(self.line, [self.node(item, depth + 1) for item in data])
        if isinstance(data, dict | tuple):
            pairs = data.items() if isinstance(data, dict) else data
            return Node(
                self.line, tuple((self.node(key), self.node(value, depth + 1)) for key, value in pairs)
            )
        return Node(self.line, "" if data is None else str(data).removesuffix(".0"))


def read_yaml(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    return read_tree(yaml_tree(text), columns)


def yaml_tree(text: str) -> Node:
    """The documents of a YAML text, built from events so that every value stays as it was typed."""
    try:
        documents = _compose(yaml.parse(text, Loader=_YAML_LOADER))
    except yaml.MarkedYAMLError as error:
        cause = "is cut off" if "end of stream" in str(error.problem) else "is not valid YAML"
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UnreadableError(f"{cause} at line {line}: {error.problem}.") from None
    except yaml.YAMLError as error:
        raise UnreadableError(f"is not valid YAML: {str(error).splitlines()[0]}.") from None
    return documents[0] if len(documents) == 1 else Node(1, documents)


def _compose(events: Iterator[yaml.Event]) -> list[Node]:
    """An alias weighs as much, and reaches as deep, as what it stands for."""
    anchors: dict[str | None, tuple[Node, int, int]] = {}
    opened: list[tuple[yaml.CollectionStartEvent, list[Node], int, int]] = []
    items: list[Node] = []
    weight = deepest = 0
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            items.append(Node(_line(event), event.value))
            weight += _VALUE_WEIGHT + len(event.value)
            anchors[event.anchor] = (items[-1], _VALUE_WEIGHT + len(event.value), 0)
        elif isinstance(event, yaml.AliasEvent):
            node, size, height = anchors.get(event.anchor, (Node(_line(event), f"*{event.anchor}"), 0, 0))
            items.append(node)
            weight, deepest = weight + size, max(deepest, len(opened) + height)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, items, weight, deepest))
            items, weight, deepest = [], weight + _VALUE_WEIGHT, len(opened)
        elif isinstance(event, yaml.CollectionEndEvent):
            start, outer, weight_before, deepest_before = opened.pop()
            pairs: Pairs = tuple(zip(items[::2], items[1::2], strict=False))
            outer.append(Node(_line(start), pairs if isinstance(event, yaml.MappingEndEvent) else items))
            anchors[start.anchor] = (outer[-1], weight - weight_before, deepest - len(opened))
            items, deepest = outer, max(deepest, deepest_before)
        if deepest > MAX_DEPTH:
            raise UnreadableError(_TOO_DEEP)
        if weight > MAX_UNPACKED_BYTES:
            raise UnreadableError(f"has over {MAX_VALUES:,} values once its aliases are written out.")
    return items


def _line(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1
