"""Rebuild lexicon/weights.txt from the corpus: python corpus/train.py

Three logistic regressions: the category of a name, that of a description, and whether a sentence is
magic or table talk. Each weight is pulled towards what corpus/priors.txt says of it, so a rule
that the corpus seldom shows still holds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product, repeat
from random import Random
from typing import NamedTuple

import numpy as np
from labelled import CORPUS, Spell, training_spells
from scipy import optimize, sparse, special

from adjudicator.language.meaning import USUAL_SHARES, descriptions, names, talk
from adjudicator.language.meaning.clues import Clues, features
from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.tokens import words
from adjudicator.rules.tracks import CATEGORIES

WEIGHTS = CORPUS.parent / "lexicon" / "weights.txt"
HEADER = f"""\
# Written by corpus/train.py; edit corpus/priors.txt or the corpus, not this file.
# Columns: feature, then {" ".join(CATEGORIES)}; or, for talk features, magic talk.
"""
ALSO_CREDIT = 0.35
# Some labels follow from no rule (Dirt Nap is damage). This caps how far one can bend the rules.
IDIOMS = 0.02
SMALLEST_WEIGHT = 0.06

Counts = dict[str, float]
Weights = dict[str, np.ndarray]


class Model(NamedTuple):
    source: str
    example: Callable[[Spell], Counts]
    labels: Sequence[str]
    shares: Sequence[float]
    role_pull: float
    """How hard the weight of a role is pulled to its prior."""
    word_pull: float


def counted(clues: Clues, shares: Iterable[float]) -> Counts:
    counts: Counts = defaultdict(float)
    for key, share in zip(clues, shares, strict=False):
        for feature in features(key):
            counts[feature] += share
    return counts


def name_example(spell: Spell) -> Counts:
    return counted(names.clues_of(names.parse(terms_of(words(spell.name), {}))), repeat(1))


def text_example(spell: Spell) -> Counts:
    """The description without its name, so that it learns to stand by itself."""
    terms = terms_of(descriptions.without_push_talk(words(spell.description)), {})
    return counted(*descriptions.evidence(terms))


def talk_example(spell: Spell) -> Counts:
    clues = talk.clues_of(terms_of(words(spell.description), {}))
    return counted(clues, repeat(1))


def read_priors(model: Model) -> Weights:
    priors: Weights = defaultdict(lambda: np.zeros(len(model.labels)))
    for line in (CORPUS / "priors.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(model.source):
            slots, label, amount, *senses = line.split()
            for slot, sense in product(slots.partition(":")[2].split(","), senses):
                priors[f"{model.source}:{slot}:{sense}"][model.labels.index(label)] += float(amount)
    return dict(priors)


def credit_of(spell: Spell, labels: Sequence[str]) -> list[float]:
    return [1 if label == spell.gold else ALSO_CREDIT if label == spell.also else 0 for label in labels]


def fit(model: Model, spells: list[Spell], hunches: Weights) -> Weights:
    examples = list(map(model.example, spells))
    priors = hunches | read_priors(model)
    found = sorted({feature for example in examples for feature in example} | set(priors))
    column = {feature: at for at, feature in enumerate(found)}
    cells = [(n, row, column[name]) for row, example in enumerate(examples) for name, n in example.items()]
    counts, *places = zip(*cells, strict=True)
    table = sparse.csr_array((counts, places), shape=(len(examples), len(found)))
    credit = np.array([credit_of(spell, model.labels) for spell in spells])
    prior = np.array([priors.get(feature, np.zeros(len(model.labels))) for feature in found])
    pull = np.array([[model.word_pull if ":word:" in feature else model.role_pull] for feature in found])
    # Each label counts by its usual share, whatever its share of the corpus.
    gold = credit.argmax(axis=1)
    importance = (np.array(model.shares) * len(gold) / np.bincount(gold))[gold, None]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shift = flat.reshape(prior.shape)
        odds = special.softmax(np.log(model.shares) + table @ (prior + shift), axis=1)
        right = (odds * credit).sum(axis=1, keepdims=True)
        slope = table.T @ (importance * odds * (right - credit) / (right + IDIOMS)) + pull * shift
        return (pull * shift**2).sum() / 2 - (importance * np.log(right + IDIOMS)).sum(), slope.ravel()

    best = optimize.minimize(loss, np.zeros(prior.size), jac=True, method="L-BFGS-B", tol=1e-9)
    rows = zip(found, prior + best.x.reshape(prior.shape), strict=True)
    return {feature: row for feature, row in rows if abs(row).max() >= SMALLEST_WEIGHT}


NAMES = Model("name", name_example, CATEGORIES, USUAL_SHARES, role_pull=4, word_pull=0.7)
DESCRIPTIONS = Model("text", text_example, CATEGORIES, USUAL_SHARES, role_pull=5, word_pull=0.4)
TALK = Model("talk", talk_example, ("magic", "talk"), talk.USUAL_SHARES, role_pull=3, word_pull=1)


def with_small_print(spells: list[Spell]) -> list[Spell]:
    """Each description again amid talk of range and duration, which is thus learned to say nothing."""
    sentences = (CORPUS / "small_print.txt").read_text(encoding="utf-8").splitlines()
    dice = Random(0)
    padded = []
    for spell in spells:
        if spell.description.endswith("."):
            parts = dice.sample(sentences, dice.randint(1, 3))
            parts.insert(dice.random() < 0.25, spell.description)
            padded.append(spell._replace(description=" ".join(parts)))
    return padded


def train(named: list[Spell], described: list[Spell]) -> Weights:
    weights = fit(NAMES, named, {})
    # What a word has shown in names is the first guess at what it says in a description.
    hunches = {
        feature.replace("name", "text", 1): row
        for feature, row in weights.items()
        if ":word:" in feature and "@" not in feature
    }
    return weights | fit(DESCRIPTIONS, described + with_small_print(described), hunches)


def main() -> None:
    weights = train(training_spells("names"), training_spells("descriptions"))
    weights |= fit(TALK, training_spells("talk"), {})
    rows = (" ".join([feature, *(f"{x + 0:g}" for x in row.round(2))]) for feature, row in weights.items())
    WEIGHTS.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {WEIGHTS}")


if __name__ == "__main__":
    main()
