"""Rebuild lexicon/weights.txt from the corpus: python corpus/train.py

Three logistic regressions: the category of a name, that of a description, and whether a sentence is
magic or table talk. Each weight is pulled towards what corpus/priors.txt says of it, so a rule
that the corpus seldom shows still holds. Words that corpus/vectors.txt finds alike share what is
learned of them, so a word that the corpus never shows has a weight too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import product, repeat
from random import Random
from typing import NamedTuple

import numpy as np
from labelled import CORPUS, Spell, training_spells
from scipy import optimize, sparse, special

from adjudicator.language.meaning import USUAL_SHARES, descriptions, names, talk, wording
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
# A row whose numbers differ by less than this is left out, which keeps the file quick to load.
SMALLEST_SPREAD = {"name": 0.2, "text": 0.1, "talk": 0.15}

Counts = dict[str, float]
Weights = dict[str, np.ndarray]


class Model(NamedTuple):
    source: str
    example: Callable[[Spell], Counts]
    labels: Sequence[str]
    shares: Sequence[float]
    pulls: Mapping[str, float]
    """How hard each kind of weight is pulled to its prior."""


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
    counts = counted(*descriptions.evidence(terms))
    pairs = wording.word_pairs(terms, "text")
    for feature, share in zip(pairs, descriptions.fading_shares(len(pairs)), strict=True):
        counts[feature] += share
    return counts


def talk_example(spell: Spell) -> Counts:
    terms = terms_of(words(spell.description), {})
    counts = counted(talk.clues_of(terms), repeat(1))
    for feature in talk.pairs_in(terms):
        counts[feature] += 1
    return counts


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


@cache
def word_vectors() -> Weights:
    rows = map(str.split, (CORPUS / "vectors.txt").read_text(encoding="utf-8").splitlines())
    vectors = {word: np.array([int(digit, 16) - 7.5 for digit in digits]) for word, digits in rows}
    return {word: vector / np.linalg.norm(vector) for word, vector in vectors.items()}


def fit(model: Model, spells: list[Spell], hunches: Weights) -> Weights:
    examples = list(map(model.example, spells))
    priors = hunches | read_priors(model)
    vectors = {f"{model.source}:word:{word}": vector for word, vector in word_vectors().items()}
    found = sorted({feature for example in examples for feature in example} | {*priors, *vectors})
    column = {feature: at for at, feature in enumerate(found)}
    cells = [(n, row, column[name]) for row, example in enumerate(examples) for name, n in example.items()]
    counts, *places = zip(*cells, strict=True)
    table = sparse.csr_array((counts, places), shape=(len(examples), len(found)))
    prior = np.array([priors.get(feature, np.zeros(len(model.labels))) for feature in found])
    # A weight is its prior, a shift of its own, and a shift that it shares with like words.
    own = np.array(
        [[model.pulls.get(feature.split(":")[1], model.pulls["role"]) ** -0.5] for feature in found]
    )
    likeness = np.zeros((len(found), len(next(iter(vectors.values())))))
    likeness[[column[feature] for feature in vectors]] = list(vectors.values())
    likeness *= model.pulls["like"] ** -0.5
    shifts = best_shifts(model, spells, table @ prior, table.multiply(own.T).tocsr(), table @ likeness)
    rows = prior + own * shifts[: len(found)] + likeness @ shifts[len(found) :]
    # Only the differences within a row matter, so most of its numbers can be near zero.
    rows -= np.median(rows, axis=1, keepdims=True)
    return {
        found[at]: rows[at] for at in np.flatnonzero(np.ptp(rows, axis=1) >= SMALLEST_SPREAD[model.source])
    }


def best_shifts(
    model: Model, spells: list[Spell], start: np.ndarray, own: sparse.csr_array, shared: np.ndarray
) -> np.ndarray:
    """The small weights for the columns of `own`, then of `shared`, that best mend the `start` scores."""
    credit = np.array([credit_of(spell, model.labels) for spell in spells])
    # Each label counts by its usual share, whatever its share of the corpus.
    gold = credit.argmax(axis=1)
    importance = (np.array(model.shares) * len(gold) / np.bincount(gold))[gold, None]
    split, labels = own.shape[1], len(model.labels)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shifts = flat.reshape(-1, labels)
        scores = np.log(model.shares) + start + own @ shifts[:split] + shared @ shifts[split:]
        odds = special.softmax(scores, axis=1)
        right = (odds * credit).sum(axis=1, keepdims=True)
        error = importance * odds * (right - credit) / (right + IDIOMS)
        slope = np.vstack([own.T @ error, shared.T @ error]) + shifts
        return flat @ flat / 2 - (importance * np.log(right + IDIOMS)).sum(), slope.ravel()

    zeros = np.zeros((split + shared.shape[1]) * labels)
    best = optimize.minimize(loss, zeros, jac=True, method="L-BFGS-B", tol=1e-4, options={"maxcor": 4})
    return np.asarray(best.x.reshape(-1, labels))


NAMES = Model("name", name_example, CATEGORIES, USUAL_SHARES, {"role": 4, "word": 0.7, "like": 2})
DESCRIPTIONS = Model(
    "text",
    text_example,
    CATEGORIES,
    USUAL_SHARES,
    {"role": 5, "word": 0.4, "like": 1.2, "words": 0.7, "stock": 30, "stock-main": 30},
)
TALK = Model(
    "talk",
    talk_example,
    ("magic", "talk"),
    talk.USUAL_SHARES,
    {"role": 3, "word": 0.7, "like": 0.4, "words": 2, "roles": 5},
)


def with_small_print(spells: list[Spell]) -> list[Spell]:
    """Each description again amid gestures, ranges and riders, which are thus learned to say nothing."""
    _, *sections = (CORPUS / "small_print.txt").read_text(encoding="utf-8").split("\n[")
    sentences = {heading[:-1]: lines for heading, *lines in map(str.splitlines, sections)}
    dice = Random(0)
    padded = []
    for spell in spells:
        if spell.description.endswith("."):
            before = dice.sample(sentences["before"], dice.random() < 0.3)
            after = dice.sample(sentences["after"], dice.randint(1, 3))
            padded.append(spell._replace(description=" ".join([*before, spell.description, *after])))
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


def narrated(described: list[Spell]) -> list[Spell]:
    """The descriptions that a player might say with no name, as examples of magic."""
    told = (spell for spell in described if not spell.name and spell.description[:2].lower() == "i ")
    return [Spell("", spell.description, "magic", "") for spell in told]


def main() -> None:
    described = training_spells("descriptions")
    weights = train(training_spells("names"), described)
    weights |= fit(TALK, training_spells("talk") + narrated(described), {})
    rows = (f"{feature}\t" + " ".join(f"{x + 0:g}" for x in row.round(2)) for feature, row in weights.items())
    WEIGHTS.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {WEIGHTS}")


if __name__ == "__main__":
    main()
