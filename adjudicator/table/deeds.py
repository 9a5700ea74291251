"""Moves, maneuvers, Fatigue and gear."""

from adjudicator.language.table_talk.clause import listed
from adjudicator.language.table_talk.orders import (
    Deed,
    Engrave,
    Equip,
    Move,
    NotUnderstoodError,
    SpendFatigue,
)
from adjudicator.rules.gaslamp import SHOT_PER_PACK, find_gun
from adjudicator.rules.house import name_key
from adjudicator.rules.shooting import MEDIUM, MELEE, band_name
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, CarriedGun, Foe, Wizard
from adjudicator.table.status import time_left
from adjudicator.table.timekeeping import take_turn

MAX_ENGRAVED = 50
LONGEST_NAME = 60


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME or not any(character.isalpha() for character in name):
        raise NotUnderstoodError(f"A name needs a letter, and has at most {LONGEST_NAME} characters.")
    return name


def place(foe: Foe, wizard: str | None, band: int) -> None:
    """Put the enemy at a range from one wizard, or from all of them."""
    if wizard is None:
        foe.band, foe.bands = band, {}
    else:
        foe.bands = {name: at for name, at in {**foe.bands, wizard: band}.items() if at != foe.band}


def _shift(sitting: Sitting, order: Move, foe: Foe, wizard: str | None) -> str:
    """Change one enemy's range, and say what it now is."""
    known = foe.band_from(wizard) if wizard else foe.band
    before = MEDIUM if known is None else known
    band = max(MELEE, before + (order.steps or 0)) if order.band is None else order.band
    is_leap = abs(band - before) > 1 and (known is not None or order.band is None)
    if is_leap and order.who == wizard and sitting.table.clock.round:
        sitting.refuse(f"A move is one range band, not {abs(band - before)}.", "range")
    apart = foe.bands if order.steps and not wizard else {}
    place(foe, wizard, band)
    for name, at in apart.items():
        place(foe, name, max(MELEE, at + (order.steps or 0)))
    assumed = ", taking the start as medium" if known is None and order.band is None else ""
    return f"{band_name(band)} range{assumed}"


def move(sitting: Sitting, order: Move) -> None:
    mover, other = sitting.body(order.who), sitting.table.find(order.other)
    take_turn(sitting, mover, "move")
    ranges: dict[str, list[str]] = {}
    if not isinstance(mover, ActiveSpell):
        mover.cover = False
    if isinstance(mover, Foe):
        wizard = other.name if isinstance(other, Wizard) else None
        ranges[_shift(sitting, order, mover, wizard)] = [wizard or "the party"]
    elif isinstance(mover, Wizard):
        for foe in sitting.table.enemies:
            if foe is other or (other is None and foe.hp):
                ranges.setdefault(_shift(sitting, order, foe, mover.name), []).append(foe.name)
    sitting.tell(f"{mover.name} moves.")
    for band, names in ranges.items():
        sitting.tell(f"From {listed(names)}: {band}.")


def _reload(sitting: Sitting, wizard: Wizard) -> None:
    carried = wizard.gaslamp
    if carried is None or (gun := find_gun(carried.name)) is None:
        dry = f' "{wizard.name} searches the pockets" finds more bullets.' if wizard.out_of_ammunition else ""
        sitting.remark(f"Only a gaslamp gun needs loading.{dry}")
        return
    if not carried.shot:
        sitting.refuse(
            f'{wizard.name} has no shot left. Say "{wizard.name} buys 10 shot".', "gaslamp-wizards"
        )
        carried.shot = gun.shots
    take_turn(sitting, wizard, "move")
    carried.loaded = min(gun.shots, carried.shot)
    sitting.tell(f"{wizard.name} loads the {gun.name}: {carried.loaded} loaded, {carried.shot} shot in all.")


def _clear_gun(sitting: Sitting, wizard: Wizard) -> None:
    if wizard.woke_at != sitting.table.clock.now:
        sitting.refuse("Engraved spells can be cleared only at a night's sleep.", "engraving")
    sitting.tell(f"{wizard.name} clears {listed(wizard.engraved) or 'nothing'} from the gun.")
    wizard.engraved = []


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
            _reload(sitting, sitting.wizard(order.who))
        case "clear gun":
            _clear_gun(sitting, sitting.wizard(order.who))
        case "stop casting" | "keep casting":
            _mind_healing(sitting, order)


def engrave(sitting: Sitting, order: Engrave) -> None:
    wizard = sitting.wizard(order.who)
    if len(wizard.engraved) >= MAX_ENGRAVED:
        raise NotUnderstoodError(f"A gun holds at most {MAX_ENGRAVED} engraved spells.")
    if name_key(order.spell) not in map(name_key, wizard.engraved):
        wizard.engraved.append(checked_name(order.spell))
    sitting.tell(f"Engraved on {wizard.name}'s gun: {listed(wizard.engraved)}.")


def equip(sitting: Sitting, order: Equip) -> None:
    wizard = sitting.wizard(order.who)
    if order.gun and (gun := find_gun(order.gun)):
        shot = wizard.gaslamp.shot if wizard.gaslamp else 0 if order.shot is not None else SHOT_PER_PACK
        shot += order.shot or 0
        wizard.gaslamp = CarriedGun(name=gun.name, loaded=min(gun.shots, shot), shot=shot)
        reach = "far" if gun.far else "medium"
        sitting.tell(
            f"{wizard.name} carries a {gun.name}: d{gun.die} damage, out to {reach} range, with {shot} shot."
        )
    elif wizard.gaslamp is None:
        raise NotUnderstoodError(
            f'Shot is counted only for a gaslamp gun, as in "{wizard.name} carries a Carbine".'
        )
    else:
        wizard.gaslamp.shot += order.shot or 0
        sitting.tell(f"{wizard.name} has {wizard.gaslamp.shot} shot.")


def spend_fatigue(sitting: Sitting, order: SpendFatigue) -> None:
    wizard = sitting.wizard(order.who)
    if order.points > wizard.fatigue:
        sitting.refuse(f"{wizard.name} has only {wizard.fatigue} Fatigue.", "fatigue")
    wizard.fatigue = max(0, wizard.fatigue - order.points)
    sitting.tell(
        f"{wizard.name} spends {order.points} Fatigue: {wizard.fatigue} of {wizard.max_fatigue} left."
    )
