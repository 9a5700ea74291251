"""The parts of a cast that belong to the table: its targets and the dice typed in."""

from collections.abc import Sequence
from itertools import takewhile

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import NotUnderstoodError
from adjudicator.language.table_talk.spell_names import is_person
from adjudicator.rules.dice import LOWEST_SUCCESS

_GROUPS = ("party", "foes")
_TO_A_TARGET = ("at", "to", "for", "and", "all", "article", "cover")
_JOINTS = ("separator", "and")


def _is_target(clause: Clause, cue: Cue, found: Sequence[Cue], verb: Cue) -> bool:
    before, after = clause.beside(cue, -1, ("article", "all")), clause.beside(cue, 1, ())
    rolls = after.has("roll") and before.has(*_JOINTS)
    starts_a_name = cue.has("short") and after.has("plain", "ward") and not before.has("at")
    if cue.has("owner") or before.has("against") or rolls or starts_a_name:
        return False
    if before.has(*_JOINTS) and clause.beside(cue, -1, ("article", *_JOINTS)) in found:
        return not cue.has("pronoun") or cue.word in ("her", "him")
    if cue.has("pronoun"):
        return before.has("at", "for") and after.has("and") and clause.beside(after, 1).has("name")
    if before.has("at", "to", "for", "attack", "spellwork", "cover") and before.word != "ward":
        return not (before is verb and cue.tags.get("name") == "summon" and not before.has("attack"))
    return is_person(cue) or (cue.has("self") and before is verb)


def _meant(clause: Clause, cue: Cue, caster: str) -> list[str]:
    cue.used = True
    return clause.names(cue) if cue.has("name", *_GROUPS) else [caster]


def take_targets(clause: Clause, caster: str, verb: Cue) -> list[str]:
    spared: list[str] = []
    if (but := clause.find("except")) and (whom := clause.beside(but, 1)).has("name", "self"):
        but.used, spared = True, _meant(clause, whom, caster)
    found: list[Cue] = []
    for cue in clause.all("name", "self", "pronoun", *_GROUPS):
        if _is_target(clause, cue, found, verb):
            found.append(cue)
            clause.use(takewhile(lambda other: other.has(*_TO_A_TARGET), reversed(clause.before(cue))))
            hits = clause.beside(cue, -1, _TO_A_TARGET)
            # "...and hits Jeb" only names the target, but in "against bites and claws on Jeb" it is a threat.
            if hits.has("attack") and not any(other.has("against") for other in clause.before(hits)):
                hits.used |= clause.beside(hits, -1).has(*_JOINTS)
    names = dict.fromkeys(name for cue in found for name in _meant(clause, cue, caster))
    return [name for name in names if name not in spared]


def take_bystanders(clause: Clause, verb: Cue) -> int:
    """Count the targets with no sheet: "on Jeb and his horse", "on Mae, Sal and two others"."""
    count = 0
    for cue in clause.after(verb):
        joint = clause.beside(cue, -1)
        listed_before = clause.beside(cue, -1, ("article", *_JOINTS))
        is_listed = (
            joint.has(*_JOINTS) and listed_before.used and listed_before.has("name", "self", "bystander")
        )
        if cue.used or not is_listed:
            continue
        following = clause.beside(cue, 1, ())
        is_owned = joint.has("and") and clause.beside(cue, -1, ()).has("article")
        if (
            cue.has("plain")
            and (is_owned or clause.is_capital(cue))
            and not following.has("plain", "ward", "roll", "deal", "amount", "colon", "is", "suffer")
        ):
            count, cue.tags = count + 1, {"bystander": ""}
            clause.use([cue, *([clause.beside(cue, -1, ())] if is_owned else [])])
        elif (
            cue.has("number")
            and joint.has("and")
            and following.word in ("others", "friends", "more", "allies")
        ):
            count += cue.number
            clause.use([cue, following])
    return count


def foes_named(clause: Clause) -> list[str]:
    """Those named after "against". They stay in the text, since they may be a ward's threat."""
    foes = (
        cue for cue in clause.all("name") if clause.beside(cue, -1).has("against") and not cue.has("owner")
    )
    return [
        figure.name for cue in foes if len(cue.figures) == 1 or cue.has("plural") for figure in cue.figures
    ]


def stranger_named(clause: Clause) -> str | None:
    for lead in clause.all("at"):
        if lead.word in ("at", "on") and clause.beside(lead, 1).has("plain", "foe"):
            return clause.said(
                list(takewhile(lambda cue: cue.has("article", "plain", "foe"), clause.after(lead)))
            )
    return None


def unpack_allocations(clause: Clause) -> None:
    """In "2 damage, 1 duration" and "all on damage rolled 6 5", the numbers are not damage dealt."""
    allocates = any(
        clause.beside(cue, -1).has("number") or clause.beside(cue, 1, ("colon", "plus")).has("number")
        for cue in clause.all("track")
        if cue.word in ("duration", "size") or not clause.find("name")
    )
    for modifier in clause.all("modifier"):
        if modifier.parts[-1].word in ("die", "step", "steps"):
            clause.unpack(modifier)
    for amount in clause.all("amount"):
        before, opener = clause.beside(amount, -1), amount.parts[0]
        spent_on = opener.has("damage") and before.has("at", "to", "sides", "push")
        added = opener.has("number") and before.has("plus", "push") and not before.has("and")
        if not opener.has("deal", "for", "roll") and (allocates or spent_on or added or before.word == "+"):
            clause.unpack(amount)


def take_damage(clause: Clause) -> int | None:
    amount = clause.number("amount")
    if extra := clause.find("amount"):
        raise NotUnderstoodError(
            f'A spell deals its damage once, so I could not place "{clause.said([extra])}".'
        )
    for verb in clause.all("suffer") if amount is None else ():
        if clause.beside(verb, -1).has("name", "pronoun", "filler") and clause.beside(verb, 1).has("number"):
            return clause.use([verb, clause.beside(verb, 1)])[1].number
    return amount


def take_ward_faces(clause: Clause) -> tuple[int, ...]:
    """A target's roll for their ward, which is set apart from the spell's name: "..., ward rolled 4"."""
    for ward in clause.all("ward"):
        if clause.beside(ward, -1).has(*_JOINTS) and (run := clause.run_after(ward)):
            clause.use([ward, clause.beside(ward, 1), run[0]])
            return (run[0].number,)
    return ()


def take_hit_points(clause: Clause) -> int | None:
    """A summon's HP roll: "with 3 HP", "HP rolled 3"."""
    for cue in clause.all("hit_points"):
        lead = clause.beside(cue, -1)
        if cue.part("roll") or lead.has("with", "is"):
            clause.use([cue] if cue.part("roll") else [lead, cue])
            return cue.number
    # A bare "6 HP" is also an outcome, so it stays in the text. With the pushes rolled, so was it.
    bare = clause.find("hit_points")
    return bare.number if bare and clause.find("roll") else None


def take_push_faces(clause: Clause) -> tuple[int, ...]:
    for lead in clause.all("roll", "push"):
        run = clause.run_after(lead)
        # "Gets 3 pushes" and "pushes 3" count pushes; "gets 3" and "pushes 7, 1" roll dice.
        counts = run and clause.beside(run[0], 1, ()).has("push", "counted", "track", "at")
        if lead.has("push"):
            listed = len(run) > 1 and run[0].number >= LOWEST_SUCCESS > run[-1].number
            ends = listed and not clause.beside(run[-1], 1, ()).has("at", "for", "to", "damage")
            lead.tags |= {"roll": ""} if ends and not counts else {}
        elif (clause.beside(lead, -1).has("track", "damage", "d") and lead.has("is")) or (
            counts
            and not (
                len(run) > 1 or (clause.beside(run[0], 1, ()).has("at") and lead.word.startswith("roll"))
            )
        ):
            del lead.tags["roll"]
    return clause.faces("roll", skipping=("stat", "for", "to", "push"))
