"""Applies a follow-up, such as "push once more", to the cast before it."""

from dataclasses import replace

from adjudicator.request import Request, Said, Share
from adjudicator.rules.tracks import Track
from adjudicator.ruling import Ruling, Span


def is_follow_up(request: Request) -> bool:
    """Amounts with no spell of their own. A question must also point back, as "what if it were d8?" does."""
    if request.meaning or request.topics or (request.asks and "refers" not in request.manner):
        return False
    if any(note.kind == "unpriced" for note in request.notes) and "refers" not in request.manner:
        return False
    pushes = (
        request.count or request.faces or request.roll or request.added or request.shares or request.spared
    )
    terms = request.wishes or request.party or request.unknowns or request.category or request.stat
    return bool(pushes or terms or request.against or request.against_everything or request.gunpowder)


def _shifted(ruling: Ruling, later: Request, span: Span) -> dict[Track, Said[Share]]:
    """The last cast's steps, with the follow-up's pushes added to them or moved among them."""
    steps = {ladder.track: ladder.pushes for ladder in ruling.ladders}
    for track, said in later.shares.items():
        for _ in range(min(said.value.steps, ruling.pushes.cost) if "moves" in later.manner else 0):
            others = [other for other in steps if other != track and steps[other]]
            if others:
                steps[max(others, key=lambda other: (other in later.spared, steps[other]))] -= 1
        steps[track] += said.value.steps
    return {track: Said(Share(count), span) for track, count in steps.items() if count}


def amended(earlier: Request, ruling: Ruling, later: Request) -> Request:
    whole = Span(start=0, end=len(later.text), text=later.text, role="pushes")
    merged = replace(
        earlier,
        text=later.text,
        asks=later.asks,
        manner=later.manner,
        # Dice are rolled once: from here on the cast has the pushes that they gave.
        faces=None,
        roll=False,
        added=0,
        shares=dict(earlier.shares),
        wishes=dict(earlier.wishes),
        unknowns=list(earlier.unknowns),
        doubts=later.doubts,
        repeated=later.repeated,
        tests_threat=later.tests_threat,
        notes=later.notes,
        spans=later.spans,
    )
    shares = [said.value for said in later.shares.values()]
    takes_all = any(share.rest for share in shares) and "rest" not in later.manner
    shifts = any(share.steps for share in shares) and not later.manner.isdisjoint(("adds", "moves"))
    if (takes_all and not shifts) or ("instead" in later.manner and (later.shares or later.wishes)):
        merged.shares, merged.wishes = {}, {}
    had = ruling.pushes.cost if ruling.pushes.available is None else ruling.pushes.available
    more = later.added + (sum(share.steps for share in shares) if shifts and "adds" in later.manner else 0)
    is_counted = earlier.count or ruling.pushes.rolls or later.added or takes_all
    merged.count = Said(max(had + more, 0), whole) if is_counted and "cost" not in later.manner else None
    if later.wishes or merged.count is None:
        # What "all on duration" bought stays bought.
        spent = {ladder.track: ladder.pushes for ladder in ruling.ladders}
        merged.shares = {track: Said(Share(spent[track]), said.span) for track, said in merged.shares.items()}
    merged.take_from(later)
    if shifts:
        merged.shares, merged.wishes = _shifted(ruling, later, whole), dict(later.wishes)
    return merged
