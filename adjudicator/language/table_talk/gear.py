"""A wizard's gun: engraving it, carrying it, loading it and the noise that it makes."""

import re

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.deeds import deeds_of, has_actor
from adjudicator.language.table_talk.orders import (
    Decider,
    Engrave,
    Equip,
    NotUnderstoodError,
    Order,
    SetValue,
)


def engravings(who: str, typed: str) -> list[Order]:
    """One order for each spell in a list. "Salt and Iron Ward" is one spell."""
    spells: list[str] = []
    for part in typed.split(","):
        halves = re.split(r"(?:^|\s)and\s", part)
        spells += halves if all(len(half.split()) != 1 for half in halves) else [part]
    names = filter(None, (spell.strip(" .!:;()\"'“”") for spell in spells))
    return [Engrave(who, name.title() if name.islower() else name) for name in names]


def read_engraving(clause: Clause) -> list[Order] | None:
    if not has_actor(clause) or clause.find("cast"):
        return None
    verb = clause.find("remove")
    if verb and clause.find("engravings", "gun"):
        return deeds_of(clause, verb, "clear gun")
    if (verb := clause.find("engrave")) is None:
        return None
    if clause.has_object(verb) and not (
        clause.is_capital(clause.beside(verb, 1)) or clause.find("gun", "ward")
    ):
        return None
    who = clause.actors(verb)[0]
    rest = clause.after(verb)
    for gun in [cue for cue in rest if cue.has("gun", "gun_type", "gaslamp_gun")][-1:]:
        lead = clause.beside(gun, -1, ("article", "owner"))
        if lead is verb:
            rest = [cue for cue in clause.after(gun) if not cue.has("with", "colon")]
        elif lead.has("at"):
            rest = rest[: rest.index(lead)]
    if not (orders := engravings(who, clause.said(rest))):
        raise NotUnderstoodError(f'Which spell? Say "{who} engraves Dust Ward".')
    clause.use([verb, *clause.after(verb)])
    return orders


def read_gear(clause: Clause) -> list[Order] | None:
    if not has_actor(clause):
        return None
    if verb := clause.find("search"):
        return deeds_of(clause, verb, "search")
    if verb := clause.find("reload"):
        return deeds_of(clause, verb, "reload")
    if (verb := clause.find("disarm")) and clause.beside(verb, 1).has("gaslamp_gun"):
        return deeds_of(clause, verb, "drop gun")
    # Taking a Carbine arms a wizard, and taking two bullets does not.
    takes = (cue for cue in clause.all("suffer") if clause.beside(cue, 1).has("gaslamp_gun"))
    verb = clause.find("equip", "is", "set") or next(takes, None)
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


def read_decider(clause: Clause) -> list[Order] | None:
    if not clause.take_all("decider") or clause.find("amount", "cast", "stat", "try", "name"):
        return None
    face = clause.number("number")
    clause.take_all("ammunition", "attack", "sides", "test", "question", "hedge")
    return [Decider(face)]
