"""What kind of spell a name and its description make."""

from collections.abc import Mapping, Sequence
from math import log
from operator import mul
from types import MappingProxyType

from adjudicator.language.meaning import descriptions, names, wording
from adjudicator.language.meaning.clues import Clues, Scores, chances, feature_weights, total, weight
from adjudicator.language.meaning.details import control_kind, side_effect, threat_in, words_of_narration
from adjudicator.language.meaning.second_effect import second_effect
from adjudicator.language.meaning.talk import describes_magic
from adjudicator.language.meaning.terms import terms_of
from adjudicator.request import Meaning
from adjudicator.rules.tracks import CATEGORIES

__all__ = ["classify", "describes_magic"]

# The share of each category among spells that people write, before any word is read.
USUAL_SHARES = (0.24, 0.13, 0.13, 0.41, 0.09)
_USUAL_SCORES = tuple(map(log, USUAL_SHARES))
# The bounds of the chance that a name misleads, and the clues at which a description counts as long.
_LEAST_DOUBT, _MOST_DOUBT = 0.04, 0.7
_PAGE = 20
# What a short description counts for, and the clues at which a long one counts for half of that.
_TRUST, _HALF_TRUSTED = 1.1, 80
_SCRAP_TRUST = 0.5
_SURE = 0.8
_STRONG_NAME = 0.93
_MOST_DECIDING_CLUES = 3


def _with_description(by_name: Scores, by_text: Scores, clues: int, is_scrap: bool) -> Scores:
    """The chances once a description has been read, given those that its name gave."""
    trust = _SCRAP_TRUST if is_scrap else _TRUST / (1 + clues / _HALF_TRUSTED)
    by_text = [score * trust for score in by_text]
    # A few plain words overrule a name. Vague ones ("at the guard") do not, and a page of rules
    # does so less easily, since it has stray words for every category.
    plainness = max(chances(total([_USUAL_SCORES, by_text]))) ** 2
    doubt = _LEAST_DOUBT + _MOST_DOUBT * plainness / (1 + (clues / _PAGE) ** 2)
    expected = [
        log((1 - doubt) * chance + doubt * usual) for chance, usual in zip(by_name, USUAL_SHARES, strict=True)
    ]
    return chances(total([expected, by_text]))


def classify(
    name: Sequence[str],
    description: Sequence[str] = (),
    taught: Mapping[str, str] = MappingProxyType({}),
) -> Meaning:
    """Read lower-case tokens. `taught` gives words the roles that a GM has ruled them to have."""
    name_terms = terms_of(name, taught)
    parsed = names.parse(name_terms) if name_terms else None
    clues = names.clues_of(parsed) if parsed else {}
    weights = list(map(weight, clues))
    odds = by_name = chances(total([_USUAL_SCORES, *weights]))
    terms = terms_of(descriptions.without_push_talk(description), taught) if description else []
    if terms and parsed:
        terms = descriptions.after_aside(terms)
    # Of two effects, the first gets the die.
    other = second_effect(terms) if terms else None
    if other:
        terms = terms[: other.start]
    told, shares = descriptions.evidence(terms) if terms else ({}, [])
    if told:
        rows = list(map(weight, told))
        pairs = wording.word_pairs(terms, "text")
        shares += descriptions.fading_shares(len(pairs))
        by_text = [
            sum(map(mul, column, shares))
            for column in zip(*rows, *feature_weights(pairs, "text"), strict=True)
        ]
        odds = _with_description(by_name, by_text, len(rows), bool(parsed) and descriptions.is_scrap(terms))
        weights += rows
        clues |= told
    best, second, *_ = sorted(range(len(odds)), key=odds.__getitem__, reverse=True)
    category = CATEGORIES[best]
    magic, effect = names.magic_and_effect(parsed) if parsed else words_of_narration(terms, category)
    stuff = magic or next((term for term in terms if side_effect(term, category)), None)
    named = max(by_name)
    decided_by = _deciding_words(clues, [row[best] - row[second] for row in weights])
    return Meaning(
        category,
        odds[best],
        odds[best] >= _SURE and bool(decided_by),
        CATEGORIES[second],
        control_kind(parsed, terms),
        decided_by,
        magic.text if magic else None,
        effect.text if effect else None,
        CATEGORIES[by_name.index(named)] if named >= _STRONG_NAME else None,
        (other.category, other.words) if other and other.category != category else None,
        side_effect(stuff, category),
        threat_in(parsed) if parsed else None,
    )


def _deciding_words(clues: Clues, margins: list[float]) -> tuple[str, ...]:
    """The words of the clues that did most to put the best category above the runner-up."""
    behind = list(clues.values())
    floor = max(margins, default=0) / 3
    ranked = sorted(range(len(margins)), key=margins.__getitem__, reverse=True)
    words = {
        term.text: None
        for at in ranked[:_MOST_DECIDING_CLUES]
        if margins[at] > floor
        for term in behind[at]
        if term.family not in ("grammar", "unknown", "mark")
    }
    return tuple(words)
