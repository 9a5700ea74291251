"""The numbers in a stat block: HP, modifiers, damage, targets and defences."""

import re
from math import nan
from typing import NamedTuple

from adjudicator.language.enemies.wording import (
    DICE,
    NUMBER,
    STAT,
    WORDS,
    any_of,
    number,
    only,
    outside_asides,
    pattern,
)
from adjudicator.rules.dice import STATS, Stat
from adjudicator.rules.enemy import Damage, Defence

_HP_WORD = any_of("hp")
_AMOUNT = (
    r"-?(?:\d{0,9}d\d{1,9}(?: ?[+-] ?\d{1,9}(?![\dd]))?"
    # As spreadsheets write numbers, and then fractions and ranges, which are read only to be refused.
    r"|\d{1,3}(?:,\d{3}){1,2}(?![\dd])|\d{1,9}(?:\.\d+)?e\+?\d+"
    rf"|\d{{1,9}}[.–-]\d+(?![\dd])|{NUMBER})"
)
HP = pattern(
    rf"(?<![\w.])(?:(?P<before>{_AMOUNT})(?:/\d+)?[ -]?{_HP_WORD}"
    # In "Bandit 2 HP 5" the first number is part of the name.
    r"(?! \d+(?![\dd]| (?:attack|target|damage|dmg)))"
    rf"|{_HP_WORD} ?(?:of |is )?(?P<after>{_AMOUNT})(?:/\d+)?)(?! {any_of('repeats')})"
)
_ROLL = pattern(DICE)

_STEPS = (
    r"(?:[+-] ?\d? ?(?:d(?:ice|ie)?)(?![a-z\d])(?: steps?\b| sizes?\b)?|[+-]\d(?![\w.]\w|\w)(?: steps?\b)?)"
)
_STAT_LIST = rf"(?:(?:all )?{STAT}(?:(?:,? and |,? or | ?[/&] ?){STAT}){{0,3}}|{any_of('every_stat')})"
_TESTS = rf"(?: {any_of('tests')})?(?: (?:made )?against (?:it|him|her|them)\b)?"
MODIFIER = pattern(
    rf"\b(?:tests? (?:of )?)?(?P<stats>{_STAT_LIST}){_TESTS}(?: are| is)?(?: at)? ?(?P<steps>{_STEPS})"
    rf"(?! ?{_HP_WORD})(?: penalty| bonus)?{_TESTS}"
    rf"|(?<!\w)(?P<steps_first>{_STEPS})(?: penalty| bonus)?(?: to| on| for| vs\.?)? "
    rf"(?P<stats_last>{_STAT_LIST}){_TESTS}"
)
STEPS = pattern(_STEPS)
_STAT = pattern(rf"\b{STAT}")

_DAMAGE_WORD = any_of("damage")
TARGETS = pattern(
    rf"\b(?:(?P<count>{NUMBER}|an?)[ -]{any_of('targets')}|targets? (?P<count_last>{NUMBER})(?!d))"
)
_DAMAGE = pattern(
    rf"(?<![\w.+])(?P<label>{_DAMAGE_WORD} )?(?:{DICE}|(?P<fixed>\d{{1,9}}))(?!\d)"
    rf"(?P<unit> ?(?:(?:points? )?of )?(?:(?P<type>[a-z]+) )??{_DAMAGE_WORD})?"
)
_AFTER_BARE_DICE = pattern(
    rf"$| ?[(\[/]| (?:{any_of('damage_types', 'weapons', 'ranges', 'adds')}|(?:to|vs|and|or|at|each|test)\b"
    rf"|[a-z]+ed\b|{NUMBER} {any_of('targets')})"
)
_DEFENCE = pattern(
    rf"\b(?:(?:{any_of('tests')}|pass|passes|make|makes|save|with|using|vs\.?|versus)"
    rf"(?: an?| their| your)? {STAT}"
    rf"|{STAT}(?: ?{_STEPS})? "
    rf"(?:{any_of('tests')}|save|negates|resists|avoids|halves|or\b|to (?!hit|shoot)[a-z]))"
)
LASTING = pattern(rf"\b(?:for|until) (?:\S+ ){{0,2}}{any_of('time_units')}")


def find_hp(text: str) -> re.Match[str] | None:
    """The first amount of HP that is the enemy's own, not one that it heals or drains."""
    for found in HP.finditer(text):
        before = text[max(0, found.start() - 20) : found.start()].lower().rpartition("\n")[2].split()
        if not before or before[-1] not in WORDS["hp_changes"]:
            return found
    return None


def _damage(found: re.Match[str]) -> Damage:
    bonus = int((found["bonus"] or "0").replace(" ", ""))
    return Damage(int(found["dice"] or 1), int(found["sides"]), bonus)


def hp_amount(found: re.Match[str]) -> float | Damage:
    """The HP as typed: a number, or dice to roll for it."""
    text = (found["before"] or found["after"]).replace(",", "")
    if roll := _ROLL.search(text):
        return _damage(roll)
    if not text[-1].isdigit():
        return number(text.lstrip("-"))
    # A range such as 4-6 is no amount.
    return nan if re.search(r"\d[–-]", text) else float(text)


def stats_in(text: str) -> list[Stat]:
    return [stat for word in _STAT.findall(text) for stat in STATS if stat == word.lower()]


def _steps(text: str) -> int:
    size = int("".join(filter(str.isdigit, text)) or 1)
    return -size if text.startswith("-") else size


def is_stats(text: str) -> bool:
    """Whether the words are HP or modifiers and nothing more."""
    rest, modifiers = MODIFIER.subn("", text)
    return bool(HP.fullmatch(text) or (modifiers and only("glue", rest)))


def modifiers_of(found: re.Match[str]) -> dict[Stat, int]:
    stats = stats_in(found["stats"] or found["stats_last"]) or STATS
    return dict.fromkeys(stats, _steps(found["steps"] or found["steps_first"]))


class DamageMention(NamedTuple):
    before: str
    damage: Damage
    after: str
    named: bool
    """The word "damage" stands with it."""


def find_damage(text: str) -> DamageMention | None:
    """The first damage outside brackets. Dice that count hours or coyotes are none."""
    for found in _DAMAGE.finditer(outside_asides(text)):
        before, after = text[: found.start()].strip(), text[found.end() :]
        named = bool(found["label"] or found["unit"])
        if not named and (found["fixed"] or not _AFTER_BARE_DICE.match(after)):
            continue
        if before.lower().rpartition(" ")[2] in WORDS["not_attacks"]:
            continue
        damage = Damage(0, 0, int(found["fixed"])) if found["fixed"] else _damage(found)
        kind = f"({found['type']} damage)" if found["type"] else ""
        return DamageMention(before, damage, (kind + after).strip(), named)
    return None


def target_count(found: re.Match[str]) -> int:
    count = found["count"] or found["count_last"]
    return 1 if count.lower() in ("a", "an") else number(count)


def is_defence(text: str) -> bool:
    return bool(_DEFENCE.search(outside_asides(text)))


def defence_of(text: str) -> Defence:
    stats, steps = stats_in(text), STEPS.search(text)
    return Defence(text=text, stat=stats[0] if stats else None, modifier=_steps(steps[0]) if steps else 0)
