"""Fits lexicon/flavour_weights.txt, a logistic regression: python corpus/train_flavour.py

It reads the network, so it is trained after it.
"""

from labelled import CORPUS, training_spells
from regression import Example, write_fitted
from sentences import told

from adjudicator.language.meaning.flavour import measures_of, signs_of_term
from adjudicator.language.meaning.network import Weighing

WEIGHTS = CORPUS.parent / "lexicon" / "flavour_weights.txt"
HEADER = (
    "# How strongly each sign says that a description is only flavour. corpus/train_flavour.py writes this.\n"
)


def train_flavour() -> None:
    examples = []
    for folder in ("flavour", "descriptions"):
        for spell in training_spells(folder):
            if terms := told(spell.description):
                signs = {sign: 1.0 for term in terms for sign in signs_of_term(term) if sign}
                examples.append(Example(signs | measures_of(Weighing(terms)), folder == "flavour"))
    write_fitted(WEIGHTS, HEADER, examples)


if __name__ == "__main__":
    train_flavour()
