"""Which rules answer a question, by the cues in lexicon/topics.toml."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

MOST_RULES = 4
_WORD = re.compile(r"\d*d\d+|\d+d\b|\d+|[^\W\d_]+")
_SECTION_WEIGHTS = {"silent": 2.0, "cues": 1.0, "broad": 0.1}
_RUNNER_UP_SHARE = 0.75
_SHORTEST_CORRECTED = 7
"""One slip in a shorter word too often makes another real word."""

Phrase = tuple[str, ...]
Term = frozenset[Phrase]


class _Cue(NamedTuple):
    rules: tuple[str, ...]
    terms: tuple[Term, ...]
    weight: float


class _Lexicon(NamedTuple):
    cues: tuple[_Cue, ...]
    phrases_by_first_word: dict[str, set[Phrase]]
    jargon: frozenset[str]
    chatter: frozenset[str]
    known: frozenset[str]


class _Match(NamedTuple):
    score: float
    rules: tuple[str, ...]
    places: frozenset[int]


@cache
def _lexicon() -> _Lexicon:
    data = tomllib.loads((files("adjudicator.lexicon") / "topics.toml").read_text(encoding="utf-8"))

    def term(text: str) -> Term:
        spelled_out = re.sub(r"@(\w+)", lambda name: data["sets"][name[1]], text)
        return frozenset(tuple(phrase.split()) for phrase in spelled_out.split("|"))

    cues = tuple(
        _Cue(tuple(rules.split()), tuple(map(term, cue.split(" + "))), weight)
        for section, weight in _SECTION_WEIGHTS.items()
        for rules, texts in data[section].items()
        for cue in texts
    )
    phrases: dict[str, set[Phrase]] = {}
    for phrase in {phrase for cue in cues for phrases in cue.terms for phrase in phrases}:
        phrases.setdefault(phrase[0], set()).add(phrase)
    jargon, chatter, filler = (frozenset(data[name].split()) for name in ("jargon", "chatter", "filler"))
    return _Lexicon(cues, phrases, jargon, chatter, filler.union(jargon, phrases))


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
    if len(word) >= _SHORTEST_CORRECTED and forms.isdisjoint(lexicon.known):
        slips = process.extract(word, sorted(lexicon.jargon), scorer=OSA.distance, score_cutoff=1)
        forms.update(meant for meant, _, _ in slips)
    return forms


def _phrases_in(forms: Sequence[set[str]]) -> dict[Phrase, frozenset[int]]:
    """Each cue phrase in the question, with the places of its words."""
    found: dict[Phrase, frozenset[int]] = {}
    for start, first_forms in enumerate(forms):
        for first in first_forms:
            for phrase in _lexicon().phrases_by_first_word.get(first, ()):
                here = forms[start : start + len(phrase)]
                if len(here) == len(phrase) and all(map(set.__contains__, here, phrase)):
                    found.setdefault(phrase, frozenset(range(start, start + len(phrase))))
    return found


def _matches(found: dict[Phrase, frozenset[int]], jargon: set[int]) -> Iterator[_Match]:
    present = frozenset(found)
    for cue in _lexicon().cues:
        places: frozenset[int] = frozenset()
        for term in cue.terms:
            free = [found[phrase] for phrase in term & present if places.isdisjoint(found[phrase])]
            if not free:
                break
            places |= max(free, key=lambda words: (len(words), len(words & jargon), -min(words)))
        else:
            score = len(cue.terms) + len(places) / 2 + len(places & jargon) / 2
            yield _Match(score * cue.weight, cue.rules, places)


def find_topics(words: Sequence[str]) -> tuple[str, ...]:
    """The ids of the rules that answer a question, best first, or none for chatter."""
    text = re.sub(r"['’]", "", " ".join(words).lower())
    # A tokenizer may have parted the 1 from the d of "-1d".
    forms = [_plain_forms(word) for word in _WORD.findall(re.sub(r"(?<=\d) d\b", "d", text))]
    lexicon = _lexicon()
    jargon = {place for place, word in enumerate(forms) if word & lexicon.jargon}
    if not jargon and any(word & lexicon.chatter for word in forms):
        return ()
    found = _phrases_in(forms)
    strange = {place for place, word in enumerate(forms) if word.isdisjoint(lexicon.known)}
    strange = strange.difference(*found.values())
    # Everyday words ("round", "cover") are about the game only if little else in the question is strange.
    matches = [m for m in _matches(found, jargon) if jargon or len(strange) <= 2 * (len(m.places) - 1)]
    matches.sort(key=lambda match: -match.score)
    close = [match.rules for match in matches if match.score >= _RUNNER_UP_SHARE * matches[0].score]
    if not close:
        return ()
    runners_up = [rules[0] for rules in close[1:] if rules[0] != "silent"]
    return tuple(dict.fromkeys([*close[0][:2], *runners_up, *close[0][2:]]))[:MOST_RULES]
