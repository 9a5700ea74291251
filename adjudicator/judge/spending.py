"""Where the pushes go: first as the caster asked, then as the house assumes."""

from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.judge.findings import Findings
from adjudicator.judge.pricing import MOST_PUSHES, past_the_end, step_for
from adjudicator.request import Request
from adjudicator.rules.house import HouseRules
from adjudicator.rules.tracks import LAST_STEP, TRACKS, Category, Steps, Track, counted, has_end, track_title


class Spending(NamedTuple):
    stated: Steps
    assumed: Steps
    steps: Steps
    cost: int


_NO_STEPS: Steps = dict.fromkeys(TRACKS, 0)
_AT_BASE = Spending(_NO_STEPS, _NO_STEPS, _NO_STEPS, 0)


def fill(steps: Steps, order: Sequence[Track], pushes: int) -> dict[Track, int]:
    """What each track takes when the pushes fill them one after another."""
    taken = dict.fromkeys(TRACKS, 0)
    for track in order:
        taken[track] = min(pushes, LAST_STEP - steps[track]) if has_end(track) else pushes
        pushes -= taken[track]
    return taken


def _share_out(request: Request, stated: dict[Track, int], available: int | None) -> None:
    for track, said in request.shares.items():
        share = said.value
        half = (available or 0) // 2 if share.half else 0
        stated[track] = max(stated.get(track, 0), min(share.steps + half, MOST_PUSHES + 1))
    takers = [track for track, said in request.shares.items() if said.value.rest]
    left = max((available or 0) - sum(stated.values()), 0)
    for place, track in enumerate(takers):
        stated[track] += left // len(takers) + (place < left % len(takers))


def _stated(
    request: Request, category: Category, available: int | None, house: HouseRules, findings: Findings
) -> dict[Track, int]:
    stated: dict[Track, int] = {}
    for track, wish in request.wishes.items():
        if (step := step_for(track, wish, category, house.round_seconds, findings)) is not None:
            stated[track] = step
    _share_out(request, stated, available)
    for track, share in request.shares.items():
        if has_end(track) and stated[track] > LAST_STEP:
            words = f"{counted(stated[track], 'push')} on {track_title(track, category)}"
            stated[track] = past_the_end(track, category, words, findings)
            findings.problems[-1] = findings.problems[-1].model_copy(update={"words": share.span.text})
    return stated


def spend(
    request: Request, category: Category, available: int | None, house: HouseRules, findings: Findings
) -> Spending:
    if not (available or request.wishes or request.shares):
        return _AT_BASE
    asked = _stated(request, category, available, house, findings)
    stated = {track: asked.get(track, 0) for track in TRACKS}
    spare = max((available or 0) - sum(asked.values()), 0)
    order = [track for track in house.assumed_order if track not in asked and track not in request.spared]
    assumed = fill(stated, order, spare)
    steps = {track: stated[track] + assumed[track] for track in TRACKS}
    return Spending(stated, assumed, steps, sum(steps.values()))
