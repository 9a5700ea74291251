"""The tags and values of words and phrases, from lexicon/grammar/phrases.toml and the lexicon."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from itertools import compress
from math import inf
from typing import Any, NamedTuple

from adjudicator.language import vocabulary

Value = float | str
Values = Mapping[str, tuple[Value, ...]]
"""What a phrase stands for under each of its tags that has a value."""
_Tags = dict[str, tuple[Value, ...]]

_DICE = re.compile(r"(\d*)d(\d+)")
_NUMBER = re.compile(r"\d[\d,]*(\.5)?")
_LONGEST_NUMBER = 12
_BREAKS = frozenset({",", ".", "!", "?", ";", ":", "=", "-", "(", ")", "[", "]", "{", "}", "/", "|", "..."})
_IRREGULAR_PLURALS = ("men", "folk", "people", "children", "cattle", "oxen", "sheep", "geese", "mice")
_ALSO_PEOPLE = frozenset({"guard", "guards", "sentries", "lookouts", "wardens", "twins"})
_NEVER_NAMES = frozenset({"TRACK", "STAT", "UNIT", "ROLLED"})
# A word that is listed only under these is as plain as one that is not listed.
_OF_NAMES = frozenset({"NAMING_VERB", "AFTER_HEALING", "SHOVING"})
_CAPITAL_TAGS = frozenset({"CAP"})
_NAME_TAGS = _CAPITAL_TAGS | {"CAP_NAME", "ONE_NAME"}
_SUGGESTED = ("PUSH", "REPEAT", "TRACK", "SIZE", "UNIT", "ROUND", "BASE", "AGAINST", "KEEP_PUSHING", "NOON")


class Tagging(NamedTuple):
    tags: frozenset[str]
    values: Values


def grammar_file(name: str) -> dict[str, Any]:
    return tomllib.loads((files("adjudicator.lexicon") / "grammar" / name).read_text(encoding="utf-8"))


@cache
def word_list(*names: str) -> frozenset[str]:
    """The words of some plain files of the grammar."""
    folder = files("adjudicator.lexicon") / "grammar"
    text = "".join((folder / name).read_text(encoding="utf-8") for name in names)
    return frozenset(re.sub("#.*", "", text).split())


def listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


@cache
def entries() -> dict[str, _Tags]:
    """Each listed phrase with its tags. A tag with no value has an empty tuple."""
    book = grammar_file("phrases.toml")
    found: dict[str, _Tags] = {",": {"COMMA": ()}}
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


def _figure_tags(word: str) -> _Tags:
    if dice := _DICE.fullmatch(word):
        return {"DIE" if dice[1] in ("", "1") else "DICE": (_number(dice[2]),)}
    if _NUMBER.fullmatch(word):
        number = _number(word)
        return {"NUM": (number,), "DIGITS": ()} | ({"LOW_DIGIT": (number,)} if 1 <= number <= 3 else {})
    return {}


def _number_tags(number: float) -> _Tags:
    ranges = {
        "LOW": 1 <= number <= 3,
        "HIGH": 4 <= number <= 12,
        "ONES": 1 <= number <= 9,
        "TENS": number in range(20, 100, 10),
        "HUNDREDS": number in (100, 1000, 1_000_000),
    }
    return {"NUM_LABEL": ()} | {tag: (number,) for tag, holds in ranges.items() if holds}


@cache
def _word_tagging(traits: vocabulary.Traits, being: bool, plural: bool, listed_too: bool) -> _Tags:
    effect, magic = traits.effect, traits.magic
    holds = {
        "WORD": True,
        "PLAIN": not listed_too,
        "EFFECT": effect,
        "NOUN": not effect,
        "MAGIC": magic,
        "PLAIN_NOUN": not (listed_too or effect or magic),
        "KNOWN": traits.known,
        "BEING": being,
        "THREATLIKE": plural or magic or being or traits.threat,
        "PLURAL": plural,
        "PLURAL_BEING": being and plural,
    }
    return {tag: () for tag, held in holds.items() if held} | (
        {"THING": (traits.size,)} if traits.size else {}
    )


def _word_tags(word: str, listed_too: bool) -> _Tags:
    traits = vocabulary.traits_of(word)
    being = traits.creature or traits.person or word in _ALSO_PEOPLE
    plural = word.endswith(_IRREGULAR_PLURALS) or (word[-1] == "s" and not word.endswith(("ss", "'s", "us")))
    return _word_tagging(traits, being, plural, listed_too)


@lru_cache(vocabulary.WORD_CACHE)
def tagging(phrase: str, capitalised: bool = False) -> Tagging:
    """All that a lower-case word or listed phrase may be. The phrase itself is one of its tags."""
    if capitalised:
        plain, values = tagging(phrase, False)
        is_name = "NOUN" in plain and plain.isdisjoint(_NEVER_NAMES)
        return Tagging(plain | (_NAME_TAGS if is_name else _CAPITAL_TAGS), values)
    tags = entries().get(phrase, {})
    if phrase[-1:].isdigit():
        tags = tags | _figure_tags(phrase)
    if "NUM" in tags:
        tags = tags | (_number_tags(float(tags["NUM"][0])) if "DIGITS" in tags or " " not in phrase else {})
        if "DIGITS" in tags:
            tags = {tag: value for tag, value in tags.items() if tag not in ("TENS", "HUNDREDS")}
    elif phrase in _BREAKS:
        tags = tags | {"BREAK": (), "PAUSE": ()}
    elif phrase.replace("'", "").isalpha() and tags.keys().isdisjoint(("SMALL", "PUSH", "REPEAT")):
        tags = tags | _word_tags(phrase, not _OF_NAMES.issuperset(tags))
        if "KNOWN" not in tags and phrase in word_list("given_names.txt"):
            tags |= {"CAP_NAME": (), "ONE_NAME": ()}
    return Tagging(frozenset((phrase, *tags)), dict(compress(tags.items(), tags.values())))
