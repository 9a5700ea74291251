"""Weighs a sentence with the one-layer network in lexicon/network.npz.

Each of its detectors looks at three neighbouring terms at a time. The outputs, one for each category,
one for magic and one for a spell's name, are sums over each detector's best score and its mean score.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from adjudicator.language.meaning.signs import settings_of, signs_of
from adjudicator.language.meaning.terms import Term

Numbers = NDArray[np.float32]
WINDOW = 3
# The mean is taken as if there were this many more terms, so that a few words do not count as a page.
EXTRA_TERMS = 4
_TERMS_KEPT = 10_000


class _Network(NamedTuple):
    rows: dict[str, int]
    vectors: NDArray[np.int8]
    """A row for each sign, to be multiplied by its scale."""
    scales: Numbers
    detectors: Numbers
    settings: Numbers
    outputs: Numbers
    """For each output, the weights of the best scores and those of the mean scores."""
    biases: Numbers


@cache
def _network() -> _Network:
    with (files("adjudicator.lexicon") / "network.npz").open("rb") as file, np.load(file) as arrays:
        signs = arrays["signs"].item().decode().split("\n")
        rows = dict(zip(signs, range(len(signs)), strict=True))
        return _Network(rows, *(arrays[name] for name in _Network._fields[1:]))


@lru_cache(_TERMS_KEPT)
def _votes(term: Term) -> bytes:
    """What a term adds to each detector from each place in a window. Bytes are the quickest to join."""
    network = _network()
    rows = [network.rows[sign] for sign in signs_of(term) if sign in network.rows]
    vector = network.scales.take(rows) @ network.vectors.take(rows, axis=0)
    return bytes(vector.dot(network.detectors).data)


def _by_place_and_window(terms: Sequence[Term]) -> Numbers:
    """The votes of the term at each place of the window that is centred on each term."""
    votes = [*map(_votes, terms)]
    term, number = len(votes[0]), np.float32().itemsize
    place, blank = term // WINDOW, bytes(term * (WINDOW // 2))
    shape, strides = (WINDOW, len(terms), place // number), (term + place, term, number)
    return np.ndarray(shape, np.float32, b"".join([blank, *votes, blank]), strides=strides)


class Weighing:
    def __init__(self, terms: Sequence[Term]) -> None:
        network = _network()
        self._votes = _by_place_and_window(terms)
        self._scores = scores = network.settings.take(settings_of(terms), axis=0)
        for votes in self._votes:
            scores += votes
        np.maximum(scores, 0, out=scores)
        self._best, self._share = np.maximum.reduce(scores), 1 / (len(terms) + EXTRA_TERMS)
        pooled = np.concatenate((self._best, np.add.reduce(scores) * self._share))
        *self.categories, self.magic, self.name = (network.outputs.dot(pooled) + network.biases).tolist()

    def margins(self, category: int, rival: int) -> list[float]:
        """How much each term did to put one category above another."""
        outputs = _network().outputs
        as_best, in_mean = (outputs[category] - outputs[rival]).reshape(2, -1)
        says = (self._scores == self._best) * as_best + in_mean * self._share
        says *= self._scores > 0
        before, centred, after = np.einsum("pwd,wd->pw", self._votes, says).tolist()
        return [*map(sum, zip([*before[1:], 0], centred, [0, *after[:-1]], strict=True))]
