"""The vocabulary of spell lists, from lexicon/lists.toml."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

_DATA = tomllib.loads((files("adjudicator.lexicon") / "lists.toml").read_text(encoding="utf-8-sig"))
_LONGEST_LABEL = 60
_CACHE = 4096


class Label(NamedTuple):
    """The field that a label names. Of two labels for one field, the lower rank is read."""

    key: str
    rank: int


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


def _named(patterns: dict[str, str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items()), re.IGNORECASE)


_LABELS = {
    label.replace(" ", ""): Label(key, rank)
    for key, labels in _DATA["labels"].items()
    for rank, label in enumerate(_listed(labels))
}
_SHAPES = _named(_DATA["shapes"])
_SECTIONS = _any_of(_DATA["headings"]["sections"])
_ASIDES = _any_of(_DATA["headings"]["asides"])
_NEVER = _any_of(_DATA["headings"]["never"])
_WRAPPERS = _any_of(_DATA["headings"]["wrappers"])
_COLLECTIONS = _any_of(_DATA["headings"]["collections"])
_CATEGORIES = _named(_DATA["headings"]["categories"])
_BLANKS = frozenset(["", *_listed(_DATA["words"]["blanks"])])
_SPELL_LIKE = frozenset(_listed(_DATA["words"]["spell_like"]))
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_WORD = re.compile(r"[^\W_]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ROLL = re.compile(r"#|\d?d(\d+|%)", re.IGNORECASE)

SMALL_WORDS = frozenset(_listed(_DATA["words"]["small"]))
TALK_WORDS = frozenset(_listed(_DATA["words"]["talk"]))
TYPE_WORDS = frozenset(_listed(_DATA["words"]["types"]))
OTHER_GAMES: dict[str, str] = _DATA["other_games"]
LOOSE_RANK = 1000
"""The rank of a label that only holds a known word."""


@lru_cache(_CACHE)
def _simple(text: str) -> str:
    if len(text) > _LONGEST_LABEL * 2:
        return ""
    return " ".join(_WORD.findall(_CAMEL.sub(" ", _BRACKETS.sub(" ", text)).lower()))


@lru_cache(_CACHE)
def label_of(text: str) -> Label | None:
    """The field that exactly this label names."""
    return _LABELS.get(_simple(text).replace(" ", ""))


@lru_cache(_CACHE)
def loose_label_of(text: str) -> Label | None:
    """The field of a column or key, which may be known by one word: "Base damage", "Spell 2"."""
    if _ROLL.fullmatch(text):
        return Label("other", 0)
    if (exact := label_of(text)) or len(text) > _LONGEST_LABEL:
        return exact
    words = [word for word in _simple(text).split() if not word.isdigit()]
    for word in words[-1:] + words[:1]:
        if (label := _LABELS.get(word)) and (label.key != "name" or word == words[-1]):
            return Label(label.key, LOOSE_RANK + label.rank)
    return None


@lru_cache(_CACHE)
def shape_of(value: str) -> str | None:
    """The field that a value belongs to by its look alone: d8, 2 pushes."""
    match = _SHAPES.fullmatch(value)
    return match.lastgroup if match else None


def is_blank(value: str) -> bool:
    return len(value) < 5 and value.lower() in _BLANKS


def could_name_a_spell(label: str) -> bool:
    """Whether a label is also what somebody might call a spell."""
    return _simple(label) in _SPELL_LIKE


def is_aside(heading: str) -> bool:
    return bool(_ASIDES.fullmatch(_simple(heading)))


def is_section(heading: str) -> bool:
    """Whether these words head a part of a list, and so are no spell."""
    simple = _simple(heading)
    return bool(_SECTIONS.fullmatch(simple) or _ASIDES.fullmatch(simple)) and not _NEVER.fullmatch(simple)


def is_collection(key: str) -> bool:
    return bool(_COLLECTIONS.fullmatch(_simple(key))) and not _NEVER.fullmatch(_simple(key))


def is_wrapper(key: str) -> bool:
    return bool(_WRAPPERS.fullmatch(_simple(key)))


def category_of(heading: str) -> str | None:
    """The category that a heading gives the spells under it."""
    simple = _simple(heading)
    match = _CATEGORIES.fullmatch(simple)
    return match.lastgroup if match else simple if simple in _CATEGORIES.groupindex else None
