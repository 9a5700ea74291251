"""A value of a JSON, YAML or TOML file, and the words that it stands for."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from adjudicator.homebrew.labels import shape_of
from adjudicator.homebrew.phrases import tidy

Pairs = tuple[tuple["Node", "Node"], ...]
_TAG = re.compile(r"</?\w[^<>]*>")
_AMOUNTS = ("amount", "value", "number", "count", "en")
_UNITS = ("unit", "units", "type")


class Node(NamedTuple):
    line: int
    value: "str | list[Node] | Pairs"


def text_of(node: Node) -> str:
    """All the words in a value: a description may be a list of paragraphs, or {"value": ...}."""
    value = node.value
    if isinstance(value, str):
        return tidy(html.unescape(_TAG.sub(" ", value)) if value.startswith("<p") else value)
    parts = [text_of(part) for part in _parts(value)]
    short = isinstance(value, list) and all(part.count(" ") < 2 for part in parts)
    return (", " if short else " ").join(filter(None, parts))


def _parts(value: list[Node] | Pairs) -> list[Node]:
    """The "type" of a map says how to lay out the rest."""
    if isinstance(value, list):
        return value
    return [node for key, node in value if key.value != "type" or len(value) == 1]


def stat_of(field: str, node: Node) -> str:
    """A stat as a person would write it: {"unit": "minute", "value": 10} is "10 minute"."""
    if isinstance(node.value, str):
        return text_of(node)
    if isinstance(node.value, list):
        return ", ".join(filter(None, (stat_of(field, item) for item in node.value)))
    if field == "die":
        return next((text for text in _leaves(node) if shape_of(text) == "die"), "")
    inner = {text_of(key).lower(): value for key, value in node.value}
    if field in inner:
        return stat_of(field, inner[field])
    amount, unit = (
        next((text_of(inner[key]) for key in keys if key in inner), "") for keys in (_AMOUNTS, _UNITS)
    )
    counts = (f"{text} {key}" for key, value in inner.items() if (text := text_of(value)).isdigit())
    return f"{amount} {unit}".strip() or ", ".join(counts) or text_of(node)


def _leaves(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
    else:
        for part in _parts(node.value):
            yield from _leaves(part)
