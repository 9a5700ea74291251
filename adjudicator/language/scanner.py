"""Tries every pattern of a grammar at once, with one bit of a large integer for each atom.

It reads backwards, so the state at a phrase says which patterns match from there on. A pattern's
last atom has its lowest bit, and above its first atom is its flag, which is set for a whole match.
The scanner does not count repeats, so it may flag a run that is longer than an atom allows.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple, Protocol

_TAG_SETS = 20_000


class Atom(NamedTuple):
    """From `least` to `most` phrases that have one of `tags`, or none of them if `negated`."""

    tags: frozenset[str]
    negated: bool
    least: int
    most: int


class Tagged(Protocol):
    tags: frozenset[str]


class Scanner:
    def __init__(self, patterns: Sequence[Sequence[Atom]]) -> None:
        self.flags: list[int] = []
        """The place of each pattern's flag among the bits."""
        self._named: dict[str, int] = {}
        self._negated = self._optional = self._repeating = self._last_atoms = 0
        self._atoms_met = lru_cache(_TAG_SETS)(self._atoms_met_by)
        place = 0
        for atoms in patterns:
            self._last_atoms |= 1 << place
            for atom in reversed(atoms):
                self._add(atom, 1 << place)
                place += 1
            self.flags.append(place)
            place += 1
        self._last_atoms |= ((self._last_atoms & self._optional) + self._optional) ^ self._optional

    def _add(self, atom: Atom, bit: int) -> None:
        for tag in atom.tags:
            self._named[tag] = self._named.get(tag, 0) | bit
        self._negated |= bit if atom.negated else 0
        self._optional |= 0 if atom.least else bit
        self._repeating |= bit if atom.most > 1 else 0

    def _atoms_met_by(self, tags: frozenset[str]) -> int:
        return reduce(or_, filter(None, map(self._named.get, tags)), 0) ^ self._negated

    def states(self, phrases: Sequence[Tagged]) -> list[int]:
        """The state at each phrase, and one more for the end."""
        states = [0] * len(phrases) + [self._last_atoms]
        self.refresh(phrases, states, len(phrases) - 1)
        return states

    def refresh(self, phrases: Sequence[Tagged], states: list[int], changed: int) -> None:
        """Work out the states again from a changed phrase backwards, as far as they differ."""
        atoms_met, last_atoms = self._atoms_met, self._last_atoms
        optional, repeating = self._optional, self._repeating
        state = states[changed + 1]
        for place in range(changed, -1, -1):
            taken = state & atoms_met(phrases[place].tags)
            state = taken << 1 | taken & repeating | last_atoms
            # The carry of a sum runs through any atoms that may be skipped.
            state |= ((state & optional) + optional) ^ optional
            if state == states[place]:
                return
            states[place] = state
