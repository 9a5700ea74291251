"""The GM sets a value by hand."""

from collections.abc import Callable, Mapping
from typing import cast

from adjudicator.language.table_talk.orders import NotUnderstoodError, SetValue
from adjudicator.rules.dice import DICE, STATS, Stat, shifted
from adjudicator.rules.gaslamp import Armor
from adjudicator.rules.shooting import band_name
from adjudicator.rules.stat_tests import EXHAUSTION_SECONDS
from adjudicator.table.gear import carried_by
from adjudicator.table.health import set_hp
from adjudicator.table.moves import place
from adjudicator.table.roster import checked_die, free_name, rename
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Foe, Initiative, Wizard
from adjudicator.table.status import time_left
from adjudicator.table.timekeeping import start_fight


def _pool(order: SetValue, now: int, most: int) -> tuple[int, int]:
    """The new value and maximum. A value that is set outright lifts the maximum; a gain stops at it."""
    value = int(order.value)
    if order.base:
        limit = max(1, most + value if order.relative else value)
        return (limit if now == most else min(now, limit)), limit
    return (max(0, min(now + value, most)), most) if order.relative else (value, max(value, most))


def _hp(sitting: Sitting, order: SetValue) -> None:
    body = sitting.body(order.who)
    if order.what == "hp":
        hp, body.max_hp = _pool(order, body.hp, body.max_hp)
    elif order.what in ("down", "up"):
        hp = 0 if bool(order.value) == (order.what == "down") else max(1, body.hp)
    else:
        hp = body.max_hp
    change = f"{'gains' if hp > body.hp else 'loses'} {abs(hp - body.hp)} HP" if hp != body.hp else "stays"
    set_hp(sitting, body, hp, f"{body.name} {change}", "")


def _fatigue(sitting: Sitting, order: SetValue) -> None:
    wizard = sitting.wizard(order.who)
    wizard.fatigue, wizard.max_fatigue = _pool(order, wizard.fatigue, wizard.max_fatigue)
    sitting.tell(f"{wizard.name} has {wizard.fatigue} of {wizard.max_fatigue} Fatigue.")


def _stat(sitting: Sitting, order: SetValue) -> None:
    wizard, stat, die = sitting.wizard(order.who), cast(Stat, order.what), int(order.value)
    if order.relative:
        stepped = shifted(wizard.stats[stat], die) or (DICE[-1] if die > 0 else DICE[0])
        die = min(stepped, wizard.base_stats[stat])
    wizard.stats[stat] = checked_die(die)
    wizard.base_stats[stat] = die if order.base else max(die, wizard.base_stats[stat])
    sitting.tell(f"{wizard.name}'s {stat.title()} is d{die}, and d{wizard.base_stats[stat]} after sleep.")


def _modifier(sitting: Sitting, order: SetValue) -> None:
    foe, stat = sitting.foe(order.who), cast(Stat, order.other)
    foe.block = foe.block.model_copy(update={"modifiers": {**foe.block.modifiers, stat: order.value}})
    sitting.tell(f"{stat.title()} tests against {foe.name} are at {order.value:+}d.")


def _range(sitting: Sitting, order: SetValue) -> None:
    named = [sitting.body(name) for name in (order.who, order.other) if name]
    wizard = next((body.name for body in named if isinstance(body, Wizard)), None)
    foes = [body for body in named if isinstance(body, Foe)]
    if not foes and not order.other:
        foes = [foe for foe in sitting.table.enemies if foe.hp]
    if not foes:
        raise NotUnderstoodError("Range is kept between a wizard and an enemy who is standing.")
    for foe in foes:
        place(foe, wizard, int(order.value))
        sitting.tell(
            f"{foe.name} is at {band_name(int(order.value))} range{f' from {wizard}' if wizard else ''}."
        )


def _mark(sitting: Sitting, order: SetValue) -> None:
    body = sitting.wizard(order.who) if order.what == "dry" else sitting.body(order.who)
    if isinstance(body, ActiveSpell):
        raise NotUnderstoodError("That is kept only for wizards and enemies.")
    field, wording = {
        "cover": ("cover", "in cover"),
        "healed": ("healed_today", "healed today"),
        "dry": ("out_of_ammunition", "out of ammunition"),
    }[order.what]
    setattr(body, field, bool(order.value))
    sitting.tell(f"{body.name} is {'' if order.value else 'not '}{wording}.")


def _exhaustion(sitting: Sitting, order: SetValue) -> None:
    wizard, stat = sitting.wizard(order.who), cast(Stat | None, order.other)
    if not order.value:
        wizard.exhausted_until = {
            s: until for s, until in wizard.exhausted_until.items() if stat not in (s, None)
        }
    elif stat:
        wizard.exhausted_until[stat] = sitting.table.clock.now + EXHAUSTION_SECONDS
    else:
        raise NotUnderstoodError(f'In which stat? Say "{wizard.name}\'s Bone is exhausted".')
    sitting.tell(
        f"{wizard.name} is {'' if order.value else 'not '}exhausted{f' in {stat.title()}' if stat else ''}."
    )


def _defence(sitting: Sitting, order: SetValue) -> None:
    foe = sitting.foe(order.who)
    if order.what == "armor":
        foe.armor = cast(Armor, order.value)
        sitting.tell(f"{foe.name}'s armor: {foe.armor}.")
    else:
        foe.protection = cast(Stat | None, order.value or None)
        needs = f"a {foe.protection.title()} test" if foe.protection else "no test"
        sitting.tell(f"A bullet needs {needs} to get through to {foe.name}.")


def _flavour(sitting: Sitting, order: SetValue) -> None:
    wizard = sitting.wizard(order.who)
    if order.what == "gun":
        wizard.gun, wizard.gaslamp = str(order.value), None
    else:
        wizard.element = str(order.value)
    sitting.tell(f"{wizard.name}'s {order.what}: {order.value}.")


def _shot(sitting: Sitting, order: SetValue) -> None:
    gun = carried_by(sitting.wizard(order.who))
    gun.shot, gun.loaded = int(order.value), min(gun.loaded, int(order.value))
    sitting.tell(f"{order.who} has {gun.shot} shot.")


def _initiative(sitting: Sitting, order: SetValue) -> None:
    wizard = sitting.wizard(order.who)
    if sitting.table.clock.round is None:
        start_fight(sitting)
    wizard.initiative = cast(Initiative, order.value)
    sitting.tell(f"{wizard.name} acts {wizard.initiative} the enemies.")


def _name(sitting: Sitting, order: SetValue) -> None:
    rename(sitting.table, sitting.body(order.who), free_name(sitting.table, str(order.value)))
    sitting.tell(f"{order.who} is now {order.value}.")


def _spell(sitting: Sitting, order: SetValue) -> None:
    table = sitting.table
    spells = [s for s in table.spells if s.name == order.who or (not order.who and s.category == "ward")]
    if not spells or (len(spells) > 1 and not order.who):
        raise NotUnderstoodError('Name one active spell, as in "set Dust Ward to d8".')
    spell, value = spells[-1], int(order.value)
    if order.what == "spell die":
        spell.die = checked_die(value)
    else:
        seconds = value * (table.clock.round_seconds if order.what == "spell rounds" else 1)
        spell.ends_at, spell.until_noon = table.clock.now + max(1, seconds), False
    sitting.tell(f"{spell.caster}'s {spell.name}: d{spell.die}, {time_left(table, spell.ends_at)} left.")


_SETTERS: Mapping[str, Callable[[Sitting, SetValue], None]] = {
    **dict.fromkeys(STATS, _stat),
    **dict.fromkeys(("hp", "down", "up", "whole"), _hp),
    **dict.fromkeys(("cover", "healed", "dry"), _mark),
    **dict.fromkeys(("armor", "protection"), _defence),
    **dict.fromkeys(("element", "gun"), _flavour),
    **dict.fromkeys(("spell die", "spell rounds", "spell seconds"), _spell),
    "fatigue": _fatigue,
    "modifier": _modifier,
    "range": _range,
    "exhausted": _exhaustion,
    "shot": _shot,
    "initiative": _initiative,
    "name": _name,
}


def set_value(sitting: Sitting, order: SetValue) -> None:
    _SETTERS[order.what](sitting, order)
