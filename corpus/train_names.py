"""Fits lexicon/weights.txt: a logistic regression over the clues in a name.

Each weight is pulled towards what corpus/priors.txt says of it, so a rule that the corpus seldom
shows still holds. Words that corpus/vectors.txt finds alike share what is learned of them, so a word
that the corpus never shows has a weight too.
"""

from collections import Counter, defaultdict
from itertools import product

import numpy as np
from labelled import CORPUS, Spell
from scipy import optimize, sparse, special
from vectors import read_vectors

from adjudicator.language.meaning import names
from adjudicator.language.meaning.clues import USUAL_SCORES, USUAL_SHARES, features
from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.tokens import words
from adjudicator.rules.tracks import CATEGORIES

WEIGHTS = CORPUS.parent / "lexicon" / "weights.txt"
HEADER = f"""\
# Written by corpus/train.py; edit corpus/priors.txt or the corpus, not this file.
# Columns: feature, then {" ".join(CATEGORIES)}.

"""
# Some labels follow from no rule (Dirt Nap is damage). This caps how far one can bend the rules.
IDIOMS = 0.02
# How hard a weight is pulled to its prior, and how hard the shift that it shares with like words is.
ROLE_PULL, WORD_PULL, LIKENESS_PULL = 4, 0.7, 1
# A row whose numbers differ by less than this is left out, which keeps the file quick to load.
SMALLEST_SPREAD = 0.2

Weights = dict[str, np.ndarray]


def example(spell: Spell) -> Counter[str]:
    clues = names.clues_of(names.parse(terms_of(words(spell.name), {})))
    return Counter(feature for clue in clues for feature in features(clue))


def read_priors() -> Weights:
    priors: Weights = defaultdict(lambda: np.zeros(len(CATEGORIES)))
    for line in (CORPUS / "priors.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            slots, label, amount, *senses = line.split()
            for slot, sense in product(slots.split(","), senses):
                priors[f"{slot}:{sense}"][CATEGORIES.index(label)] += float(amount)
    return dict(priors)


def fit(spells: list[Spell]) -> Weights:
    examples, priors, vectors = [*map(example, spells)], read_priors(), read_vectors()
    found = sorted({feature for example in examples for feature in example} | {*priors, *vectors})
    column = {feature: at for at, feature in enumerate(found)}
    cells = [(n, row, column[name]) for row, example in enumerate(examples) for name, n in example.items()]
    counts, *places = zip(*cells, strict=True)
    table = sparse.csr_array((counts, places), shape=(len(examples), len(found)))
    prior = np.array([priors.get(feature, np.zeros(len(CATEGORIES))) for feature in found])
    # A weight is its prior, a shift of its own, and a shift that it shares with like words.
    own = np.array([[ROLE_PULL if ":" in feature else WORD_PULL] for feature in found]) ** -0.5
    likeness, worded = np.array([*vectors.values()]) * LIKENESS_PULL**-0.5, [column[word] for word in vectors]
    shifts = best_shifts(spells, table @ prior, table.multiply(own.T).tocsr(), table[:, worded] @ likeness)
    rows = prior + own * shifts[: len(found)]
    rows[worded] += likeness @ shifts[len(found) :]
    # Only the differences within a row matter, so most of its numbers can be near zero.
    rows -= np.median(rows, axis=1, keepdims=True)
    return {found[at]: rows[at] for at in np.flatnonzero(np.ptp(rows, axis=1) >= SMALLEST_SPREAD)}


def best_shifts(
    spells: list[Spell], start: np.ndarray, own: sparse.csr_array, shared: np.ndarray
) -> np.ndarray:
    """The small weights for the columns of `own`, then of `shared`, that best mend the `start` scores."""
    credit = np.array([spell.credit for spell in spells])
    # Each label counts by its usual share, whatever its share of the corpus.
    gold = credit.argmax(axis=1)
    importance = (np.array(USUAL_SHARES) * len(gold) / np.bincount(gold))[gold, None]
    split, labels = own.shape[1], len(CATEGORIES)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shifts = flat.reshape(-1, labels)
        odds = special.softmax(USUAL_SCORES + start + own @ shifts[:split] + shared @ shifts[split:], axis=1)
        right = (odds * credit).sum(axis=1, keepdims=True)
        error = importance * odds * (right - credit) / (right + IDIOMS)
        slope = np.vstack([own.T @ error, shared.T @ error]) + shifts
        return flat @ flat / 2 - (importance * np.log(right + IDIOMS)).sum(), slope.ravel()

    zeros = np.zeros((split + shared.shape[1]) * labels)
    best = optimize.minimize(loss, zeros, jac=True, method="L-BFGS-B", tol=1e-4, options={"maxcor": 4})
    return np.asarray(best.x.reshape(-1, labels))


def train_names(named: list[Spell]) -> None:
    weights = fit(named)
    rows = (f"{feature}\t" + " ".join(f"{x + 0:g}" for x in row.round(2)) for feature, row in weights.items())
    WEIGHTS.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights):,} weights to {WEIGHTS}")
