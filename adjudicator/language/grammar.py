"""Applies the small rules of lexicon/grammar/rules.toml, which join phrases into larger ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import compress, count
from math import prod
from operator import not_, or_
from typing import Any, NamedTuple

from adjudicator.language.phrasebook import Value, Values, grammar_file

_QUANTIFIERS = {"?": (0, 1), "*": (0, 6), "+": (1, 30)}
_MOST_REPEATS = 20
_MOST_VALUES = 256
"""More rolls than any spell may have pushes."""
_TAG_SETS = 20_000
_NO_TAGS: frozenset[str] = frozenset()


def _repeated(numbers: Sequence[float]) -> Sequence[float]:
    return [*numbers[1:]] * int(min(numbers[0], _MOST_REPEATS))


_COMBINE: Mapping[str, Callable[[Sequence[float]], Sequence[float]]] = {
    "all": lambda numbers: numbers,
    "sum": lambda numbers: [sum(numbers)],
    "product": lambda numbers: [prod(numbers) if all(numbers) else 0],
    "last": lambda numbers: numbers[-1:],
    "repeat": _repeated,
}


@dataclass(slots=True)
class Phrase:
    """The tokens from `first` up to `end`, and what they may be."""

    tags: frozenset[str]
    values: Values
    first: int
    end: int

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def numbers(self, tag: str) -> list[float]:
        return [value for value in self.values.get(tag, ()) if not isinstance(value, str)]

    def labels(self, tag: str) -> list[str]:
        return [value for value in self.values.get(tag, ()) if isinstance(value, str)]


def tags_of(phrases: Iterable[Phrase]) -> frozenset[str]:
    return _NO_TAGS.union(*[phrase.tags for phrase in phrases])


class _Atom(NamedTuple):
    tags: frozenset[str]
    negated: bool
    least: int
    most: int


class _Pattern(NamedTuple):
    atoms: tuple[_Atom, ...]
    joined: range
    """The atoms between the brackets."""
    required: tuple[frozenset[str], ...]
    lead: int
    opening: frozenset[str]
    """What must stand `lead` phrases into a match."""


class _Rule(NamedTuple):
    makes: frozenset[str]
    patterns: tuple[_Pattern, ...]
    combine: Callable[[Sequence[float]], Sequence[float]]
    gives: tuple[Value, ...]
    needs: frozenset[str]
    unless_before: frozenset[str]


def _tags(text: str, shorthand: Mapping[str, str]) -> frozenset[str]:
    names = (name for short in text.split("|") for name in shorthand.get(short, short).split("|"))
    return frozenset(name.replace("_", " ") if name.islower() else name for name in names if name)


def _pattern(text: str, shorthand: Mapping[str, str]) -> _Pattern:
    atoms: list[_Atom] = []
    brackets = {}
    for piece in text.split():
        if piece in "[]":
            brackets[piece] = len(atoms)
            continue
        least, most = _QUANTIFIERS.get(piece[-1], (1, 1))
        tags = _tags(piece.removeprefix("!").rstrip("?*+"), shorthand)
        atoms.append(_Atom(tags, piece.startswith("!"), least, most))
    lead = int(atoms[0].negated)
    first_required = next(place for place, atom in enumerate(atoms) if atom.least and place >= lead)
    return _Pattern(
        tuple(atoms),
        range(brackets.get("[", 0), brackets.get("]", len(atoms))),
        tuple(atom.tags for atom in atoms if atom.least and not atom.negated),
        lead,
        _NO_TAGS.union(*[atom.tags for atom in atoms[lead : first_required + 1]]),
    )


def _rule(entry: Mapping[str, Any], shorthand: Mapping[str, str]) -> _Rule:
    return _Rule(
        frozenset(entry["makes"].split()),
        tuple(_pattern(text, shorthand) for text in entry["match"]),
        _COMBINE[entry.get("numbers", "all")],
        tuple(entry.get("gives", ())),
        _tags(entry.get("needs", ""), shorthand),
        _tags(entry.get("unless_before", ""), shorthand),
    )


def _match(atoms: Sequence[_Atom], phrases: Sequence[Phrase], at: int, index: int = 0) -> list[int] | None:
    """Where each atom from `index` on starts, then where the last ends; None if they do not match."""
    starts = []
    for tags, negated, least, most in atoms[index:]:
        index += 1
        starts.append(at)
        if least == most:
            if at >= len(phrases) or tags.isdisjoint(phrases[at].tags) != negated:
                return None
            at += 1
            continue
        stop, limit = at, min(at + most, len(phrases))
        while stop < limit and tags.isdisjoint(phrases[stop].tags) == negated:
            stop += 1
        if stop - at < least:
            return None
        for greedy in range(stop, at + least, -1):
            if rest := _match(atoms, phrases, greedy, index):
                return starts + rest
        at += least
    return [*starts, at]


def _join(rule: _Rule, pattern: _Pattern, phrases: Sequence[Phrase], starts: Sequence[int]) -> Phrase:
    found: list[Value] = []
    for index in pattern.joined:
        named = pattern.atoms[index].tags
        for phrase in phrases[starts[index] : starts[index + 1]]:
            found += next((value for tag, value in phrase.values.items() if tag in named), ())
    found = [*found[:_MOST_VALUES], *rule.gives]
    numbers = [value for value in found if not isinstance(value, str)]
    labels = [value for value in found if isinstance(value, str)]
    values: tuple[Value, ...] = (*(rule.combine(numbers) if numbers else ()), *labels)
    first, last = phrases[starts[pattern.joined.start]], phrases[starts[pattern.joined.stop] - 1]
    return Phrase(rule.makes, dict.fromkeys(rule.makes, values), first.first, last.end)


def _openings(patterns: Sequence[_Pattern], phrases: Sequence[Phrase]) -> list[tuple[int, int]]:
    """Each place where a pattern might match, with that pattern's number, the last place first."""
    tags = [phrase.tags for phrase in phrases]
    found = [
        (place, number)
        for number, (_, _, _, lead, opening) in enumerate(patterns)
        for place in compress(count(), map(not_, map(opening.isdisjoint, tags[lead:])))
    ]
    found.sort(reverse=True)
    return found


def _rewrite(rule: _Rule, patterns: Sequence[_Pattern], phrases: list[Phrase]) -> bool:
    """Join every match from left to right, the earlier pattern first. True if there was one."""
    changed = False
    waiting = _openings(patterns, phrases)
    gone = 0  # how far the phrases have moved up since their places were found
    while waiting:
        place, number = waiting.pop()
        at, pattern = place - gone, patterns[number]
        if not (starts := _match(pattern.atoms, phrases, at)):
            continue
        begin, end = starts[pattern.joined.start], starts[pattern.joined.stop]
        done_already = end - begin == 1 and phrases[begin].tags == rule.makes
        if done_already or (end < len(phrases) and not rule.unless_before.isdisjoint(phrases[end].tags)):
            continue
        phrases[begin:end] = [_join(rule, pattern, phrases, starts)]
        while waiting and waiting[-1][0] - gone < end:
            waiting.pop()
        gone += end - begin - 1
        # The new phrase may open the next match, as in a list.
        waiting += [(begin + gone, other) for other in reversed(range(len(patterns)))]
        changed = True
    return changed


class Grammar:
    """One list of rules. A text wakes only the few patterns whose required tags all stand in it.

    Each required atom has a bit, with a spare bit above those of each pattern. Adding one to every
    pattern's bits carries into the spare bit just where all are set, so one sum tests every pattern.
    """

    def __init__(self, rules: Sequence[_Rule]) -> None:
        self._bits: dict[str, int] = {}
        self._met_by = lru_cache(_TAG_SETS)(self._bits_of)
        self._ones = self._spares = 0
        self._by_spare: dict[int, tuple[_Rule, list[tuple[int, _Pattern]]]] = {}
        bit = 0
        for rule in rules:
            patterns: list[tuple[int, _Pattern]] = []
            for pattern in rule.patterns:
                self._ones |= 1 << bit
                for tags in filter(None, (*pattern.required, rule.needs)):
                    mask = 1 << bit
                    for tag in tags:
                        self._bits[tag] = self._bits.get(tag, 0) | mask
                    bit += 1
                self._spares |= 1 << bit
                patterns.append((bit, pattern))
                self._by_spare[bit] = rule, patterns
                bit += 1

    def _bits_of(self, tags: frozenset[str]) -> int:
        return reduce(or_, filter(None, map(self._bits.get, tags)), 0)

    def _awake(self, met: int) -> int:
        return (met + self._ones) & self._spares

    def apply(self, phrases: Sequence[Phrase]) -> list[Phrase]:
        joined = list(phrases)
        met = reduce(or_, map(self._met_by, [phrase.tags for phrase in joined]))
        passed = 0
        while later := self._awake(met) >> passed:
            rule, patterns = self._by_spare[passed + (later & -later).bit_length() - 1]
            # A rule may need what it makes itself, as the second person in a list needs the first.
            with_made = met | self._met_by(rule.makes)
            awake = self._awake(with_made)
            if _rewrite(rule, [pattern for spare, pattern in patterns if awake >> spare & 1], joined):
                met = with_made
            passed = patterns[-1][0] + 1
        return joined


@cache
def _rule_file() -> dict[str, Any]:
    return grammar_file("rules.toml")


@cache
def grammar(name: str) -> Grammar:
    return Grammar([_rule(entry, _rule_file()["shorthand"]) for entry in _rule_file()[name]])
