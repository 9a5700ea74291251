"""Maneuvers, the other small deeds of a turn, and Fatigue."""

from adjudicator.language.table_talk.orders import (
    Deed,
    NotUnderstoodError,
    SpendFatigue,
)
from adjudicator.table import gear
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell
from adjudicator.table.status import time_left
from adjudicator.table.timekeeping import take_turn


def _mind_healing(sitting: Sitting, order: Deed) -> None:
    if (healing := sitting.table.healing_by(order.who)) is None:
        raise NotUnderstoodError(f"{order.who} is not casting a healing spell.")
    if order.kind == "stop casting":
        sitting.table.spells.remove(healing)
        sitting.tell(f"{order.who} breaks off {healing.name}.")
    else:
        sitting.remark(
            f"{order.who} goes on with {healing.name}: {time_left(sitting.table, healing.ends_at)} to go."
        )


def deed(sitting: Sitting, order: Deed) -> None:
    actor = sitting.body(order.who)
    match order.kind:
        case "maneuver":
            take_turn(sitting, actor, "maneuver")
            sitting.tell(f"{actor.name} makes a maneuver{f': {order.words}' if order.words else ''}.")
        case "take cover" | "leave cover":
            if isinstance(actor, ActiveSpell):
                raise NotUnderstoodError("Cover is kept only for wizards and enemies.")
            actor.cover = order.kind == "take cover"
            if actor.cover:
                take_turn(sitting, actor, "maneuver")
            sitting.tell(f"{actor.name} is {'in' if actor.cover else 'out of'} cover.")
        case "search":
            take_turn(sitting, actor, "maneuver")
            sitting.wizard(order.who).out_of_ammunition = False
            sitting.tell(f"{actor.name} turns up enough bullets.")
        case "reload":
            gear.reload(sitting, sitting.wizard(order.who))
        case "clear gun":
            gear.clear_engravings(sitting, sitting.wizard(order.who))
        case "drop gun":
            gear.drop(sitting, sitting.wizard(order.who))
        case "stop casting" | "keep casting":
            _mind_healing(sitting, order)


def spend_fatigue(sitting: Sitting, order: SpendFatigue) -> None:
    wizard = sitting.wizard(order.who)
    if order.points > wizard.fatigue:
        sitting.refuse(f"{wizard.name} has only {wizard.fatigue} Fatigue.", "fatigue")
    wizard.fatigue = max(0, wizard.fatigue - order.points)
    sitting.tell(
        f"{wizard.name} spends {order.points} Fatigue: {wizard.fatigue} of {wizard.max_fatigue} left."
    )
