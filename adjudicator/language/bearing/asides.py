"""Finds what is said of the scene and not of the cast: "the troll has 20 HP, so Magma Fist"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from adjudicator.language.bearing.network import Bearings
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.passage import Passage, Token

# In log odds: the least for a whole aside, and what it costs to start or end one at a pause and elsewhere.
_ASIDE, _AT_PAUSE, _MID_CLAUSE = 1.0, 0.5, 4.0
_PAUSES = ("BREAK", "so", "but", "and", "ASIDE")
_MISLEADING = ("DONE", "NUM", "NAMEPART")
_SECOND_THOUGHTS = ("CORRECTION", "STAR")
_AROUND = " ,.;:!?()-—–"


def _likeliest(tokens: Sequence[Token], odds: Sequence[float]) -> list[bool]:
    """Which tokens are aside, by the Viterbi algorithm."""
    kept: tuple[float, list[bool]] = (0, [False])
    aside: tuple[float, list[bool]] = (0, [True])
    for before, token, own in zip(tokens, tokens[1:], odds[1:], strict=False):
        cost = _AT_PAUSE if before.has(*_PAUSES) or token.has(*_PAUSES) else _MID_CLAUSE
        to_kept, to_aside = max(kept, (aside[0] - cost, aside[1])), max(aside, (kept[0] - cost, kept[1]))
        gain = 0 if token.has("BREAK") else own
        kept, aside = (to_kept[0], [*to_kept[1], False]), (to_aside[0] + gain, [*to_aside[1], True])
    return max(kept, aside)[1]


def _stretches(tokens: Sequence[Token], odds: Sequence[float]) -> Iterator[range]:
    flags = _likeliest(tokens, odds)
    for is_aside, run in groupby(tokens, lambda token: flags[token.first]):
        places = [token.first for token in run if not token.has("BREAK")]
        if is_aside and len(places) > 1 and sum(odds[place] for place in places) >= _ASIDE * len(places):
            yield range(places[0], places[-1] + 1)


def _takes_back(passage: Passage, phrases: Phrases) -> bool:
    """Whether the grammar has followed a change of mind, which it needs all the words for."""
    declined = [passage.tokens[phrase.first : phrase.end] for phrase in phrases if phrase.has("DECLINED")]
    is_of_pushes = any(not tags_of(tokens).isdisjoint(("PUSH", "REPEAT")) for tokens in declined)
    return is_of_pushes or (bool(declined) and not phrases.tags.isdisjoint(_SECOND_THOUGHTS))


def _spoils(run: range, phrase: Phrase) -> bool:
    """An amount alone is no aside, half of "3:10 train" is a stray number, and a doubt must be asked."""
    if phrase.first <= run.start and run.stop <= phrase.end:
        return True
    ends = phrase.first in run, phrase.end - 1 in run
    return any(ends) and (phrase.has("SOME_PUSHES") or (phrase.has("NOISE") and not all(ends)))


def _is_own(run: range, phrases: Phrases) -> bool:
    """An order to cast is no aside, nor is a list of amounts with no subject: "30 feet away, rolled 5, 2"."""
    for phrase, following in pairwise(phrases):
        if run.start < phrase.end and phrase.first < run.stop:
            if not phrase.has("DONE", "BREAK", "NAMEPART"):
                return phrase.has("cast")
            if phrase.has("DONE") and not phrase.has("NOISE", "FILLER", "SOMEONE") and following.has("BREAK"):
                return True
    return False


def asides_in(passage: Passage, phrases: Phrases, bearings: Bearings) -> tuple[range, ...]:
    """Their letters. Where nothing could mislead, none is looked for."""
    if max(bearings.aside) < _ASIDE or phrases.tags.isdisjoint(_MISLEADING) or _takes_back(passage, phrases):
        return ()
    tokens = passage.tokens
    runs = [run for run in _stretches(tokens, bearings.aside) if not any(_spoils(run, p) for p in phrases)]
    runs = [run for run in runs if not _is_own(run, phrases)]
    return tuple(range(tokens[run.start].start, tokens[run[-1]].stop) for run in runs)


def without(text: str, asides: Sequence[range]) -> str:
    """Spaces stand for the asides and their marks, so that offsets hold. One mark parts what is left."""
    for aside in asides:
        before, after = text[: aside.start].rstrip(_AROUND), text[aside.stop :].lstrip(_AROUND)
        gap = text[len(before) : aside.start] + text[aside.stop : len(text) - len(after)]
        stop = next((mark for mark in gap if mark in ".?!"), "," if after else " ")
        text = before + (stop if before else " ").ljust(len(text) - len(before) - len(after)) + after
    return text
