"""Who is at the table: new wizards, enemies and bestiaries, and those who leave."""

import re
from pathlib import Path

from adjudicator.errors import AdjudicatorError
from adjudicator.files import read_text
from adjudicator.language.enemies import MAX_BESTIARY_BYTES, read_bestiary, read_enemy
from adjudicator.language.table_talk.clause import listed
from adjudicator.language.table_talk.lexicon import threats_in
from adjudicator.language.table_talk.orders import (
    AddEnemies,
    Dismiss,
    Equip,
    Figure,
    NewWizard,
    NotUnderstoodError,
    Remove,
    UseFile,
)
from adjudicator.language.tokens import words
from adjudicator.rules.dice import DICE, STATS, Stat
from adjudicator.rules.enemy import Enemy
from adjudicator.rules.gaslamp import ARMORS, Armor
from adjudicator.rules.house import name_key
from adjudicator.rules.shooting import band_name
from adjudicator.rules.stat_tests import ELEMENTS, GUN_TYPES, USUAL_SPREAD, starting_fatigue, starting_hp
from adjudicator.rules.tracks import counted
from adjudicator.table.deeds import checked_name, equip
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Body, Foe, Table, Wizard

MAX_WIZARDS = 50
MAX_ENEMIES = 200
MAX_KINDS = 5000
_SPARE_NAMES = (
    "Abilene",
    "Boone",
    "Clementine",
    "Dakota",
    "Eustace",
    "Fern",
    "Gideon",
    "Hattie",
    "Ike",
    "Josie",
)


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


def _filled_stats(sitting: Sitting, given: dict[Stat, int]) -> dict[Stat, int]:
    """Deal what is left of the usual spread to the stats that were not given."""
    spare = list(USUAL_SPREAD)
    for die in map(checked_die, given.values()):
        if die in spare:
            spare.remove(die)
    sitting.random.shuffle(spare)
    if missing := [stat.title() for stat in STATS if stat not in given]:
        sitting.tell(f"{listed(missing)}: dealt at random from the usual spread.")
    return {stat: given.get(stat) or spare.pop() for stat in STATS}


def new_wizard(sitting: Sitting, order: NewWizard) -> None:
    table, choose = sitting.table, sitting.random.choice
    if len(table.wizards) >= MAX_WIZARDS:
        raise NotUnderstoodError(f"The table seats at most {MAX_WIZARDS} wizards.")
    spare_names = [name for name in _SPARE_NAMES if not table.find(name)]
    if not order.name and (order.stats or not spare_names):
        raise NotUnderstoodError('What is the wizard called? Start with "new wizard Mae:".')
    name = free_name(table, order.name or choose(spare_names))
    sitting.tell(f"{name} joins the table.")
    stats = _filled_stats(sitting, order.stats)
    hp = order.hp or starting_hp(stats["bone"])
    fatigue = starting_fatigue(stats["breath"]) if order.fatigue is None else order.fatigue
    table.wizards.append(
        Wizard(
            number=table.next_number(),
            name=name,
            hp=hp,
            max_hp=hp,
            stats=stats,
            base_stats=dict(stats),
            fatigue=fatigue,
            max_fatigue=fatigue,
            element=order.element or (None if order.stats else choose(ELEMENTS)),
            gun=order.gun or (None if order.stats else choose(GUN_TYPES)),
        )
    )
    dice = ", ".join(f"{stat.title()} d{die}" for stat, die in stats.items())
    sitting.tell(f"{dice}; {hp} HP, {fatigue} Fatigue.")
    if tuple(sorted(stats.values())) != USUAL_SPREAD:
        sitting.tell("The usual spread is d6, d8, d8 and d10 (house); this one stands as given.")
    if order.gaslamp_gun:
        equip(sitting, Equip(name, order.gaslamp_gun, None))


def _known_kind(table: Table, name: str) -> Enemy | None:
    """The stat block with this name, or the only one whose name ends so: "coyote" for Ash Coyote."""
    key = re.sub(r" \d+$", "", name_key(name))
    for wanted in (name_key(name), key, f"{key}s", key.removesuffix("s"), f"{key}e"):
        found = (
            [wanted] if wanted in table.bestiary else [k for k in table.bestiary if k.endswith(f" {wanted}")]
        )
        if len(found) == 1:
            return Enemy.model_validate_json(table.bestiary[found[0]])
    return None


def _remember(table: Table, block: Enemy) -> None:
    table.bestiary[name_key(block.name)] = block.model_dump_json()
    if len(table.bestiary) > MAX_KINDS:
        raise NotUnderstoodError(f"A campaign's bestiary holds at most {MAX_KINDS:,} kinds of enemy.")


def _block_for(sitting: Sitting, order: AddEnemies) -> Enemy:
    if order.block is None:
        if block := _known_kind(sitting.table, order.name):
            return block
        raise NotUnderstoodError(
            f'This campaign has no "{order.name}". Give its stat block, as in "add {order.name}: 5HP, Bite, '
            f'1d4 damage", or say "new wizard {order.name}".'
        )
    try:
        block = read_enemy(f"Nameless One: {order.block}").model_copy(
            update={"name": checked_name(order.name)}
        )
    except AdjudicatorError as error:
        raise NotUnderstoodError(str(error)) from None
    _remember(sitting.table, block)
    return block


def _defences(block: Enemy) -> tuple[Armor, Stat | None]:
    """The armor that its abilities name, and the test of any that speaks of bullets."""
    abilities = [words(f"{ability.name} {ability.text or ''}") for ability in block.abilities]
    armors = (
        armor for said in abilities if {"armor", "armour"} & {*said} for armor in ARMORS if armor in said
    )
    tests = (
        stat
        for said in abilities
        if "bullets" in threats_in(said) or {"magical", "protection"} <= {*said}
        for stat in STATS
        if stat in said
    )
    return next(armors, "none"), next(tests, None)


def _copy_names(sitting: Sitting, block: Enemy, count: int) -> list[str]:
    table = sitting.table
    if isinstance(first := table.find(block.name), Foe) and not table.find(f"{block.name} 1"):
        rename(table, first, f"{block.name} 1")
        sitting.tell(f"{block.name} is now {first.name}.")
    numbered = (
        re.fullmatch(rf"{re.escape(block.name)} (\d+)", foe.name, re.IGNORECASE) for foe in table.enemies
    )
    last = max((int(match[1]) for match in numbered if match), default=0)
    if count == 1 and not last:
        return [block.name]
    return [f"{block.name} {copy}" for copy in range(last + 1, last + count + 1)]


def add_enemies(sitting: Sitting, order: AddEnemies) -> None:
    table = sitting.table
    if not 1 <= order.count <= MAX_ENEMIES - len(table.enemies):
        raise NotUnderstoodError(
            f'Add at least one; the table holds {MAX_ENEMIES}. "Clear the fallen" makes room.'
        )
    block = _block_for(sitting, order)
    armor, protection = _defences(block)
    names = _copy_names(sitting, block, order.count)
    for name in names:
        table.enemies.append(
            Foe(
                number=table.next_number(),
                name=free_name(table, name),
                hp=block.hp,
                max_hp=block.hp,
                block=block,
                band=order.band,
                armor=armor,
                protection=protection,
            )
        )
    who = listed(names) if len(names) < 4 else f"{names[0]} to {names[-1]}"
    added = f"Added {who}" + ("" if order.band is None else f" at {band_name(order.band)} range")
    facts = [f"{block.hp} HP", *(f"{stat.title()} {steps:+}d" for stat, steps in block.modifiers.items())]
    facts += [ability.name for ability in block.abilities]
    facts += [f"{attack.name} ({attack.damage or 'no damage'})" for attack in block.attacks]
    sitting.tell(f"{added}: {', '.join(facts)}.", f"{added}.")
    for note in block.notes:
        sitting.tell(note, "")


def load_bestiary(sitting: Sitting, order: UseFile) -> None:
    bestiary = read_bestiary(read_text(Path(order.path).expanduser(), MAX_BESTIARY_BYTES))
    if not bestiary.enemies:
        causes = [f"Line {entry.line}: {entry.error}" for entry in bestiary.entries]
        raise NotUnderstoodError(" ".join([f"{order.path} holds no stat block.", *causes[:1]]))
    for block in bestiary.enemies:
        _remember(sitting.table, block)
    first = bestiary.enemies[0].name
    sitting.tell(
        f'The bestiary gains {counted(len(bestiary.enemies), "kind")} of enemy. Try "add 2 {first}".', ""
    )
    for entry in bestiary.entries:
        if entry.error:
            sitting.tell(f"Line {entry.line} was not added: {entry.error}", "")
    if bestiary.passed_over:
        lines = listed([str(passed.line) for passed in bestiary.passed_over[:20]])
        sitting.tell(f"Passed over as titles or prose, by line: {lines}.", "")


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
        choices = listed([f"{spell.caster}'s {spell.name}" for spell in spells[:12]], "or")
        raise NotUnderstoodError(f"Which spell: {choices}?" if spells else "No such spell is active.")
    table.spells.remove(spells[0])
    sitting.tell(f"{spells[0].caster}'s {spells[0].name} ends.")
