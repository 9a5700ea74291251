"""The tags and values of words and phrases, from lexicon/grammar/phrases.toml and the lexicon."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from math import inf
from typing import Any, NamedTuple

from adjudicator.language import vocabulary

Value = float | str
Values = Mapping[str, tuple[Value, ...]]
"""What a phrase stands for under each of its tags that has a value."""

_DICE = re.compile(r"(\d*)d(\d+)")
_NUMBER = re.compile(r"\d[\d,]*(\.5)?")
_LONGEST_NUMBER = 12
_BREAKS = frozenset({",", ".", "!", "?", ";", ":", "=", "-", "(", ")", "[", "]", "{", "}", "/", "|", "..."})
_IRREGULAR_PLURALS = ("men", "folk", "people", "children", "cattle", "oxen", "sheep", "geese", "mice")
_ALSO_PEOPLE = frozenset({"guard", "guards", "sentries", "lookouts", "wardens"})
_SUGGESTED = ("PUSH", "REPEAT", "TRACK", "SIZE", "UNIT", "ROUND", "BASE", "AGAINST", "KEEP_PUSHING", "NOON")


class Tagging(NamedTuple):
    tags: frozenset[str]
    values: Values


def grammar_file(name: str) -> dict[str, Any]:
    return tomllib.loads((files("adjudicator.lexicon") / "grammar" / name).read_text(encoding="utf-8"))


def listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


@cache
def entries() -> dict[str, dict[str, tuple[Value, ...]]]:
    """Each listed phrase with its tags. A tag with no value has an empty tuple."""
    book = grammar_file("phrases.toml")
    found: dict[str, dict[str, tuple[Value, ...]]] = {",": {"COMMA": ()}}
    for tag, text in book["tags"].items():
        for phrase in listed(text):
            found.setdefault(phrase, {})[tag] = ()
    for tag, by_value in book["values"].items():
        for value, text in by_value.items():
            for phrase in listed(text):
                found.setdefault(phrase, {})[tag] = (int(value) if value.isdigit() else value,)
    return found


def phrases() -> Iterable[str]:
    """The wording of pushes, tracks, durations and sizes, for completion."""
    return [phrase for phrase, tags in entries().items() if any(tag in tags for tag in _SUGGESTED)]


def _number(digits: str) -> float:
    if len(digits) > _LONGEST_NUMBER:
        return inf
    return float(digits) if "." in digits else int(digits.replace(",", ""))


def _figure_tags(word: str) -> dict[str, tuple[Value, ...]]:
    if dice := _DICE.fullmatch(word):
        return {"DIE" if dice[1] in ("", "1") else "DICE": (_number(dice[2]),)}
    if _NUMBER.fullmatch(word):
        number = _number(word)
        return {"NUM": (number,), "DIGITS": ()} | ({"LOW_DIGIT": (number,)} if 1 <= number <= 3 else {})
    return {}


def _number_tags(number: float) -> dict[str, tuple[Value, ...]]:
    ranges = {
        "LOW": 1 <= number <= 3,
        "HIGH": 4 <= number <= 12,
        "ONES": 1 <= number <= 9,
        "TENS": number in range(20, 100, 10),
        "HUNDREDS": number in (100, 1000, 1_000_000),
    }
    return {"NUM_LABEL": ()} | {tag: (number,) for tag, holds in ranges.items() if holds}


def _word_tags(word: str, listed_too: bool) -> dict[str, tuple[Value, ...]]:
    entry = vocabulary.look_up(word)
    effect = vocabulary.is_effect_word(word)
    magic = vocabulary.is_magic_word(word)
    being = (
        vocabulary.is_creature(word) or (entry is not None and entry.role == "folk") or word in _ALSO_PEOPLE
    )
    plural = word.endswith(_IRREGULAR_PLURALS) or (word[-1] == "s" and not word.endswith(("ss", "'s", "us")))
    holds = {
        "WORD": True,
        "PLAIN": not listed_too,
        "EFFECT": effect,
        "NOUN": not effect,
        "MAGIC": magic,
        "PLAIN_NOUN": not (listed_too or effect or magic),
        "KNOWN": vocabulary.is_known(word),
        "BEING": being,
        "THREATLIKE": plural or magic or being or vocabulary.is_threat(word),
        "PLURAL": plural,
        "PLURAL_BEING": being and plural,
    }
    size = vocabulary.size_of(word)
    return {tag: () for tag, held in holds.items() if held} | ({"THING": (size,)} if size else {})


@lru_cache(vocabulary.WORD_CACHE)
def tagging(phrase: str, capitalised: bool = False) -> Tagging:
    """All that a lower-case word or listed phrase may be. The phrase itself is one of its tags."""
    tags = {**entries().get(phrase, {}), **_figure_tags(phrase)}
    if "NUM" in tags:
        tags |= _number_tags(float(tags["NUM"][0])) if "DIGITS" in tags or " " not in phrase else {}
        if "DIGITS" in tags:
            tags = {tag: value for tag, value in tags.items() if tag not in ("TENS", "HUNDREDS")}
    elif phrase in _BREAKS:
        tags |= {"BREAK": (), "PAUSE": ()}
    elif phrase.replace("'", "").isalpha() and tags.keys().isdisjoint(("SMALL", "PUSH", "REPEAT")):
        tags |= _word_tags(phrase, bool(tags))
        if capitalised and "NOUN" in tags and tags.keys().isdisjoint(("TRACK", "STAT", "UNIT", "ROLLED")):
            tags |= {"CAP_NAME": (), "ONE_NAME": ()}
    if capitalised:
        tags["CAP"] = ()
    return Tagging(frozenset((phrase, *tags)), {tag: value for tag, value in tags.items() if value})
