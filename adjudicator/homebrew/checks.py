"""The findings of one spell, from its ruling."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from adjudicator.homebrew.entry import Entry, excerpt
from adjudicator.homebrew.findings import Finding, finding
from adjudicator.homebrew.labels import OTHER_GAMES
from adjudicator.rules.odds import chance_of_pushes
from adjudicator.rules.tracks import TRACKS, counted
from adjudicator.ruling import NoteKind, Problem, ProblemCode, Ruling, Spell

_BEST_STARTING_DIE = 10
_SELDOM = 0.1
_PROBLEMS: Mapping[ProblemCode, str] = {
    "short of pushes": "short-of-pushes",
    "past the track": "past-the-track",
    "ward too broad": "ward-too-broad",
    "healing limit": "healing-limit",
    "banned": "banned",
    "over the cap": "over-the-cap",
    "impossible roll": "impossible-roll",
}
_NOTES: Mapping[NoteKind, str] = {
    "mismatch": "mismatch",
    "second effect": "second-effect",
    "no threat": "ward-against-nothing",
    "unpriced": "unpriced",
    "rounded": "rounded",
}
_WORDING = {
    "category": "Write damage, ward, summon, control or healing, or leave it out.",
    "die": "Write a die from “d4” to “d12”, or “3 HP” for healing.",
    "duration": "Write a time, from “1 round” to “until next noon”.",
    "targets": "Write how many, as in “3 targets”.",
    "size": "Write person, horse, wagon, building or mesa.",
    "pushes": "Write how many, as in “2 pushes”.",
}
"""What to write in place of a declared value that was not understood."""
_MECHANICS = {name: re.compile(rf"(?:{pattern})\b") for name, pattern in OTHER_GAMES.items()}
# With a group for each mechanic, this search is several times as slow.
_ANY_MECHANIC = re.compile(rf"\b(?=\w)(?:{'|'.join(OTHER_GAMES.values())})\b")


def findings_of(entry: Entry, ruling: Ruling) -> Iterator[Finding]:
    for problem in ruling.problems:
        words = problem.words or _stated(entry, ruling) or entry.name
        yield finding(_PROBLEMS[problem.code], problem.message, excerpt(words), _fix(problem, ruling))
    for note in ruling.notes:
        if name := _NOTES.get(note.kind):
            field = next((key for key, value in entry.declared.items() if value == note.words), "")
            fix = _WORDING.get(field) if name == "unpriced" else None
            yield finding(name, note.message, excerpt(note.words or entry.name), fix)
    if entry.casting_time and not is_healing(ruling):
        message = f"“{entry.casting_time}” is not priced, as only healing has a casting time."
        yield finding("unpriced", message, entry.casting_time, "Leave it out: the spell takes one turn.")
    if ruling.verdict == "unclear":
        yield finding("unclear", ruling.answer, excerpt(_stated(entry, ruling) or entry.name))
    if ruling.spell:
        yield from _unused_pushes(entry, ruling)
        yield from _doubt(ruling.spell)
        yield from _reach(entry, ruling)
    yield from _other_games(entry)


def is_healing(ruling: Ruling) -> bool:
    return ruling.spell is not None and ruling.spell.category == "healing"


def _stated(entry: Entry, ruling: Ruling) -> str:
    stats = entry.stats(healing=True) if is_healing(ruling) else entry.declared
    return ", ".join(stats[track] for track in TRACKS if track in stats)


def _fix(problem: Problem, ruling: Ruling) -> str | None:
    offer = next((offer for offer in ruling.counter_offers if not offer.more), None)
    if problem.code == "short of pushes":
        declare = f"Declare {counted(ruling.pushes.cost, 'push')}"
        return f"{declare}, or settle for “{offer.text}”." if offer else f"{declare}."
    offer = offer or next(iter(ruling.counter_offers), None)
    return f"Try “{offer.text}”." if offer and problem.code != "banned" else None


def _unused_pushes(entry: Entry, ruling: Ruling) -> Iterator[Finding]:
    """A bare number of pushes is spent as the rules assume. Beside stats, it has to match them."""
    paid = ruling.pushes.available
    asked = sum(ladder.pushes - ladder.assumed for ladder in ruling.ladders)
    used = asked if asked or _stated(entry, ruling) else ruling.pushes.cost
    # The "+1" of "1d4+1" is no push that the author paid for.
    declared = "pushes" in entry.declared or "push" in entry.description.lower()
    if declared and paid and paid > used and ruling.verdict == "legal":
        yield finding(
            "unused-pushes",
            f"It pays {counted(paid, 'push')}, and its stats need {used}.",
            excerpt(entry.declared.get("pushes", str(paid))),
            f"Declare {counted(used, 'push')}, or spend the other {paid - used}.",
        )


def _doubt(spell: Spell) -> Iterator[Finding]:
    if not spell.sure:
        yield finding(
            "doubtful-category",
            f"It is read as {spell.category}, but may be {spell.runner_up}.",
            excerpt(", ".join(spell.decided_by) or spell.name),
            f"Add “category: {spell.category}” or “category: {spell.runner_up}”.",
        )


@cache
def _chance(pushes: int) -> float:
    return float(chance_of_pushes(_BEST_STARTING_DIE, pushes))


def _reach(entry: Entry, ruling: Ruling) -> Iterator[Finding]:
    cost = ruling.pushes.cost
    if (chance := _chance(cost)) < _SELDOM:
        odds = f"about 1 cast in {round(1 / chance):,}" if chance > 1e-6 else "under 1 cast in a million"
        message = f"A wizard with d{_BEST_STARTING_DIE} Gunpowder makes {cost} pushes on {odds}."
        yield finding("out-of-reach", message, excerpt(_stated(entry, ruling) or entry.name))


def _other_games(entry: Entry) -> Iterator[Finding]:
    labelled = (f"{label.replace('_', ' ')} {value}" for label, value in entry.other.items())
    text = " ; ".join([entry.description, *entry.declared.values(), *labelled])
    lowered = text.lower()
    written = text if len(text) == len(lowered) else lowered
    found = {
        name: written[match.start() : match.end()]
        for match in _ANY_MECHANIC.finditer(lowered)
        for name, pattern in _MECHANICS.items()
        if pattern.match(lowered, match.start())
    }
    if found:
        message = f"This game does not price {' or '.join(found)}."
        yield finding("other-game", message, excerpt(", ".join(found.values())))
