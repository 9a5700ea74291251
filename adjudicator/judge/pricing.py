"""The step of its track that each outcome needs."""

from math import ceil

from adjudicator.judge.findings import Findings
from adjudicator.request import Said, Wish
from adjudicator.rules.dice import DICE
from adjudicator.rules.tracks import (
    BASE_CASTING_ROUNDS,
    LAST_STEP,
    Category,
    Track,
    die_step,
    duration_seconds,
    duration_step,
    rung,
)

_LIMITS = {
    "die": "The die goes no higher than {}",
    "duration": "A spell lasts {} at most",
    "size": "No spell is bigger than a {}",
}
MOST_PUSHES = 200
"""Far above any real roll; larger numbers get a question rather than a ladder that long."""


def past_the_end(track: Track, category: Category, words: str, findings: Findings) -> int:
    """Report a track that is overrun, and give its last step."""
    end = rung(track, LAST_STEP, category)
    if category == "healing" and track != "size":
        message = (
            f"Healing restores at most {end}" if track == "die" else f"Healing takes at least {end} to cast"
        )
        rule = "healing-amount" if track == "die" else "healing-time"
        findings.problem("healing limit", f"{message}, so “{words}” is out of reach.", rule, words)
    else:
        message = f"{_LIMITS[track].format(end)}, so “{words}” is out of reach."
        findings.problem("past the track", message, "past-track", words)
    return LAST_STEP


def _die_for(wish: Wish, category: Category, words: str, findings: Findings) -> tuple[int, bool] | None:
    if wish.unit == "dice":
        return LAST_STEP + 1, True
    if wish.unit == "sides":
        return die_step(ceil(min(wish.amount, MOST_PUSHES))), wish.amount in DICE
    if category == "healing":
        return max(ceil(min(wish.amount, MOST_PUSHES)) - 1, 0), wish.amount % 1 == 0
    if category in ("damage", "summon"):
        return die_step(ceil(min(wish.amount, MOST_PUSHES))), False
    findings.note(
        "unpriced", f"“{words}” is not priced: a {category} spell has no HP or damage.", "die-meaning", words
    )
    return None


def _time_for(
    wish: Wish, category: Category, words: str, round_seconds: int, findings: Findings
) -> tuple[int, bool] | None:
    seconds = wish.amount * round_seconds if wish.unit in ("rounds", "casting rounds") else wish.amount
    if category != "healing":
        if wish.unit == "casting rounds":
            findings.note(
                "unpriced", f"“{words}” is not priced: only healing has a casting time.", "turn", words
            )
            return None
        if wish.unit == "instant":
            return 0, True
        return duration_step(seconds, round_seconds), seconds in duration_seconds(round_seconds)
    rounds = seconds / round_seconds
    if rounds > BASE_CASTING_ROUNDS:
        message = f"“{words}” is not priced: healing has a casting time, not a duration."
        findings.note("unpriced", message, "healing-action", words)
        return None
    return BASE_CASTING_ROUNDS - int(rounds), rounds % 1 == 0


def step_for(
    track: Track, said: Said[Wish], category: Category, round_seconds: int, findings: Findings
) -> int | None:
    """None where the outcome means nothing for this kind of spell."""
    wish, words = said.value, said.span.text
    priced: tuple[int, bool] | None
    if wish.unit == "targets":
        return max(ceil(min(wish.amount, MOST_PUSHES + 2)) - 1, 0)
    if wish.unit == "step":
        priced = int(wish.amount), True
    elif track == "die":
        priced = _die_for(wish, category, words, findings)
    else:
        priced = _time_for(wish, category, words, round_seconds, findings)
    if priced is None:
        return None
    step, exact = priced
    if step > LAST_STEP:
        return past_the_end(track, category, words, findings)
    if not exact:
        findings.note("rounded", f"“{words}” rounds up to {rung(track, step, category)}.", "round-up", words)
    return step
