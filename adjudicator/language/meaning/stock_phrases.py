"""The stock phrases of rules text, from lexicon/stock_phrases.txt: "takes 3d6 fire damage"."""

import re
from functools import cache
from importlib.resources import files

from adjudicator.language.meaning.clues import Clues
from adjudicator.language.meaning.terms import Term

_OPENING_SENTENCES = 3
_SUPPOSING = re.compile(r"^ its |\b(if|when|whenever|time|used)\b(?! (it|they) fails?)")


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
    """Each stock phrase that the terms hold, and whether it is the main effect or a rider."""
    text = " ".join([term.text for term in terms])
    index = _phrases_by_word()
    likely = {name: found for word in text.split() if word in index for name, found in index[word].items()}
    clues: Clues = {}
    for name, expression in likely.items():
        if not (match := _compiled(expression).search(text)):
            continue
        *earlier, sentence = text[: match.start() + 1].split(".")
        behind = (Term(match[0].strip(" .,"), "", "stock", "stock"),)
        # After the opening sentences, or under an "if", a phrase is more often a rider than the effect.
        is_rider = len(earlier) >= _OPENING_SENTENCES or (earlier and _SUPPOSING.search(sentence))
        clues["text", "stock", name, "", ""] = behind
        clues["text", "stock-rider" if is_rider else "stock-main", name, "", ""] = behind
    return clues
