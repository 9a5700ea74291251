"""A wizard's gun: what is engraved on it and, for a gaslamp gun, its shot, loading and noise."""

from adjudicator.language.table_talk.orders import Decider, Engrave, Equip, NotUnderstoodError
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.gaslamp import DECIDER_DIE, SHOT_PER_PACK, draws_attention, find_gun, price_load_out
from adjudicator.rules.house import name_key
from adjudicator.rules.shooting import BULLET_DIE, band_name, reaches
from adjudicator.rules.tracks import counted
from adjudicator.table.roster import checked_name
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import CarriedGun, Wizard
from adjudicator.table.timekeeping import take_turn

MAX_ENGRAVED = 50


def engrave(sitting: Sitting, order: Engrave) -> None:
    wizard = sitting.wizard(order.who)
    if len(wizard.engraved) >= MAX_ENGRAVED:
        raise NotUnderstoodError(f"A gun holds at most {MAX_ENGRAVED} engraved spells.")
    if name_key(order.spell) not in map(name_key, wizard.engraved):
        wizard.engraved.append(checked_name(order.spell))
    sitting.tell(f"Engraved on {wizard.name}'s gun: {in_a_row(wizard.engraved)}.")


def clear_engravings(sitting: Sitting, wizard: Wizard) -> None:
    if wizard.woke_at != sitting.table.clock.now:
        sitting.refuse("Engraved spells can be cleared only at a night's sleep.", "engraving")
    sitting.tell(f"{wizard.name} clears {in_a_row(wizard.engraved) or 'nothing'} from the gun.")
    wizard.engraved = []


def carried_by(wizard: Wizard) -> CarriedGun:
    if wizard.gaslamp is None:
        raise NotUnderstoodError(
            f'{wizard.name} has no gaslamp gun. Give one first, as in "{wizard.name} carries a Carbine".'
        )
    return wizard.gaslamp


def equip(sitting: Sitting, order: Equip) -> None:
    wizard = sitting.wizard(order.who)
    if not (gun := find_gun(order.gun or "")):
        carried = carried_by(wizard)
        carried.shot += order.shot or 0
        sitting.tell(f"{wizard.name} has {carried.shot} shot.")
        return
    kept = wizard.gaslamp.shot if wizard.gaslamp else SHOT_PER_PACK if order.shot is None else 0
    shot = kept + (order.shot or 0)
    wizard.gaslamp = CarriedGun(name=gun.name, loaded=min(gun.shots, shot), shot=shot)
    slots = counted(price_load_out({gun: 1}, {"plain": shot}).slots, "slot")
    sitting.tell(
        f"{wizard.name} carries a {gun.name}: d{gun.die} damage, out to {'far' if gun.far else 'medium'} "
        f"range, with {shot} shot, in {slots}."
    )
    if gun.concealable:
        sitting.tell("It passes a casual search, and can be drawn as part of an attack on the unwary.")


def drop(sitting: Sitting, wizard: Wizard) -> None:
    sitting.tell(f"{wizard.name} gives up the {carried_by(wizard).name}; bullets deal d{BULLET_DIE} again.")
    wizard.gaslamp = None


def _refuse_for_want_of_shot(sitting: Sitting, wizard: Wizard) -> None:
    sitting.refuse(f'{wizard.name} has no shot left. Say "{wizard.name} buys 10 shot".', "gaslamp-wizards")


def fire(sitting: Sitting, wizard: Wizard, band: int) -> int:
    """Spend a bullet, and give the gun's damage die."""
    if wizard.out_of_ammunition:
        sitting.refuse(
            f'{wizard.name} is out of ammunition. Say "{wizard.name} searches the pockets".', "ammunition"
        )
    carried = wizard.gaslamp
    if carried is None or (gun := find_gun(carried.name)) is None:
        return BULLET_DIE
    if not carried.shot:
        _refuse_for_want_of_shot(sitting, wizard)
    elif not carried.loaded:
        sitting.refuse(f'The {gun.name} is empty. Say "{wizard.name} reloads".', "gaslamp-loading")
    if not reaches(gun, band):
        sitting.refuse(f"The {gun.name} reaches medium range, not {band_name(band)}.", "gaslamp-wizards")
    carried.loaded, carried.shot = max(0, carried.loaded - 1), max(0, carried.shot - 1)
    return gun.die


def reload(sitting: Sitting, wizard: Wizard) -> None:
    carried = wizard.gaslamp
    if carried is None or (gun := find_gun(carried.name)) is None:
        dry = f' "{wizard.name} searches the pockets" finds more bullets.' if wizard.out_of_ammunition else ""
        sitting.remark(f"Only a gaslamp gun needs loading.{dry}")
        return
    if not carried.shot:
        _refuse_for_want_of_shot(sitting, wizard)
        carried.shot = gun.shots
    take_turn(sitting, wizard, "move")
    carried.loaded = min(gun.shots, carried.shot)
    sitting.tell(f"{wizard.name} loads the {gun.name}: {carried.loaded} loaded, {carried.shot} shot in all.")


def decide_noise(sitting: Sitting, order: Decider) -> None:
    face = sitting.face(DECIDER_DIE, order.face, "The decider die", "gaslamp-decider")
    heard = "draws attention, so roll for an encounter" if draws_attention(face) else "goes unnoticed"
    sitting.tell(f"Decider die: {face} on a d{DECIDER_DIE}. The gunfire {heard}.")
