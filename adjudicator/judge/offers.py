"""Other legal spells: counter-offers for an illegal one, and other ways to spend assumed pushes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from adjudicator.judge.spending import Spending, fill
from adjudicator.judge.wording import amounts_text, purchases, spell_text
from adjudicator.rules.tracks import TRACKS, Category, Steps, Track
from adjudicator.ruling import Offer, Spell

_MOST_OFFERS = 4
_Row = tuple[int, ...]
"""Steps in the order of TRACKS, which a cache can take as a key."""


def _row(steps: Steps) -> _Row:
    return tuple([steps[track] for track in TRACKS])


def _steps(row: _Row) -> dict[Track, int]:
    return dict(zip(TRACKS, row, strict=True))


@lru_cache(4096)
def _worded(row: _Row, category: Category) -> tuple[str, str]:
    return purchases(_steps(row), category), amounts_text(_steps(row), category, sum(row))


def _offers(spell: Spell | None, category: Category, rows: Iterable[_Row], more: int = 0) -> list[Offer]:
    # With no spell named, the offer is a question that can be asked back.
    opening, closing = (f"{spell_text(spell)}, ", "") if spell else ("Any spell, ", "?")
    worded = ((sum(row), *_worded(row, category)) for row in rows)
    return [
        Offer(label=label, text=opening + text + closing, cost=cost, more=more)
        for cost, label, text in worded
    ]


def _cut_down(wanted: Steps, budget: int) -> Iterator[_Row]:
    """Give up one purchase at a time, as little as it takes, and then the others if need be."""
    bought = [track for track in reversed(TRACKS) if wanted[track]]
    for first in bought:
        steps, over = dict(wanted), sum(wanted.values()) - budget
        for track in (first, *bought):
            cut = min(steps[track], over)
            steps[track] -= cut
            over -= cut
        yield _row(steps)


def counter_offers(
    spell: Spell | None,
    category: Category,
    steps: Steps,
    available: int | None,
    cap: int | None,
    threats: Sequence[str],
) -> tuple[Offer, ...]:
    """`threats` are the things that a ward which was too broad could each be against."""
    cost = sum(steps.values())
    budget = min(limit for limit in (cost, available, cap) if limit is not None)
    affordable = list(dict.fromkeys(_cut_down(steps, budget))) if budget < cost else [_row(steps)]
    if spell and threats:
        return tuple(
            offer.model_copy(update={"label": f"against {threat} only, {offer.label}"})
            for threat in threats[:_MOST_OFFERS]
            for offer in _offers(spell.model_copy(update={"against": threat}), category, affordable[:1])
        )
    offers = _offers(spell, category, affordable[: _MOST_OFFERS - 1])
    if budget < cost and (cap is None or cost <= cap):
        offers += _offers(spell, category, [_row(steps)], cost - budget)
    return tuple(offers)


def _spread(stated: _Row, pushes: int) -> _Row:
    tracks, steps = TRACKS[:3], _steps(stated)
    for turn in range(pushes):
        for track, taken in fill(steps, tracks[turn % len(tracks) :], 1).items():
            steps[track] += taken
    return _row(steps)


@lru_cache(4096)
def _other_ways(stated: _Row, chosen: _Row) -> list[_Row]:
    pushes = sum(chosen) - sum(stated)
    ways = [chosen]
    for first in TRACKS:
        taken = fill(_steps(stated), (first, *(track for track in TRACKS if track != first)), pushes)
        ways.append(tuple(map(sum, zip(stated, _row(taken), strict=True))))
    if 1 < pushes <= len(TRACKS) * 2:
        ways.append(_spread(stated, pushes))
    return list(dict.fromkeys(ways))[1 : _MOST_OFFERS + 1]


def alternatives(spell: Spell | None, category: Category, spending: Spending) -> tuple[Offer, ...]:
    """The assumed pushes put first on each other track, and spread over the usual three."""
    return tuple(_offers(spell, category, _other_ways(_row(spending.stated), _row(spending.steps))))
