"""A new wizard, made by hand or at random."""

from itertools import takewhile
from typing import cast

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import sides_of
from adjudicator.language.table_talk.new_names import TALK, as_name, name_in
from adjudicator.language.table_talk.orders import NewWizard, Order
from adjudicator.rules.dice import STATS, Stat

_LINKS = ("is", "of", "at", "for", "article", "to", "and", "stat", "all")


def _stats(clause: Clause) -> dict[Stat, int]:
    labels = [
        cue
        for cue in clause.all("stat")
        if not clause.beside(cue, 1, ()).has("plain", "colon") or clause.beside(cue, 1).has("colon")
    ]
    values = clause.all("sides", "number")
    if not labels:
        return dict(zip(STATS, map(sides_of, clause.use(values)), strict=True)) if len(values) == 4 else {}
    if len(labels) == len(values) > 1 and labels[-1].start < values[0].start:
        pairs = list(zip(labels, values, strict=True))
    else:
        step = -1 if clause.beside(labels[0], -1, _LINKS).has("sides", "number") else 1
        pairs = [(label, clause.beside(label, step, (*_LINKS, "colon", "dash"))) for label in labels]
    stats: dict[Stat, int] = {}
    for label, value in pairs:
        if not value.has("sides", "number"):
            # "...and d8 in both Gunpowder and Grit".
            value = clause.beside(label, -1, _LINKS)
        if value.has("sides", "number") and label.tags["stat"] not in stats:
            stats[cast(Stat, label.tags["stat"])] = sides_of(value)
            clause.use([label, value])
    return stats


def _pool(clause: Clause, compound: str, label: str) -> int | None:
    """Take "HP 9" or "9 HP". In "Grit 6 HP 9" the compound has caught the wrong number."""
    if (cue := clause.find(compound)) and clause.beside(cue, 1, ("colon",)).has("number"):
        clause.unpack(cue)
    if (cue := clause.find(label)) and (value := clause.beside(cue, 1, ("colon", "is", "of"))).has("number"):
        return clause.use([cue, value])[1].number
    return clause.number(compound)


def _is_new_wizard(clause: Clause) -> bool:
    if clause.find("modifier", "amount", "cast", "damage", "foe", "test", "initiative"):
        return False
    marker = clause.find("wizard")
    has_dice = len(clause.all("sides", "number")) >= 3
    if has_dice and (marker or len({cue.tags["stat"] for cue in clause.all("stat")}) >= 3):
        # With a name that is known, three stats are being set.
        return bool(marker) or not any(cue.has("whole") for cue in clause.all("name"))
    if marker is None or (
        clause.find("hit_points", "hp") and not clause.beside(marker, -1).has("new", "add", "random")
    ):
        return False
    announced = any(cue.has("add", "new", "random", "roll") for cue in clause.before(marker))
    return announced or bool(clause.find("named", "arrive")) or clause.beside(marker, -1).word == "is"


def read_new_wizard(clause: Clause) -> list[Order] | None:
    if not _is_new_wizard(clause):
        return None
    hp, fatigue = _pool(clause, "hit_points", "hp"), _pool(clause, "fatigue_points", "fatigue")
    stats = _stats(clause)
    called = clause.find("named")
    cues = clause.after(called) if called else clause.cues
    head = list(takewhile(lambda cue: not cue.used and (not cue.has("with") or cue is cues[0]), cues))
    name = clause.use(name_in(clause, head) or name_in(clause, cues if called or stats else []))
    gaslamp_gun, element, gun = clause.value("gaslamp_gun"), clause.value("element"), clause.value("gun_type")
    clause.take_all(*TALK, "wizard", "element_word", "topic", "equip", "wield")
    return [NewWizard(as_name(clause.said(name)) or None, stats, hp, fatigue, element, gun, gaslamp_gun)]
