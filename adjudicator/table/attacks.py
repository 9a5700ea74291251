"""A wizard's shot or blow, an enemy's attack, and harm from nobody."""

from adjudicator.language.table_talk.clause import listed
from adjudicator.language.table_talk.lexicon import share_a_word, threats_in
from adjudicator.language.table_talk.orders import Attack, NotUnderstoodError
from adjudicator.language.tokens import words
from adjudicator.rules import enemy
from adjudicator.rules.gaslamp import damage_through, find_gun
from adjudicator.rules.shooting import BULLET_DIE, MELEE, aim_modifier, band_name, reaches
from adjudicator.table.health import hurt
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Body, Foe, Wizard
from adjudicator.table.testing import passes
from adjudicator.table.timekeeping import take_turn
from adjudicator.table.warding import is_warded_off, wards_due, wards_on


class _Dice:
    """The rolls typed with an attack, handed out in the order in which they fall due."""

    def __init__(self, order: Attack) -> None:
        self.faces, self.ward_faces, self.amount = list(order.faces), list(order.ward_faces), order.amount

    def next(self) -> int | None:
        return self.faces.pop(0) if self.faces else None

    def damage(self) -> int | None:
        if self.amount is None:
            self.amount = self.next()
        return self.amount

    def report_unused(self, sitting: Sitting) -> None:
        if unused := [*self.faces, *self.ward_faces]:
            sitting.tell(f"No roll was due for the {listed([str(face) for face in unused])}.")


def _band(wizard: Wizard, target: Body, order: Attack) -> int | None:
    if not isinstance(target, Foe):
        return order.band
    if order.band is not None and order.band != target.band_from(wizard.name):
        target.bands[wizard.name] = order.band
    return target.band_from(wizard.name)


def _spend_shot(sitting: Sitting, wizard: Wizard, band: int) -> int:
    """Fire the wizard's gun, and give its damage die."""
    if wizard.out_of_ammunition:
        sitting.refuse(
            f'{wizard.name} is out of ammunition. Say "{wizard.name} searches the pockets".', "ammunition"
        )
    carried = wizard.gaslamp
    if carried is None or (gun := find_gun(carried.name)) is None:
        return BULLET_DIE
    if not carried.shot:
        sitting.refuse(
            f'{wizard.name} has no shot left. Say "{wizard.name} buys 10 shot".', "gaslamp-wizards"
        )
    elif not carried.loaded:
        sitting.refuse(f'The {gun.name} is empty. Say "{wizard.name} reloads".', "gaslamp-loading")
    if not reaches(gun, band):
        sitting.refuse(f"The {gun.name} reaches medium range, not {band_name(band)}.", "gaslamp-wizards")
    carried.loaded, carried.shot = max(0, carried.loaded - 1), max(0, carried.shot - 1)
    return gun.die


def _bullet_hits(
    sitting: Sitting, wizard: Wizard, target: Body, order: Attack, dice: _Dice, band: int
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


def _shoot(sitting: Sitting, wizard: Wizard, target: Body, order: Attack, dice: _Dice) -> None:
    band = _band(wizard, target, order)
    die = _spend_shot(sitting, wizard, band or MELEE)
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


def _attack_used(foe: Foe, order: Attack) -> enemy.Attack | None:
    """The attack of the stat block that the sentence names, or else the first that can deal the damage."""
    attacks = foe.block.attacks
    said = threats_in(order.words)
    named = [attack for attack in attacks if share_a_word(words(attack.name), order.words)]
    named.sort(key=lambda attack: -len(set(words(attack.name)) & set(order.words)))
    named += [attack for attack in attacks if said & threats_in(words(attack.name))]
    if named or said:
        return next(iter(named), None)
    harmful = [(attack, roll) for attack in attacks if (roll := attack.roll)]
    able = [attack for attack, roll in harmful if _can_deal(roll, order.amount)]
    return next(iter(able or [attack for attack, _ in harmful] or attacks), None)


def _can_deal(roll: enemy.Damage, amount: int | None) -> bool:
    return amount is None or roll.dice + roll.bonus <= amount <= roll.dice * roll.sides + roll.bonus


def _damage(sitting: Sitting, attack: enemy.Attack | None, order: Attack, dice: _Dice) -> int:
    typed, roll = dice.damage(), attack.roll if attack else None
    if attack and roll:
        if not _can_deal(roll, typed):
            sitting.refuse(f"{attack.name} deals {roll} damage, which cannot be {typed}.", "enemies")
        if typed is None:
            dice.amount = max(0, sum(sitting.roll(roll.sides) for _ in range(roll.dice)) + roll.bonus)
    elif typed is None and order.kind == "shot":
        dice.amount = sitting.roll(BULLET_DIE)
    elif typed is None and attack is None:
        raise NotUnderstoodError('For how much? No die is known for that, so add the damage, as in "for 3".')
    return dice.amount or 0


def _defend(
    sitting: Sitting,
    target: Body,
    attacker: Body | None,
    attack: enemy.Attack | None,
    order: Attack,
    dice: _Dice,
) -> None:
    """Roll a defence that the sentence asks for. What it is worth is in the block's words, for the GM."""
    defence = attack.defence if attack else None
    if order.stat and isinstance(target, Wizard):
        modifier = order.modifier + (defence.modifier if defence and defence.stat == order.stat else 0)
        passes(sitting, target, order.stat, dice.next(), modifier, attacker)
    if defence:
        sitting.tell(f"Defence: {defence.text}.")


def _blow_lands(sitting: Sitting, wizard: Wizard, target: Body, order: Attack, dice: _Dice) -> bool:
    if band := _band(wizard, target, order):
        sitting.refuse(f"{target.name} is at {band_name(band)} range, not in melee.", "range")
    return not order.stat or passes(sitting, wizard, order.stat, dice.next(), order.modifier, target)


def _strike(sitting: Sitting, attacker: Body | None, target: Body, order: Attack, dice: _Dice) -> None:
    attack = _attack_used(attacker, order) if isinstance(attacker, Foe) else None
    said = [*order.words, *words(attack.name if attack else ""), *words(attacker.name if attacker else "")]
    said += ["bullet"] if order.kind == "shot" and not attack else []
    if attacker:
        sitting.tell(f"{attacker.name} attacks {target.name}{f' with {attack.name}' if attack else ''}.")
    if isinstance(attacker, Wizard) and not _blow_lands(sitting, attacker, target, order, dice):
        return
    if order.missed and not dice.ward_faces:
        sitting.tell("It misses.")
        return
    if dice.faces and not order.stat and dice.amount is not None and wards_due(sitting, target, said, True):
        dice.ward_faces += [dice.faces.pop(0)]
    if not isinstance(attacker, Wizard):
        _defend(sitting, target, attacker, attack, order, dice)
    damage = _damage(sitting, attack, order, dice)
    if order.kind == "ward" and not dice.ward_faces:
        said += [word for ward in wards_on(sitting, target)[:1] for word in words(ward.against or "")]
    if is_warded_off(sitting, target, said, dice.ward_faces, attacker):
        return
    if damage:
        hurt(sitting, target, damage)
    elif not (attack and attack.effects):
        sitting.tell(f"Nothing keeps it from {target.name}, who loses no HP.")
    if attack and attack.effects:
        sitting.tell(f"{attack.name}: {', '.join(attack.effects)}.")


def attack(sitting: Sitting, order: Attack) -> None:
    attacker = sitting.body(order.who) if order.who else None
    targets, dice = [sitting.body(name) for name in order.targets], _Dice(order)
    if attacker:
        take_turn(sitting, attacker, "action")
    if targets and not any(target.hp for target in targets):
        sitting.refuse(
            f"{listed(order.targets)} {'is' if len(targets) == 1 else 'are'} already down.", "down"
        )
    shoots = isinstance(attacker, Wizard) and order.kind != "blow"
    if isinstance(attacker, Wizard) and len(targets) > 1:
        sitting.refuse(f"One attack has one target, not {len(targets)}.", "turn")
    if attacker and not targets:
        if shoots and isinstance(attacker, Wizard):
            _spend_shot(sitting, attacker, order.band or MELEE)
        sitting.tell(f"{attacker.name} {'shoots' if shoots else 'attacks'}, at nobody on the table.")
    for target in targets:
        if shoots and isinstance(attacker, Wizard):
            _shoot(sitting, attacker, target, order, dice)
        else:
            _strike(sitting, attacker, target, order, dice)
    dice.report_unused(sitting)
