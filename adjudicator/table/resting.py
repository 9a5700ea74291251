"""The breather and the night's sleep."""

from adjudicator.language.table_talk.orders import Rest, Wait
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.clock import (
    BREATHER_SECONDS,
    clock_face,
    waking_time,
)
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Wizard
from adjudicator.table.timekeeping import end_fight, pass_time, wait


def _wake(sitting: Sitting, wizard: Wizard) -> None:
    wizard.hp, wizard.stats = wizard.max_hp, dict(wizard.base_stats)
    wizard.healed_today = wizard.out_of_ammunition = False
    wizard.woke_at = sitting.table.clock.now
    sitting.tell(
        f"{wizard.name} wakes with {wizard.hp} HP, {wizard.max_fatigue} Fatigue and every die restored."
    )
    if wizard.engraved:
        sitting.tell(f'"{wizard.name} clears the engravings" would now wipe {in_a_row(wizard.engraved)}.')


def rest(sitting: Sitting, order: Rest) -> None:
    table, clock = sitting.table, sitting.table.clock
    resting = [sitting.wizard(name) for name in order.who] or table.wizards
    if clock.round:
        end_fight(sitting)
    if not order.night and 0 < order.seconds < BREATHER_SECONDS and not sitting.overrule:
        wait(sitting, Wait(order.seconds))
        sitting.tell("That is too short to restore Fatigue: a breather takes 30 minutes (book).")
        return
    # "Mae sleeps" and then "Jeb sleeps" are the same night.
    just_up = [w for w in table.wizards if (w.woke_at if order.night else w.rested_at) == clock.now]
    if not just_up or any(wizard in just_up for wizard in resting):
        seconds = order.seconds or (waking_time(clock.now) - clock.now if order.night else BREATHER_SECONDS)
        sitting.tell(
            f"After {'the night' if order.night else 'a breather'}, it is {clock_face(clock.now + seconds)}."
        )
        pass_time(sitting, seconds)
    for wizard in resting:
        wizard.fatigue, wizard.rested_at = wizard.max_fatigue, clock.now
        if order.night:
            _wake(sitting, wizard)
        else:
            sitting.tell(f"{wizard.name} has all {wizard.fatigue} Fatigue.")
    for foe in table.enemies if order.night else ():
        foe.healed_today = False
