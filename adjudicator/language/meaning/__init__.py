"""What kind of spell a name and its description make."""

from collections.abc import Mapping, Sequence
from math import log
from operator import itemgetter
from types import MappingProxyType

from adjudicator.language.meaning import descriptions, flavour, names
from adjudicator.language.meaning.clues import USUAL_SCORES, USUAL_SHARES, Scores, chances, total, weight
from adjudicator.language.meaning.details import control_kind, side_effect, threat_in, words_of_narration
from adjudicator.language.meaning.network import Weighing
from adjudicator.language.meaning.second_effect import second_effect
from adjudicator.language.meaning.signs import heard
from adjudicator.language.meaning.stat_lines import without_stat_lines
from adjudicator.language.meaning.talk import describes_magic
from adjudicator.language.meaning.terms import Term, terms_of
from adjudicator.request import Meaning
from adjudicator.rules.tracks import CATEGORIES

__all__ = ["classify", "describes_magic"]

# The chance that a name misleads, the trust in a short description, and the terms at which that is halved.
_DOUBT = 0.3
_TRUST, _SCRAP_TRUST, _HALF_TRUSTED = 1.1, 0.4, 200
_SURE = 0.85
_STRONG_NAME = 0.88
_MOST_DECIDING_CLUES = 3
_NEVER_DECIDING = frozenset({"grammar", "unknown", "mark"})

_Margin = tuple[float, tuple[Term, ...]]


def _with_description(by_name: Scores, by_text: Scores, trust: float, idle: float) -> Scores:
    """A few plain words overrule a name, and vague ones do not. `idle` is the chance of mere flavour."""
    scores = [
        log((1 - _DOUBT) * chance + _DOUBT * usual) + trust * score
        for chance, usual, score in zip(by_name, USUAL_SHARES, by_text, strict=True)
    ]
    return [idle * own + (1 - idle) * joint for own, joint in zip(by_name, chances(scores), strict=True)]


def classify(
    name: Sequence[str],
    description: Sequence[str] = (),
    taught: Mapping[str, str] = MappingProxyType({}),
) -> Meaning:
    """Read lower-case tokens. `taught` gives words the roles that a GM has ruled them to have."""
    name_terms = terms_of(name, taught)
    parsed = names.parse(name_terms) if name_terms else None
    description = without_stat_lines(description)
    terms = terms_of(descriptions.without_push_talk(description), taught) if description else []
    if terms and parsed:
        terms = descriptions.after_aside(terms)
    # Of two effects, the first gets the die.
    other = second_effect(terms) if terms else None
    if other:
        terms = terms[: other.start]
    is_scrap = bool(parsed) and descriptions.is_scrap(terms)
    clues = names.clues_of(parsed) if parsed else []
    weights = [*map(weight, clues)]
    odds = by_name = chances(total([USUAL_SCORES, *weights]))
    name_chance = max(by_name)
    named = CATEGORIES[by_name.index(name_chance)]
    if told := terms and heard(descriptions.after_gesture(terms)):
        told, idle = flavour.without_flavour(told) if parsed else (told, 0)
        weighing = Weighing(told)
        trust = _SCRAP_TRUST if is_scrap else _TRUST / (1 + len(told) / _HALF_TRUSTED)
        # A name counts for nothing once its plain sense is denied.
        is_denied = descriptions.denied_at_once(told) == named or descriptions.belies_name(terms)
        prior, idle = (USUAL_SHARES, 0) if is_denied else (by_name, idle)
        odds = _with_description(prior, weighing.categories, trust, idle)
    best, second, *_ = sorted(range(len(odds)), key=odds.__getitem__, reverse=True)
    category = CATEGORIES[best]
    magic, effect = names.magic_and_effect(parsed) if parsed else words_of_narration(terms, category)
    stuff = magic or next((term for term in terms if side_effect(term, category)), None)
    margins: list[_Margin] = [
        (row[best] - row[second], clue[1:]) for row, clue in zip(weights, clues, strict=True)
    ]
    if told and idle < flavour.PLAINLY:
        margins += zip(weighing.margins(best, second), zip(told, strict=True), strict=True)
    decided_by = _deciding_words(margins)
    return Meaning(
        category,
        odds[best],
        odds[best] >= _SURE and bool(decided_by),
        CATEGORIES[second],
        control_kind(parsed, terms),
        decided_by,
        magic.text if magic else None,
        effect.text if effect else None,
        named if name_chance >= _STRONG_NAME else None,
        (other.category, other.words) if other and other.category != category else None,
        side_effect(stuff, category),
        threat_in(parsed) if parsed else None,
    )


def _deciding_words(margins: list[_Margin]) -> tuple[str, ...]:
    """The words of the clues that did most to put the best category above the runner-up."""
    words: dict[str, None] = {}
    floor = 0.0
    for margin, terms in sorted(margins, key=itemgetter(0), reverse=True):
        if margin <= floor or len(words) >= _MOST_DECIDING_CLUES:
            break
        for term in terms:
            if term.family not in _NEVER_DECIDING:
                words[term.text] = None
                floor = floor or margin / 3
    return tuple(words)
