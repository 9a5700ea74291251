"""New wizards, made by hand or at random."""

from itertools import groupby, takewhile
from typing import cast

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import sides_of
from adjudicator.language.table_talk.gear import engravings
from adjudicator.language.table_talk.new_names import TALK, as_name, name_in
from adjudicator.language.table_talk.orders import NewWizard, NotUnderstoodError, Order
from adjudicator.rules.dice import STATS, Stat

_LINKS = ("is", "of", "at", "for", "article", "to", "and", "stat", "all")
_SHEET_LABELS = ("sides", "number", "hp", "hit_points", "fatigue_points", "element_word")
_MOST_AT_ONCE = 12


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


def _take_engraved(clause: Clause) -> str:
    """The list after "engraved:", whose words are spells' and not the sheet's."""
    if (label := clause.take("engrave", "engravings")) is None:
        return ""
    spells = takewhile(
        lambda cue: (
            not (
                cue.has(*_SHEET_LABELS)
                or cue.word in (";", ".", "gun")
                or (cue.has("stat") and not clause.beside(cue, 1).has("plain", "ward"))
            )
        ),
        clause.after(label),
    )
    return clause.said([cue for cue in clause.use(spells) if not cue.has("with", "colon")])


def read_new_wizards(clause: Clause) -> list[Order] | None:
    """Several at once, all at random: "two random wizards", "new wizards Ann, Bo and Cy"."""
    marker = clause.find("wizards")
    if marker is None or clause.find("hit_points", "hp", "sides", "name"):
        return None
    lead = clause.before(marker)
    is_ordered = any(cue.has("add", "new", "random", "roll") for cue in lead) or clause.find("random")
    if not is_ordered or not all(cue.has(*TALK, "filler", "number", "roll") for cue in lead):
        return None
    count = clause.number("number")
    listed = [cue for cue in clause.after(marker) if not cue.used and not cue.has("named", "random", "colon")]
    parts = (list(part) for _, part in groupby(listed, lambda cue: cue.has("separator", "and")))
    names = [as_name(clause.said(name)) for part in parts if (name := name_in(clause, part))]
    count = len(names) if count is None else count
    if not max(1, len(names)) <= count <= _MOST_AT_ONCE:
        raise NotUnderstoodError(f'How many, up to {_MOST_AT_ONCE}? Say "two random wizards".')
    clause.use(clause.cues)
    return [NewWizard(name) for name in (*names, *[None] * (count - len(names)))]


def read_new_wizard(clause: Clause) -> list[Order] | None:
    if not _is_new_wizard(clause):
        return None
    clause.use(cue for cue in clause.before(clause.find("wizard") or clause.cues[0]) if cue.word == "one")
    engraved = _take_engraved(clause)
    hp, fatigue = _pool(clause, "hit_points", "hp"), _pool(clause, "fatigue_points", "fatigue")
    stats = _stats(clause)
    called = clause.find("named")
    cues = clause.after(called) if called else clause.cues
    head = list(takewhile(lambda cue: not cue.used and (not cue.has("with") or cue is cues[0]), cues))
    name = clause.use(name_in(clause, head) or name_in(clause, cues if called or stats else []))
    gaslamp_gun, element, gun = clause.value("gaslamp_gun"), clause.value("element"), clause.value("gun_type")
    clause.take_all(*TALK, "wizard", "element_word", "topic", "equip", "wield")
    who = as_name(clause.said(name))
    wizard = NewWizard(who or None, stats, hp, fatigue, element, gun, gaslamp_gun)
    return [wizard, *(engravings(who, engraved) if who else ())]
