"""Reads a message both ways with the recurrent network in lexicon/bearings.npz, a two-layer GRU."""

from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from adjudicator.language.bearing.signs import Signs, of_places, of_word
from adjudicator.language.grammar import Phrases
from adjudicator.language.passage import Passage
from adjudicator.language.sign_vectors import Numbers, Trained
from adjudicator.language.vocabulary import WORD_CACHE
from adjudicator.rules.tracks import TRACKS

LAYERS, _GATES = 2, 3
_PARTS = ("inputs", "biases", "loops", "loop_biases")
REST = 0
AMOUNTS = (REST, 1, 2, 3, 4, 5)
COUNTED = ("", "ROLLS", "TOTAL", "TARGETS")
# The network's outputs are five log odds, and then the scores of three choices.
ODDS, CHOICES = 5, (TRACKS, AMOUNTS, COUNTED)
_CHOICE_COLUMNS = [*pairwise(accumulate(map(len, CHOICES), initial=ODDS))]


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


def _by_gate(both: Numbers) -> Numbers:
    """From a table for each direction to one whose columns go by gate, and within a gate by direction."""
    rows = both.shape[1]
    return both.reshape(2, rows, _GATES, -1).transpose(1, 2, 0, 3).reshape(rows, -1)


@cache
def _layer(at: int) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """Both directions loop through one matrix, since a step costs more to start than to work out."""
    inputs, biases, loops, loop_biases = (trained().arrays[f"{part}{at}"] for part in _PARTS)
    blank = np.zeros_like(loops[0])
    apart = np.array([np.concatenate([loops[0], blank]), np.concatenate([blank, loops[1]])])
    return inputs, biases, _by_gate(apart), _by_gate(loop_biases)[0]


def _both_ways(words: Numbers, layer: int) -> Numbers:
    inputs, biases, loops, loop_biases = _layer(layer)
    steps, size = _by_gate(np.array([words, words[::-1]]) @ inputs + biases), len(loops)
    states = [state := np.zeros(size, np.float32)]
    half = np.full(2 * size, 0.5, np.float32)
    for gating, news in zip(steps[:, : 2 * size], steps[:, 2 * size :], strict=True):
        looped = state.dot(loops) + loop_biases
        gates = np.tanh((gating + looped[: 2 * size]) * half) * half + half  # the sigmoid
        fresh = np.tanh(news + gates[:size] * looped[2 * size :])
        states.append(state := fresh + gates[size:] * (state - fresh))
    forward, backward = np.array(states[1:]).reshape(-1, 2, size // 2).swapaxes(0, 1)
    return np.concatenate([forward, backward[::-1]], axis=1)


def bearings_of(passage: Passage, phrases: Phrases, name: range) -> Bearings:
    words = np.array([_vector(of_word(token.word)) for token in passage.tokens])
    words += [*map(_vector, of_places(passage, phrases, name))]
    for layer in range(LAYERS):
        words = _both_ways(words, layer)
    scores = words @ trained().arrays["outputs"] + trained().arrays["output_biases"]
    spell, aside, named, shared, opens = scores[:, :ODDS].T.tolist()
    tracks, amounts, counted = (scores[:, first:end] for first, end in _CHOICE_COLUMNS)
    return Bearings(spell, aside, named, shared, opens, tracks, amounts, counted)


def log_chances(scores: Numbers) -> list[float]:
    """For the choices of some tokens, taken together."""
    mean = scores.mean(axis=0)
    return [*map(float, mean - np.logaddexp.reduce(mean))]
