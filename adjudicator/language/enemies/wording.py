"""The words of lexicon/enemies.toml, as sets and as pieces of patterns."""

import re
import tomllib
from collections.abc import Iterable
from functools import reduce
from importlib.resources import files

from adjudicator.language.numbers import NUMBER_WORDS
from adjudicator.rules.dice import STATS

_DATA = tomllib.loads((files("adjudicator.lexicon") / "enemies.toml").read_text(encoding="utf-8"))


def _phrases(listed: str) -> frozenset[str]:
    return frozenset(phrase.strip() for phrase in listed.split(","))


WORDS = {name: _phrases(listed) for name, listed in _DATA["words"].items()}
LABELS: dict[str, str] = {
    label: part for part, listed in _DATA["labels"].items() for label in _phrases(listed)
}


def _either(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])"


def any_of(*names: str) -> str:
    """A pattern for any phrase of those lists."""
    return _either(phrase for name in names for phrase in WORDS[name])


def pattern(source: str) -> re.Pattern[str]:
    # ASCII, or "ſ" would match an s and then be missing from every table.
    return re.compile(source, re.IGNORECASE | re.ASCII)


_TENS = _either(word for word, value in NUMBER_WORDS.items() if value in range(20, 100, 10))
STAT = _either(STATS)
NUMBER = rf"(?:\d{{1,9}}(?!\d)|(?:{_TENS}[ -])?{_either(NUMBER_WORDS)}(?: hundred\b)?)"
DICE = r"(?P<dice>\d{0,9})d(?P<sides>\d{1,9})(?: ?(?P<bonus>[+-] ?\d{1,9})(?![\dd]))?"
ASIDE = re.compile(r"\((?:[^()]++|\([^()]*+\))*+\)|\[[^\[\]]*+\]")


def number(text: str) -> int:
    if text.isdigit():
        return int(text)
    first, *rest = (NUMBER_WORDS[word] for word in re.split("[ -]", text.lower()))
    return reduce(lambda total, value: total * value if value >= 100 else total + value, rest, first)


def outside_asides(text: str) -> str:
    """The text with whatever is in brackets blanked, so that a search skips it and offsets hold."""
    return ASIDE.sub(lambda aside: "(".ljust(len(aside[0]) - 1, "_") + ")", text)


def only(words: str, text: str) -> bool:
    """Whether the text holds nothing but words of that list."""
    return WORDS[words].issuperset(re.findall(r"\w+", text.lower()))


def without_last(words: str, text: str) -> str:
    """The text without the words of that list at its end."""
    kept = text.split()
    while kept and kept[-1].lower() in WORDS[words]:
        kept.pop()
    return " ".join(kept)


def is_title(text: str) -> bool:
    """Whether the words are capitalised as a name's are."""
    words = text.split()
    big = [word for word in words[1:] if word not in WORDS["small_words"]]
    return 0 < len(words) <= 7 and not any(word[0].islower() for word in [words[0], *big])


def could_be_name(text: str) -> bool:
    return 0 < len(text.split()) <= 3 or is_title(text)
