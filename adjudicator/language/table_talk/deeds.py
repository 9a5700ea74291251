"""Moves, maneuvers, cover and gear."""

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import (
    Deed,
    DeedKind,
    Engrave,
    Equip,
    Move,
    NotUnderstoodError,
    Order,
    SetValue,
    SpendFatigue,
)


def _has_actor(clause: Clause) -> bool:
    return bool(clause.subject or clause.find("name", "me", "party", "foes"))


def _deeds(clause: Clause, verb: Cue, kind: DeedKind) -> list[Order]:
    actors = clause.actors(verb)
    clause.use(cue for cue in clause.cues if not cue.has("not", "hedge", "number", "amount", "name"))
    return [Deed(who, kind) for who in actors]


def read_engraving(clause: Clause) -> list[Order] | None:
    if not _has_actor(clause) or clause.find("cast"):
        return None
    verb = clause.find("remove")
    if verb and clause.find("engravings", "gun"):
        return _deeds(clause, verb, "clear gun")
    if (verb := clause.find("engrave")) is None:
        return None
    who = clause.actors(verb)[0]
    rest = clause.after(verb)
    for gun in [cue for cue in rest if cue.has("gun", "gun_type", "gaslamp_gun")][-1:]:
        lead = clause.beside(gun, -1, ("article", "owner"))
        if lead is verb:
            rest = [cue for cue in clause.after(gun) if not cue.has("with", "colon")]
        elif lead.has("at"):
            rest = rest[: rest.index(lead)]
    spell = clause.said(rest).strip(" .!\"'“”")
    if not spell:
        raise NotUnderstoodError(f'Which spell? Say "{who} engraves Dust Ward".')
    clause.use([verb, *clause.after(verb)])
    return [Engrave(who, spell.title() if spell.islower() else spell)]


def read_gear(clause: Clause) -> list[Order] | None:
    if not _has_actor(clause):
        return None
    if verb := clause.find("search"):
        return _deeds(clause, verb, "search")
    if verb := clause.find("reload"):
        return _deeds(clause, verb, "reload")
    verb = clause.find("spend", "suffer")
    if verb and clause.find("fatigue_points", "fatigue"):
        points = clause.number("fatigue_points", "number")
        actors = clause.actors(verb)
        clause.use([verb, *clause.all("fatigue", "plain")])
        return [SpendFatigue(who, 1 if points is None else points) for who in actors]
    verb = clause.find("equip", "is", "set")
    shot = [cue for cue in clause.all("number") if clause.beside(cue, 1, ("more", "plain")).has("ammunition")]
    shot += [cue for cue in clause.all("time") if cue.word.endswith("rounds") and clause.find("gaslamp_gun")]
    if verb is None or not (shot or clause.find("gaslamp_gun")) or clause.find("amount"):
        return None
    if any(cue.has("attack") and not cue.has("ammunition") for cue in clause.cues):
        return None
    who, gun = clause.actors(verb)[0], clause.value("gaslamp_gun")
    clause.use([verb, *shot[:1], *clause.all("ammunition")])
    if gun is None and not verb.has("equip"):
        return [SetValue(who, "shot", shot[0].number)]
    return [Equip(who, gun, shot[0].number if shot else None)]


def read_cover(clause: Clause) -> list[Order] | None:
    if (verb := clause.find("hide")) is None or not _has_actor(clause) or clause.find("stat", "amount"):
        return None
    if any(cue.has("attack") for cue in clause.before(verb)):
        return None
    return _deeds(clause, verb, "take cover" if verb.tags["hide"] == "in" else "leave cover")


def read_move(clause: Clause) -> list[Order] | None:
    verb = clause.find("move")
    if (
        (closes := clause.find("far"))
        and verb is None
        and closes.word.startswith("close")
        and clause.find("to", "at")
    ):
        verb = closes
    verb = verb or next(
        (cue for cue in clause.all("deed") if cue.word.startswith("clos") and clause.find("far")), None
    )
    if verb is None or not (clause.find("name", "me", "foes") or clause.subject):
        return None
    ways = [cue.tags.get("way") or cue.tags["move"] for cue in clause.all("way", "move")]
    way = next((way for way in ways if way != "any"), None)
    if way is None and not clause.find("far"):
        if clause.find("try", "time") or not clause.find("at", "to") or len(clause.all("name")) < 2:
            return None
        way = "toward"
    actors = clause.actors(verb)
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
        for cue in clause.all("deed")
        if clause.subject or clause.beside(cue, -1, ("filler",)).has("name", "me")
    )
    verb = clause.find("maneuver") or next(done, None)
    if verb is None or not _has_actor(clause):
        return None
    who = clause.actors(verb)[0]
    what = [cue for cue in clause.cues if not cue.used and not cue.has("maneuver", "separator", "me")]
    clause.use(cue for cue in clause.cues if not cue.has("not", "hedge", "number", "amount"))
    return [Deed(who, "maneuver", clause.said(what))]
