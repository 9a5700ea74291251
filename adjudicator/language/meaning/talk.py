"""Whether a sentence with no spell name in it describes a spell or is only table talk."""

from collections.abc import Sequence
from math import log

from adjudicator.language.meaning import descriptions, wording
from adjudicator.language.meaning.clues import Clues, chances, feature_weights, total, weight
from adjudicator.language.meaning.terms import Term, terms_of

# Magic and talk, before any word is read. Taking talk for a spell is the worse mistake.
USUAL_SHARES = (0.3, 0.7)
_USUAL_SCORES = tuple(map(log, USUAL_SHARES))
_LIKELY = 0.7


def clues_of(terms: list[Term]) -> Clues:
    """A description's clues, less its small words: a long sentence is no more magical for them."""
    return {
        ("talk", *key[1:]): behind
        for key, behind in descriptions.clues_of(terms).items()
        if key[1] != "small" or behind[0].role == "link"
    }


def pairs_in(terms: list[Term]) -> list[str]:
    """The features of a sentence's wording. Its punctuation tells only who typed it."""
    terms = [term for term in terms if term.role != "mark"]
    return wording.word_pairs(terms, "talk") + wording.role_pairs(terms, "talk")


def describes_magic(words: Sequence[str]) -> bool:
    """Yes for "I hurl a ball of fire at him", and no for "I shoot the bandit"."""
    terms = terms_of(words, {})
    # "I'd like to cast a spell" speaks of magic but describes none.
    if not descriptions.says_something([term for term in terms if term.role != "magic"]):
        return False
    if any("magical" in term.tags for term in terms):
        return True
    pairs = feature_weights(pairs_in(terms), "talk")
    return chances(total([_USUAL_SCORES, *map(weight, clues_of(terms)), *pairs]))[0] >= _LIKELY
