"""A wizard's shot: whether it hits, and what gets through."""

from adjudicator.language.table_talk.orders import Attack
from adjudicator.rules.gaslamp import damage_through
from adjudicator.rules.shooting import MELEE, aim_modifier, band_name
from adjudicator.table.gear import fire
from adjudicator.table.health import hurt
from adjudicator.table.moves import band_to
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Body, Foe, Wizard
from adjudicator.table.testing import passes
from adjudicator.table.typed_dice import TypedDice
from adjudicator.table.warding import is_warded_off


def _bullet_hits(
    sitting: Sitting, wizard: Wizard, target: Body, order: Attack, dice: TypedDice, band: int
) -> bool:
    cover = getattr(target, "cover", False) if order.cover is None else order.cover
    aim = aim_modifier(band, cover)
    protection = target.protection if isinstance(target, Foe) else None
    if order.protected and protection is None:
        protection = order.stat or "gunpowder"
    if aim is None and order.stat and protection is None:
        # A stat that is named with a roll is a test that the GM has called for.
        return passes(sitting, wizard, order.stat, dice.next(), order.modifier, target)
    if aim is not None and not passes(sitting, wizard, "breath", dice.next(), aim + order.modifier, target):
        return False
    if aim is None and protection is None and order.modifier:
        sitting.tell(f"The shot needs no test, so the {order.modifier:+}d changes nothing.")
    return protection is None or passes(sitting, wizard, protection, dice.next(), order.modifier, target)


def shoot(sitting: Sitting, wizard: Wizard, target: Body, order: Attack, dice: TypedDice) -> None:
    band = band_to(target, wizard, order.band)
    die = fire(sitting, wizard, band or MELEE)
    where = f" at {band_name(band)} range" if band is not None else ""
    sitting.tell(f"{wizard.name} shoots {target.name}{where}.")
    if dice.amount is not None:
        sitting.face(
            die, dice.amount, "The bullet's damage", "gaslamp-wizards" if wizard.gaslamp else "shooting"
        )
    if (order.missed and not dice.faces) or not _bullet_hits(
        sitting, wizard, target, order, dice, band or MELEE
    ):
        sitting.tell("The shot misses.")
    elif not is_warded_off(sitting, target, ["bullet"], dice.ward_faces, wizard):
        damage = dice.amount or sitting.face(die, dice.damage(), "The bullet's damage", "shooting")
        if (
            wizard.gaslamp
            and isinstance(target, Foe)
            and (less := damage_through(target.armor, damage)) < damage
        ):
            sitting.tell(f"Its {target.armor} armor cuts {damage} to {less}.")
            damage = less
        hurt(sitting, target, damage)
    if wizard.gaslamp and not wizard.gaslamp.loaded:
        sitting.tell(f"The {wizard.gaslamp.name} needs loading; {wizard.gaslamp.shot} shot left.")
