"""New wizards and enemies. Their names are unknown, so each is whatever the cues around it leave."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import cast

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue, band_of
from adjudicator.language.table_talk.orders import AddEnemies, NewWizard, NotUnderstoodError, Order
from adjudicator.language.table_talk.settings import sides_of
from adjudicator.rules.dice import STATS, Stat

_TALK = ("article", "separator", "mark", "add", "new", "random", "named", "me", "party", "is", "arrive", "more")
_AFTER_A_NAME = ("with", "is", "arrive", "hp", "hit_points", "sides", "far", "colon", "each")
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "st", "no", "jr", "sr"})


def _as_name(typed: str) -> str:
    name = " ".join(typed.split()).strip("*_\"'“”‘’`#")
    return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), name) if name.islower() else name


def _is_capital(clause: Clause, cue: Cue) -> bool:
    """Whether the cue is capitalised by choice, not for opening the sentence."""
    return cue is not clause.cues[0] and clause.text[cue.start].isupper() and not clause.text.isupper()


def _ends_name(clause: Clause, cue: Cue) -> bool:
    before = clause.beside(cue, -1, ())
    if cue.has("dash") and before.end == cue.start and clause.beside(cue, 1, ()).start == cue.end:
        return False
    if cue.word == "." and (before.word in _TITLES or len(before.word) == 1 and before.has("plain")):
        return False
    if cue.used or cue.has("separator", "hit_points", "hp", "sides") or "\n" in clause.text[before.end : cue.start]:
        return True
    return not _is_capital(clause, cue) and (cue.has(*_AFTER_A_NAME) or cue.word in ("at", "to", "as", "who", "from"))


def _name_from(clause: Clause, cues: Sequence[Cue], skipping: Sequence[str]) -> list[Cue]:
    """The first run of cues that is not talk."""
    for place, cue in enumerate(cues):
        following = clause.beside(cue, 1, ())
        if cue.used:
            continue
        # "Old Tom" and "Doc" are names; "okay" and "add" are not.
        opens_name = cue.has("filler") and not cue.has(*_TALK) and _is_capital(clause, cue) and cue.word != "i"
        opens_name |= cue.word in ("old", "big", "little", "dirty") and following.has("plain")
        opens_name |= cue.word == "the" and clause.text[cue.start].isupper() and _is_capital(clause, following) if following.word else False
        if opens_name or not cue.has(*skipping):
            if _ends_name(clause, cue) and not opens_name:
                return []
            return [cue, *takewhile(lambda other: not _ends_name(clause, other), cues[place + 1 :])]
    return []


def _stats(clause: Clause) -> dict[Stat, int]:
    labels = [cue for cue in clause.all("stat")]
    values = clause.all("sides", "number")
    if not labels:
        return dict(zip(STATS, map(sides_of, clause.use(values)), strict=True)) if len(values) == 4 else {}
    links = ("colon", "dash", "is", "of", "at", "for", "article", "to", "and", "stat")
    if len(labels) == len(values) > 1 and labels[-1].start < values[0].start:
        pairs = list(zip(labels, values, strict=True))
    else:
        step = -1 if clause.beside(labels[0], -1, links[2:]).has("sides", "number") else 1
        pairs = [(label, clause.beside(label, step, links)) for label in labels]
    stats: dict[Stat, int] = {}
    for label, value in pairs:
        if value.has("sides", "number") and label.tags["stat"] not in stats:
            stats[cast(Stat, label.tags["stat"])] = sides_of(value)
            clause.use([label, value])
    return stats


def _pool(clause: Clause, compound: str, label: str) -> int | None:
    """Take "HP 9" or "9 HP". In "Grit 6 HP 9" the compound has caught the wrong number."""
    if (cue := clause.find(compound)) and clause.beside(cue, 1, ("colon",)).has("number"):
        place = clause.cues.index(cue)
        clause.cues[place : place + 1] = cue.parts
    if (cue := clause.find(label)) and (value := clause.beside(cue, 1, ("colon", "is", "of"))).has("number"):
        return clause.use([cue, value])[1].number
    return clause.number(compound)


def read_new_wizard(clause: Clause) -> list[Order] | None:
    marker = next((cue for cue in clause.all("wizard") if not cue.has("party")), None)
    dice = clause.all("sides", "number")
    has_stats = len({cue.tags["stat"] for cue in clause.all("stat")}) >= 3 and len(dice) >= 3
    lead = clause.before(marker) if marker else []
    announced = marker and (any(cue.has("add", "new", "random") for cue in lead) or clause.find("named", "arrive"))
    if marker and not announced and all(cue.has(*_TALK) for cue in lead) and len(clause.cues) <= 4:
        announced = clause.beside(marker, 1, ("colon",)).has("plain") and marker.word == "wizard" and clause.text.istitle() is False
    if clause.find("modifier", "amount", "cast", "damage", "foe") or not (has_stats or announced):
        return None
    if not marker and (clause.find("set") and not clause.find("add") or clause.cues[0].has("name")):
        return None
    if not has_stats and clause.find("hit_points", "hp") and not clause.beside(marker or dice[0], -1).has("new", "add", "random"):
        return None
    hp, fatigue = _pool(clause, "hit_points", "hp"), _pool(clause, "fatigue_points", "fatigue")
    stats = _stats(clause)
    called = clause.find("named")
    skipping = (*_TALK, "filler", "wizard", "roll", "for", "pronoun", "and", "wield")
    name = _name_from(clause, clause.after(called) if called else clause.cues, skipping)
    name = list(takewhile(lambda cue: not cue.has("wizard", "random"), name))
    if name and name[-1].has("article"):
        name.pop()
    clause.use(name)
    gaslamp_gun, element, gun = clause.value("gaslamp_gun"), clause.value("element"), clause.value("gun_type")
    clause.take_all(*_TALK, "wizard", "element_word", "topic", "equip", "wield")
    return [NewWizard(_as_name(clause.said(name)) or None, stats, hp, fatigue, element, gun, gaslamp_gun)]


def _singular(name: str) -> str:
    head, of, tail = name.partition(" of ")
    for plural, one in (("ies", "y"), ("lves", "lf"), ("ieves", "ief"), ("men", "man"), ("sses", "ss")):
        if head.endswith(plural) and not head.endswith(("mbies", "xies", "wnies")):
            return head.removesuffix(plural) + one + of + tail
    return re.sub(r"(?<=ch|sh)es$|(?<=x)es$|(?<![su])s$", "", head) + of + tail


def _count(clause: Clause, head: Sequence[Cue]) -> int | None:
    """Take "2", "two", "2x", "x2" or "(2)". The number in "Two-Headed Rattler" is part of its name."""
    for cue in head:
        before, after = clause.beside(cue, -1, ()), clause.beside(cue, 1, ())
        if not cue.has("number") or (after.has("dash") and after.start == cue.end):
            continue
        if times := [near for near in (before, after) if near.word == "x"]:
            return clause.use([cue, *times])[0].number
        leads = all(other.has(*_TALK, "filler", "foe", "foes", "then") for other in clause.before(cue))
        titled = _is_capital(clause, cue) and cue.word.isalpha()
        if (leads and not titled) or (before.word == "(" and after.word == ")"):
            return clause.use([cue, *([] if leads else [before, after])])[0].number
    return None


def read_new_enemies(clause: Clause) -> list[Order] | None:
    hp = clause.find("hit_points", "hp") or next((cue for cue in clause.all("amount") if cue.part("hp")), None)
    head = clause.before(hp) if hp else clause.cues
    adds = next((cue for cue in head if cue.has("add") and not cue.has("set", "wield")), None)
    adds = adds or (clause.find("add") if clause.find("foe", "foes", "more") else None)
    if adds and any(cue.has("name") for cue in clause.before(adds)):
        return None
    announced = adds or any(cue.has("arrive") and not cue.has("attack", "move") for cue in head)
    known = any(cue.tags.get("name") and not cue.has("short") for cue in head)
    if hp is None:
        if not (announced or (clause.find("new", "more") and clause.find("foe"))) or clause.find("time", "push", "fight"):
            return None
        if known and not adds and not clause.find("more", "number"):
            return None
    elif (known and not (adds or clause.find("more") or clause.find("sides"))) or any(cue.has("cast", "spellwork", "push") and not cue.has("add") for cue in head):
        return None
    count = _count(clause, head)
    skipping = (*_TALK, "filler", "foe", "foes", "then", "of", "and")
    name = _name_from(clause, head, skipping)
    if not name or name[0].tags.get("name") == "wizard" or (name[0].has("name") and hp is None and clause.find("amount")):
        return None
    typed = _as_name(clause.said(name))
    if hp and not announced and not (clause.find("sides", "modifier") or any(cue.has("foe", "colon") for cue in head)):
        return None
    far = next((cue for cue in clause.all("far") if clause.beside(cue, -1).word == "at" and (cue in head or cue is clause.cues[-1])), None)
    block = None
    if hp:
        end = clause.beside(far, -1).start if far and far not in head else len(clause.text)
        stats = [cue for cue in head if cue.start >= name[-1].end and cue.has("stat", "modifier")]
        block = re.sub(r"(?i)(?<=hp)\s+(each|apiece)\b", "", clause.text[(stats or [hp])[0].start : end])
        clause.use(cue for cue in clause.cues if cue.start >= (stats or [hp])[0].start)
    elif clause.find("modifier", "sides"):
        raise NotUnderstoodError(f'How many HP has {typed}? Say "add {typed}: 5HP, Bite, 1d4 damage".')
    clause.use([*name, *([far] if far else []), *clause.all(*_TALK, "foe", "foes", "topic")])
    count = 1 if count is None else count
    return [AddEnemies(_singular(typed) if count > 1 else typed, count, block, band_of(far) if far else None)]
