"""A wizard joins the table."""

from adjudicator.language.table_talk.orders import (
    Equip,
    NewWizard,
    NotUnderstoodError,
)
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.dice import STATS, Stat
from adjudicator.rules.stat_tests import ELEMENTS, GUN_TYPES, USUAL_SPREAD, starting_fatigue, starting_hp
from adjudicator.table.gear import equip
from adjudicator.table.roster import checked_die, free_name
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Wizard

MAX_WIZARDS = 50
_SPARE_NAMES = (
    "Abilene", "Boone", "Clementine", "Dakota", "Eustace", "Fern", "Gideon", "Hattie", "Ike", "Josie", "Kit",
    "Lucius", "Minerva", "Ned", "Odessa", "Prudence",
)  # fmt: skip


def _filled_stats(sitting: Sitting, given: dict[Stat, int]) -> dict[Stat, int]:
    """Deal what is left of the usual spread to the stats that were not given."""
    spare = list(USUAL_SPREAD)
    for die in map(checked_die, given.values()):
        if die in spare:
            spare.remove(die)
    sitting.random.shuffle(spare)
    if missing := [stat.title() for stat in STATS if stat not in given]:
        sitting.tell(f"{in_a_row(missing)}: dealt at random from the usual spread.")
    return {stat: given.get(stat) or spare.pop() for stat in STATS}


def new_wizard(sitting: Sitting, order: NewWizard) -> None:
    table, choose = sitting.table, sitting.random.choice
    if len(table.wizards) >= MAX_WIZARDS:
        raise NotUnderstoodError(f"The table seats at most {MAX_WIZARDS} wizards.")
    spare_names = [name for name in _SPARE_NAMES if not table.find(name)]
    if not order.name and (order.stats or not spare_names):
        raise NotUnderstoodError('What is the wizard called? Start with "new wizard Mae:".')
    name = free_name(table, order.name or choose(spare_names))
    sitting.tell(f"{name} joins the table.")
    stats = _filled_stats(sitting, order.stats)
    hp = order.hp or starting_hp(stats["bone"])
    fatigue = starting_fatigue(stats["breath"]) if order.fatigue is None else order.fatigue
    table.wizards.append(
        Wizard(
            number=table.next_number(),
            name=name,
            hp=hp,
            max_hp=hp,
            stats=stats,
            base_stats=dict(stats),
            fatigue=fatigue,
            max_fatigue=fatigue,
            element=order.element or (None if order.stats else choose(ELEMENTS)),
            gun=order.gun or (None if order.stats else choose(GUN_TYPES)),
        )
    )
    dice = ", ".join(f"{stat.title()} d{die}" for stat, die in stats.items())
    sitting.tell(f"{dice}; {hp} HP, {fatigue} Fatigue.")
    if tuple(sorted(stats.values())) != USUAL_SPREAD:
        sitting.tell("The usual spread is d6, d8, d8 and d10 (house); this one stands as given.")
    if order.gaslamp_gun:
        equip(sitting, Equip(name, order.gaslamp_gun, None))
