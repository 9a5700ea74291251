"""The wording of a sentence, as pairs of neighbours: "no mark", "safe from", "off you"."""

from functools import lru_cache
from itertools import pairwise

from adjudicator.language.meaning.descriptions import NEGATIONS, SENTENCE_ENDS
from adjudicator.language.meaning.terms import Term
from adjudicator.language.vocabulary import WORD_CACHE

_DENIALS = NEGATIONS | {"nobody", "none", "unable", "fail", "fails"}
# A page of rules has said what it does by then.
_MOST_TERMS = 150


@lru_cache(WORD_CACHE)
def _word(term: Term) -> str:
    """One spelling for all denials, one for all dice, and so on."""
    text = term.text
    if text in _DENIALS:
        return "NOT"
    if text[-1:].isdigit():
        return "DICE" if "d" in text else "NUMBER"
    if term.role == "mark":
        return "." if text in SENTENCE_ENDS else ","
    return term.word


def word_pairs(terms: list[Term], source: str) -> list[str]:
    """The name of a feature for each two neighbouring words."""
    words = [".", *map(_word, terms[:_MOST_TERMS]), "."]
    # Leaving out a pair of equals makes a final full stop count for nothing.
    return [f"{source}:words:{left}+{right}" for left, right in pairwise(words) if left != right]


def role_pairs(terms: list[Term], source: str) -> list[str]:
    """The same by roles, with the small words kept: "a creature", "missile of", "of element"."""
    roles = [_word(term) if term.family in ("grammar", "mark") else term.role for term in terms[:_MOST_TERMS]]
    return [f"{source}:roles:{left}+{right}" for left, right in pairwise([".", *roles, "."])]
