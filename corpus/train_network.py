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
from torch import Tensor, nn
from torch.nn import functional
from vectors import DIMENSIONS, read_vectors

from adjudicator.language.meaning.clues import USUAL_SCORES, USUAL_SHARES
from adjudicator.language.meaning.network import EXTRA_TERMS, WINDOW
from adjudicator.language.meaning.signs import PLACES, SCOPES, settings_of, signs_of
from adjudicator.rules.tracks import CATEGORIES

NETWORK = CORPUS.parent / "lexicon" / "network.npz"
WIDTH, DETECTORS = 64, 256
EPOCHS, BATCH, LEARNING_RATE, DECAY = 24, 96, 3e-3, 0.2
DROPOUT = 0.2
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


def dropped(values: Tensor, training: bool) -> Tensor:
    """Several times as fast on a CPU as the library's own dropout."""
    return values * ((torch.rand_like(values) > DROPOUT) / (1 - DROPOUT)) if training else values


class Network(nn.Module):
    def __init__(self, sentences: list[Sentence]) -> None:
        super().__init__()
        vectors = read_vectors()
        seen = Counter(sign for sentence in sentences for term in sentence.terms for sign in signs_of(term))
        self.vector_rows = {word: row for row, word in enumerate(vectors, 1)}
        self.sign_rows = {sign: row for row, sign in enumerate((s for s in seen if s and seen[s] > 1), 1)}
        self.vectors = torch.tensor(np.array([np.zeros(DIMENSIONS), *vectors.values()])).float()
        self.vectors *= DIMENSIONS**0.5
        self.narrowing = nn.Linear(DIMENSIONS, WIDTH, bias=False)
        self.signs = nn.EmbeddingBag(len(self.sign_rows) + 1, WIDTH, mode="sum")
        nn.init.normal_(self.signs.weight, std=0.05)
        self.detectors = nn.Linear(WINDOW * WIDTH, DETECTORS)
        self.places = nn.Parameter(torch.zeros(len(PLACES), 1, DETECTORS))
        self.scopes = nn.Parameter(torch.zeros(1, len(SCOPES), DETECTORS))
        self.outputs = nn.Linear(2 * DETECTORS, len(CATEGORIES) + 2)

    def encoded(self, sentence: Sentence) -> Tensor:
        signs = map(signs_of, sentence.terms)
        return torch.tensor(
            [
                [self.vector_rows.get(own[0], 0), *(self.sign_rows.get(sign, 0) for sign in own), setting, 1]
                for own, setting in zip(signs, settings_of(sentence.terms), strict=True)
            ]
        )

    def settings(self) -> Tensor:
        return (self.places + self.scopes).flatten(end_dim=1)

    def forward(self, batch: Batch) -> Tensor:
        vectors, shown = batch.vectors, (batch.signs > 0).float()
        if self.training:
            word, own, role = torch.rand(3, *vectors.shape)
            vectors = vectors * (word > HIDE_WORD)
            shown[..., 0] *= (word > HIDE_WORD) & (own > HIDE_OWN)
            shown[..., 1:4] *= ((word > HIDE_WORD / 2) & (role > HIDE_ROLE))[..., None]
        signs = self.signs(batch.signs.flatten(end_dim=1), per_sample_weights=shown.flatten(end_dim=1))
        terms = self.narrowing(self.vectors[vectors]) + signs.unflatten(0, vectors.shape)
        padded = functional.pad(dropped(terms, self.training), (0, 0, WINDOW // 2, WINDOW // 2))
        windows = torch.cat([padded[:, at : at + vectors.shape[1]] for at in range(WINDOW)], dim=2)
        scores = self.detectors(windows) + functional.embedding(batch.settings, self.settings())
        scores = scores.relu() * batch.present[..., None]
        mean = scores.sum(dim=1) / (batch.present.sum(dim=1, keepdim=True) + EXTRA_TERMS)
        return self.outputs(dropped(torch.cat([scores.max(dim=1).values, mean], dim=1), self.training))

    def arrays(self) -> dict[str, np.ndarray]:
        """Each word's two vectors become one, kept in whole numbers with a scale."""
        signs = sorted({*self.vector_rows, *self.sign_rows})
        own = self.signs.weight.index_fill(0, torch.tensor(0), 0)[[self.sign_rows.get(s, 0) for s in signs]]
        vectors = own + self.narrowing(self.vectors[[self.vector_rows.get(sign, 0) for sign in signs]])
        scales = vectors.abs().amax(dim=1) / 127
        detectors = self.detectors.weight.view(DETECTORS, WINDOW, WIDTH).permute(2, 1, 0)
        tensors = {
            "vectors": (vectors / scales[:, None]).round().to(torch.int8),
            "scales": scales,
            "detectors": detectors.reshape(WIDTH, -1),
            "settings": self.settings() + self.detectors.bias,
            "outputs": self.outputs.weight,
            "biases": self.outputs.bias,
        }
        numbers = {name: tensor.detach().numpy() for name, tensor in tensors.items()}
        return {"signs": np.array("\n".join(signs).encode()), **numbers}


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
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, EPOCHS * len(starts), pct_start=0.1, anneal_strategy="linear"
    )
    for epoch in range(1, EPOCHS + 1):
        # Like lengths go together, so that little of a batch is padding.
        examples.sort(key=lambda example: len(example[0]) * dice.uniform(0.9, 1.1))
        for start in dice.sample(starts, len(starts)):
            batch = batch_of(examples[start : start + BATCH])
            optimiser.zero_grad()
            loss_of(network(batch), batch).backward()
            optimiser.step()
            schedule.step()
        print(f"Pass {epoch} of {EPOCHS}", end="\r", flush=True)
    np.savez(NETWORK, **network.arrays())
    print(f"Wrote a network trained on {len(sentences):,} sentences to {NETWORK}")
