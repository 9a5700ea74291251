"""Stat tests and initiative."""

from adjudicator.language.table_talk.orders import StatTest
from adjudicator.rules.dice import Outcome, Stat, outcome, shifted
from adjudicator.rules.stat_tests import EXHAUSTION_SECONDS, after_a_one, foregone_outcome
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Body, Foe, Wizard
from adjudicator.table.timekeeping import start_fight


def modifier_against(other: Body | None, stat: Stat | None) -> int:
    return other.block.modifiers.get(stat, 0) if isinstance(other, Foe) and stat else 0


def roll_test(
    sitting: Sitting, what: str, die: int, modifier: int, typed: int | None, rule: str = "tests"
) -> Outcome:
    """Roll one test and tell it, as in "Mae's Grit"."""
    note = f" at {modifier:+}d" if modifier else ""
    if result := foregone_outcome(die, modifier):
        unused = "" if typed is None else f" The {typed} is not needed."
        sitting.tell(f"{what} d{die}{note} falls off the track: {result}, with no roll.{unused}")
        return result
    rolled = shifted(die, modifier) or die
    face = sitting.face(rolled, typed, what + note, "modifiers" if modifier else rule)
    sitting.tell(f"{what}{note}: {face} on a d{rolled}, {outcome(face)}.")
    return outcome(face)


def require_fresh(sitting: Sitting, wizard: Wizard, stat: Stat) -> None:
    if stat in wizard.exhausted_until:
        seconds = wizard.exhausted_until[stat] - sitting.table.clock.now
        sitting.refuse(
            f"{wizard.name} is exhausted, and cannot test {stat.title()} for {seconds} more seconds.",
            "exhaustion",
        )


def tire(sitting: Sitting, wizard: Wizard, stat: Stat) -> None:
    before = wizard.stats[stat]
    wizard.stats[stat], exhausted = after_a_one(before)
    if not exhausted:
        sitting.tell(f"{wizard.name}'s {stat.title()} drops from d{before} to d{wizard.stats[stat]}.")
        return
    wizard.exhausted_until[stat] = sitting.table.clock.now + EXHAUSTION_SECONDS
    sitting.tell(f"{wizard.name} is exhausted: no {stat.title()} tests for a minute.")
    if stat == "gunpowder":
        wizard.out_of_ammunition = True
        sitting.tell(f'{wizard.name} is out of ammunition, until "{wizard.name} searches the pockets".')


def passes(
    sitting: Sitting, wizard: Wizard, stat: Stat, typed: int | None, modifier: int, other: Body | None
) -> bool:
    require_fresh(sitting, wizard, stat)
    modifier += modifier_against(other, stat)
    result = roll_test(sitting, f"{wizard.name}'s {stat.title()}", wizard.stats[stat], modifier, typed)
    if result == "critical failure":
        tire(sitting, wizard, stat)
    return result == "success"


def _initiative_stat(sitting: Sitting, wizard: Wizard, order: StatTest) -> Stat:
    if order.stat is None:
        sitting.tell(f"No stat was named for {wizard.name}, so it is Breath, for speed.")
    return order.stat or "breath"


def stat_test(sitting: Sitting, order: StatTest) -> None:
    table, wizard = sitting.table, sitting.wizard(order.who)
    if not wizard.hp:
        sitting.refuse(f"{wizard.name} is down.", "down")
    if order.spell:
        spells = sorted(
            (s for s in table.spells if s.name == order.spell), key=lambda s: s.caster != wizard.name
        )
        for spell in spells[:1]:
            roll_test(
                sitting, f"{wizard.name}'s {spell.name}", spell.die, order.modifier, order.face, "die-meaning"
            )
        return
    if order.initiative and table.clock.round is None:
        start_fight(sitting)
    stat = _initiative_stat(sitting, wizard, order)
    if order.guessed:
        sitting.tell(f"That sounds like {stat.title()}.")
    passed = passes(sitting, wizard, stat, order.face, order.modifier, table.find(order.against))
    if order.initiative:
        wizard.initiative = "before" if passed else "after"
        sitting.tell(f"{wizard.name} acts {wizard.initiative} the enemies.")
