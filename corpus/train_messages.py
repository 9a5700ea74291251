"""Fits lexicon/message_weights.txt, a logistic regression: python corpus/train_messages.py

It learns from the texts that the grammar leaves in doubt, and reads the network, so it is trained last.
"""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from labelled import CORPUS, is_held_out, training_spells
from scipy import optimize, sparse, special

from adjudicator.language.reader import doubtful_signs

WEIGHTS = CORPUS.parent / "lexicon" / "message_weights.txt"
HEADER = "# How strongly each sign says that a message holds a spell. corpus/train_messages.py writes this.\n"
PULL, FAINTEST = 1.0, 0.05
# The network has learned these texts, and so is surer of them than it will be of any other.
SEEN_BY_NETWORK = 0.3
NAMES = 4_000


class Message(NamedTuple):
    text: str
    is_spell: bool
    importance: float = 1


def casts() -> Iterator[Message]:
    for path in sorted((CORPUS / "casts").glob("*.jsonl")):
        lines = [] if is_held_out(path) else path.read_text(encoding="utf-8").splitlines()
        # An unclear case may be chatter or a vague cast, so it teaches neither.
        yield from (
            Message(case["text"], True) for case in map(json.loads, lines) if case["kind"] != "unclear"
        )


def messages() -> Iterator[Message]:
    yield from casts()
    for folder, importance in ("messages", 1), ("talk", SEEN_BY_NETWORK):
        for said in training_spells(folder):
            yield Message(said.description, said.gold == "magic", importance)
    for spell in Random(0).sample(training_spells("names"), NAMES):
        yield Message(spell.name.lower(), True)
    for spell in training_spells("descriptions"):
        if not spell.name:
            yield Message(spell.description, True, SEEN_BY_NETWORK)


def fit(examples: list[tuple[dict[str, float], Message]]) -> dict[str, float]:
    seen = Counter(sign for signs, _ in examples for sign in signs)
    column = {sign: at for at, sign in enumerate(sorted(sign for sign in seen if seen[sign] > 1))}
    cells = [
        (amount, row, column[sign])
        for row, (signs, _) in enumerate(examples)
        for sign, amount in signs.items()
        if sign in column
    ]
    amounts, *places = zip(*cells, strict=True)
    table = sparse.csr_array((amounts, places), shape=(len(examples), len(column)))
    is_spell, importance = np.array([message[1:] for _, message in examples]).T

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ weights
        error = importance @ (np.logaddexp(0, odds) - is_spell * odds)
        slope = table.T @ (importance * (special.expit(odds) - is_spell))
        return error + PULL * weights @ weights / 2, slope + PULL * weights

    best = optimize.minimize(loss, np.zeros(len(column)), jac=True, method="L-BFGS-B")
    return {sign: weight for sign, weight in zip(column, best.x, strict=True) if abs(weight) >= FAINTEST}


def train_messages() -> None:
    weights = fit([(signs, message) for message in messages() if (signs := doubtful_signs(message.text))])
    rows = "".join(f"{sign}\t{weight:.2f}\n" for sign, weight in weights.items())
    WEIGHTS.write_text(HEADER + rows, encoding="utf-8")
    print(f"Wrote {len(weights):,} weights to {WEIGHTS}")


if __name__ == "__main__":
    train_messages()
