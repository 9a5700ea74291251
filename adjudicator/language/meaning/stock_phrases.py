"""The stock phrases of rules text, from lexicon/stock_phrases.txt: "takes 3d6 fire damage"."""

import re
from functools import cache
from importlib.resources import files

from adjudicator.language.meaning.clues import Clues
from adjudicator.language.meaning.terms import Term


@cache
def _phrases_by_word() -> dict[str, dict[str, str]]:
    text = (files("adjudicator.lexicon") / "stock_phrases.txt").read_text(encoding="utf-8")
    index: dict[str, dict[str, str]] = {}
    for line in text.splitlines():
        if line and line[0] != "#":
            name, words, expression = line.split(" ; ")
            for word in words.split():
                index.setdefault(word, {})[name] = expression
    return index


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    """Compiled only when first needed, since all of them together would slow the start."""
    spelt_out = expression.replace("N", r"d?\d\w*").replace("_", r"(?:[^ .]+ ){0,3}")
    return re.compile(rf"(?<!\w)(?:{spelt_out})")


def clues_of(terms: list[Term]) -> Clues:
    """One clue for each stock phrase that the terms hold."""
    text = " ".join([term.text for term in terms])
    index = _phrases_by_word()
    likely = {name: found for word in text.split() if word in index for name, found in index[word].items()}
    clues: Clues = {}
    for name, expression in likely.items():
        if match := _compiled(expression).search(text):
            words = match[0].strip(" .,")
            clues["text", "stock", name, "", ""] = (Term(words, "", "stock", "stock"),)
    return clues
