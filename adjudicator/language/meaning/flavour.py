"""Which sentences of a description are only flavour, such as lore or a quotation, and tell no effect."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp

from adjudicator.language.meaning.descriptions import SENTENCE_ENDS, has_effect
from adjudicator.language.meaning.signs import heard, signs_of
from adjudicator.language.meaning.terms import Term
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.language.weight_files import weight_rows

EVERY_TEXT = "any text"
# In log odds. Flavour is far rarer in the corpus than in real lists.
_LEANING = 1
# The chance from which a sentence is passed over.
PLAINLY = 0.75
_SUREST = 30
_TERSE = 5


def weights() -> dict[str, str]:
    return weight_rows("flavour_weights.txt")


def signs_of_term(term: Term) -> Sequence[str]:
    """Its word, sense and role. Punctuation tells only who typed a sentence."""
    return () if term.role == "mark" else signs_of(term)[:3]


def sentences_of(terms: Sequence[Term]) -> Iterator[Sequence[Term]]:
    ends = [place for place, term in enumerate(terms, 1) if term.text in SENTENCE_ENDS]
    return (
        terms[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True) if terms[start:end]
    )


@lru_cache(WORD_CACHE)
def _weights_of(term: Term) -> dict[str, float]:
    known = weights()
    return {sign: float(known[sign]) for sign in signs_of_term(term) if sign in known}


def _chance(sentence: Sequence[Term]) -> float:
    found: dict[str, float] = {}
    for term in sentence:
        found |= _weights_of(term)
    odds = sum(found.values()) + float(weights()[EVERY_TEXT]) + _LEANING
    return 1 / (1 + exp(min(-odds, _SUREST)))


def without_flavour(terms: Sequence[Term]) -> tuple[Sequence[Term], float]:
    """What is left to weigh, and the chance that even that is flavour."""
    if len(terms) <= _TERSE and has_effect(terms):
        return terms, 0
    rated = [(_chance(sentence), sentence) for sentence in sentences_of(terms)]
    kept = [term for chance, sentence in rated if chance < PLAINLY for term in sentence]
    return heard(kept or terms), min(chance for chance, _ in rated)
