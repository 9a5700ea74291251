"""An attack by a wizard or an enemy, and harm from nobody."""

from adjudicator.language.table_talk.lexicon import defence_worth, share_a_word, threats_in
from adjudicator.language.table_talk.orders import Attack, NotUnderstoodError
from adjudicator.language.tokens import words
from adjudicator.rules import enemy
from adjudicator.rules.shooting import BULLET_DIE, MELEE, band_name
from adjudicator.table.gear import fire
from adjudicator.table.health import hurt, require_standing
from adjudicator.table.moves import band_to
from adjudicator.table.shots import shoot
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Body, Foe, Wizard
from adjudicator.table.testing import passes
from adjudicator.table.timekeeping import take_turn
from adjudicator.table.typed_dice import TypedDice
from adjudicator.table.warding import is_warded_off, wards_due, wards_on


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


def _damage(sitting: Sitting, attack: enemy.Attack | None, order: Attack, dice: TypedDice) -> int:
    typed, roll = dice.damage(), attack.roll if attack else None
    if attack and roll:
        if not _can_deal(roll, typed):
            sitting.refuse(f"{attack.name} deals {roll} damage, which cannot be {typed}.", "enemies")
        if typed is None:
            dice.amount = max(0, sum(sitting.roll(roll.sides) for _ in range(roll.dice)) + roll.bonus)
    elif order.die:
        dice.amount = sitting.face(order.die, typed, "The damage", "enemies")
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
    dice: TypedDice,
) -> str | None:
    """Roll a defence if the sentence asks for one, and give what it spared the target."""
    defence = attack.defence if attack else None
    stat, worth = order.stat, None
    if (stat or defence) and not dice.faces and not wards_on(sitting, target):
        # With no ward, "rolls 6 to resist" is the defence.
        dice.faces, dice.ward_faces = dice.ward_faces, []
    if defence and dice.faces and (order.ward_faces or dice.amount is not None):
        stat = stat or defence.stat
    if stat and isinstance(target, Wizard):
        modifier = order.modifier + (defence.modifier if defence and defence.stat == stat else 0)
        if not passes(sitting, target, stat, dice.next(), modifier, attacker):
            return None
        worth = defence_worth(words(defence.text) if defence else order.words)
    if defence and not worth:
        sitting.tell(f"Defence: {defence.text}.")
    return "all" if worth == "effect" and not (attack and attack.effects) else worth


def _land(
    sitting: Sitting, target: Body, attack: enemy.Attack | None, damage: int, spared: str | None
) -> None:
    if spared == "half":
        sitting.tell(f"The defence halves {damage} to {damage // 2}.")
        damage //= 2
    if damage:
        hurt(sitting, target, damage)
    if attack and attack.effects:
        resisted = f", which {target.name} resists" if spared == "effect" else ""
        sitting.tell(f"{attack.name}: {', '.join(attack.effects)}{resisted}.")
    elif not (damage or spared):
        sitting.tell(f"Nothing keeps it from {target.name}, who loses no HP.")


def _blow_lands(sitting: Sitting, wizard: Wizard, target: Body, order: Attack, dice: TypedDice) -> bool:
    if band := band_to(target, wizard, order.band):
        sitting.refuse(f"{target.name} is at {band_name(band)} range, not in melee.", "range")
    return not order.stat or passes(sitting, wizard, order.stat, dice.next(), order.modifier, target)


def _strike(sitting: Sitting, attacker: Body | None, target: Body, order: Attack, dice: TypedDice) -> None:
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
    spared = None if isinstance(attacker, Wizard) else _defend(sitting, target, attacker, attack, order, dice)
    if spared == "all":
        sitting.tell(f"The defence stops it: {target.name} is unharmed.")
        return
    if isinstance(target, Wizard) and target.cover and order.kind == "shot" and not order.stat:
        sitting.tell(f"{target.name} is in cover, which counts only if the GM calls for a test to dodge.")
    damage = _damage(sitting, attack, order, dice)
    if order.kind == "ward" and not dice.ward_faces:
        said += [word for ward in wards_on(sitting, target)[:1] for word in words(ward.against or "")]
    if not is_warded_off(sitting, target, said, dice.ward_faces, attacker):
        _land(sitting, target, attack, damage, spared)


def attack(sitting: Sitting, order: Attack) -> None:
    attacker = sitting.body(order.who) if order.who else None
    targets, dice = [sitting.body(name) for name in order.targets], TypedDice(order)
    if attacker:
        take_turn(sitting, attacker, "action")
    require_standing(sitting, targets)
    shooter = attacker if isinstance(attacker, Wizard) and order.kind != "blow" else None
    if isinstance(attacker, Wizard) and len(targets) > 1:
        sitting.refuse(f"One attack has one target, not {len(targets)}.", "turn")
    if attacker and not targets:
        if shooter:
            fire(sitting, shooter, order.band or MELEE)
        sitting.tell(f"{attacker.name} {'shoots' if shooter else 'attacks'}, at nobody on the table.")
    for target in targets:
        if shooter:
            shoot(sitting, shooter, target, order, dice)
        else:
            _strike(sitting, attacker, target, order, dice)
    dice.report_unused(sitting)
