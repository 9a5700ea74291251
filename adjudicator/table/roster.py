"""Who is at the table: their names, and those who leave."""

from adjudicator.language.table_talk.orders import (
    Dismiss,
    Figure,
    NotUnderstoodError,
    Remove,
)
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.dice import DICE
from adjudicator.rules.house import name_key
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Body, Foe, Table

LONGEST_NAME = 60


def _attack_words(foe: Foe) -> tuple[str, ...]:
    return tuple(word for attack in foe.block.attacks for word in attack.name.lower().split())


def roster_of(table: Table) -> tuple[Figure, ...]:
    spells = dict.fromkeys(spell.name for spell in table.spells if spell.category != "summon")
    return (
        *(Figure(wizard.name, "wizard", wizard.hp > 0) for wizard in table.wizards),
        *(Figure(foe.name, "enemy", foe.hp > 0, _attack_words(foe)) for foe in table.enemies),
        *(Figure(spell.name, "summon") for spell in table.spells if spell.category == "summon"),
        *(Figure(name, "spell") for name in spells),
    )


def checked_die(sides: int) -> int:
    if sides not in DICE:
        raise NotUnderstoodError(f"There is no d{sides} on the track: use d4, d6, d8, d10 or d12.")
    return sides


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME or not any(character.isalpha() for character in name):
        raise NotUnderstoodError(f"A name needs a letter, and has at most {LONGEST_NAME} characters.")
    return name


def free_name(table: Table, name: str) -> str:
    if any(name_key(body.name) == name_key(name) for body in table.bodies()):
        raise NotUnderstoodError(f"{name} is already at the table. Choose another name.")
    return checked_name(name)


def rename(table: Table, body: Body, name: str) -> None:
    old, body.name = body.name, name
    for spell in table.spells:
        spell.caster = name if spell.caster == old else spell.caster
        spell.targets = [name if target == old else target for target in spell.targets]
    for foe in table.enemies:
        foe.bands = {name if wizard == old else wizard: band for wizard, band in foe.bands.items()}


def remove(sitting: Sitting, order: Remove) -> None:
    table, body = sitting.table, sitting.body(order.who)
    table.wizards = [wizard for wizard in table.wizards if wizard is not body]
    table.enemies = [foe for foe in table.enemies if foe is not body]
    sitting.tell(f"{body.name} leaves the table.")
    for spell in list(table.spells):
        if spell is body or spell.targets == [body.name] or spell is table.healing_by(body.name):
            table.spells.remove(spell)
        spell.targets = [name for name in spell.targets if name != body.name]
    for foe in table.enemies:
        foe.bands.pop(body.name, None)


def dismiss(sitting: Sitting, order: Dismiss) -> None:
    table = sitting.table
    spells = [
        s
        for s in table.spells
        if s.name == order.spell or (not order.spell and (s.category == "ward" or not order.ward))
    ]
    spells = [s for s in spells if s.caster == order.caster] or [
        s for s in spells if order.caster in (None, *s.targets)
    ]
    if len(spells) != 1:
        choices = in_a_row([f"{spell.caster}'s {spell.name}" for spell in spells[:12]], "or")
        raise NotUnderstoodError(f"Which spell: {choices}?" if spells else "No such spell is active.")
    table.spells.remove(spells[0])
    sitting.tell(f"{spells[0].caster}'s {spells[0].name} ends.")
