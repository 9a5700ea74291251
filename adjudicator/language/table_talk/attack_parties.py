"""Who attacks whom, said in the active or the passive."""

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.orders import NotUnderstoodError
from adjudicator.language.table_talk.phrasing import in_a_row

PEOPLE = ("name", "party", "foes")


def _is_passive(clause: Clause, verb: Cue) -> bool:
    if verb.has("sides"):
        return not any(cue.has("deal", "attack") for cue in clause.before(verb))
    if verb.has("amount"):
        return len(clause.all(*PEOPLE)) == 1 and not verb.parts[0].has("deal")
    if verb.has("suffer") and not verb.has("attack"):
        return True
    helper = clause.beside(verb, -1, ("article", "plain"))
    aimed = verb.word.endswith(" at") or clause.beside(verb, 1).has("at")
    return (helper.has("passive") and not verb.word.endswith("ing")) or (helper.has("suffer") and not aimed)


def _is_aside(clause: Clause, name: Cue) -> bool:
    """Whether the name only says whose ward it is, or who rolls."""
    before, after = clause.beside(name, -1), clause.beside(name, 1)
    if name.has("owner"):
        return after.has("ward", "spell_name")
    return after.has("roll", "test") and before.has("separator", "and", "filler")


def _parties(clause: Clause, verb: Cue) -> tuple[list[Cue], list[Cue], bool]:
    """The cues for those who attack and those who are attacked, and whether the sentence is passive."""
    people = [cue for cue in clause.all(*PEOPLE) if cue.has("name") or cue.start > verb.start]
    people = people or clause.all(*PEOPLE)
    if len(others := [cue for cue in people if not _is_aside(clause, cue)]) > 1:
        clause.use(cue for cue in people if cue not in others)
        people = others
    agents = [
        cue
        for cue in people
        if clause.beside(cue, -1).has("by") or (cue.has("owner") and clause.beside(cue, 1).has("attack"))
    ]
    if agents:
        return agents, [cue for cue in people if cue not in agents], True
    first = [cue for cue in people if cue.start < verb.start and not clause.beside(cue, -1).has("at", "to")]
    nearest = clause.beside(verb, -1, ("filler", "try", "to"))
    if nearest in first and not clause.beside(nearest, -1).has("and") and not verb.has("amount"):
        first = [nearest]
    rest = [cue for cue in people if cue not in first]
    if _is_passive(clause, verb):
        return (rest, first, True) if first else ([], rest, True)
    if (
        clause.has_object(verb)
        and all(cue.start < verb.start for cue in people)
        and not clause.find("amount")
    ):
        # In "Mae watches it bite the fence", Mae is not bitten.
        return first, [], False
    if len(first) > 1 and not clause.beside(first[1], -1).has("and") and not rest:
        return first[:1], first[1:], False
    return first, rest, False


def _attackers(clause: Clause, verb: Cue, attacking: list[Cue], attacked: list[Cue]) -> list[str]:
    """Nobody for "damage Jeb 2", or for "rain hits Jeb", whose subject is not at the table."""
    if attacking or clause.subject:
        return clause.everyone_in(attacking) or [clause.subject or ""]
    if verb is clause.cues[0] and verb.word in ("damage", "hurt", "wound"):
        return []
    has_subject = any(cue.has("plain", "attack") for cue in clause.before(verb))
    if has_subject and attacked and attacked[0].tags.get("name") != "enemy":
        return []
    return [clause.only_wizard()]


def likely_target(clause: Clause, attacker: str, hurts: bool) -> list[str]:
    others = clause.on_side("wizard" if clause.side_of(attacker) == "enemy" else "enemy")
    scenery = any(clause.beside(cue, 1, ()).has("plain") for cue in clause.all("article"))
    if scenery and not hurts:
        return []
    if any(cue.word in ("him", "her", "it", "again", "back") for cue in clause.cues[1:]):
        others = [name for name in others if name in clause.recent] or others
    if len(others) == 1 and not clause.find("plain"):
        return others
    choices = f": {in_a_row(others[:12], 'or')}" if others else ", and add them first if they are new"
    raise NotUnderstoodError(f"Whom does {attacker} attack? Name them{choices}.")


def take_parties(clause: Clause, verb: Cue) -> tuple[list[str], list[str]]:
    """The attackers, and the targets that are named."""
    attacking, attacked, passive = _parties(clause, verb)
    attackers = clause.everyone_in(attacking) if passive else _attackers(clause, verb, attacking, attacked)
    return attackers, [name for name in clause.everyone_in(attacked) if name not in attackers]
