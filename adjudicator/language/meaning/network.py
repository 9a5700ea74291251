"""Weighs a sentence with the one-layer network in lexicon/network.npz.

Each of its detectors looks at five neighbouring terms at a time, and keeps its best score anywhere in
the sentence. The outputs are sums over the detectors: one for each category, and one for magic.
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
WINDOW = 5
_TERMS_KEPT = 4_000


class _Network(NamedTuple):
    rows: dict[str, int]
    vectors: NDArray[np.int8]
    """A row for each sign, to be multiplied by its scale."""
    scales: Numbers
    detectors: Numbers
    settings: Numbers
    outputs: Numbers
    biases: Numbers


@cache
def _network() -> _Network:
    with (files("adjudicator.lexicon") / "network.npz").open("rb") as file, np.load(file) as arrays:
        signs = arrays["signs"].item().decode().split("\n")
        rows = dict(zip(signs, range(len(signs)), strict=True))
        return _Network(rows, *(arrays[name] for name in _Network._fields[1:]))


@lru_cache(_TERMS_KEPT)
def _votes(term: Term) -> Numbers:
    """What a term adds to each detector, for the windows centred from two terms before it to two after."""
    network = _network()
    rows = [network.rows[sign] for sign in signs_of(term) if sign in network.rows]
    vector = network.scales.take(rows) @ network.vectors.take(rows, axis=0)
    return (vector @ network.detectors).reshape(WINDOW, -1)


class Weighing:
    def __init__(self, terms: Sequence[Term]) -> None:
        network, count = _network(), len(terms)
        # The blank rows at each end let every window take five terms.
        blank = [np.zeros_like(_votes(terms[0]))] * (WINDOW // 2)
        self._votes = np.array([*blank, *map(_votes, terms), *blank])
        self._windows = network.settings.take(settings_of(terms), axis=0)
        for shift in range(WINDOW):
            self._windows += self._votes[shift : shift + count, WINDOW - 1 - shift]
        self._best = np.maximum(self._windows.max(axis=0), 0)
        *self.categories, self.magic = (network.outputs @ self._best + network.biases).tolist()

    def margins(self, category: int, rival: int) -> list[float]:
        """How much each term did to put one category above another."""
        outputs = _network().outputs
        says = (outputs[category] - outputs[rival]) * (self._best > 0)
        shifts, detectors = np.indices((WINDOW, len(says)), sparse=True)
        places = self._windows.argmax(axis=0) + shifts
        shares = self._votes[places, WINDOW - 1 - shifts, detectors] * says
        margins = np.bincount(places.ravel(), shares.ravel(), len(self._votes))
        return list(margins[WINDOW // 2 : -(WINDOW // 2)].tolist())
