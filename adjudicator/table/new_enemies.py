"""Enemies come onto the table, or into the bestiary."""

import re
from pathlib import Path

from adjudicator.errors import AdjudicatorError
from adjudicator.files import read_text
from adjudicator.language.enemies import MAX_BESTIARY_BYTES, read_bestiary, read_enemy
from adjudicator.language.table_talk.lexicon import threats_in
from adjudicator.language.table_talk.orders import (
    AddEnemies,
    NotUnderstoodError,
    UseFile,
)
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.language.tokens import words
from adjudicator.rules.dice import STATS, Stat
from adjudicator.rules.enemy import Enemy
from adjudicator.rules.gaslamp import ARMORS, Armor
from adjudicator.rules.shooting import band_name
from adjudicator.rules.tracks import counted
from adjudicator.table.roster import checked_name, free_name, rename
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import Foe

MAX_ENEMIES = 200


def _block_for(sitting: Sitting, order: AddEnemies) -> Enemy:
    if order.block is None:
        if block := sitting.bestiary.find(order.name):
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
    sitting.bestiary.learn(block)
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
    who = in_a_row(names) if len(names) < 4 else f"{names[0]} to {names[-1]}"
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
        sitting.bestiary.learn(block)
    first = bestiary.enemies[0].name
    sitting.tell(
        f'The bestiary gains {counted(len(bestiary.enemies), "kind")} of enemy. Try "add 2 {first}".', ""
    )
    for entry in bestiary.entries:
        if entry.error:
            sitting.tell(f"Line {entry.line} was not added: {entry.error}", "")
    if bestiary.passed_over:
        lines = in_a_row([str(passed.line) for passed in bestiary.passed_over[:20]])
        sitting.tell(f"Passed over as titles or prose, by line: {lines}.", "")
