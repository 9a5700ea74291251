"""Rebuild lexicon/weights.txt from the corpus: python corpus/train.py

Two multinomial logistic regressions, one for names and one for descriptions. Each weight is pulled
towards what corpus/priors.txt says of it, so a rule that the corpus seldom shows still holds.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from labelled import CORPUS, Spell, training_spells
from scipy import optimize, sparse, special

from adjudicator.language.meaning import USUAL_SHARES, descriptions, expectation, names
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
PULL = {("name", False): 4.0, ("name", True): 0.7, ("text", False): 2.0, ("text", True): 0.7}
ALSO_CREDIT = 0.35
# Some labels follow from no rule (Dirt Nap is damage). This caps how far one can bend the rules.
IDIOMS = 0.02
SMALLEST_WEIGHT = 0.06

Weights = dict[str, np.ndarray]


class Example(NamedTuple):
    features: dict[str, float]
    start: np.ndarray
    spell: Spell


def counted(clues: Clues, scale: float = 1.0) -> dict[str, float]:
    counts = Counter(feature for key in clues for feature in features(key))
    return {feature: count * scale for feature, count in counts.items()}


def name_example(spell: Spell) -> Example:
    terms = terms_of(words(spell.name), {})
    clues = names.clues_of(names.parse(terms)) if terms else {}
    return Example(counted(clues), np.log(USUAL_SHARES), spell)


def text_examples(spell: Spell, name_weights: Weights) -> list[Example]:
    """The description after its name, and again alone so that it learns to stand by itself."""
    clues = descriptions.clues_of(terms_of(descriptions.without_push_talk(words(spell.description)), {}))
    found = counted(clues, descriptions.scale(clues))
    by_name = special.softmax(scores_of(name_example(spell), name_weights))
    return [Example(found, np.array(expectation(start)), spell) for start in (by_name, USUAL_SHARES)]


def scores_of(example: Example, weights: Weights) -> np.ndarray:
    known = (count * weights[feature] for feature, count in example.features.items() if feature in weights)
    return sum(known, example.start)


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


def fit(examples: list[Example], source: str) -> Weights:
    priors = read_priors(source)
    found = sorted({feature for example in examples for feature in example.features} | set(priors))
    column = {feature: at for at, feature in enumerate(found)}
    table = sparse.dok_array((len(examples), len(found)))
    credit = np.zeros((len(examples), len(CATEGORIES)))
    for row, (counts, _, spell) in enumerate(examples):
        for feature, count in counts.items():
            table[row, column[feature]] = count
        if spell.also:
            credit[row, CATEGORIES.index(spell.also)] = ALSO_CREDIT
        credit[row, CATEGORIES.index(spell.gold)] = 1
    table = table.tocsr()
    starts = np.array([example.start for example in examples])
    prior = np.array([priors.get(feature, np.zeros(len(CATEGORIES))) for feature in found])
    pull = np.array([[PULL[source, ":word:" in feature]] for feature in found])
    # Each category counts by its usual share, whatever its share of the corpus.
    gold = credit.argmax(axis=1)
    importance = (np.array(USUAL_SHARES) * len(gold) / np.bincount(gold))[gold, None]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shift = flat.reshape(prior.shape)
        odds = special.softmax(starts + table @ (prior + shift), axis=1)
        right = (odds * credit).sum(axis=1, keepdims=True)
        slope = table.T @ (importance * odds * (right - credit) / (right + IDIOMS)) + pull * shift
        return (pull * shift**2).sum() / 2 - (importance * np.log(right + IDIOMS)).sum(), slope.ravel()

    best = optimize.minimize(loss, np.zeros(prior.size), jac=True, method="L-BFGS-B", tol=1e-7)
    rows = prior + best.x.reshape(prior.shape)
    return {
        feature: row for feature, row in zip(found, rows, strict=True) if abs(row).max() >= SMALLEST_WEIGHT
    }


def train(named: list[Spell], described: list[Spell]) -> Weights:
    weights = fit([name_example(spell) for spell in named], "name")
    examples = [example for spell in described for example in text_examples(spell, weights)]
    return weights | fit(examples, "text")


def main() -> None:
    weights = train(training_spells("names"), training_spells("descriptions"))
    rows = (" ".join([feature, *(f"{x + 0:g}" for x in row.round(2))]) for feature, row in weights.items())
    WEIGHTS.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {WEIGHTS}")


if __name__ == "__main__":
    main()
