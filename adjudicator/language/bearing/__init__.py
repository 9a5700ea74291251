"""A second reading of a wordy cast, by a small network that tells what each word bears on."""

from statistics import fmean
from typing import NamedTuple

from adjudicator.language.bearing.asides import asides_in
from adjudicator.language.bearing.counts import with_counts
from adjudicator.language.bearing.names import other_name
from adjudicator.language.bearing.network import bearings_of
from adjudicator.language.bearing.shares import with_shares
from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage
from adjudicator.language.scope import without_scenery

# In tokens. A cast is a few sentences, and the network has met nothing longer.
_LENGTHS = range(2, 120)
_SHORT_NAME, _SENTENCE, _LONGEST_HEADING = 2, 4, 7
# The log odds of an aside below which an amount in narration stands, though it is worded like scenery.
_OWN = -2.5
_TELLING = ("WEAK", "NUM", "TRACK", "ORDINAL", "BETTER")


class Review(NamedTuple):
    phrases: Phrases
    """With the counts and shares that the grammar missed."""
    asides: tuple[range, ...] = ()
    """The letters of each stretch that is not about the cast."""
    name: str = ""
    """A name that the grammar missed."""
    spell: float | None = None
    """The log odds that the message holds a spell, if it was read."""


def _is_left(phrase: Phrase) -> bool:
    return phrase.has("WEAK", "NOISE") or not phrase.has("DONE", "BREAK")


def _is_wordy(passage: Passage, phrases: Phrases, name: Name | None) -> bool:
    """Whether the grammar has left words over that could matter, or may have taken too many for a name."""
    named = name.tokens if name else range(0)
    left = [phrase for phrase in phrases if phrase.first not in named and _is_left(phrase)]
    if len(passage.tokens) - 2 not in _LENGTHS:
        return False
    if any(phrase.has(*_TELLING) for phrase in left):
        return True
    if not (name and name.titled):
        return len(left) > 1 or len(named) != _SHORT_NAME
    amounts = sum("DONE" in phrase.tags for phrase in phrases)
    if not amounts and "PUSH" not in phrases.tags:
        return len(left) >= _SENTENCE and not name.announced
    is_told = any(says_something(phrase) or "SUBJECT" in phrase.tags for phrase in left[1:])
    return len(left) > 1 and (amounts != 1 or is_told)


def _is_entry(passage: Passage) -> bool:
    """A spell's name, a colon and prose with no pushes, which may say anything at all."""
    opening = passage.tokens[:_LONGEST_HEADING]
    colon = next((token.first for token in opening if token.has("COLON")), 0)
    is_prose = "EFFECT" in tags_of(opening[:colon]) and passage.tokens[colon + 1].has("WORD", "SMALL")
    return is_prose and tags_of(passage.tokens).isdisjoint(("PUSH", "ROLLED", "SURE_TRACK"))


def review(passage: Passage, phrases: Phrases, name: Name | None) -> Review:
    if not _is_wordy(passage, phrases, name):
        return Review(without_scenery(phrases))
    named = name.tokens if name else range(0)
    bearings = bearings_of(passage, phrases, named)
    is_told = not (name and (name.titled or name.announced))
    own = [place for place, odds in enumerate(bearings.aside) if is_told and odds <= _OWN]
    asides, missed = asides_in(passage, phrases, bearings), other_name(passage, name, bearings)
    if _is_entry(passage):
        return Review(without_scenery(phrases), asides, missed)
    mended = without_scenery(with_shares(with_counts(phrases, named, bearings), named, bearings), own)
    return Review(mended, asides, missed, fmean(bearings.spell[1:-1]))
