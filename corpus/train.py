"""Rebuild lexicon/weights.txt from the corpus: python corpus/train.py

Two multinomial logistic regressions, one for names and one for descriptions. Each weight is pulled
towards what corpus/priors.txt says of it, so a rule that the corpus seldom shows still holds.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple

import numpy as np
from labelled import CORPUS, Spell, training_spells
from scipy import optimize, sparse, special

from adjudicator.language.meaning import USUAL_SHARES, descriptions, names
from adjudicator.language.meaning.clues import Clues, features
from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.tokens import words
from adjudicator.rules.tracks import CATEGORIES

WEIGHTS = CORPUS.parent / "lexicon" / "weights.txt"
HEADER = f"""\
# Written by corpus/train.py; edit corpus/priors.txt or the corpus, not this file.
# feature {" ".join(CATEGORIES)}
"""
# How hard a weight is pulled to its prior, by source and by whether it is one word's own.
PULL = {("name", False): 4.0, ("name", True): 0.7, ("text", False): 3.0, ("text", True): 0.3}
ALSO_CREDIT = 0.35
# Some labels follow from no rule (Dirt Nap is damage). This caps how far one can bend the rules.
IDIOMS = 0.02
SMALLEST_WEIGHT = 0.06

Counts = dict[str, float]
Weights = dict[str, np.ndarray]


class Example(NamedTuple):
    features: Counts
    spell: Spell


def counted(clues: Clues, shares: Iterable[float]) -> Counts:
    counts: Counts = defaultdict(float)
    for key, share in zip(clues, shares, strict=False):
        for feature in features(key):
            counts[feature] += share
    return counts


def name_example(spell: Spell) -> Example:
    return Example(counted(names.clues_of(names.parse(terms_of(words(spell.name), {}))), repeat(1)), spell)


def text_example(spell: Spell) -> Example:
    """The description without its name, so that it learns to stand by itself."""
    clues = descriptions.clues_of(terms_of(descriptions.without_push_talk(words(spell.description)), {}))
    return Example(counted(clues, descriptions.shares(len(clues))), spell)


def read_priors(source: str) -> Weights:
    priors: Weights = {}
    for line in (CORPUS / "priors.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(source):
            slots, category, amount, *senses = line.split()
            for slot in slots.partition(":")[2].split(","):
                for sense in senses:
                    row = priors.setdefault(f"{source}:{slot}:{sense}", np.zeros(len(CATEGORIES)))
                    row[CATEGORIES.index(category)] += float(amount)
    return priors


def fit(examples: list[Example], source: str, priors: Weights) -> Weights:
    found = sorted({feature for example in examples for feature in example.features} | set(priors))
    column = {feature: at for at, feature in enumerate(found)}
    cells = [(n, row, column[f]) for row, each in enumerate(examples) for f, n in each.features.items()]
    counts, *places = zip(*cells, strict=True)
    table = sparse.csr_array((counts, places), shape=(len(examples), len(found)))
    credit = np.zeros((len(examples), len(CATEGORIES)))
    for row, (_, spell) in enumerate(examples):
        if spell.also:
            credit[row, CATEGORIES.index(spell.also)] = ALSO_CREDIT
        credit[row, CATEGORIES.index(spell.gold)] = 1
    prior = np.array([priors.get(feature, np.zeros(len(CATEGORIES))) for feature in found])
    pull = np.array([[PULL[source, ":word:" in feature]] for feature in found])
    # Each category counts by its usual share, whatever its share of the corpus.
    gold = credit.argmax(axis=1)
    importance = (np.array(USUAL_SHARES) * len(gold) / np.bincount(gold))[gold, None]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shift = flat.reshape(prior.shape)
        odds = special.softmax(np.log(USUAL_SHARES) + table @ (prior + shift), axis=1)
        right = (odds * credit).sum(axis=1, keepdims=True)
        slope = table.T @ (importance * odds * (right - credit) / (right + IDIOMS)) + pull * shift
        return (pull * shift**2).sum() / 2 - (importance * np.log(right + IDIOMS)).sum(), slope.ravel()

    best = optimize.minimize(loss, np.zeros(prior.size), jac=True, method="L-BFGS-B", tol=1e-7)
    rows = prior + best.x.reshape(prior.shape)
    return {
        feature: row for feature, row in zip(found, rows, strict=True) if abs(row).max() >= SMALLEST_WEIGHT
    }


def train(named: list[Spell], described: list[Spell]) -> Weights:
    weights = fit(list(map(name_example, named)), "name", read_priors("name"))
    # What a word has shown in names is the first guess at what it says in a description.
    hunches = {
        feature.replace("name", "text", 1): row
        for feature, row in weights.items()
        if ":word:" in feature and "@" not in feature
    }
    return weights | fit(list(map(text_example, described)), "text", hunches | read_priors("text"))


def main() -> None:
    weights = train(training_spells("names"), training_spells("descriptions"))
    rows = (" ".join([feature, *(f"{x + 0:g}" for x in row.round(2))]) for feature, row in weights.items())
    WEIGHTS.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {WEIGHTS}")


if __name__ == "__main__":
    main()
