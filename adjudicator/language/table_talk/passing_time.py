"""Fights that start and end, rounds, waiting and rest."""

import re
from itertools import pairwise

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import length_of
from adjudicator.language.table_talk.orders import Fight, NotUnderstoodError, Order, Rest, Wait
from adjudicator.rules.clock import HOUR

_LONGEST_NAP = 6 * HOUR
_CLOCK = re.compile(r"\b(\d{1,2})(?::(\d\d)\s*([ap]\.?m\b\.?)?|\s*([ap]\.?m\b\.?|o'?clock))", re.IGNORECASE)


def _length(clause: Clause) -> tuple[int, int]:
    times = clause.all("time")
    # "1 hour and 30 minutes" is one length. A time that stands apart is left for the caller to refuse.
    lengths = [
        length_of(cue)
        for cue in clause.use(
            times[:1] + [b for a, b in pairwise(times) if clause.beside(a, 1, ("and", "separator")) is b]
        )
    ]
    return sum(seconds for seconds, _ in lengths), sum(rounds for _, rounds in lengths)


def _time_of_day(clause: Clause) -> int | None:
    if match := _CLOCK.search(clause.text, clause.cues[0].start, clause.cues[-1].end):
        clause.use(cue for cue in clause.cues if cue.start < match.end() and cue.end > match.start())
        hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or match[4] or "o")[0].lower()
        if minute > 59 or hour > (23 if half == "o" else 12):
            raise NotUnderstoodError(f"{match[0]} is no time of day. Try 14:30 or 2 pm.")
        return (hour if half == "o" else hour % 12 + 12 * (half == "p")) * HOUR + minute * 60
    named = clause.value("hour")
    return None if named is None else int(named) * HOUR


def read_rest(clause: Clause) -> list[Order] | None:
    verb = (
        clause.find("sleep", "breather")
        or clause.find("rest")
        or (clause.find("end") and clause.find("snack"))
    )
    if verb is None:
        return None
    seconds, _ = _length(clause)
    overnight = bool(clause.take_all("hour")) or seconds >= _LONGEST_NAP
    snack = clause.use(cue for cue in clause.cues if cue.has("snack") or cue.tags.get("element") == "Whiskey")
    if not verb.has("sleep", "breather") and not (overnight or seconds or snack):
        raise NotUnderstoodError('For how long? Say "take a breather" or "everyone sleeps".')
    night = overnight or (verb.has("sleep") and not seconds)
    awake = clause.everyone_in(cue for cue in clause.all("name") if clause.beside(cue, 1).has("watch"))
    who = clause.everyone_in(clause.all("name"))
    if clause.take("except") or (awake and not who):
        wizards = (figure.name for figure in clause.roster if figure.side == "wizard")
        who = [name for name in wizards if name not in (*who, *awake)]
    clause.take_all("watch", "sleep", "breather", "rest", "wait", "until", "all", "end")
    return [Rest(night, tuple(who), seconds)]


def read_fight(clause: Clause) -> list[Order] | None:
    if clause.find("time") or any(cue.tags.get("unit") == "round" for cue in clause.cues):
        return None
    if not clause.find("fight", "initiative", "peace"):
        return None
    ends = bool(clause.take_all("end", "peace"))
    clause.take_all("fight", "initiative", "start", "name", "foes", "new", "all", "wait", "clock")
    return [Fight(starts=not ends)]


def _round(clause: Clause) -> list[Order] | None:
    word = next((cue for cue in clause.cues if cue.tags.get("unit") == "round" and not cue.has("turn")), None)
    the_round = next((cue for cue in clause.all("time") if cue.word == "the round"), None)
    turn = clause.find("turn") if clause.find("next", "end") else None
    if not (cue := word or the_round or turn):
        return (
            [Wait(rounds=1)]
            if [cue.word for cue in clause.unread()] == ["next"] and clause.take("next")
            else None
        )
    if cue is turn:
        clause.take_all("next", "end", "turn", "name")
        return [Wait(rounds=1, next_turn=True)]
    ordinal = clause.value("ordinal") if clause.beside(cue, -1).has("ordinal") else None
    number = int(ordinal) if ordinal else clause.number("number")
    if (
        number is None
        and not clause.find("next", "end", "wait", "start", "more")
        and clause.unread() != [cue]
    ):
        return None
    clause.use([cue, *clause.all("next", "end", "wait", "start", "move", "fight", "until")])
    return [Wait(rounds=1) if number is None else Wait(to_round=number)]


def read_wait(clause: Clause) -> list[Order] | None:
    if orders := _round(clause):
        return orders
    waits = clause.find("wait")
    if waits and waits.word.startswith("hold") and clause.has_object(waits):
        return None
    until_done = any(cue.word.startswith(("wait", "finish")) for cue in clause.all("wait", "end"))
    if until_done and clause.find("spell") and not clause.find("time"):
        clause.use(clause.cues)
        return [Wait(for_healing=True)]
    # "Back in 10 minutes" is said by someone who is leaving the room.
    is_bare = all(cue.has("time", "plus", "next") for cue in clause.unread()) and not any(
        cue.word == "back" for cue in clause.cues
    )
    if clause.find("time") and (waits or is_bare):
        seconds, rounds = _length(clause)
        clause.take_all("wait", "name", "clock", "move", "next", "way")
        return [Wait(seconds, rounds)]
    sets = (clause.find("set", "clock") is not None and not clause.find("until")) or bool(clause.find("set"))
    if (waits or sets) and (hour := _time_of_day(clause)) is not None:
        clause.take_all("wait", "set", "clock", "until", "name", "next")
        return [Wait(until=hour, sets_clock=not waits)]
    if waits and waits.word.startswith("wait") and len(clause.unread()) <= 2:
        raise NotUnderstoodError('For how long? Say "wait 10 minutes" or "wait until noon".')
    return None
