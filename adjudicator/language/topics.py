"""Which rules answer a question, by the cues in lexicon/topics.toml."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

MOST_RULES = 4
_WORD = re.compile(r"\d*d\d+|\d+d\b|\d+|[^\W\d_]+")
_SECTION_WEIGHTS = {"silent": 2.0, "cues": 1.0, "broad": 0.1, "unknown": 0.01}
_RUNNER_UP_SHARE = 0.65
_STRANGE_PER_WORD = 2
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
    phrases_by_first_word: dict[str, list[Phrase]]
    worth: dict[Phrase, float]
    covered: Term
    jargon: frozenset[str]
    everyday: frozenset[str]
    chatter: frozenset[str]
    filler: frozenset[str]


class _Match(NamedTuple):
    score: float
    rules: tuple[str, ...]
    places: frozenset[int]


def _worth(phrase: Phrase, answers: int, filler: frozenset[str], jargon: frozenset[str]) -> float:
    """A phrase tells more if it is long, belongs to the game, and leads to few answers."""
    rarity = 0 if len(phrase) == 1 and phrase[0] in filler else 1.5 / sqrt(answers)
    return 0.5 + len(phrase) / 2 + rarity + (0 if jargon.isdisjoint(phrase) else 0.5)


@cache
def _lexicon() -> _Lexicon:
    data = tomllib.loads((files("adjudicator.lexicon") / "topics.toml").read_text(encoding="utf-8"))

    @cache
    def term(text: str) -> Term:
        spelled_out = re.sub(r"@(\w+)", lambda name: data["sets"][name[1]], text)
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
    lists = ("jargon", "everyday", "chatter", "filler")
    jargon, everyday, chatter, filler = (frozenset(data[name].split()) for name in lists)
    phrases: dict[str, list[Phrase]] = {}
    for phrase in answers:
        phrases.setdefault(phrase[0], []).append(phrase)
    worth = {phrase: _worth(phrase, count, filler, jargon) for phrase, count in answers.items()}
    return _Lexicon(cues, phrases, worth, covered, jargon, everyday, chatter, filler)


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


def _matches(found: dict[Phrase, frozenset[int]]) -> Iterator[_Match]:
    lexicon = _lexicon()
    present = frozenset(found)
    for cue in lexicon.cues:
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
                yield _Match(score * _SECTION_WEIGHTS[cue.section], cue.rules, places)


def _about_the_game(
    forms: Sequence[set[str]], found: Iterable[frozenset[int]], matches: list[_Match]
) -> list[_Match]:
    """The matches to trust. With no jargon, that depends on how much else in the question is strange."""
    lexicon = _lexicon()
    if any(word & lexicon.jargon for word in forms):
        return matches
    if any(word & lexicon.chatter for word in forms):
        return []
    telling = {place for place, word in enumerate(forms) if word.isdisjoint(lexicon.filler)}
    unmatched = telling.difference(*(match.places for match in matches))
    unknown = telling.difference(*found)

    def trusted(match: _Match) -> bool:
        first, *others = match.places
        if not others and forms[first] & lexicon.everyday:
            return not unmatched
        # Saying that no rule exists takes more certainty than showing one.
        return len(unknown) <= _STRANGE_PER_WORD * len(others) + (match.rules[0] != "silent")

    return list(filter(trusted, matches))


def find_topics(words: Sequence[str]) -> tuple[str, ...]:
    """The ids of the rules that answer a question, best first, or none for chatter."""
    text = re.sub(r"['’]", "", " ".join(words).lower())
    # A tokenizer may have parted the 1 from the d of "-1d".
    forms = [_plain_forms(word) for word in _WORD.findall(re.sub(r"(?<=\d) d\b", "d", text))]
    found = _phrases_in(forms)
    matches = _about_the_game(forms, found.values(), list(_matches(found)))
    matches.sort(key=lambda match: -match.score)
    close = [match.rules for match in matches if match.score >= _RUNNER_UP_SHARE * matches[0].score]
    if not close:
        return ()
    runners_up = [rules[0] for rules in close[1:] if rules[0] != "silent"]
    return tuple(dict.fromkeys([*close[0][:2], *runners_up, *close[0][2:]]))[:MOST_RULES]
