"""Fits lexicon/bearings.npz, which adjudicator/language/bearing reads: python corpus/train_bearings.py"""

from collections import Counter
from random import Random

import numpy as np
import torch
from labelled import CORPUS
from marked import UNKNOWN
from sign_tables import SignTable, dropped, one_cycle
from torch import Tensor, nn
from torch.nn import functional
from wordy_messages import Message, messages

from adjudicator.language.bearing.network import CHOICES, LAYERS, ODDS

BEARINGS = CORPUS.parent / "lexicon" / "bearings.npz"
WIDTH, MOST_SIGNS, LEAST_SEEN = 64, 24, 3
EPOCHS, BATCH, LEARNING_RATE, DECAY = 20, 64, 4e-3, 0.1
OTHERS_IN_A_PASS = 26_000
HIDE_VECTOR, HIDE_SIGN = 0.2, 0.1


class Network(nn.Module):
    def __init__(self, shown: list[Message]) -> None:
        super().__init__()
        seen = Counter(sign for message in shown for signs in message.signs for sign in signs[1:])
        self.table = SignTable([sign for sign in seen if sign and seen[sign] >= LEAST_SEEN], WIDTH)
        self.layers = nn.ModuleList(
            nn.GRU(WIDTH * (1 + bool(layer)), WIDTH, batch_first=True, bidirectional=True)
            for layer in range(LAYERS)
        )
        self.outputs = nn.Linear(2 * WIDTH, ODDS + sum(map(len, CHOICES)))

    def encoded(self, message: Message) -> tuple[Tensor, Tensor]:
        rows = []
        for entry, *signs in message.signs:
            known = [*filter(None, map(self.table.sign_rows.get, signs)), *[0] * MOST_SIGNS]
            rows.append([self.table.vector_rows.get(entry, 0), *known[:MOST_SIGNS]])
        return torch.tensor(rows), torch.tensor(message.answers)

    def forward(self, rows: Tensor) -> Tensor:
        vectors, signs = rows[..., 0], rows[..., 1:]
        shown = (signs > 0) & (torch.rand(signs.shape) > HIDE_SIGN)
        words = self.table(vectors * (torch.rand(vectors.shape) > HIDE_VECTOR), signs, shown.float())
        for layer in self.layers:
            words, _ = layer(dropped(words))
        return self.outputs(dropped(words))

    def arrays(self) -> dict[str, np.ndarray]:
        tensors = {"outputs": self.outputs.weight.T, "output_biases": self.outputs.bias}
        for at, layer in enumerate(self.layers):
            inputs, loops, biases, loop_biases = map(torch.stack, zip(*layer.all_weights, strict=True))
            tensors |= {f"inputs{at}": inputs.mT, f"biases{at}": biases[:, None]}
            tensors |= {f"loops{at}": loops.mT, f"loop_biases{at}": loop_biases[:, None]}
        return self.table.arrays(tensors)


def loss_of(scores: Tensor, answers: Tensor) -> Tensor:
    odds, *choices = scores.split([ODDS, *map(len, CHOICES)], dim=1)
    holds = answers[:, :ODDS]
    loss = functional.binary_cross_entropy_with_logits(odds, holds.float(), holds != UNKNOWN, reduction="sum")
    for choice, right in zip(choices, answers[:, ODDS:].T, strict=True):
        loss += functional.cross_entropy(choice, right, ignore_index=UNKNOWN, reduction="sum")
    return loss / len(scores)


def train_bearings() -> None:
    torch.manual_seed(0)
    dice, shown = Random(0), messages()
    network = Network(shown[0])
    own, others = ([*map(network.encoded, part)] for part in shown)
    starts = range(0, len(own) + OTHERS_IN_A_PASS, BATCH)
    step = one_cycle(network, LEARNING_RATE, DECAY, EPOCHS * len(starts), steepest=1)
    for epoch in range(1, EPOCHS + 1):
        # Like lengths go together, so that little of a batch is padding.
        examples = own + dice.sample(others, OTHERS_IN_A_PASS)
        examples.sort(key=lambda example: len(example[0]) + dice.random())
        for start in dice.sample(starts, len(starts)):
            rows, answers = zip(*examples[start : start + BATCH], strict=True)
            scores = network(nn.utils.rnn.pad_sequence([*rows], batch_first=True))
            padded = nn.utils.rnn.pad_sequence([*answers], batch_first=True, padding_value=UNKNOWN)
            step(loss_of(scores.flatten(end_dim=1), padded.flatten(end_dim=1)))
        print(f"Pass {epoch} of {EPOCHS}", end="\r", flush=True)
    np.savez(BEARINGS, **network.arrays())
    print(f"Wrote a network trained on {len(own):,} messages to {BEARINGS}")


if __name__ == "__main__":
    train_bearings()
