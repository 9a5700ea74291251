"""A wizard's cast: who casts it, and the text that is left for the cast reader."""

from itertools import groupby

from adjudicator.language.table_talk import cast_parts
from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import Cast, Deed, NotUnderstoodError, Order
from adjudicator.language.table_talk.phrasing import NOT_HAPPENED
from adjudicator.language.table_talk.spell_names import is_person, is_put_to_work, names_spell, spell_name_in

_GLUE = ("separator", "and", "then", "with", "mark")
_EMPTY = ("filler", "is", "pronoun", "try", "to", "stat", "attack", "suffer", *_GLUE)


def _is_chore(clause: Clause, verb: Cue) -> bool:
    """Mending the fence and shielding one's eyes take no magic."""
    is_everyday = verb.word.startswith(("mend", "patch", "shield", "protect"))
    return is_everyday and clause.has_object(verb) and not clause.find("push", "roll", "against", "spell")


def _verb(clause: Clause) -> tuple[Cue, list[Cue]] | None:
    """The cue that makes this a cast, and the cues that only lead up to the spell."""
    for verb in clause.all("cast"):
        # "Lets fly at" is a shot, and "finishes casting" a wait.
        if not (verb.has("attack") and clause.beside(verb, 1).has("at")) and not clause.beside(verb, -1).has(
            "end"
        ):
            return verb, [verb]
    if any(is_put_to_work(clause, spell) for spell in clause.all("spell_name")):
        return None
    names = clause.all("name")
    agents = [cue for cue in names if clause.beside(cue, -1).has("by")] or names
    if agents and agents[0].tags["name"] != "wizard":
        return None
    for lead in clause.all("wield", "attack", "with", "spellwork", "owner", "by"):
        if lead.tags.get("spellwork") != "I summon" and names_spell(clause, lead):
            verbs = [cue for cue in clause.before(lead) if cue.has("attack", "spellwork", "passive")]
            earlier = [cue for cue in verbs if not clause.beside(cue, -1).has("against", "by")]
            return lead, [*earlier, *([] if lead.has("owner") else [lead])]
    if not names:
        return None
    if (spell := spell_name_in(clause)) and not clause.find("test", "initiative", "engrave", "dismiss"):
        told = clause.before(spell)
        return spell, [
            cue
            for cue in told[-2:]
            if cue.has("plain", "article", "attack", "spellwork") and names[0] in told
        ]
    if names[0].has("owner"):
        return None
    following = clause.beside(names[0], 1, ("filler", "try", "to"))
    if following.has("spellwork") and not clause.beside(following, 1).has("number", "hit_points", "roll"):
        return None if _is_chore(clause, following) else (following, [])
    return (clause.after(names[0])[0], []) if names_spell(clause, names[0]) else None


def _named_caster(clause: Clause, verb: Cue) -> Cue | None:
    names = [cue for cue in clause.all("name") if cue.tags["name"] != "summon"]
    for agent in names:
        if (by := clause.beside(agent, -1)).has("by") or agent is verb:
            clause.use(cue for cue in (by, clause.beside(verb, -1)) if cue.has("by", "is"))
            return agent
    subjects = [
        cue for cue in names if cue.start < verb.start and not clause.beside(cue, -1).has("at", "for")
    ]
    if not subjects:
        # A terse line may put the spell first: "Fire Bolt, Mae, at Coyote 1".
        apart = (cue for cue in names if all(clause.beside(cue, side).has("separator") for side in (1, -1)))
        return None if verb.has("cast") else next(apart, None)
    joint = clause.beside(subjects[0], 1)
    if joint.has("and") and clause.beside(joint, 1) in subjects:
        raise NotUnderstoodError("One wizard casts at a time. Give each a sentence.")
    # What comes before the verb is only talk, unless it holds dice or a target.
    lead_in = clause.before(verb)
    if not any(cue.has("number", "amount", "time", "at") for cue in lead_in):
        clause.use(
            cue for cue in lead_in if cue.has("filler", "separator", "try", "to", "me", "pronoun", "start")
        )
    return subjects[0]


def _caster(clause: Clause, verb: Cue) -> str | None:
    """None for a bare cast, which names nobody and could be anybody's."""
    if named := _named_caster(clause, verb):
        return clause.names(named)[0]
    if clause.subject:
        return clause.subject
    wizards = clause.on_side("wizard")
    if len(wizards) == 1 and clause.take("me"):
        return wizards[0]
    if any(map(is_person, clause.all("name"))):
        raise NotUnderstoodError(
            f'Who casts it? Start with the caster, as in "{(*wizards, "Mae")[0]} casts".'
        )
    return None


def _remaining_text(clause: Clause, verb: Cue) -> str:
    pieces: list[str] = []
    for used, group in groupby(clause.cues, lambda cue: cue.used):
        cues = [] if used else list(group)
        while cues and cues[0].has(*_GLUE) and not cues[0].has("quote", "with"):
            del cues[0]
        while cues and cues[-1].has(*_GLUE, "pronoun") and not cues[-1].has("quote"):
            del cues[-1]
        is_name = bool(cues) and not pieces and clause.beside(cues[0], -1) is verb
        if is_name or not all(cue.has(*_EMPTY) for cue in cues):
            pieces.append(clause.said(cues))
    return ", ".join(pieces)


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
    who = _caster(clause, verb)
    if who is None or clause.side_of(who) != "wizard":
        return None
    if any(cue.has("not", "hedge", "intent") for cue in clause.before(verb)):
        raise NotUnderstoodError(NOT_HAPPENED)
    opening = "cast" if leads else verb.tags.get("spellwork", "cast")
    clause.use(leads if opening == "cast" else [verb])
    cast_parts.unpack_allocations(clause)
    targets = cast_parts.take_targets(clause, who, verb)
    bystanders = cast_parts.take_bystanders(clause, verb) if targets else 0
    ward_faces = cast_parts.take_ward_faces(clause) if targets else ()
    amount, hit_points = cast_parts.take_damage(clause), cast_parts.take_hit_points(clause)
    faces, modifier = cast_parts.take_push_faces(clause), clause.modifier()
    foes = cast_parts.foes_named(clause)
    clause.use(cue for cue in clause.all("name") if is_person(cue) and clause.beside(cue, 1).has("roll"))
    order = Cast(
        who=who,
        text=f"{opening} {_remaining_text(clause, verb)}".strip(),
        targets=tuple(targets),
        bystanders=bystanders,
        foes=tuple(foes),
        stranger=None if targets else cast_parts.stranger_named(clause),
        faces=faces,
        ward_faces=ward_faces,
        amount=amount,
        hit_points=hit_points,
        modifier=modifier,
    )
    clause.use(clause.cues)
    return [order]
