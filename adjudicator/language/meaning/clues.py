"""The clues in a name, the features that each stands for, and what they weigh.

A clue is a term in a slot ("ward as the head of a name") or two senses in a relation ("a remover
that acts on an affliction"). Its weight for each category is the sum of its features' weights,
which lexicon/weights.txt holds twice over: for a name alone, and for the title of a description,
which is more often fanciful.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp, log
from typing import Literal

from adjudicator.language.meaning.terms import Term
from adjudicator.language.roles import ROLES
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.rules.tracks import CATEGORIES

# One number for each category, in the order of CATEGORIES.
Scores = Sequence[float]
# (slot, sense, "", word) for one term, or (relation, sense, sense, "") for two.
Key = tuple[str, str, str, str]
# Each clue's key, with the terms behind it.
Clues = dict[Key, tuple[Term, ...]]
Source = Literal["name", "title"]

# The share of each category among spells that people write, before any word is read.
USUAL_SHARES = (0.24, 0.13, 0.13, 0.41, 0.09)
USUAL_SCORES = tuple(map(log, USUAL_SHARES))
_NO_WEIGHT = (0.0,) * len(CATEGORIES)


@cache
def _family(role: str) -> str:
    return f"~{ROLES[role].family if role in ROLES else role}"


def features(source: Source, key: Key) -> list[str]:
    """The names of a clue's features: those of its roles, then those of its word."""
    slot, sense, other, word = key
    return _of_roles(source, slot, sense, other) + _of_word(source, slot, word)


def _of_roles(source: Source, slot: str, sense: str, other: str) -> list[str]:
    return _of_pair(f"{source}:{slot}", sense, other) if other else _of_term(source, slot, sense)


def _of_word(source: Source, slot: str, word: str) -> list[str]:
    if not word:
        return []
    anywhere = f"{source}:word:{word}"
    return [f"{anywhere}@{slot}"] if slot == "owner" else [f"{anywhere}@{slot}", anywhere]


def _of_term(source: Source, slot: str, sense: str) -> list[str]:
    role, *tags = sense.split()
    found = [f"{source}:{slot}:{_family(role)}"]
    # What an owner is says nothing of what the spell is.
    for place in (slot,) if slot == "owner" else (slot, "any"):
        found.append(stem := f"{source}:{place}:{role}")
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


@cache
def _weights() -> dict[str, str]:
    """Each feature's row of numbers, left as text until a spell needs it."""
    text = (files("adjudicator.lexicon") / "weights.txt").read_text(encoding="utf-8")
    cells = iter(text.partition("\n\n")[2].replace("\n", "\t").split("\t"))
    return dict(zip(cells, cells, strict=False))


@lru_cache(2 * WORD_CACHE)
def _numbers(row: str) -> Scores:
    return tuple(map(float, row.split()))


def _rows(names: list[str]) -> list[Scores]:
    return [*map(_numbers, filter(None, map(_weights().get, names)))]


@lru_cache(WORD_CACHE)
def _weight_of_roles(source: Source, slot: str, sense: str, other: str) -> Scores:
    rows = _rows(_of_roles(source, slot, sense, other))
    return total(rows) if rows else _NO_WEIGHT


@lru_cache(2 * WORD_CACHE)
def weight(source: Source, key: Key) -> Scores:
    """How much one clue counts for each category."""
    slot, sense, other, word = key
    of_roles, of_word = _weight_of_roles(source, slot, sense, other), _rows(_of_word(source, slot, word))
    return total([of_roles, *of_word]) if of_word else of_roles


def total(rows: Sequence[Scores]) -> Scores:
    """The sum of some weights, category by category."""
    return tuple(map(sum, zip(*rows, strict=True)))


def chances(scores: Scores) -> Scores:
    """Scores as probabilities that add up to 1."""
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]
