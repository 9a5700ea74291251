"""Applies the small rules of lexicon/grammar/rules.toml, which join phrases into larger ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import compress
from math import prod
from operator import or_
from typing import Any, NamedTuple

from adjudicator.language.phrasebook import Value, Values, grammar_file
from adjudicator.language.scanner import Atom, Scanner

_QUANTIFIERS = {"?": (0, 1), "*": (0, 6), "+": (1, 30)}
_MOST_REPEATS = 20
_MOST_VALUES = 256
"""More rolls than any spell may have pushes."""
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


class Phrases(tuple[Phrase, ...]):
    """All of a text's phrases, with the tags that any of them has."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.tags = tags_of(self)


class _Pattern(NamedTuple):
    atoms: tuple[Atom, ...]
    joined: range
    """The atoms between the brackets."""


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
    atoms: list[Atom] = []
    brackets = {}
    for piece in text.split():
        if piece in "[]":
            brackets[piece] = len(atoms)
            continue
        least, most = _QUANTIFIERS.get(piece[-1], (1, 1))
        tags = _tags(piece.removeprefix("!").rstrip("?*+"), shorthand)
        atoms.append(Atom(tags, piece.startswith("!"), least, most))
    return _Pattern(tuple(atoms), range(brackets.get("[", 0), brackets.get("]", len(atoms))))


def _rule(entry: Mapping[str, Any], shorthand: Mapping[str, str]) -> _Rule:
    return _Rule(
        frozenset(entry["makes"].split()),
        tuple(_pattern(text, shorthand) for text in entry["match"]),
        _COMBINE[entry.get("numbers", "all")],
        tuple(entry.get("gives", ())),
        _tags(entry.get("needs", ""), shorthand),
        _tags(entry.get("unless_before", ""), shorthand),
    )


def _match(atoms: Sequence[Atom], phrases: Sequence[Phrase], at: int, index: int = 0) -> list[int] | None:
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
            for tag, held in phrase.values.items():
                if tag in named:
                    found += held
                    break
    found = [*found[:_MOST_VALUES], *rule.gives]
    numbers = [value for value in found if not isinstance(value, str)]
    labels = [value for value in found if isinstance(value, str)]
    values: tuple[Value, ...] = (*(rule.combine(numbers) if numbers else ()), *labels)
    first, last = phrases[starts[pattern.joined.start]], phrases[starts[pattern.joined.stop] - 1]
    return Phrase(rule.makes, dict.fromkeys(rule.makes, values), first.first, last.end)


def _first_match(
    rule: _Rule, patterns: Iterable[_Pattern], phrases: Sequence[Phrase], at: int
) -> tuple[int, int, Phrase] | None:
    """The phrases that the first pattern to match here would join, and what they become."""
    for pattern in patterns:
        if starts := _match(pattern.atoms, phrases, at):
            begin, end = starts[pattern.joined.start], starts[pattern.joined.stop]
            done_already = end - begin == 1 and phrases[begin].tags == rule.makes
            if not (done_already or (end < len(phrases) and phrases[end].has(*rule.unless_before))):
                return begin, end, _join(rule, pattern, phrases, starts)
    return None


class _Flagged(NamedTuple):
    """A rule with the scanner's flags for its patterns, one by one and together."""

    rule: _Rule
    flags: list[int]
    any_flag: int


class Grammar:
    """One list of rules. Only those that the scanner flags in a text are tried on it."""

    def __init__(self, rules: Sequence[_Rule]) -> None:
        self._scanner = Scanner([pattern.atoms for rule in rules for pattern in rule.patterns])
        self._by_flag: dict[int, _Flagged] = {}
        self._all_flags = 0
        places = iter(self._scanner.flags)
        for rule in rules:
            flags = [1 << next(places) for _ in rule.patterns]
            self._by_flag |= dict.fromkeys(flags, _Flagged(rule, flags, sum(flags)))
            self._all_flags |= sum(flags)

    def apply(self, phrases: Sequence[Phrase]) -> list[Phrase]:
        joined, seen = list(phrases), list(phrases)
        states = self._scanner.states(joined)
        waiting = self._all_flags
        while raised := reduce(or_, states) & waiting:
            flagged = self._by_flag[raised & -raised]
            if not flagged.rule.needs or not flagged.rule.needs.isdisjoint(tags_of(seen)):
                seen += self._rewrite(flagged, joined, states)
            waiting &= -2 * flagged.flags[-1]
        return joined

    def _rewrite(self, flagged: _Flagged, phrases: list[Phrase], states: list[int]) -> list[Phrase]:
        """Join every match from left to right, and give the new phrases."""
        rule, flags, any_flag = flagged
        made, at = [], 0
        while at < len(phrases):
            raised = states[at] & any_flag
            if raised and (
                match := _first_match(rule, compress(rule.patterns, map(raised.__and__, flags)), phrases, at)
            ):
                # The new phrase may open the next match, as in a list.
                at, end, phrase = match
                phrases[at:end], states[at:end] = [phrase], [0]
                self._scanner.refresh(phrases, states, at)
                made.append(phrase)
            else:
                at += 1
        return made


@cache
def _rule_file() -> dict[str, Any]:
    return grammar_file("rules.toml")


@cache
def grammar(name: str) -> Grammar:
    return Grammar([_rule(entry, _rule_file()["shorthand"]) for entry in _rule_file()[name]])
