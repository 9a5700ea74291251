"""Reads where pushes go from what they are to achieve: "two so it stings more, one for the driver too"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from statistics import fmean
from typing import NamedTuple

from adjudicator.language.amounts import PUSH_TALK, WISHED_TRACKS, tracks_in
from adjudicator.language.bearing.network import AMOUNTS, REST, Bearings, log_chances
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.rules.pushes import count_pushes
from adjudicator.rules.tracks import TRACKS, Track

_MOST_STRETCHES, _AMOUNTS_TRIED, _HIGHEST_FACE = 5, 3, 100
# In log odds: the least for a stretch, the worth of adding up to the total, and the least for a reading.
_SHARED, _ADDS_UP, _LIKELY = 1.0, 3.0, -0.7
# Likewise the least for its track, and the cost of an amount that is not the number said.
_SURE, _SAID = -0.3, 1.0
_LEFT_TO_GRAMMAR = ("SHARES_EACH", "MOVED", "SOME_PUSHES", "SPARED", "DECLINED", "FIFTH", "half", "except")
_KEPT = ("ROLLS", "ROLL", "OWN_DIE", "CATEGORY", "WARD_STAT", "MAXED")
_COUNTS = ("NUM", "ORDINAL", "REST", "TOTAL", "PUSH", "other", "pair")


class _Stretch(NamedTuple):
    """Words that give pushes to one track."""

    phrases: Sequence[Phrase]
    track: Track
    amounts: dict[int, float]
    """For its likeliest amounts, the log of the chance that both that and the track are right."""
    is_settled: bool
    """The grammar has its share or its outcome, so that no guess may put another in its place."""


def _is_firm(phrase: Phrase) -> bool:
    return phrase.has("SHARE", "SHARES") and not phrase.has("WEAK")


def _stretch(run: Sequence[Phrase], bearings: Bearings) -> _Stretch | None:
    own, tags = slice(run[0].first, run[-1].end), tags_of(run)
    doubt, track = max(zip(log_chances(bearings.tracks[own]), TRACKS, strict=True))
    shares = [phrase for phrase in run if phrase.has("SHARE")]
    if shares and not any(phrase.has("NUM", "PUSH") for phrase in run if phrase.first < shares[0].first):
        steps = [int(min(sum(share.numbers("SHARE")[:1]), _HIGHEST_FACE)) for share in shares]
        return _Stretch(run, track, {REST if REST in steps else sum(steps): 0}, is_settled=True)
    is_wished = track in map(WISHED_TRACKS.get, tags) and (track != "targets" or tags.isdisjoint(_COUNTS))
    if is_wished or "MAXED" in tags:
        return _Stretch(run, track, {REST: 0}, is_settled=True)
    if len(named := {track for phrase in run for track in tracks_in(phrase, "SHARES")}) == 1:
        doubt, track = 0, named.pop()
    if not shares and (doubt < _SURE or tags.isdisjoint(("WORD", "DONE")) or len(run) == ("TOTAL" in tags)):
        return None
    said = [number for phrase in run for number in phrase.numbers("NUM")][:1]
    odds = zip(log_chances(bearings.amounts[own]), AMOUNTS, strict=True)
    amounts = sorted((0 if [amount] == said else odd - _SAID * len(said), amount) for odd, amount in odds)
    return _Stretch(run, track, {amount: odd + doubt for odd, amount in amounts[-_AMOUNTS_TRIED:]}, False)


def _stretches(phrases: Phrases, bearings: Bearings) -> Iterator[_Stretch]:
    runs: list[list[Phrase]] = [[]]
    for phrase in phrases[1:-1]:
        is_shared = _is_firm(phrase) or sum(bearings.shared[phrase.first : phrase.end]) > 0
        if not is_shared or bearings.opens[phrase.first] > 0:
            runs.append([])
        if is_shared:
            runs[-1].append(phrase)
    for run in filter(None, runs):
        is_likely = any(map(_is_firm, run)) or fmean(bearings.shared[run[0].first : run[-1].end]) >= _SHARED
        if is_likely and (stretch := _stretch(run, bearings)):
            yield stretch


def _total(phrases: Phrases, stretches: Sequence[_Stretch], amounts: Sequence[int]) -> Phrase | None:
    """The rolls, or else the count that is no stretch's own."""
    own = {
        phrase.first
        for stretch, amount in zip(stretches, amounts, strict=True)
        for phrase in stretch.phrases
        if len(stretches) > 1 and "SHARE" not in tags_of(stretch.phrases)
        if phrase.numbers("TOTAL") == [amount] or stretch.is_settled
    }
    counts = [phrase for phrase in phrases if phrase.has("TOTAL", "ROLLS") and phrase.first not in own]
    return max(counts, key=lambda count: (count.has("ROLLS"), count.numbers("TOTAL")), default=None)


def _left_over(phrases: Phrases, total: Phrase, amounts: Sequence[int]) -> float:
    faces = [int(min(face, _HIGHEST_FACE)) for phrase in phrases for face in phrase.numbers("ROLLS")]
    return (count_pushes(faces).pushes if faces else total.numbers("TOTAL")[0]) - sum(amounts)


def _says_how_many(stretch: _Stretch) -> bool:
    return any(phrase.has("SHARE", "PART", *_COUNTS) for phrase in stretch.phrases)


def _odds(
    phrases: Phrases, stretches: Sequence[_Stretch], amounts: Sequence[int], has_outcome: bool
) -> float:
    """With no total to check it against, every stretch must say how many it takes."""
    odds = sum(stretch.amounts[amount] for stretch, amount in zip(stretches, amounts, strict=True))
    if total := _total(phrases, stretches, amounts):
        left = _left_over(phrases, total, amounts)
        is_right = left > 0 if REST in amounts else left == 0 or (left > 0 and has_outcome)
        return odds + _ADDS_UP if is_right else -_ADDS_UP
    is_counted = all(_says_how_many(stretch) for stretch in stretches)
    return odds if is_counted else -_ADDS_UP


def _filler(run: Sequence[Phrase]) -> Phrase:
    return Phrase(frozenset({"FILLER", "DONE"}), {}, run[0].first, run[-1].end)


def _rewritten(stretch: _Stretch, amount: int, name: range, total: Phrase | None) -> Iterator[Phrase]:
    def stands(phrase: Phrase) -> bool:
        is_outcome = phrase.has(*WISHED_TRACKS) and (stretch.track == "targets" or not phrase.has("TARGETS"))
        is_own = stretch.is_settled and _is_firm(phrase)
        return phrase is total or phrase.first in name or is_outcome or is_own or phrase.has(*_KEPT)

    runs = [(is_kept, [*run]) for is_kept, run in groupby(stretch.phrases, stands)]
    longest = max((run for is_kept, run in runs if not is_kept), key=len, default=None)
    for is_kept, run in runs:
        if run is longest and not stretch.is_settled:
            share = {"SHARE": (amount or "rest", stretch.track)}
            yield Phrase(frozenset({"SHARE", "INFERRED", "DONE"}), share, run[0].first, run[-1].end)
        else:
            yield from run if is_kept else [_filler(run)]


def _is_for_grammar(phrase: Phrase) -> bool:
    is_half = "half" in (*phrase.labels("SHARES"), *phrase.labels("SHARE"))
    return is_half or phrase.has(*_LEFT_TO_GRAMMAR) or len({*tracks_in(phrase, "SHARES", "SHARE")}) > 1


def _is_spent(phrases: Phrases, bearings: Bearings) -> bool:
    """Whether the grammar's shares take just the total. A lone share may only equal another's count."""
    amounts = [number for phrase in phrases for number in phrase.numbers("SHARE")[:1]]
    return any(
        phrase.numbers("TOTAL") == [sum(amounts)] and len(amounts) > (bearings.shared[phrase.first] > 0)
        for phrase in phrases
    )


def with_shares(phrases: Phrases, name: range, bearings: Bearings) -> Phrases:
    """The grammar's reading stands unless the network has a likely one that spends the pushes exactly."""
    if (
        max(bearings.shared) < _SHARED
        or phrases.tags.isdisjoint(PUSH_TALK | {"PUSH", "SURE_TRACK"})
        or any(map(_is_for_grammar, phrases))
    ):
        return phrases
    stretches = [] if _is_spent(phrases, bearings) else [*_stretches(phrases, bearings)]
    # In "three pushes for a wagon-sized one, the fourth on HP", the three are no total.
    has_part = any(not tags_of(stretch.phrases).isdisjoint(("TOTAL", "NUM")) for stretch in stretches)
    is_settled = all(stretch.is_settled for stretch in stretches) and not (has_part and len(stretches) > 1)
    if is_settled or len(stretches) > _MOST_STRETCHES:
        return phrases
    inside = {phrase.first for stretch in stretches for phrase in stretch.phrases}
    outside = [phrase for phrase in phrases if phrase.first not in inside]
    has_outcome = not tags_of(outside).isdisjoint(WISHED_TRACKS)
    choices = product(*(stretch.amounts for stretch in stretches))
    odds, amounts = max((_odds(phrases, stretches, amounts, has_outcome), amounts) for amounts in choices)
    if odds < _LIKELY:
        return phrases
    total = _total(phrases, stretches, amounts)
    spent = [[amount] for amount in amounts]
    found = [_filler([p]) if p.has("SHARES") or p.numbers("NUM") in spent else p for p in outside]
    for stretch, amount in zip(stretches, amounts, strict=True):
        found += _rewritten(stretch, amount, name, total)
    return Phrases(sorted(found, key=lambda phrase: phrase.first))
