"""The patterns of lexicon/rulings.toml."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def phrases() -> dict[str, Any]:
    return tomllib.loads((files("adjudicator.lexicon") / "rulings.toml").read_text(encoding="utf-8-sig"))


@cache
def pattern(phrase: str) -> re.Pattern[str]:
    """A phrase with its {parts} filled in. A line break in it is only there for the reader."""
    filled = re.sub(r"\{([a-z]+)\}", lambda part: phrases()["parts"][part[1]], phrase)
    return re.compile(filled.replace("\n", ""))


@cache
def idle_words() -> frozenset[str]:
    return frozenset(phrases()["idle"].split())


def as_words(phrase: str) -> re.Pattern[str]:
    return pattern(rf"\b(?:{phrase})\b")


def named_by(table: str, text: str) -> str | None:
    """The key in a table whose phrase is the whole text."""
    return next((key for key, phrase in phrases()[table].items() if pattern(phrase).fullmatch(text)), None)
