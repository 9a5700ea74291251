"""Taking someone off the table, and ending a spell early."""

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import Dismiss, NotUnderstoodError, Order, Remove


def _verb(clause: Clause) -> Cue | None:
    sends_off = (cue for cue in clause.all("wield") if cue.word.startswith("sen") and clause.find("way"))
    verb = clause.find("remove", "leave", "dismiss") or clause.find("end") or next(sends_off, None)
    if verb is None or clause.find("far") or verb.word.startswith("finish"):
        return None
    # Whoever leaves a note is still here.
    return None if clause.has_object(verb) and clause.beside(verb, 1, ()).word in ("a", "an") else verb


def _dismissal(clause: Clause, verb: Cue, spell: Cue) -> list[Order] | None:
    if len(clause.cues) == 2 and not spell.figures and spell.word not in ("ward", "spell"):
        # "Dispel barrier" is a spell of its own.
        return None
    caster = [cue for cue in clause.all("name") if cue.tags["name"] == "wizard"]
    clause.use([verb, *clause.all("spell_name", "ward", "spell")])
    name = spell.figures[0].name if spell.figures else None
    return [Dismiss(name, next(iter(clause.everyone_in(caster)), None), spell.has("ward"))]


def read_removal(clause: Clause) -> list[Order] | None:
    if (verb := _verb(clause)) is None:
        return None
    if spell := clause.find("spell_name", "ward", "spell"):
        return _dismissal(clause, verb, spell)
    named = clause.all("name", "foes")
    if verb.has("remove") and clause.take("fallen"):
        clause.use([verb, *named])
        if fallen := [
            figure.name for figure in clause.roster if figure.side == "enemy" and not figure.standing
        ]:
            return [Remove(name) for name in fallen]
        raise NotUnderstoodError("No enemy is down.")
    if summons := [cue for cue in named if cue.tags.get("name") == "summon"]:
        clause.use([verb, *named])
        return [Remove(name) for name in clause.everyone_in(summons)]
    # Only an outright "remove Mae" takes a wizard off the table.
    commanded = verb.has("remove") and not any(cue.has("name") for cue in clause.before(verb))
    leaving = verb.has("leave", "remove") and all(cue.tags.get("name") != "wizard" for cue in named)
    # "The foes scatter" takes them off, but "Scatter Foes" is something done to them.
    leaving &= verb.has("remove") or clause.beside(verb, 1, ()) not in named
    if not named or not (commanded or leaving):
        return None
    clause.use([verb, *clause.all("all", "fight", "topic", "wizard")])
    everyone = [figure.name for figure in clause.roster if figure.side == "enemy"]
    if commanded and (clause.take_all("foes")):
        return [Remove(name) for name in everyone] or None
    return [Remove(name) for name in clause.everyone_in(named)] or None
