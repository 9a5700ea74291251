"""Other legal spells: counter-offers for an illegal one, and other ways to spend assumed pushes."""

from collections.abc import Iterable, Iterator, Sequence

from adjudicator.judge.spending import Spending, fill
from adjudicator.judge.wording import cast_text, purchases
from adjudicator.rules.tracks import TRACKS, Category, Steps, Track, counted
from adjudicator.ruling import Offer, Spell

_MOST_OFFERS = 4


def _offer(spell: Spell | None, category: Category, steps: Steps, more: int = 0) -> Offer:
    cost, label = sum(steps.values()), purchases(steps, category)
    # With no spell named, the offer is a question that can be asked back.
    text = cast_text(spell, steps, cost) if spell else f"Is this legal: {label}, {counted(cost, 'push')}?"
    return Offer(label=label, text=text, cost=cost, more=more)


def _distinct(choices: Iterable[Steps]) -> list[Steps]:
    return list({tuple(steps[track] for track in TRACKS): steps for steps in choices}.values())


def _cut_down(wanted: Steps, budget: int) -> Iterator[Steps]:
    """Give up one purchase at a time, as little as it takes, and then the others if need be."""
    bought = [track for track in reversed(TRACKS) if wanted[track]]
    for first in bought:
        steps, over = dict(wanted), sum(wanted.values()) - budget
        for track in (first, *bought):
            cut = min(steps[track], over)
            steps[track] -= cut
            over -= cut
        yield steps


def counter_offers(
    spell: Spell | None,
    category: Category,
    steps: Steps,
    available: int | None,
    cap: int | None,
    threats: Sequence[str],
) -> tuple[Offer, ...]:
    cost = sum(steps.values())
    budget = min(limit for limit in (cost, available, cap) if limit is not None)
    affordable = _distinct(_cut_down(steps, budget))[: _MOST_OFFERS - 1] if budget < cost else [steps]
    if spell and threats:
        versions = [spell.model_copy(update={"against": threat}) for threat in threats[:_MOST_OFFERS]]
        offers = [_offer(version, category, affordable[0]) for version in versions]
        return tuple(
            offer.model_copy(update={"label": f"against {threat} only, {offer.label}"})
            for offer, threat in zip(offers, threats, strict=False)
        )
    offers = [_offer(spell, category, version) for version in affordable]
    if budget < cost and (cap is None or cost <= cap):
        offers.append(_offer(spell, category, steps, cost - budget))
    return tuple(offers)


def _spread(stated: Steps, pushes: int) -> dict[Track, int]:
    tracks = TRACKS[:3]
    steps = dict(stated)
    for turn in range(pushes):
        place = turn % len(tracks)
        for track, taken in fill(steps, tracks[place:], 1).items():
            steps[track] += taken
    return steps


def alternatives(spell: Spell | None, category: Category, spending: Spending) -> tuple[Offer, ...]:
    """The assumed pushes put first on each other track, and spread over the usual three."""
    stated, pushes = spending.stated, sum(spending.assumed.values())
    choices: list[Steps] = [spending.steps]
    for first in TRACKS:
        taken = fill(stated, (first, *(track for track in TRACKS if track != first)), pushes)
        choices.append({track: stated[track] + taken[track] for track in TRACKS})
    if 1 < pushes <= len(TRACKS) * 2:
        choices.append(_spread(stated, pushes))
    return tuple(_offer(spell, category, steps) for steps in _distinct(choices)[1 : _MOST_OFFERS + 1])
