"""Weighs a sentence with the one-layer network in lexicon/network.npz.

Each of its detectors looks at three neighbouring terms at a time. The outputs, one for each category,
one for magic and one for a spell's name, are sums over each detector's best score and its mean score.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from adjudicator.language.meaning.signs import settings_of, signs_of
from adjudicator.language.meaning.terms import Term
from adjudicator.language.sign_vectors import Numbers, Trained

WINDOW = 3
# The mean is taken as if there were this many more terms, so that a few words do not count as a page.
EXTRA_TERMS = 4
_TERMS_KEPT = 10_000


@cache
def _network() -> Trained:
    """For each output, its "outputs" hold the weights of the best scores and then those of the mean ones."""
    return Trained("network.npz")


@lru_cache(_TERMS_KEPT)
def _votes(term: Term) -> bytes:
    """What a term adds to each detector from each place in a window. Bytes are the quickest to join."""
    network = _network()
    return bytes(network.vector_of(signs_of(term)).dot(network.arrays["detectors"]).data)


def _by_place_and_window(terms: Sequence[Term]) -> Numbers:
    """The votes of the term at each place of the window that is centred on each term."""
    votes = [*map(_votes, terms)]
    term, number = len(votes[0]), np.float32().itemsize
    place, blank = term // WINDOW, bytes(term * (WINDOW // 2))
    shape, strides = (WINDOW, len(terms), place // number), (term + place, term, number)
    return np.ndarray(shape, np.float32, b"".join([blank, *votes, blank]), strides=strides)


class Weighing:
    def __init__(self, terms: Sequence[Term]) -> None:
        arrays = _network().arrays
        self._votes = _by_place_and_window(terms)
        self._scores = scores = arrays["settings"].take(settings_of(terms), axis=0)
        for votes in self._votes:
            scores += votes
        np.maximum(scores, 0, out=scores)
        self._best, self._share = np.maximum.reduce(scores), 1 / (len(terms) + EXTRA_TERMS)
        pooled = np.concatenate((self._best, np.add.reduce(scores) * self._share))
        *self.categories, self.magic, self.name = (arrays["outputs"].dot(pooled) + arrays["biases"]).tolist()

    def margins(self, category: int, rival: int) -> list[float]:
        """How much each term did to put one category above another."""
        outputs = _network().arrays["outputs"]
        as_best, in_mean = (outputs[category] - outputs[rival]).reshape(2, -1)
        says = (self._scores == self._best) * as_best + in_mean * self._share
        says *= self._scores > 0
        before, centred, after = np.einsum("pwd,wd->pw", self._votes, says).tolist()
        return [*map(sum, zip([*before[1:], 0], centred, [0, *after[:-1]], strict=True))]
