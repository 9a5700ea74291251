"""Which function carries out each order, and which orders are the GM's alone."""

from collections.abc import Callable, Mapping
from typing import Any

from adjudicator.language.table_talk import orders
from adjudicator.table import (
    attacks,
    casting,
    deeds,
    gear,
    moves,
    new_enemies,
    new_wizards,
    resting,
    roster,
    settings,
    testing,
    timekeeping,
)
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Foe, Table

ACTIONS: Mapping[type, Callable[[Sitting, Any], None]] = {
    orders.NewWizard: new_wizards.new_wizard,
    orders.AddEnemies: new_enemies.add_enemies,
    orders.UseFile: new_enemies.load_bestiary,
    orders.Remove: roster.remove,
    orders.Dismiss: roster.dismiss,
    orders.StatTest: testing.stat_test,
    orders.Cast: casting.cast,
    orders.Attack: attacks.attack,
    orders.Move: moves.move,
    orders.Deed: deeds.deed,
    orders.Engrave: gear.engrave,
    orders.Equip: gear.equip,
    orders.Decider: gear.decide_noise,
    orders.SpendFatigue: deeds.spend_fatigue,
    orders.SetValue: settings.set_value,
    orders.Fight: timekeeping.fight,
    orders.Wait: timekeeping.wait,
    orders.Rest: resting.rest,
}


def is_for_the_gm(table: Table, order: orders.Order) -> bool:
    match order:
        case orders.AddEnemies() | orders.SetValue() | orders.Rewind() | orders.UseFile():
            return True
        case orders.Remove(who):
            return all(spell.name != who for spell in table.spells if spell.category == "summon")
        case orders.Wait():
            return order.sets_clock
        case orders.Show():
            return order.topic == "bestiary"
        case orders.Attack(who=None):
            # Harm with no attacker is only another way to set an enemy's HP.
            return any(isinstance(table.find(name), Foe) for name in order.targets)
    return False
