"""Stat tests and initiative, for one wizard or several at once."""

from dataclasses import replace
from typing import cast

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.lexicon import stat_for
from adjudicator.language.table_talk.orders import (
    Answer,
    NotUnderstoodError,
    Order,
    SetValue,
    StatTest,
    Suggest,
)
from adjudicator.language.table_talk.spell_names import spell_name_in
from adjudicator.rules.dice import Stat

_NEVER_THE_TASK = ("number", "odd_number", "stat", "not", "hedge", "amount")


def _task_stat(clause: Clause) -> Stat | None:
    said = (word for cue in clause.cues if not cue.has("name", "try", "roll") for word in cue.word.split())
    return cast(Stat | None, stat_for(said))


def _is_wizard(cue: Cue) -> bool:
    return cue.tags.get("name") == "wizard"


def _shares(clause: Clause, wizards: list[Cue]) -> list[tuple[list[str], Clause]]:
    """Each wizard with the cues that are theirs, as in "Mae 5, Jeb 1"; or all of them with all the cues."""
    numbers = clause.all("number")
    firsts = [
        cue for place, cue in enumerate(wizards) if cue.figures not in [w.figures for w in wizards[:place]]
    ]
    if len(firsts) > 1 and numbers and numbers[0].start < firsts[1].start:
        if numbers[0].start < firsts[0].start:
            edges = [0, *(clause.cues.index(cue) + 1 for cue in firsts[:-1])]
        else:
            edges = [0, *(clause.cues.index(cue) for cue in firsts[1:])]
        clause.use(wizards)
        return [
            (clause.names(cue), replace(clause, cues=clause.cues[start:end]))
            for cue, start, end in zip(firsts, edges, [*edges[1:], None], strict=True)
        ]
    names = clause.everyone_in(wizards or ([] if clause.subject else clause.all("party")[-1:]))
    return [(names or [clause.subject or clause.only_wizard()], clause)]


def _foe(clause: Clause) -> str | None:
    foes = [cue for cue in clause.all("name") if cue.tags["name"] == "enemy"]
    for cue in foes:
        # Copies share their modifiers, so it need not be said which.
        cue.tags["plural"] = ""
    return next(iter(clause.everyone_in(foes)), None)


def _drop_task(clause: Clause) -> None:
    """The task is the player's to describe: it is kept in the log and prices nothing."""
    stat = next((cue for cue in clause.cues if cue.has("stat")), None)
    clause.use(cue for cue in (clause.after(stat) if stat else ()) if cue.has("hedge"))
    clause.use(cue for cue in clause.unread() if not cue.has(*_NEVER_THE_TASK))


def _signed(clause: Clause) -> int:
    """Take the modifier in "Grit -1", whose d was left out. In "Grit - 1" the dash only parts the roll."""
    steps = 0
    for number in clause.all("number"):
        sign = clause.beside(number, -1, ())
        if sign.has("plus", "minus") and clause.beside(sign, -1, ()).end < sign.start == number.start - 1:
            if clause.beside(sign, -1).has("roll"):
                raise NotUnderstoodError('Give the face that came up, as in "rolled 5", and any "+1d" apart.')
            clause.use([sign, number])
            steps += number.number * (1 if sign.has("plus") else -1)
    return steps


def _faces(clause: Clause, names: list[str]) -> list[int | None]:
    """One for each wizard; None has it rolled. A result that was told is never rolled again."""
    faces: list[int | None] = [cue.number for cue in clause.take_all("number")]
    told = {
        cue.tags["outcome"]
        for cue in clause.all("outcome")
        if not clause.beside(cue, -1).has("to", "try", "hedge")
    }
    if not faces and told == {"told"}:
        raise NotUnderstoodError(f'What did {names[0]} roll? Add it, as in "rolled 5": a 1 costs a die step.')
    faces = faces or [1 if told else None] * len(names)
    if len(faces) != len(names):
        raise NotUnderstoodError('A test is one roll for each wizard, as in "Mae tests Grit, rolled 5".')
    return faces


def _asks_for_test(clause: Clause) -> bool:
    rolled = any(clause.run_after(cue) for cue in clause.all("roll"))
    if clause.find("initiative"):
        return bool(clause.find("name", "stat", "number") or (clause.find("party") and clause.find("test")))
    if clause.find("stat"):
        return bool(clause.find("test", "roll", "try", "with", "wield", "number", "against", "outcome"))
    tested = clause.find("test", "roll") and clause.find("spell_name")
    return bool(tested or (rolled and clause.find("name") and _task_stat(clause)))


def read_test(clause: Clause) -> list[Order] | None:
    if not _asks_for_test(clause) or clause.find("amount"):
        return None
    wizards = [cue for cue in clause.all("name") if _is_wizard(cue)]
    if not wizards and clause.find("name") and not clause.subject and not clause.find("me", "party"):
        raise NotUnderstoodError(
            'Enemies make no tests: a wizard tests against them, as in "Mae tests Bone against it".'
        )
    initiative = bool(clause.take_all("initiative"))
    spell = cue.figures[0].name if not clause.find("stat") and (cue := clause.take("spell_name")) else None
    foe, shares = _foe(clause), _shares(clause, wizards)
    stats = {cue.tags["stat"] for cue in clause.all("stat")}
    common = cast(Stat, stats.pop()) if len(stats) == 1 else None
    guess = None if clause.find("stat") or spell else _task_stat(clause)
    orders: list[Order] = []
    for names, share in shares:
        stat, modifier = share.stat() or common or guess, share.modifier() + _signed(share)
        orders += [
            StatTest(name, stat, face, modifier, foe, initiative, guess is not None, spell)
            for name, face in zip(names, _faces(share, names), strict=True)
        ]
    _drop_task(clause)
    return orders


def read_side(clause: Clause) -> list[Order] | None:
    """Initiative with no roll: "Mae goes first"."""
    if not (verb := clause.find("side")) or not clause.find("name", "party") or clause.find("number", "stat"):
        return None
    verb.used = True
    return [SetValue(name, "initiative", verb.tags["side"]) for name in clause.actors(verb)]


def read_attempt(clause: Clause) -> list[Order] | None:
    """A task with no stat named, for which one is suggested."""
    verb = clause.find("try", "test")
    if verb is None or not (any(map(_is_wizard, clause.all("name"))) or clause.find("me")):
        return None
    foe = _foe(clause)
    order = Suggest(clause.actors(verb)[0], _task_stat(clause), clause.modifier(), foe)
    clause.use(clause.cues)
    return [order]


def read_question(clause: Clause) -> list[Order] | None:
    """A task put as a question: "can Mae lift the wagon?"."""
    wizards = [cue for cue in clause.all("name") if _is_wizard(cue)]
    if not wizards or clause.find("cast", "push", "ward", "spellwork", "attack") or spell_name_in(clause):
        return None
    stat = _task_stat(clause)
    return [Suggest(clause.names(wizards[0])[0], stat, clause.modifier(), _foe(clause))] if stat else None


def read_answer(clause: Clause) -> list[Order] | None:
    """A roll with no test named: "rolled 5", "Mae got a 5", "roll it"."""
    if not clause.find("roll", "number") or len(clause.all("number")) > 1 or len(clause.all("name")) > 1:
        return None
    if any(not cue.has("number") and not _is_wizard(cue) for cue in clause.unread()):
        return None
    # "Six Guns" counts guns, and tells no roll.
    if any(clause.beside(cue, 1, ()).has("gun") for cue in clause.all("number")):
        return None
    who = clause.everyone_in(clause.all("name"))
    return [Answer(clause.number("number"), *who)]
