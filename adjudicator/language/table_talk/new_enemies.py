"""Enemies coming onto the table: how many, their name and range, and the stat block that follows."""

import re
from collections.abc import Sequence

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue, band_of
from adjudicator.language.table_talk.new_names import TALK, as_name, name_in, singular
from adjudicator.language.table_talk.orders import AddEnemies, NotUnderstoodError, Order

_EACH = re.compile(r"(?i)(?<=hp|ts)\s+(each|apiece)\b")


def _count(clause: Clause, head: Sequence[Cue]) -> int:
    """Take "2", "two", "2x", "x2" or "(2)", but not the number in "Two-Headed Rattler" or "Unit 9"."""
    for cue in head:
        if cue.has("times"):
            return int(clause.use([cue])[0].tags["times"])
        before, after = clause.beside(cue, -1, ()), clause.beside(cue, 1, ())
        if not cue.has("number") or (after.has("dash") and after.start == cue.end):
            continue
        if marks := [near for near in (before, after) if near.word == "x"]:
            return clause.use([cue, *marks])[0].number
        if before.word == "(" and after.word == ")":
            return clause.use([cue, before, after])[0].number
        # In "Three Finger Jack: 9HP" the name is not plural.
        opens_name = (
            cue.word.isalpha()
            and clause.text[cue.start].isupper()
            and not any(part.word.endswith(("s", "men")) for part in head)
        )
        if (
            not opens_name
            and not after.has("separator", "hp")
            and after in head
            and not before.has("number_sign")
        ):
            return clause.use([cue])[0].number
    return 1


def _announced(clause: Clause, head: Sequence[Cue]) -> bool:
    """Whether a verb says that someone arrives. "Make" and "put" do so only beside a word such as "enemy"."""
    marked = any(cue.has("foe", "foes", "more", "copies") for cue in head)
    adds = [cue for cue in head if cue.has("add") and (marked or not cue.has("set", "wield"))]
    if adds:
        # It must be an order, and so open the sentence: "Demolish Building" is none.
        return all(
            cue.has(*TALK, "filler", "then", "and", "try", "to", "wield") for cue in clause.before(adds[0])
        )
    is_counted = (
        any(cue.has("number", "more") or cue.word in ("a", "an") for cue in head) or head is not clause.cues
    )
    arrives = is_counted and any(cue.has("arrive") and not cue.has("attack", "move") for cue in head)
    opens = any(cue.has("new", "more") and cue.word != "other" for cue in head[:2]) and any(
        cue.has("foe", "foes", "name") for cue in head
    )
    is_new = opens and not clause.find("attack", "amount")
    return is_new or (arrives and (marked or not any(cue.has("whole") for cue in clause.all("name"))))


def _is_arrival(clause: Clause, head: Sequence[Cue], has_hp: bool) -> bool:
    if any(
        cue.has("push", "time")
        or (cue.has("spellwork") and not clause.find("damage", "modifier"))
        or (cue.has("cast") and not cue.has("add"))
        for cue in head
    ):
        return False
    if any(cue.tags.get("name") == "wizard" and cue.has("whole") for cue in head[:2]):
        return False
    if not has_hp:
        return _announced(clause, head) and not clause.find("fight", "amount", "unit", "fatigue_points")
    if _announced(clause, head):
        return not any(cue.has("name") for cue in clause.cues[len(head) :]) or bool(
            clause.find("sides", "colon")
        )
    known = any(cue.has("name") and not cue.has("short") for cue in head)
    return (bool(clause.find("sides", "modifier")) and not clause.find("set")) or (
        not known and any(cue.has("foe", "colon") for cue in head)
    )


def _range(clause: Clause, head: Sequence[Cue]) -> Cue | None:
    edges = (cue for cue in clause.all("far") if cue in head or cue is clause.cues[-1])
    return next((cue for cue in edges if clause.beside(cue, -1).word == "at"), None)


def read_new_enemies(clause: Clause) -> list[Order] | None:
    hp = clause.find("hit_points", "hp")
    head = clause.before(hp) if hp else clause.cues
    if not _is_arrival(clause, head, hp is not None):
        return None
    count, far = _count(clause, head), _range(clause, head)
    if not (name := name_in(clause, head)):
        return None
    typed, block = as_name(clause.said(name)), None
    if hp:
        start = next(
            (cue for cue in head if cue.start >= name[-1].end and cue.has("stat", "modifier")), hp
        ).start
        end = clause.beside(far, -1).start if far and far not in head else len(clause.text)
        block = _EACH.sub("", clause.text[start:end])
        if block.count(")") > block.count("("):
            block = "".join(block.rsplit(")", 1))
        clause.use(cue for cue in clause.cues if cue.start >= start)
    elif clause.find("modifier", "sides"):
        raise NotUnderstoodError(f'How many HP has {typed}? Say "add {typed}: 5HP, Bite, 1d4 damage".')
    clause.use(
        [*name, *([far] if far else []), *clause.all(*TALK, "foe", "foes", "topic", "copies", "wield")]
    )
    return [AddEnemies(singular(typed) if count > 1 else typed, count, block, band_of(far) if far else None)]
