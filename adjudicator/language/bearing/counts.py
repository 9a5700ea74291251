"""Tells what a number counts where no rule did: "bullet ward with 6", "passed with a 4, failed with a 2"."""

from math import log

from adjudicator.language.bearing.network import COUNTED, Bearings, log_chances
from adjudicator.language.grammar import Phrase, Phrases

_SURE = log(0.9)


def _counted(phrase: Phrase, found: frozenset[str], bearings: Bearings) -> Phrase:
    """A run of rolls may have been cut short, but the grammar's other counts stand."""
    odds, tag = max(zip(log_chances(bearings.counted[phrase.first : phrase.end]), COUNTED, strict=True))
    is_free = bearings.aside[phrase.first] < 0 and bearings.shared[phrase.first] < 0
    if not (tag and odds >= _SURE and is_free) or (tag != "ROLLS" and tag in found):
        return phrase
    return Phrase(frozenset({tag, "DONE"}), {tag: tuple(phrase.numbers("NUM"))}, phrase.first, phrase.end)


def with_counts(phrases: Phrases, name: range, bearings: Bearings) -> Phrases:
    """Beside a spell's name only, since elsewhere a number may count anything."""
    if max(bearings.named) < 0:
        return phrases
    return Phrases(
        _counted(phrase, phrases.tags, bearings)
        if phrase.has("NUM_LABEL") and phrase.first not in name
        else phrase
        for phrase in phrases
    )
