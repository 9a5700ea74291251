"""The GM's hand: setting a value."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue, length_of, sides_of
from adjudicator.language.table_talk.orders import Order, SetValue
from adjudicator.rules.dice import DICE

_BEFORE_A_STATE = ("is", "name", "to", "stat", "foes", "party", "set", "at", "filler")
_LINKS = (
    "to", "is", "at", "separator", "filler", "by", "plus", "minus", "for", "of", "name", "d", "condition",
)  # fmt: skip


def _value_beside(clause: Clause, label: Cue, *kinds: str) -> Cue | None:
    """The value after a label, as in "HP to 5", or else the one before it, as in "d8 Grit"."""
    nearby = (clause.beside(label, 1, _LINKS), clause.beside(label, -1, ("at", "for", "to")))
    if (value := next((cue for cue in nearby if cue.has(*kinds) and not cue.used), None)) is not None:
        clause.use([label, value])
        # "Goes down to d6" knocks nobody down.
        clause.use(cue for cue in clause.all("condition") if cue.word.endswith("down"))
    return value


def _direction(clause: Clause, value: Cue) -> int:
    """1 or -1 where the value is a change, and 0 where it is the new value."""
    sign = clause.beside(value, -1, ())
    if sign.has("plus", "minus") and sign.end == value.start:
        return 1 if sign.has("plus") else -1
    if sign.has("to"):
        return 0
    if sign.has("by") and any(cue.word.startswith(("lower", "reduc")) for cue in clause.cues):
        return -1
    gains = (cue for cue in clause.cues if cue.has("regain") or cue.word in ("back", "give", "add"))
    return int(sign.has("by") or any(gains))


def _pools(clause: Clause, who: str) -> Iterator[SetValue]:
    for what, compound in (("hp", "hit_points"), ("fatigue", "fatigue_points")):
        label = clause.find(what)
        value = clause.take(compound) or (_value_beside(clause, label, "number") if label else None)
        if value is None and what == "hp" and not clause.find("fatigue", "fatigue_points", "stat"):
            gains = clause.find("regain") or clause.find("to", "plus", "minus")
            value = (
                clause.take("number", "amount") if gains and not clause.find("spell_name", "ward") else None
            )
        if value:
            direction = _direction(clause, value)
            yield SetValue(
                who, what, value.number * (direction or 1), bool(direction), bool(clause.take("maximum"))
            )
            clause.use(cue for cue in clause.all("condition") if cue.word == "down")


def _steps(clause: Clause) -> int:
    """The change in "loses a step of Grit"; all that was lost comes back with "restore her Grit"."""
    verb = clause.find("suffer", "dismiss", "regain")
    if verb and clause.take("d"):
        verb.used = True
        return (clause.number("number") or 1) * (1 if verb.has("regain") else -1)
    return len(DICE) if verb and verb.word.startswith(("restor", "recover")) else 0


def _is_stated(clause: Clause, condition: Cue) -> bool:
    """Whether the condition is said of someone, as it is not in "dead tired" or "down by the river"."""
    following = clause.beside(condition, 1, ())
    if condition.word in ("down", "dead") and following.has("plain") and not following.word.endswith("ly"):
        return False
    if condition.word.endswith("down") and following.has("by", "at", "to", "article", "cover"):
        return False
    said_of = clause.beside(condition, -1, ("article", "not", "all"))
    return said_of.has(*_BEFORE_A_STATE) or condition is clause.cues[0]


def _values(clause: Clause, who: str, other: str | None) -> Iterator[SetValue]:
    if protection := clause.take("protection"):
        stat = "" if clause.take("not") else clause.stat() or "gunpowder"
        clause.use([protection, *clause.all("test", "to_hit", "attack", "ammunition", "plain", "end")])
        yield SetValue(who, "protection", stat)
    for label in clause.all("stat"):
        if value := _value_beside(clause, label, "sides", "number"):
            yield SetValue(who, label.tags["stat"], sides_of(value), base=bool(clause.take("maximum")))
        elif clause.side_of(who) == "enemy" and clause.find("modifier"):
            label.used = True
            yield SetValue(who, "modifier", clause.modifier(), other=label.tags["stat"])
        elif steps := _steps(clause):
            label.used = True
            yield SetValue(who, label.tags["stat"], steps, relative=True)
    yield from _pools(clause, who)
    if (band := clause.band()) is not None:
        yield SetValue(who, "range", band, other=other)
    if (cover := clause.find("open", "cover")) and clause.beside(cover, 1).tags.get("name") != "wizard":
        clause.use([cover, *clause.all("plain", "cover")])
        yield SetValue(who, "cover", int(cover.has("cover") and not clause.take("not")))
    stated = any(_is_stated(clause, cue) for cue in clause.all("condition"))
    if condition := clause.value("condition") if stated else None:
        yield SetValue(who, condition, int(not clause.take("not")), other=clause.stat())
    if armor := clause.value("armor"):
        yield SetValue(who, "armor", armor)
    if clause.find("element") and clause.take("element_word", "wizard"):
        yield SetValue(who, "element", clause.value("element") or "")
    if not clause.find("deed", "disarm") and (gun := clause.value("gun_type")):
        yield SetValue(who, "gun", gun)


def _spell_setting(clause: Clause) -> list[Order] | None:
    spell = clause.find("spell_name", "ward")
    if spell is None or not clause.find("set", "is") or not (value := clause.find("sides", "time")):
        return None
    clause.use([spell, value, *clause.all("set", "d", "left", "track", "owner")])
    name = spell.figures[0].name if spell.figures else ""
    if value.has("sides"):
        return [SetValue(name, "spell die", sides_of(value))]
    seconds, rounds = length_of(value)
    return [SetValue(name, "spell rounds" if rounds else "spell seconds", rounds or seconds)]


def read_setting(clause: Clause) -> list[Order] | None:
    if orders := _spell_setting(clause):
        return orders
    named = clause.all("name") or clause.all("party", "foes")
    acts = any(not cue.has("d") for cue in clause.all("initiative", "test", "move", "try"))
    if not named or (acts and not clause.find("protection")):
        return None
    if (verb := clause.find("rename")) and (link := next(iter(clause.all("to", "rename")[-1:]), None)):
        name = clause.said(clause.after(link)).strip(" .!\"'“”")
        clause.use([verb, link, *clause.after(link)])
        return [SetValue(clause.names(named[0])[0], "name", name)] if name else None
    is_stat_line = clause.find("stat") and clause.find("number") and not clause.find("set", "to", "is", "d")
    if is_stat_line or any(cue.has("roll") and not cue.has("is", "regain", "d") for cue in clause.cues):
        return None
    others = named[1:] if clause.find("far") and len(named) == 2 and not clause.find("and") else []
    named = [cue for cue in named if cue not in others]
    if not all(clause.beside(cue, -1).has("and", "separator", "name") for cue in named[1:]):
        # Two people who are not listed together play different parts: "Mae gives Jeb 2 HP".
        return None
    subjects = clause.everyone_in(named)
    if not subjects:
        return None
    settings = list(_values(clause, subjects[0], next(iter(clause.everyone_in(others)), None)))
    clause.take_all("set", "regain", "left", "hp")
    return [replace(setting, who=who) for who in subjects for setting in settings] or None
