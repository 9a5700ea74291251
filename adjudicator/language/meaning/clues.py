"""Clues, the features that each stands for, and what they weigh.

A clue is a term in a slot ("ward as the head of a name") or two senses in a relation ("a remover
that acts on an affliction"). Its weight for each category is the sum of its features' weights,
which lexicon/weights.txt holds.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import repeat
from math import exp

from adjudicator.language.meaning.terms import Term
from adjudicator.language.roles import ROLES
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.rules.tracks import CATEGORIES

# One number for each category, in the order of CATEGORIES.
Scores = Sequence[float]
# (source, slot, sense, "", word) for one term, or (source, relation, sense, sense, "") for two.
Key = tuple[str, ...]
# Each clue's key, with the terms behind it.
Clues = dict[Key, tuple[Term, ...]]
# Slots whose weight stands alone: there a word is denied, supposed, an owner or in a stock phrase.
_ASIDES = frozenset({"not", "if", "owner", "stock", "stock-main", "stock-rider"})
_NO_WEIGHT = {"name": (0.0,) * len(CATEGORIES), "text": (0.0,) * len(CATEGORIES), "talk": (0.0, 0.0)}


@cache
def _family(role: str) -> str:
    return f"~{ROLES[role].family if role in ROLES else role}"


def features(key: Key) -> list[str]:
    """The names of a clue's features: those of its roles, then those of its word."""
    return _of_roles(key[:4]) + _of_word(key)


def _of_roles(key: Key) -> list[str]:
    source, slot, sense, other = key
    return _of_pair(f"{source}:{slot}", sense, other) if other else _of_term(source, slot, sense)


def _of_word(key: Key) -> list[str]:
    source, slot, _, _, word = key
    if not word:
        return []
    anywhere = f"{source}:word:{word}"
    return [f"{anywhere}@{slot}"] if slot in _ASIDES else [f"{anywhere}@{slot}", anywhere]


def _of_term(source: str, slot: str, sense: str) -> list[str]:
    role, *tags = sense.split()
    found = [] if slot.startswith("stock") else [f"{source}:{slot}:{_family(role)}"]
    for place in (slot,) if slot in _ASIDES else (slot, "any"):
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
def _weight_of_roles(key: Key) -> Scores:
    rows = _rows(_of_roles(key))
    return total(rows) if rows else _NO_WEIGHT[key[0]]


@lru_cache(2 * WORD_CACHE)
def weight(key: Key) -> Scores:
    """How much one clue counts for each category."""
    of_roles, of_word = _weight_of_roles(key[:4]), _rows(_of_word(key))
    return total([of_roles, *of_word]) if of_word else of_roles


def feature_weights(names: list[str], source: str) -> list[Scores]:
    """The weights of features that stand for no clue."""
    return list(map(_numbers, map(_weights().get, names, repeat("0 " * len(_NO_WEIGHT[source])))))


def total(rows: Sequence[Scores]) -> Scores:
    """The sum of some weights, category by category."""
    return tuple(map(sum, zip(*rows, strict=True)))


def chances(scores: Scores) -> Scores:
    """Scores as probabilities that add up to 1."""
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]
