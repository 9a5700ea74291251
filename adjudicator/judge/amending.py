"""Applies a follow-up, such as "push once more", to the cast before it."""

from dataclasses import replace

from adjudicator.request import Request, Said, Share
from adjudicator.ruling import Ruling, Span


def is_follow_up(request: Request) -> bool:
    if request.meaning or request.topics:
        return False
    pushes = request.count or request.faces or request.roll or request.added or request.shares or request.spared
    terms = request.wishes or request.party or request.unknowns or request.category or request.stat
    return bool(pushes or terms or request.against or request.against_everything or request.gunpowder)


def amended(earlier: Request, ruling: Ruling, later: Request) -> Request:
    merged = replace(
        earlier,
        text=later.text,
        asks=later.asks,
        asks_cost=later.asks_cost,
        asks_odds=later.asks_odds,
        roll=False,
        added=0,
        shares=dict(earlier.shares),
        wishes=dict(earlier.wishes),
        unknowns=list(earlier.unknowns),
        notes=later.notes,
        spans=later.spans,
    )
    whole = Span(start=0, end=len(later.text), text=later.text, role="pushes")
    available = ruling.pushes.available
    moves_all = any(said.value.rest and not said.value.steps for said in later.shares.values())
    moves_all &= not any(span.text.lower().count("rest") for span in later.spans)
    if available is None and (later.added or moves_all):
        available = ruling.pushes.cost
    if moves_all or (later.replaces and (later.shares or later.wishes)):
        merged.shares, merged.wishes = {}, {}
    # Dice are rolled once: from here on the cast has the pushes that they gave.
    counted = earlier.count or earlier.faces or ruling.pushes.rolls or later.added or moves_all
    merged.faces = None
    merged.count = Said(max(available + later.added, 0), whole) if counted and available is not None else None
    adds = {track: said for track, said in later.shares.items() if later.adds_shares and not said.value.rest}
    merged.take_from(later)
    for ladder in ruling.ladders:
        if more := adds.get(ladder.track):
            merged.shares[ladder.track] = Said(Share(ladder.pushes + more.value.steps), more.span)
    if adds and merged.count and not later.count:
        merged.count.value += sum(said.value.steps for said in adds.values())
    return merged
