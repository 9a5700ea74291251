"""A wizard's cast: who casts it and on whom, the dice typed in, and the rest as text for the cast reader."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import Cast, Deed, NotUnderstoodError, Order
from adjudicator.language.vocabulary import is_creature, is_effect_word, is_magic_word

_NOT_IN_A_NAME = (
    "separator", "and", "then", "at", "to", "for", "with", "against", "by", "amount", "number", "time", "push",
    "article", "party", "self", "pronoun", "roll", "far", "modifier", "stat", "initiative", "sides", "not",
)  # fmt: skip
_GROUPS = ("party", "foes")
_GLUE = ("separator", "and", "then", "with", "mark")


def _is_person(cue: Cue) -> bool:
    return cue.tags.get("name") in ("wizard", "enemy") and not cue.has("short", "owner")


def _names_spell(clause: Clause, lead: Cue) -> bool:
    """Whether a spell's name comes straight after this cue."""
    first = clause.beside(lead, 1, ("article", "colon", "dash", "quote"))
    if first not in clause.cues:
        return False
    row = [first, *clause.after(first)]
    run = list(takewhile(lambda cue: not cue.has(*_NOT_IN_A_NAME) and not _is_person(cue), row))[:4]
    if not run or any(cue.has("gun", "gaslamp_gun", "gun_type") for cue in run):
        return False
    if first.has("spell_name") or first.tags.get("name") == "summon":
        return True
    typed = clause.said(run).split()
    said = [word.lower() for word in typed]
    if len(typed) > 1 and all(word.istitle() for word in typed[:2]) and not run[-1].has("name"):
        return True
    if run[-1].has("ammunition", "name") or (lead.has("name") and said[0].endswith(("s", "ed"))):
        return False
    if len(said) > 1 and is_magic_word(said[0]) and (is_effect_word(said[1]) or is_creature(said[1])):
        return True
    return any(map(is_effect_word, said)) and not any(cue.has("attack", "hide", "move") for cue in run)


def _verb(clause: Clause) -> tuple[Cue, list[Cue]] | None:
    """The cue that makes this a cast, and the cues that only lead up to the spell."""
    if verb := clause.find("cast"):
        return verb, [verb]
    for lead in clause.all("wield", "attack", "with", "spellwork"):
        if not lead.has("roll") or lead.has("wield"):
            if lead.tags.get("spellwork") != "I summon" and _names_spell(clause, lead):
                verbs = [cue for cue in clause.before(lead) if cue.has("attack", "spellwork")]
                return (*verbs, lead)[0], [*verbs[:1], lead]
    name = clause.find("name")
    if name is None or name.has("owner") or name.tags["name"] != "wizard":
        return None
    following = clause.beside(name, 1, ("filler", "try", "to"))
    if following.has("spellwork") and not clause.beside(following, 1).has("number", "hit_points", "roll"):
        return following, []
    return (clause.after(name)[0], []) if _names_spell(clause, name) else None


def _unpack_allocations(clause: Clause) -> None:
    """In "2 damage, 1 duration" and "all on damage rolled 6 5", the numbers are not damage dealt."""
    allocates = any(
        clause.beside(cue, -1).has("number") or clause.beside(cue, 1, ("colon",)).has("number")
        for cue in clause.all("track")
        if cue.word in ("duration", "size")
    )
    for amount in clause.all("amount"):
        bare = not amount.parts[0].has("deal", "for", "roll")
        leads = amount.parts[0].has("damage") and clause.beside(amount, -1).has("at", "to", "sides", "push")
        if bare and (allocates or leads):
            place = clause.cues.index(amount)
            clause.cues[place : place + 1] = amount.parts


def _is_target(clause: Clause, cue: Cue, found: Sequence[Cue], verb: Cue) -> bool:
    before, after = clause.beside(cue, -1, ("article", "all")), clause.beside(cue, 1, ())
    if cue.has("owner") or before.has("against") or after.has("roll") and before.has("separator", "and"):
        return False
    if cue.has("short") and after.has("plain", "ward") and not before.has("at"):
        return False
    if before.has("and", "separator") and clause.beside(cue, -1, ("article", "and", "separator")) in found:
        return True
    if cue.has("pronoun"):
        return cue.word in ("her", "him") and before.has("at") and after.has("and")
    if before.has("at", "to", "for") or (before.has("attack", "spellwork", "cover") and before.word != "ward"):
        return not (before is verb and cue.tags.get("name") == "summon" and not before.has("attack"))
    return _is_person(cue) or (cue.has("self") and before is verb)


def _targets(clause: Clause, who: str, verb: Cue) -> list[str]:
    found: list[Cue] = []
    for cue in clause.all("name", "self", "pronoun", *_GROUPS):
        if _is_target(clause, cue, found, verb):
            found.append(cue)
            lead = ("at", "to", "for", "and", "all", "article", "cover")
            clause.use(takewhile(lambda other: other.has(*lead), reversed(clause.before(cue))))
            if (hit := clause.beside(cue, -1, lead)).has("attack") and hit.word.endswith(("s", "ing")):
                hit.used = hit.used or clause.beside(hit, -1).has("and", "separator")
    named = (clause.names(cue) if cue.has("name", *_GROUPS) else [who] for cue in clause.use(found))
    return list(dict.fromkeys(name for names in named for name in names))


def _stranger(clause: Clause) -> str | None:
    for lead in clause.all("at"):
        if lead.word in ("at", "on") and clause.beside(lead, 1).has("plain", "foe"):
            run = takewhile(lambda cue: cue.has("article", "plain", "foe"), clause.after(lead))
            return clause.said(list(run))
    return None


def _push_faces(clause: Clause) -> tuple[int, ...]:
    # "Gets 3 pushes" counts pushes, and "gets 3" rolls a 3.
    for lead in clause.all("roll"):
        if (run := clause.run_after(lead)) and clause.beside(run[0], 1, ()).has("push", "counted", "track"):
            lead.tags = {"plain": ""}
    faces = clause.faces("roll", skipping=("stat", "for", "to", "push"))
    return faces


def _remaining_text(clause: Clause) -> str:
    pieces = []
    for used, group in groupby(clause.cues, lambda cue: cue.used):
        cues = [] if used else list(group)
        while cues and cues[0].has(*_GLUE) and not cues[0].has("quote") and cues[0].word != "with":
            del cues[0]
        while cues and cues[-1].has(*_GLUE, "pronoun", "me") and not cues[-1].has("quote"):
            del cues[-1]
        if not all(cue.has("filler", "is", "pronoun", "try", "to", "stat", *_GLUE) for cue in cues):
            pieces.append(clause.said(cues))
    return ", ".join(pieces)


def _caster(clause: Clause, verb: Cue) -> str | None:
    names = [cue for cue in clause.all("name") if cue.tags["name"] != "summon"]
    agents = [cue for cue in names if clause.beside(cue, -1).has("by")]
    subjects = [cue for cue in names if cue.start < verb.start and not clause.beside(cue, -1).has("at", "for")]
    if agents:
        clause.use([clause.beside(agents[0], -1), *(cue for cue in clause.before(verb)[-1:] if cue.has("is"))])
    elif len(subjects) > 1 and clause.beside(subjects[1], -1).has("and"):
        raise NotUnderstoodError("One wizard casts at a time. Give each a sentence.")
    elif subjects:
        # What comes before the caster is only talk, unless it holds dice or a target.
        lead_in = clause.before(verb)
        if not any(cue.has("number", "amount", "time", "at") for cue in lead_in):
            clause.use(cue for cue in lead_in if cue.has("filler", "separator", "try", "to", "me", "pronoun"))
    if named := [*agents, *subjects]:
        return clause.names(named[0])[0]
    if clause.subject:
        return clause.subject
    # With nobody named, it is a bare cast, unless it can only be the one wizard's.
    wizards = clause.on_side("wizard")
    if names and (len(wizards) != 1 or not clause.find("me")):
        raise NotUnderstoodError('Who casts it? Start with the caster: "Mae casts Dust Ward on Jeb".')
    return wizards[0] if len(wizards) == 1 and clause.take("me") else None


def read_healer(clause: Clause) -> list[Order] | None:
    """A healer who stops or goes on: "Mae stops casting"."""
    for verb in clause.all("end", "keep", "dismiss"):
        work = clause.beside(verb, 1)
        if work.word in ("casting", "healing") and not verb.word.startswith(("finish", "done")):
            clause.use([verb, work])
            return [Deed(clause.actors(verb)[0], "keep casting" if verb.has("keep") else "stop casting")]
    return None


def read_cast(clause: Clause) -> list[Order] | None:
    if (found := _verb(clause)) is None:
        return None
    verb, leads = found
    if clause.beside(verb, -1).has("end") or clause.beside(verb, 1).has("cover", "engravings"):
        return None
    who = _caster(clause, verb)
    if who is None or clause.side_of(who) != "wizard":
        return None
    if any(cue.has("not", "hedge") for cue in clause.before(verb)):
        raise NotUnderstoodError("That has not happened, so the table stays as it is.")
    clause.use([*leads, *([verb] if verb.has("spellwork") and not leads else [])])
    _unpack_allocations(clause)
    targets = _targets(clause, who, verb)
    if (but := clause.find("except")) and (spared := clause.beside(but, 1)).has("name", "self"):
        left_out = clause.names(spared) if spared.has("name") else [who]
        targets = [name for name in targets if name not in left_out]
        clause.use([but, spared])
    foes = [cue for cue in clause.all("name") if clause.beside(cue, -1).has("against") and not cue.has("owner")]
    warded = [cue for cue in clause.all("ward") if clause.beside(cue, -1).has("separator", "and")]
    ward_faces = tuple(cue.number for ward in warded for cue in clause.run_after(ward)[:1]) if targets else ()
    for ward in warded if ward_faces else ():
        clause.use([ward, clause.beside(ward, 1), *clause.run_after(ward)[:1]])
    amount = clause.number("amount")
    rolled_hp = [cue for cue in clause.all("hit_points") if cue.part("roll") or clause.beside(cue, -1).has("with", "is")]
    clause.use([*rolled_hp, *(clause.beside(cue, -1) for cue in rolled_hp if not cue.part("roll"))])
    faces, modifier = _push_faces(clause), clause.modifier()
    clause.use(cue for cue in clause.all("name") if clause.beside(cue, 1).has("roll") and _is_person(cue))
    stranger = None if targets else _stranger(clause)
    if extra := clause.find("amount"):
        raise NotUnderstoodError(f'A spell deals its damage once, so I could not place "{clause.said([extra])}".')
    opening = "cast" if leads or not verb.has("spellwork") else verb.tags["spellwork"]
    text = _remaining_text(clause)
    clause.use(clause.cues)
    order = Cast(
        who, f"{opening} {text}".strip(), tuple(targets),
        tuple(figure.name for cue in foes if len(cue.figures) == 1 for figure in cue.figures),
        stranger, faces, ward_faces, amount, rolled_hp[0].number if rolled_hp else None, modifier,
    )  # fmt: skip
    return [order]
