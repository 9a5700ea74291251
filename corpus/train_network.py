"""Fits lexicon/network.npz, which adjudicator/language/meaning/network.py reads.

A word's vector starts from corpus/vectors.txt, so words that the corpus never shows are read like
their neighbours. Signs are hidden at random, so a word that has only a role is still understood.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from labelled import CORPUS
from sentences import UNKNOWN, Sentence
from sign_tables import SignTable, dropped, one_cycle
from torch import Tensor, nn
from torch.nn import functional

from adjudicator.language.meaning.clues import USUAL_SCORES, USUAL_SHARES
from adjudicator.language.meaning.network import EXTRA_TERMS, WINDOW
from adjudicator.language.meaning.signs import PLACES, SCOPES, settings_of, signs_of
from adjudicator.rules.tracks import CATEGORIES

NETWORK = CORPUS.parent / "lexicon" / "network.npz"
WIDTH, DETECTORS = 64, 256
EPOCHS, BATCH, LEARNING_RATE, DECAY = 24, 96, 3e-3, 0.2
# How often a word is hidden, what was learned of it beyond its vector, and its role.
HIDE_WORD, HIDE_OWN, HIDE_ROLE = 0.12, 0.5, 0.15
# The share of each label that is taken to be in doubt, and the least that a right answer is held to.
SMOOTHING, IDIOMS = 0.03, 0.003


class Batch(NamedTuple):
    """Sentences of about one length. Row 0 of a table is for padding and for what it lacks."""

    vectors: Tensor
    signs: Tensor
    settings: Tensor
    present: Tensor
    credit: Tensor
    is_idle: Tensor
    is_magic: Tensor
    is_name: Tensor


class Network(nn.Module):
    def __init__(self, sentences: list[Sentence]) -> None:
        super().__init__()
        seen = Counter(sign for sentence in sentences for term in sentence.terms for sign in signs_of(term))
        self.table = SignTable((sign for sign in seen if sign and seen[sign] > 1), WIDTH)
        self.detectors = nn.Linear(WINDOW * WIDTH, DETECTORS)
        self.places = nn.Parameter(torch.zeros(len(PLACES), 1, DETECTORS))
        self.scopes = nn.Parameter(torch.zeros(1, len(SCOPES), DETECTORS))
        self.outputs = nn.Linear(2 * DETECTORS, len(CATEGORIES) + 2)

    def encoded(self, sentence: Sentence) -> Tensor:
        signs, vector_rows, rows = map(signs_of, sentence.terms), self.table.vector_rows, self.table.sign_rows
        return torch.tensor(
            [
                [vector_rows.get(own[0], 0), *(rows.get(sign, 0) for sign in own), setting, 1]
                for own, setting in zip(signs, settings_of(sentence.terms), strict=True)
            ]
        )

    def settings(self) -> Tensor:
        return (self.places + self.scopes).flatten(end_dim=1)

    def forward(self, batch: Batch) -> Tensor:
        vectors, shown = batch.vectors, (batch.signs > 0).float()
        word, own, role = torch.rand(3, *vectors.shape)
        shown[..., 0] *= (word > HIDE_WORD) & (own > HIDE_OWN)
        shown[..., 1:4] *= ((word > HIDE_WORD / 2) & (role > HIDE_ROLE))[..., None]
        terms = self.table(vectors * (word > HIDE_WORD), batch.signs, shown)
        padded = functional.pad(dropped(terms), (0, 0, WINDOW // 2, WINDOW // 2))
        windows = torch.cat([padded[:, at : at + vectors.shape[1]] for at in range(WINDOW)], dim=2)
        scores = self.detectors(windows) + functional.embedding(batch.settings, self.settings())
        scores = scores.relu() * batch.present[..., None]
        mean = scores.sum(dim=1) / (batch.present.sum(dim=1, keepdim=True) + EXTRA_TERMS)
        return self.outputs(dropped(torch.cat([scores.max(dim=1).values, mean], dim=1)))

    def arrays(self) -> dict[str, np.ndarray]:
        detectors = self.detectors.weight.view(DETECTORS, WINDOW, WIDTH).permute(2, 1, 0)
        tensors = {
            "detectors": detectors.reshape(WIDTH, -1),
            "settings": self.settings() + self.detectors.bias,
            "outputs": self.outputs.weight,
            "biases": self.outputs.bias,
        }
        return self.table.arrays(tensors)


def batch_of(examples: list[tuple[Tensor, Sentence]]) -> Batch:
    rows = nn.utils.rnn.pad_sequence([encoded for encoded, _ in examples], batch_first=True)
    answers = [sentence[1:] for _, sentence in examples]
    labels = (torch.tensor(column, dtype=torch.float) for column in zip(*answers, strict=True))
    return Batch(rows[..., 0], rows[..., 1:-2], rows[..., -2], rows[..., -1], *labels)


def loss_of(outputs: Tensor, batch: Batch) -> Tensor:
    chances = (outputs[:, :-2] + torch.tensor(USUAL_SCORES)).log_softmax(dim=1)
    right = ((chances.exp() * batch.credit).sum(dim=1) + IDIOMS).log()
    category = ((1 - SMOOTHING) * right + SMOOTHING * chances.mean(dim=1)) * batch.credit.amax(dim=1)
    idle = chances @ torch.tensor(USUAL_SHARES) * batch.is_idle
    kinds = torch.stack([batch.is_magic, batch.is_name], dim=1)
    kind = functional.binary_cross_entropy_with_logits(outputs[:, -2:], kinds, kinds != UNKNOWN)
    return 2 * kind - (category + idle).mean()


def train_network(sentences: list[Sentence]) -> None:
    torch.manual_seed(0)
    dice, network = Random(0), Network(sentences)
    examples = [(network.encoded(sentence), sentence) for sentence in sentences]
    starts = list(range(0, len(examples), BATCH))
    step = one_cycle(network, LEARNING_RATE, DECAY, EPOCHS * len(starts))
    for epoch in range(1, EPOCHS + 1):
        # Like lengths go together, so that little of a batch is padding.
        examples.sort(key=lambda example: len(example[0]) * dice.uniform(0.9, 1.1))
        for start in dice.sample(starts, len(starts)):
            batch = batch_of(examples[start : start + BATCH])
            step(loss_of(network(batch), batch))
        print(f"Pass {epoch} of {EPOCHS}", end="\r", flush=True)
    np.savez(NETWORK, **network.arrays())
    print(f"Wrote a network trained on {len(sentences):,} sentences to {NETWORK}")
