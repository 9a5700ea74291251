"""Reads a message both ways with the recurrent network in lexicon/bearings.npz, a two-layer GRU."""

from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from adjudicator.language.bearing.signs import Signs, of_places, of_word
from adjudicator.language.grammar import Phrases
from adjudicator.language.passage import Passage
from adjudicator.language.sign_vectors import Numbers, Trained
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.rules.tracks import TRACKS

LAYERS = 2
REST = 0
AMOUNTS = (REST, 1, 2, 3, 4, 5)
COUNTED = ("", "ROLLS", "TOTAL", "TARGETS")
# The network's outputs are five log odds, and then the scores of three choices.
ODDS, CHOICES = 5, (TRACKS, AMOUNTS, COUNTED)


class Bearings(NamedTuple):
    """One entry for each token."""

    spell: list[float]
    """That its message holds a spell."""
    aside: list[float]
    named: list[float]
    shared: list[float]
    """That it is among words that give pushes to a track."""
    opens: list[float]
    """That it is the first of those."""
    tracks: Numbers
    amounts: Numbers
    counted: Numbers
    """What it counts, if it is a number."""


@cache
def trained() -> Trained:
    return Trained("bearings.npz")


@lru_cache(WORD_CACHE)
def _vector(signs: Signs) -> Numbers:
    return trained().vector_of(signs)


def _both_ways(words: Numbers, layer: int) -> Numbers:
    """The two directions take their steps together, since a step costs more to start than to work out."""
    arrays = trained().arrays
    inputs, biases, loops, loop_biases = (
        arrays[f"{part}{layer}"] for part in ("inputs", "biases", "loops", "loop_biases")
    )
    width = loops.shape[1]
    steps = (np.stack([words, words[::-1]]) @ inputs + biases).swapaxes(0, 1)[:, :, None]
    state = np.zeros((2, 1, width), np.float32)
    states = []
    for gating, news in zip(steps[..., : 2 * width], steps[..., 2 * width :], strict=True):
        looped = state @ loops + loop_biases
        gates = np.tanh((gating + looped[..., : 2 * width]) / 2) / 2 + 0.5
        fresh = np.tanh(news + gates[..., :width] * looped[..., 2 * width :])
        states.append(state := fresh + gates[..., width:] * (state - fresh))
    forward, backward = np.concatenate(states, axis=1)
    return np.concatenate([forward, backward[::-1]], axis=1)


def bearings_of(passage: Passage, phrases: Phrases, name: range) -> Bearings:
    words = np.array([_vector(of_word(token.word)) for token in passage.tokens])
    words += [*map(_vector, of_places(passage, phrases, name))]
    for layer in range(LAYERS):
        words = _both_ways(words, layer)
    scores = words @ trained().arrays["outputs"] + trained().arrays["output_biases"]
    odds, tracks, amounts, counted = np.split(
        scores, [*accumulate(map(len, CHOICES[:-1]), initial=ODDS)], axis=1
    )
    spell, aside, named, shared, opens = odds.T.tolist()
    return Bearings(spell, aside, named, shared, opens, tracks, amounts, counted)


def log_chances(scores: Numbers) -> list[float]:
    """For the choices of some tokens, taken together."""
    mean = scores.mean(axis=0)
    return [*map(float, mean - np.logaddexp.reduce(mean))]
