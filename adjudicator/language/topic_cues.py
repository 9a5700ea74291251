"""The cues of lexicon/topics.toml that a question holds."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import sqrt
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"\d*d\d+|\d+d\b|\d+|[^\W\d_]+")
_SECTION_WEIGHTS = {"silent": 2.0, "cues": 1.0, "broad": 0.4, "unknown": 0.2}
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|e)$")
_WORDS_KEPT = 5_000
_SHORTEST_CORRECTED = 7
"""One slip in a shorter word too often makes another real word."""

Phrase = tuple[str, ...]
Term = frozenset[Phrase]


class _Cue(NamedTuple):
    rules: tuple[str, ...]
    terms: tuple[Term, ...]
    section: str


class _Lexicon(NamedTuple):
    cues: tuple[_Cue, ...]
    cues_by_phrase: dict[Phrase, list[int]]
    """The cues whose narrowest term has this phrase."""
    phrases_by_first_word: dict[str, list[Phrase]]
    worth: dict[Phrase, float]
    covered: Term
    sets: dict[str, Term]
    lists: dict[str, frozenset[str]]
    question: re.Pattern[str]


class Question(NamedTuple):
    words: list[str]
    forms: list[set[str]]
    found: dict[Phrase, frozenset[int]]
    """Each cue phrase in the question, with the places of its words."""


class Match(NamedTuple):
    score: float
    rules: tuple[str, ...]
    places: frozenset[int]
    section: str


def _worth(phrase: Phrase, answers: int, filler: frozenset[str], jargon: frozenset[str]) -> float:
    """A phrase tells more if it is long, belongs to the game, and leads to few answers."""
    rarity = 0 if len(phrase) == 1 and phrase[0] in filler else 1.5 / sqrt(answers)
    return 0.5 + len(phrase) / 2 + rarity + (0 if jargon.isdisjoint(phrase) else 0.5)


@cache
def _lexicon() -> _Lexicon:
    data, tasks = (
        tomllib.loads((files("adjudicator.lexicon") / name).read_text(encoding="utf-8"))
        for name in ("topics.toml", "table/tasks.toml")
    )
    lists = {name: frozenset(data[name].split()) for name in ("jargon", "everyday", "chatter", "filler")}
    filler, jargon = lists["filler"], lists["jargon"]
    sets = data["sets"] | {
        f"{stat}_task": "|".join(word for word in re.findall(r"\w+", listed) if word not in jargon)
        for stat, listed in tasks["stats"].items()
    }

    @cache
    def term(text: str) -> Term:
        spelled_out = re.sub(r"@(\w+)", lambda name: sets[name[1]], text)
        return frozenset(tuple(phrase.split()) for phrase in spelled_out.split("|"))

    cues = tuple(
        _Cue(tuple(rules.split()), tuple(map(term, cue.split(" + "))), section)
        for section in _SECTION_WEIGHTS
        for rules, texts in data[section].items()
        for cue in texts
    )
    covered = term(data["covered"])
    uses = {(phrase, cue.rules[0]) for cue in cues for phrases in cue.terms for phrase in phrases}
    answers = Counter(phrase for phrase, _ in uses) | Counter(covered)
    phrases: dict[str, list[Phrase]] = {}
    for phrase in answers:
        phrases.setdefault(phrase[0], []).append(phrase)
    worth = {phrase: _worth(phrase, count, filler, jargon) for phrase, count in answers.items()}
    question = re.compile("|".join(data["questions"]).replace("\n", ""))
    named = {f"@{name}": term(f"@{name}") for name in data["sets"]}
    woken: dict[Phrase, list[int]] = {}
    for number, cue in enumerate(cues):
        for phrase in min(cue.terms, key=len):
            woken.setdefault(phrase, []).append(number)
    return _Lexicon(cues, woken, phrases, worth, covered, named, lists, question)


@lru_cache(_WORDS_KEPT)
def _plain_forms(word: str) -> set[str]:
    """The word, and whatever it may be an inflection or a misspelling of."""
    forms = {word}
    for ending in ("s", "es", "ed", "ing"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            forms.add(stem)
            if ending in ("ed", "ing"):
                forms |= {stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
    lexicon = _lexicon()
    if len(word) >= _SHORTEST_CORRECTED and forms.isdisjoint(lexicon.phrases_by_first_word):
        slips = process.extract(word, sorted(lexicon.lists["jargon"]), scorer=OSA.distance, score_cutoff=1)
        forms.update(meant for meant, _, _ in slips)
    return forms


def _phrases_in(forms: Sequence[set[str]]) -> dict[Phrase, frozenset[int]]:
    found: dict[Phrase, frozenset[int]] = {}
    for start, first_forms in enumerate(forms):
        for first in first_forms:
            for phrase in _lexicon().phrases_by_first_word.get(first, ()):
                here = forms[start : start + len(phrase)]
                if len(here) == len(phrase) and all(map(set.__contains__, here, phrase)):
                    found.setdefault(phrase, frozenset(range(start, start + len(phrase))))
    return found


def matches(question: Question) -> Iterator[Match]:
    lexicon, found = _lexicon(), question.found
    present = frozenset(found)
    woken = {number for phrase in found for number in lexicon.cues_by_phrase.get(phrase, ())}
    for cue in map(lexicon.cues.__getitem__, sorted(woken)):
        places: frozenset[int] = frozenset()
        score = 0.0
        for term in cue.terms:
            free = [phrase for phrase in term & present if places.isdisjoint(found[phrase])]
            if not free:
                break
            worth, best = max((lexicon.worth[phrase], phrase) for phrase in free)
            places |= found[best]
            score += worth
        else:
            if cue.section != "silent" or len(places) > 1 or present.isdisjoint(lexicon.covered):
                yield Match(score * _SECTION_WEIGHTS[cue.section], cue.rules, places, cue.section)


def is_question(words: Sequence[str]) -> bool:
    """Whether some clause asks, as people type it: often with no mark at the end."""
    return bool(_lexicon().question.search(" ".join(words)))


def read_question(words: Sequence[str]) -> Question:
    text = re.sub(r"['’]", "", " ".join(words).lower())
    # A tokenizer may have parted the 1 from the d of "-1d".
    plain = _WORD.findall(re.sub(r"(?<=\d) d\b", "d", text))
    forms = [_plain_forms(word) for word in plain]
    return Question(plain, forms, _phrases_in(forms))


def features(question: Question) -> set[str]:
    """What a question may share with an example: the stems of its words, and the sets that they are in."""
    sets = _lexicon().sets
    stems = {_ENDING.sub("", word) for word in question.words}
    return stems | {name for name, phrases in sets.items() if not phrases.isdisjoint(question.found)}


def filler_features() -> set[str]:
    return {_ENDING.sub("", word) for word in _lexicon().lists["filler"]}


def places_of(question: Question, kind: str) -> set[int]:
    """Where the words of the list named jargon, everyday, chatter or filler stand."""
    listed = _lexicon().lists[kind]
    return {place for place, forms in enumerate(question.forms) if not forms.isdisjoint(listed)}
