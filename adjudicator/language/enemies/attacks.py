"""An attack among the clauses of a stat block: its name, damage, targets, effects and defence."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.language.enemies import facts
from adjudicator.language.enemies.clauses import Clause, Link
from adjudicator.language.enemies.wording import (
    ASIDE,
    WORDS,
    any_of,
    could_be_name,
    is_title,
    only,
    outside_asides,
    pattern,
    without_last,
)
from adjudicator.rules.enemy import Attack, Damage, Defence

UNNAMED = "Attack"
_LONGEST_NAME = 5
_MOST_QUALIFIERS = 4
_RANGE = pattern(rf"(?:at |range )?{any_of('ranges')}(?: range| attack| only)?|range")
_CROWD = pattern(
    r"(?:hits )?(?:all|every|everyone|everybody|anyone|each|up to|\d*d\d+)\b.*\b(?:targets?|range)\b"
)
_RIDER_BEFORE = pattern(rf"{any_of('adds')}")
_RIDER_AFTER = pattern(rf"(?:\(.*\) )?{any_of('repeats')}")
_LEAD_IN = pattern(rf"(?:{any_of('lead_ins')} ?|/ ?)*")
_VOLLEY = pattern(r"\d ?[x×]|twice")
_WEAPON = pattern(any_of("weapons"))


class Setting(NamedTuple):
    """What the block has said so far."""

    expected: bool = False
    """An "Attacks:" label is in force."""
    has_attack: bool = False
    has_description: bool = False


class _Opening(NamedTuple):
    name: str
    damage: Damage | None
    details: list[str]
    end: int


def _is_qualifier(text: str) -> bool:
    """Whether the words say whom an attack hits, or how to avoid it."""
    targets = facts.TARGETS.search(outside_asides(text))
    counts = targets is not None and (
        only("glue", text[: targets.start()]) and "target" in targets[0].lower()
    )
    alone = targets is not None and only("glue", text.replace(targets[0], ""))
    return counts or alone or bool(_RANGE.fullmatch(text) or _CROWD.match(text)) or facts.is_defence(text)


def _is_condition(text: str) -> bool:
    words = text.split()
    return (len(words) <= 6 and bool(facts.LASTING.search(text))) or (len(words) == 1 and text.endswith("ed"))


def _name_before(mention: facts.DamageMention) -> str:
    lead_in = _LEAD_IN.match(mention.before)
    start = lead_in.end() if lead_in and not is_title(mention.before) else 0
    return without_last("deals", mention.before[start:]).rstrip(" -–")


def _is_prose(mention: facts.DamageMention, clause: Clause, setting: Setting) -> bool:
    """Whether the damage is only spoken of: "Takes 1d6 damage from sunlight"."""
    name, words = _name_before(mention), outside_asides(mention.before).lower().split()
    if setting.expected or not words:
        return False
    if words[-1] in WORDS["suffers"] or (words[0] in WORDS["openers"] and not is_title(name)):
        return True
    if is_title(name) and name == mention.before:
        return False
    sentence = clause.link >= Link.STOP and words[-1] in WORDS["deals"]
    wordy = not is_title(name) or bool(mention.after and not _is_qualifier(mention.after))
    aside = sentence and setting.has_attack and (setting.has_description or (wordy and name[:1].isupper()))
    return aside or len(outside_asides(name).split()) > _LONGEST_NAME


def _opening_with_damage(clause: Clause, at: int, mention: facts.DamageMention) -> _Opening:
    name, aside = Clause(_name_before(mention), clause.link).split_aside()
    after = mention.after
    if not name and _WEAPON.match(after):
        name, _, after = after.partition(" ")
    return _Opening(name or UNNAMED, mention.damage, [aside or "", after], at + 1)


def _opening_with_name(clauses: Sequence[Clause], at: int) -> _Opening | None:
    """A name, and in a later clause the damage that belongs to it."""
    name, aside = clauses[at].split_aside()
    last_word = name.lower().rpartition(" ")[2]
    opens_sentence = name.lower().partition(" ")[0] in WORDS["openers"]
    if (opens_sentence or len(name.split()) > _LONGEST_NAME) and not is_title(name):
        return None
    details = [aside or ""]
    for place in range(at + 1, min(len(clauses), at + 2 + _MOST_QUALIFIERS)):
        clause = clauses[place]
        if mention := facts.find_damage(clause.text):
            before = _name_before(mention)
            described = clause.link in (Link.COLON, Link.DASH) and before[:1].islower() and name[0].isupper()
            suffered = mention.before.lower().rpartition(" ")[2] in WORDS["suffers"]
            aimed = _is_qualifier(before) or _VOLLEY.fullmatch(before) or "target" in before
            fits = aimed or ((described or not before) and not suffered)
            if not fits or (last_word in WORDS["not_attacks"] and not mention.named):
                return None
            if facts.is_defence(before):
                return _Opening(name, mention.damage, [*details, clause.text], place + 1)
            return _Opening(name, mention.damage, [*details, before, mention.after], place + 1)
        if clause.label not in ("effect", "attacks"):
            if not _is_qualifier(clause.text):
                return None
            details.append(clause.text)
    return None


def _opening(clauses: Sequence[Clause], at: int, setting: Setting) -> _Opening | None:
    clause = clauses[at]
    if mention := facts.find_damage(clause.text):
        return None if _is_prose(mention, clause, setting) else _opening_with_damage(clause, at, mention)
    if clause.label or (_is_qualifier(clause.text) and not is_title(clause.head)):
        return None
    return _opening_with_name(clauses, at)


def _is_rider(clause: Clause, name: str) -> bool:
    """Whether further damage belongs to the attack before: "then 1d4 damage a round"."""
    mention = facts.find_damage(clause.text)
    if not mention or clause.link > Link.DASH:
        return False
    follows = _RIDER_BEFORE.match(mention.before) or _RIDER_AFTER.match(mention.after)
    return bool(follows or facts.is_defence(mention.before)) and not (
        name[0].isupper() and is_title(mention.before)
    )


def _continues(clauses: Sequence[Clause], at: int, name: str) -> bool:
    """Whether a clause still speaks of the attack of that name."""
    clause = clauses[at]
    text = clause.text
    if clause.label or clauses[at - 1].label:
        return (clause.label or clauses[at - 1].label) in ("defence", "effect")
    if facts.is_stats(text):
        return False
    if _is_rider(clause, name) or (
        at + 1 < len(clauses) and text[0].islower() and _is_rider(clauses[at + 1], name)
    ):
        return True
    if _opening(clauses, at, Setting(has_attack=True)):
        return False
    if _is_qualifier(text) or _is_condition(text):
        return clause.link < Link.STOP or len(text.split()) <= 12
    if clause.link > Link.COLON:
        # Where one mark parts everything, lower case is all that tells an effect from the next part.
        return clause.link == clauses[at - 1].link < Link.STOP and text[0].islower() and name[0].isupper()
    return not text[0].isupper() and not (name[0].islower() and clause.head != text)


def _pieces(detail: str) -> list[str]:
    """The words outside brackets, and each clause inside them."""
    inside = [part for aside in ASIDE.findall(detail) for part in re.split("[,;]", aside[1:-1])]
    if not detail.startswith(("(", "[")) and not any(map(_is_qualifier, map(str.strip, inside))):
        return [detail]
    return [" ".join(part.split()) for part in (ASIDE.sub("", detail), *inside)]


def _attack(name: str, damage: Damage | None, details: Sequence[str], defence: Defence | None) -> Attack:
    targets = None
    effects = []
    for piece in (piece for detail in details for piece in _pieces(detail)):
        found = facts.TARGETS.search(piece)
        if (
            found
            and targets is None
            and _is_qualifier(piece)
            and not facts.is_defence(piece[: found.start()])
        ):
            targets = facts.target_count(found)
            if only("glue", piece[: found.start()]):
                piece = piece[found.end() :].strip()
        if defence is None and facts.is_defence(piece):
            defence = facts.defence_of(piece)
        elif not only("glue", piece):
            effects.append(piece)
    typed = None if damage is None else str(damage)
    return Attack(name=name, damage=typed, targets=targets, effects=tuple(effects), defence=defence)


def read_attack(clauses: Sequence[Clause], at: int, setting: Setting) -> tuple[Attack, int] | None:
    """The attack that starts at a clause, and the place of the first clause after it."""
    opening = _opening(clauses, at, setting)
    if opening is None:
        name, aside = clauses[at].split_aside()
        if not (setting.expected or could_be_name(name)) or facts.find_damage(name):
            return None
        opening = _Opening(name, None, [aside or ""], at + 1)
    name, damage, details, end = opening
    defence = None
    while end < len(clauses) and _continues(clauses, end, name):
        if clauses[end - 1].label == "defence" and defence is None:
            defence = facts.defence_of(clauses[end].text)
        elif not clauses[end].label:
            details.append(clauses[end].text)
        end += 1
    attack = _attack(name, damage, details, defence)
    # With no damage, only its targets or a defence tell an attack from an ability.
    aimed = (attack.targets or attack.defence) and end > at + 1 and clauses[at + 1].link <= Link.DASH
    return (attack, end) if damage or setting.expected or aimed else None
