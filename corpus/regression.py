"""Fits a logistic regression on named signs, and writes it as one of the lexicon's weight files."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse, special

PULL, FAINTEST = 1.0, 0.05


class Example(NamedTuple):
    signs: dict[str, float]
    holds: bool
    importance: float = 1


def fit(examples: list[Example]) -> dict[str, float]:
    seen = Counter(sign for example in examples for sign in example.signs)
    column = {sign: at for at, sign in enumerate(sorted(sign for sign in seen if seen[sign] > 1))}
    cells = [
        (amount, row, column[sign])
        for row, example in enumerate(examples)
        for sign, amount in example.signs.items()
        if sign in column
    ]
    amounts, *places = zip(*cells, strict=True)
    table = sparse.csr_array((amounts, places), shape=(len(examples), len(column)))
    holds, importance = np.array([example[1:] for example in examples]).T

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ weights
        error = importance @ (np.logaddexp(0, odds) - holds * odds)
        slope = table.T @ (importance * (special.expit(odds) - holds))
        return error + PULL * weights @ weights / 2, slope + PULL * weights

    best = optimize.minimize(loss, np.zeros(len(column)), jac=True, method="L-BFGS-B")
    return {sign: weight for sign, weight in zip(column, best.x, strict=True) if abs(weight) >= FAINTEST}


def write_fitted(path: Path, header: str, examples: list[Example]) -> None:
    weights = fit(examples)
    rows = "".join(f"{sign}\t{weight:.2f}\n" for sign, weight in weights.items())
    path.write_text(header + rows, encoding="utf-8")
    print(f"Wrote {len(weights):,} weights to {path}")
