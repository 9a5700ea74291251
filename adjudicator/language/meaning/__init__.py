"""What kind of spell a name and its description make."""

from collections.abc import Mapping, Sequence
from math import log
from types import MappingProxyType

from adjudicator.language.meaning import descriptions, names
from adjudicator.language.meaning.clues import Clues, Scores, chances, total, weight
from adjudicator.language.meaning.details import control_kind, side_effect, threat_in
from adjudicator.language.meaning.second_effect import second_effect
from adjudicator.language.meaning.talk import describes_magic
from adjudicator.language.meaning.terms import terms_of
from adjudicator.request import Meaning
from adjudicator.rules.tracks import CATEGORIES

__all__ = ["classify", "describes_magic"]

# The share of each category among spells that people write, before any word is read.
USUAL_SHARES = (0.24, 0.11, 0.13, 0.43, 0.09)
_USUAL_SCORES = tuple(map(log, USUAL_SHARES))
# How often a name says nothing true of its description. This lets a description overrule it.
_MISLEADING_NAMES = 0.15
_SURE = 0.8
_STRONG_NAME = 0.93
_MOST_DECIDING_WORDS = 4


def expectation(by_name: Scores) -> Scores:
    """The scores that a description starts from, given the chances that its name gave."""
    return [
        log((1 - _MISLEADING_NAMES) * chance + _MISLEADING_NAMES * usual)
        for chance, usual in zip(by_name, USUAL_SHARES, strict=True)
    ]


def classify(
    name: Sequence[str],
    description: Sequence[str] = (),
    taught: Mapping[str, str] = MappingProxyType({}),
) -> Meaning:
    """Read lower-case tokens. `taught` gives words the roles that a GM has ruled them to have."""
    name_terms = terms_of(name, taught)
    parsed = names.parse(name_terms) if name_terms else None
    clues = names.clues_of(parsed) if parsed else {}
    odds = by_name = chances(total([_USUAL_SCORES, *map(weight, clues)]))
    terms = []
    if description:
        terms = terms_of(descriptions.without_push_talk(description), taught)
    if told := descriptions.clues_of(terms):
        scale = descriptions.scale(told)
        by_text = [score * scale for score in total(list(map(weight, told)))]
        odds = chances(total([expectation(by_name), by_text]))
        clues |= told
    best, second, *_ = sorted(range(len(odds)), key=odds.__getitem__, reverse=True)
    category = CATEGORIES[best]
    magic, effect = names.magic_and_effect(parsed) if parsed else (None, None)
    stuff = magic or next((term for term in terms if side_effect(term, category)), None)
    named = max(by_name)
    return Meaning(
        category,
        odds[best],
        odds[best] >= _SURE,
        CATEGORIES[second],
        control_kind(parsed, terms),
        _deciding_words(clues, best, second),
        magic.text if magic else None,
        effect.text if effect else None,
        CATEGORIES[by_name.index(named)] if named >= _STRONG_NAME else None,
        second_effect(terms, category) if terms else None,
        side_effect(stuff, category),
        threat_in(parsed) if parsed else None,
    )


def _deciding_words(clues: Clues, best: int, second: int) -> tuple[str, ...]:
    """The words that did most to put the best category above the runner-up."""
    margins: dict[str, float] = {}
    for key, terms in clues.items():
        scores = weight(key)
        margin = (scores[best] - scores[second]) / len(terms)
        for term in terms:
            if term.family not in ("grammar", "unknown"):
                margins[term.text] = margins.get(term.text, 0) + margin
    floor = max(margins.values(), default=0) / 3
    words = [word for word, margin in margins.items() if margin > floor]
    words.sort(key=margins.__getitem__, reverse=True)
    return tuple(words[:_MOST_DECIDING_WORDS])
