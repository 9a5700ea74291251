"""Fits lexicon/flavour_weights.txt, a logistic regression: python corpus/train_flavour.py"""

from collections.abc import Iterator, Sequence

from labelled import CORPUS, training_spells
from regression import Example, write_fitted
from sentences import told

from adjudicator.language.meaning.flavour import EVERY_TEXT, sentences_of, signs_of_term
from adjudicator.language.meaning.terms import Term

WEIGHTS = CORPUS.parent / "lexicon" / "flavour_weights.txt"
HEADER = (
    "# How strongly each sign says that a sentence is only flavour. corpus/train_flavour.py writes this.\n"
)


def signs_in(terms: Sequence[Term]) -> dict[str, float]:
    signs = (sign for term in terms for sign in signs_of_term(term) if sign)
    return dict.fromkeys((EVERY_TEXT, *signs), 1)


def examples() -> Iterator[Example]:
    """Each sentence of flavour is flavour, but only the whole of a description is sure to tell an effect."""
    for spell in training_spells("flavour"):
        yield from (Example(signs_in(sentence), True) for sentence in sentences_of(told(spell.description)))
    for spell in training_spells("descriptions"):
        yield Example(signs_in(told(spell.description)), False)


def train_flavour() -> None:
    write_fitted(WEIGHTS, HEADER, list(examples()))


if __name__ == "__main__":
    train_flavour()
