"""Moves, maneuvers, cover and Fatigue."""

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import (
    Deed,
    DeedKind,
    Move,
    Order,
    SpendFatigue,
)


def has_actor(clause: Clause) -> bool:
    return bool(clause.subject or clause.find("name", "me", "party", "foes"))


def deeds_of(clause: Clause, verb: Cue, kind: DeedKind) -> list[Order]:
    actors = clause.actors(verb)
    clause.use(cue for cue in clause.cues if not cue.has("not", "hedge", "number", "amount", "name"))
    return [Deed(who, kind) for who in actors]


def read_fatigue(clause: Clause) -> list[Order] | None:
    verb = clause.find("spend", "suffer")
    if verb is None or not clause.find("fatigue_points", "fatigue") or not has_actor(clause):
        return None
    points = clause.number("fatigue_points", "number")
    actors = clause.actors(verb)
    clause.use([verb, *clause.all("fatigue", "plain")])
    return [SpendFatigue(who, 1 if points is None else points) for who in actors]


def read_cover(clause: Clause) -> list[Order] | None:
    if (verb := clause.find("hide")) is None or not has_actor(clause) or clause.find("stat", "amount"):
        return None
    if any(cue.has("attack") for cue in clause.before(verb)):
        return None
    return deeds_of(clause, verb, "take cover" if verb.tags["hide"] == "in" else "leave cover")


def _closing(clause: Clause) -> Cue | None:
    """The verb in "closes to melee", which is also a range and what one does to a door."""
    verbs = (cue for cue in clause.all("far", "deed") if cue.word.startswith("clos"))
    return next((verb for verb in verbs if any(cue.has("far") for cue in clause.after(verb))), None)


def read_move(clause: Clause) -> list[Order] | None:
    closes = _closing(clause)
    verb = clause.find("move") or closes
    if verb is None or not (clause.find("name", "me", "foes") or clause.subject):
        return None
    ways = [cue.tags.get("way") or cue.tags["move"] for cue in clause.all("way", "move")]
    way = next((way for way in ways if way != "any"), None)
    if way is None and not clause.find("far"):
        if clause.find("try", "time") or not clause.find("at", "to") or len(clause.all("name")) < 2:
            return None
        way = "toward"
    actors = clause.actors(verb)
    clause.use([closes] if closes else [])
    clause.use(cue for cue in clause.all("far") if clause.beside(cue, -1).word == "from")
    band, steps = clause.band(), clause.number("number")
    steps = (1 if steps is None else steps) * (-1 if way == "toward" else 1)
    others = clause.everyone_in(clause.all("name"))
    clause.use([verb, *clause.all("way", "move", "foes")])
    return [
        Move(who, other, steps if band is None else None, band)
        for who in actors
        for other in (others[:1] if len(others) == 1 else [None])
    ]


def read_maneuver(clause: Clause) -> list[Order] | None:
    done = (
        cue
        for cue in clause.all("deed", "attack")
        if (cue.has("deed") or clause.has_object(cue))
        and (clause.subject or clause.beside(cue, -1, ("filler",)).has("name", "me"))
    )
    verb = clause.find("maneuver") or next(done, None)
    if verb is None or not has_actor(clause):
        return None
    who = clause.actors(verb)[0]
    what = [cue for cue in clause.cues if not cue.used and not cue.has("maneuver", "separator", "me")]
    clause.use(cue for cue in clause.cues if not cue.has("not", "hedge", "number", "amount"))
    return [Deed(who, "maneuver", clause.said(what))]
