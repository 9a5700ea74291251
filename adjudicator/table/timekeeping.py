"""The clock: fights, rounds, turns and waiting."""

from adjudicator.language.table_talk.orders import Fight, NotUnderstoodError, Wait
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.clock import (
    clock_face,
    length_in_words,
    next_time,
    spell_end,
)
from adjudicator.rules.tracks import DAY_SECONDS
from adjudicator.table.health import land_healing
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Body, Foe, TurnPart, Wizard
from adjudicator.table.status import time_left, turn_order

LONGEST_WAIT = 3660 * DAY_SECONDS
# Nobody stands about for longer than this in a fight, so a longer wait ends it.
_LONGEST_LULL = 60
_SPENT = {"move": "moved", "action": "attacked or cast", "maneuver": "made a maneuver"}


def _finish(sitting: Sitting, spell: ActiveSpell) -> None:
    sitting.table.spells.remove(spell)
    if spell.category == "healing":
        land_healing(sitting, spell)
    else:
        sitting.tell(f"{spell.caster}'s {spell.name} runs out.")


def pass_time(sitting: Sitting, seconds: int) -> None:
    if seconds > LONGEST_WAIT:
        raise NotUnderstoodError("The longest wait is ten years.")
    table, clock = sitting.table, sitting.table.clock
    clock.now += seconds
    for spell in sorted(table.spells, key=lambda spell: spell.ends_at):
        lingers = spell.late and clock.round is not None and clock.now < spell.ends_at + clock.round_seconds
        if spell.ends_at <= clock.now and not lingers and spell in table.spells:
            _finish(sitting, spell)
    for wizard in table.wizards:
        for stat in [stat for stat, until in wizard.exhausted_until.items() if until <= clock.now]:
            del wizard.exhausted_until[stat]
            sitting.tell(f"{wizard.name} can test {stat.title()} again.")


def _fresh_turns(sitting: Sitting) -> None:
    sitting.table.clock.enemies_acted = False
    for wizard in sitting.table.wizards:
        wizard.spent = []


def _finish_healing_first(sitting: Sitting, healing: ActiveSpell) -> None:
    table = sitting.table
    left = time_left(table, healing.ends_at)
    if table.clock.round is None:
        sitting.tell(f"{healing.caster} first finishes {healing.name}, which takes {left}.")
        pass_time(sitting, healing.ends_at - table.clock.now)
    else:
        sitting.refuse(
            f"{healing.caster} is casting {healing.name}, with {left} to go. "
            f'"{healing.caster} stops casting" gives it up.',
            "healing-action",
        )


def take_turn(sitting: Sitting, actor: Body, part: TurnPart) -> None:
    """Spend a part of the actor's turn. The order of turns is not enforced, and enemies are not counted."""
    table = sitting.table
    if not actor.hp:
        sitting.refuse(f"{actor.name} is down.", "down")
    if isinstance(actor, Foe) and table.clock.round:
        table.clock.enemies_acted = True
    if not isinstance(actor, Wizard):
        return
    for spell in [s for s in table.spells if s.caster == actor.name and s.ends_at <= table.clock.now]:
        _finish(sitting, spell)
    if part == "action" and (healing := table.healing_by(actor.name)):
        _finish_healing_first(sitting, healing)
    if table.clock.round is None:
        return
    if part not in actor.spent:
        actor.spent.append(part)
    elif not table.enemies or any(foe.hp for foe in table.enemies):
        sitting.refuse(f'{actor.name} has already {_SPENT[part]} this round. Say "next round" first.', "turn")


def start_fight(sitting: Sitting) -> None:
    table = sitting.table
    table.clock.round = 1
    _fresh_turns(sitting)
    sitting.tell("The fight begins: round 1.")
    if fallen := [foe.name for foe in table.enemies if not foe.hp]:
        table.enemies = [foe for foe in table.enemies if foe.hp]
        sitting.tell(f"Cleared away: {in_a_row(fallen)}.")


def end_fight(sitting: Sitting) -> None:
    table = sitting.table
    table.clock.round = None
    _fresh_turns(sitting)
    for wizard in table.wizards:
        wizard.initiative, wizard.cover = None, False
    sitting.tell("The fight is over.")


def fight(sitting: Sitting, order: Fight) -> None:
    clock = sitting.table.clock
    if order.starts and clock.round is None:
        start_fight(sitting)
        first = next((wizard.name for wizard in sitting.table.wizards), "Mae")
        sitting.tell(f'Each wizard tests the stat that fits, as in "{first} tests Grit for initiative".', "")
    elif order.starts:
        sitting.remark(f"The fight is already on, in round {clock.round}.")
    elif clock.round is None:
        sitting.remark("No fight is on.")
    else:
        end_fight(sitting)
        pass_time(sitting, clock.round_seconds)


def _seconds_to_wait(sitting: Sitting, order: Wait) -> int:
    table, clock = sitting.table, sitting.table.clock
    if order.for_healing:
        ends = [spell.ends_at for spell in table.spells if spell.category == "healing"]
        if not ends:
            raise NotUnderstoodError('No healing is being cast. Say how long, as in "wait 10 minutes".')
        return max(ends) - clock.now
    if order.until is not None:
        return next_time(clock.now, order.until) - clock.now
    if order.to_round is None:
        return order.seconds + order.rounds * clock.round_seconds
    if clock.round is None:
        start_fight(sitting)
    if order.to_round < (clock.round or 1):
        raise NotUnderstoodError(f'It is already round {clock.round}. "Undo" goes back.')
    return (order.to_round - (clock.round or 1)) * clock.round_seconds


def _set_clock(sitting: Sitting, time_of_day: int) -> None:
    """Turn the hands back. No time passes, so whatever is running keeps the time that it had left."""
    table = sitting.table
    shift = time_of_day - table.clock.now % DAY_SECONDS
    table.clock.now += shift
    for spell in table.spells:
        spell.ends_at = (
            spell_end(table.clock.now, "until next noon", 0) if spell.until_noon else spell.ends_at + shift
        )
    for wizard in table.wizards:
        wizard.exhausted_until = {stat: until + shift for stat, until in wizard.exhausted_until.items()}
    sitting.tell(f"The clock is set to {clock_face(table.clock.now)}.")


def wait(sitting: Sitting, order: Wait) -> None:
    table, clock = sitting.table, sitting.table.clock
    if order.sets_clock and order.until is not None and order.until < clock.now % DAY_SECONDS:
        _set_clock(sitting, order.until)
        return
    yet_to_act = [
        w.name for w in table.wizards if w.hp and "action" not in w.spent and not table.healing_by(w.name)
    ]
    if order.next_turn and clock.round and yet_to_act:
        names = in_a_row(yet_to_act)
        sitting.remark(f'Still to act in round {clock.round}: {names}. "Next round" moves on without them.')
        return
    seconds = _seconds_to_wait(sitting, order)
    if clock.round and seconds > _LONGEST_LULL and not order.rounds and order.to_round is None:
        end_fight(sitting)
    if clock.round is None:
        length = length_in_words(seconds, clock.round_seconds)
        sitting.tell(f"After {length}, it is {clock_face(clock.now + seconds)}.")
    else:
        rounds = -(-seconds // clock.round_seconds)
        seconds = rounds * clock.round_seconds
        clock.round += rounds
        if rounds:
            _fresh_turns(sitting)
        order_of_turns = ", then ".join(turn_order(table))
        sitting.tell(f"Round {clock.round}: {order_of_turns}." if order_of_turns else f"Round {clock.round}.")
    pass_time(sitting, seconds)
