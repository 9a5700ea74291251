"""The clues in a name, the features that each stands for, and what they weigh.

A clue is a term in a slot ("ward as the head of a name") or two terms in a relation ("a remover
that acts on an affliction"). Its weight for each category is the sum of its features' weights,
which lexicon/weights.txt holds.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, log

from adjudicator.language.meaning.terms import Term
from adjudicator.language.roles import ROLES
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.language.weight_files import weight_rows
from adjudicator.rules.tracks import CATEGORIES

# One number for each category, in the order of CATEGORIES.
Scores = Sequence[float]
# A term in a slot, or two in a relation.
Clue = tuple[str, Term] | tuple[str, Term, Term]

# The share of each category among spells that people write, before any word is read.
USUAL_SHARES = (0.24, 0.13, 0.13, 0.41, 0.09)
USUAL_SCORES = tuple(map(log, USUAL_SHARES))
_NO_WEIGHT = (0.0,) * len(CATEGORIES)


@cache
def _family(role: str) -> str:
    return f"~{ROLES[role].family if role in ROLES else role}"


def features(clue: Clue) -> list[str]:
    """The names of a clue's features: those of its roles, then those of its words."""
    slot, *terms = clue
    return _of_roles(slot, *(term.sense for term in terms)) + _of_words(*clue)


def _of_roles(slot: str, sense: str, other: str = "") -> list[str]:
    return _of_pair(slot, sense, other) if other else _of_term(slot, sense)


def _of_words(slot: str, term: Term, other: Term | None = None) -> list[str]:
    word = term.word
    if not word or (other and not other.word):
        return []
    if other:
        return [f"{word}+{other.word}", f"{word}+~{other.family}", f"~{term.family}+{other.word}"]
    if slot == "owner":
        return [f"{word}@{slot}"]
    return [word, f"{word}@{slot}"] if term.text == word else [word, f"{word}@{slot}", f"={term.text}"]


def _of_term(slot: str, sense: str) -> list[str]:
    role, *tags = sense.split()
    found = [f"{slot}:{_family(role)}"]
    # What an owner is says nothing of what the spell is.
    for place in (slot,) if slot == "owner" else (slot, "any"):
        found.append(stem := f"{place}:{role}")
        for tag in tags:
            found.append(f"{stem}#{tag}")
    return found


def _of_pair(relation: str, first: str, second: str) -> list[str]:
    role, *tags = first.split()
    other, *other_tags = second.split()
    family, other_family = _family(role), _family(other)
    found = [
        f"{relation}:{role}+{other}",
        f"{relation}:{role}+{other_family}",
        f"{relation}:{family}+{other}",
        f"{relation}:{family}+{other_family}",
    ]
    for tag in other_tags:
        found.append(f"{relation}:{role}+#{tag}")
    for tag in tags:
        found.append(f"{relation}:#{tag}+{other}")
    return found


@lru_cache(2 * WORD_CACHE)
def _numbers(row: str) -> Scores:
    return tuple(map(float, row.split()))


def _rows(names: list[str]) -> list[Scores]:
    return [*map(_numbers, filter(None, map(weight_rows("weights.txt").get, names)))]


@lru_cache(WORD_CACHE)
def _weight_of_roles(slot: str, sense: str, other: str) -> Scores:
    rows = _rows(_of_roles(slot, sense, other))
    return total(rows) if rows else _NO_WEIGHT


@lru_cache(2 * WORD_CACHE)
def weight(clue: Clue) -> Scores:
    """How much one clue counts for each category."""
    of_roles = _weight_of_roles(clue[0], clue[1].sense, clue[2].sense if len(clue) == 3 else "")
    of_words = _rows(_of_words(*clue))
    return total([of_roles, *of_words]) if of_words else of_roles


def total(rows: Sequence[Scores]) -> Scores:
    """The sum of some weights, category by category."""
    return tuple(map(sum, zip(*rows, strict=True)))


def chances(scores: Scores) -> Scores:
    """Scores as probabilities that add up to 1."""
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]
