"""Tells what a number counts where no rule did: "bullet ward with 6", "passed with a 4, failed with a 2"."""

from math import log

from adjudicator.language.bearing.network import COUNTED, Bearings, log_chances
from adjudicator.language.grammar import Phrase, Phrases, tags_of

# Beside a run of rolls, less will do.
_SURE, _LIKELY = log(0.8), log(0.5)
_NEAR = 4


def _is_beside_rolls(phrases: Phrases, place: int) -> bool:
    for side in phrases[:place][::-1], phrases[place + 1 :]:
        for reach, phrase in enumerate(side[:_NEAR]):
            if phrase.has("ROLLS") and "STOP" not in tags_of(side[:reach]):
                return True
    return False


def _counted(phrases: Phrases, place: int, bearings: Bearings) -> Phrase:
    """A run of rolls may have been cut short, but the grammar's other counts stand."""
    phrase = phrases[place]
    odds, tag = max(zip(log_chances(bearings.counted[phrase.end - 1 : phrase.end]), COUNTED, strict=True))
    if phrase.has("FACE_RUN"):
        odds, tag = 0, "ROLLS"
    is_free = bearings.aside[phrase.first] < 0 and bearings.shared[phrase.first] < 0
    if tag in phrases.tags:
        is_free &= tag == "ROLLS" and odds >= _LIKELY and _is_beside_rolls(phrases, place)
    else:
        is_free &= bool(tag) and odds >= _SURE
    numbers = *phrase.numbers("NUM"), *phrase.numbers("FACE_RUN")
    return Phrase(frozenset({tag, "DONE"}), {tag: numbers}, phrase.first, phrase.end) if is_free else phrase


def with_counts(phrases: Phrases, name: range, bearings: Bearings) -> Phrases:
    """Beside a spell's name only, since elsewhere a number may count anything."""
    if max(bearings.named) < 0:
        return phrases
    return Phrases(
        _counted(phrases, place, bearings)
        if phrase.has("NUM_LABEL", "FACE_RUN") and phrase.first not in name
        else phrase
        for place, phrase in enumerate(phrases)
    )
