"""Reads a trained network's file: a vector for each sign, and the arrays of its layers."""

from collections.abc import Iterable
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float32]


class Trained:
    def __init__(self, name: str) -> None:
        with (files("adjudicator.lexicon") / name).open("rb") as file, np.load(file) as stored:
            self.arrays: dict[str, Numbers] = dict(stored)
        signs = self.arrays.pop("signs").tobytes().decode().split("\n")
        self._rows = dict(zip(signs, range(len(signs)), strict=True))
        self._vectors, self._scales = self.arrays.pop("vectors"), self.arrays.pop("scales")

    def vector_of(self, signs: Iterable[str]) -> Numbers:
        """The sum of their vectors, each of which is kept in whole numbers with a scale."""
        rows = [self._rows[sign] for sign in signs if sign in self._rows]
        return self._scales.take(rows) @ self._vectors.take(rows, axis=0)
