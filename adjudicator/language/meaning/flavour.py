"""Whether a description is only flavour, such as lore or a quotation, and so leaves the name to decide."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from adjudicator.language.meaning.network import Weighing
from adjudicator.language.meaning.signs import signs_of
from adjudicator.language.meaning.terms import Term
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.language.weight_files import weight_rows

_USUAL_SCORE = 3
_SUREST = 30


def weights() -> dict[str, str]:
    return weight_rows("flavour_weights.txt")


def signs_of_term(term: Term) -> Sequence[str]:
    """Its word, sense and role."""
    return signs_of(term)[:3]


def measures_of(weighing: Weighing) -> dict[str, float]:
    """Flavour seldom sounds like magic to the network, or favours one category by much."""
    spread = max(weighing.categories) - min(weighing.categories)
    return {"any text": 1, "odds magic": weighing.magic / _USUAL_SCORE, "odds spread": spread / _USUAL_SCORE}


@lru_cache(WORD_CACHE)
def _weights_of(term: Term) -> dict[str, float]:
    known = weights()
    return {sign: float(known[sign]) for sign in signs_of_term(term) if sign in known}


def chance_of_flavour(terms: Sequence[Term], weighing: Weighing) -> float:
    known, found = weights(), dict[str, float]()
    for term in terms:
        found |= _weights_of(term)
    odds = sum(found.values()) + sum(
        float(known[sign]) * size for sign, size in measures_of(weighing).items()
    )
    return 1 / (1 + exp(min(-odds, _SUREST)))
