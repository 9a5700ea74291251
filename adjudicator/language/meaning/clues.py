"""Clues, the features that each stands for, and what they weigh.

A clue is a term in a slot ("ward as the head of a name") or two senses in a relation ("a remover
that acts on an affliction"). Its weight for each category is the sum of its features' weights,
which lexicon/weights.txt holds.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp

from adjudicator.language.meaning.terms import Term
from adjudicator.language.roles import ROLES
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.rules.tracks import CATEGORIES

# One number for each category, in the order of CATEGORIES.
Scores = Sequence[float]
# (source, slot, sense, word) for one term, or (source, relation, sense, "+", sense) for two.
Key = tuple[str, ...]
# Each clue's key, with the terms behind it.
Clues = dict[Key, tuple[Term, ...]]


def _family(role: str) -> str:
    return f"~{ROLES[role].family}" if role in ROLES else role


def features(key: Key) -> Iterator[str]:
    """The names of a clue's features, from the particular to the general."""
    source, slot, sense, *rest = key
    role, *tags = sense.split()
    if len(rest) == 1:
        yield f"{source}:{slot}:{role}"
        yield f"{source}:{slot}:{_family(role)}"
        yield from (f"{source}:{slot}:{role}#{tag}" for tag in tags)
        if slot not in ("not", "if", "owner"):
            yield f"{source}:any:{role}"
            yield from (f"{source}:any:{role}#{tag}" for tag in tags)
            if rest[0]:
                yield f"{source}:word:{rest[0]}"
                yield f"{source}:word:{rest[0]}@{slot}"
        return
    other, *other_tags = rest[1].split()
    yield f"{source}:{slot}:{role}+{other}"
    yield f"{source}:{slot}:{role}+{_family(other)}"
    yield f"{source}:{slot}:{_family(role)}+{other}"
    yield f"{source}:{slot}:{_family(role)}+{_family(other)}"
    yield from (f"{source}:{slot}:{role}+#{tag}" for tag in other_tags)
    yield from (f"{source}:{slot}:#{tag}+{other}" for tag in tags)

@cache
def _weights() -> dict[str, str]:
    """Each feature's row of numbers, left as text until a spell needs it."""
    text = (files("adjudicator.lexicon") / "weights.txt").read_text(encoding="utf-8")
    return dict(line.split(" ", 1) for line in text.splitlines() if line[0] != "#")


@lru_cache(4 * WORD_CACHE)
def weight(key: Key) -> Scores:
    """How much one clue counts for each category."""
    return total([row for name in features(key) if (row := feature_weight(name))])


@lru_cache(WORD_CACHE)
def feature_weight(name: str) -> Scores:
    """One row of the weights; empty for a feature that has none."""
    return tuple(map(float, _weights().get(name, "").split()))


def total(rows: Sequence[Scores]) -> Scores:
    """The sum of some weights, category by category."""
    return tuple(map(sum, zip(*rows, strict=True))) or (0.0,) * len(CATEGORIES)


def chances(scores: Scores) -> Scores:
    """Scores as probabilities that add up to 1."""
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]
