"""The table as people see it, and as `status --json` prints it."""

from collections.abc import Iterator

from adjudicator.rules.clock import clock_face, length_in_words
from adjudicator.rules.dice import Stat
from adjudicator.rules.enemy import Enemy
from adjudicator.rules.model import Model
from adjudicator.rules.shooting import band_name
from adjudicator.rules.tracks import Category
from adjudicator.table.state import ActiveSpell, Foe, Initiative, Table, Wizard

ENEMIES = "the enemies"


class WizardStatus(Model):
    name: str
    hp: int
    max_hp: int
    fatigue: int
    max_fatigue: int
    stats: dict[Stat, int]
    base_stats: dict[Stat, int]
    element: str | None
    gun: str | None
    engraved: tuple[str, ...]
    initiative: Initiative | None
    conditions: tuple[str, ...]


class EnemyStatus(Model):
    """For players, `hp`, `max_hp` and `block` are null."""

    name: str
    hp: int | None
    max_hp: int | None
    down: bool
    conditions: tuple[str, ...]
    block: Enemy | None


class SpellStatus(Model):
    """`hp` is a summon's."""

    name: str
    category: Category
    die: int
    caster: str
    targets: tuple[str, ...]
    against: str | None
    effect: str | None
    hp: int | None
    seconds_left: int
    time_left: str


class Status(Model):
    """`round` is null outside a fight. Healing that is still being cast is a condition of its caster."""

    time: str
    round: int | None
    order: tuple[str, ...]
    wizards: tuple[WizardStatus, ...]
    enemies: tuple[EnemyStatus, ...]
    spells: tuple[SpellStatus, ...]
    can_undo: bool = False
    can_redo: bool = False
    revision: int = 0


def time_left(table: Table, until: int) -> str:
    seconds = until - table.clock.now
    return length_in_words(seconds, table.clock.round_seconds) if seconds > 0 else "until its caster's turn"


def turn_order(table: Table) -> tuple[str, ...]:
    """Empty until someone has tested for initiative."""
    before, after = ([w.name for w in table.wizards if w.initiative == side] for side in ("before", "after"))
    return (*before, ENEMIES, *after) if before or after else ()


def _wizard_conditions(table: Table, wizard: Wizard) -> Iterator[str]:
    marks = {
        "down": not wizard.hp,
        "in cover": wizard.cover,
        "out of ammunition": wizard.out_of_ammunition,
        "healed today": wizard.healed_today,
    }
    yield from (mark for mark, holds in marks.items() if holds)
    for stat, until in wizard.exhausted_until.items():
        yield f"{stat.title()} exhausted for {time_left(table, until)}"
    if healing := table.healing_by(wizard.name):
        yield f"casting {healing.name}, {time_left(table, healing.ends_at)} to go"
    if wizard.spent:
        yield f"used this round: {', '.join(wizard.spent)}"


def wizard_status(table: Table, wizard: Wizard) -> WizardStatus:
    gun = wizard.gaslamp
    return WizardStatus(
        **wizard.model_dump(include=WizardStatus.model_fields.keys() - {"gun"}),
        gun=f"{gun.name} ({gun.loaded} loaded, {gun.shot} shot)" if gun else wizard.gun,
        conditions=tuple(_wizard_conditions(table, wizard)),
    )


def _foe_conditions(foe: Foe) -> Iterator[str]:
    if not foe.hp:
        yield "down"
        return
    if foe.band is not None:
        yield f"{band_name(foe.band)} range"
    yield from (f"{band_name(band)} range from {wizard}" for wizard, band in foe.bands.items())
    if foe.cover:
        yield "in cover"
    if foe.armor != "none":
        yield f"{foe.armor} armor"
    if foe.protection:
        yield f"magical protection ({foe.protection.title()})"


def enemy_status(foe: Foe, player: bool) -> EnemyStatus:
    return EnemyStatus(
        name=foe.name,
        hp=None if player else foe.hp,
        max_hp=None if player else foe.max_hp,
        down=not foe.hp,
        conditions=tuple(_foe_conditions(foe)),
        block=None if player else foe.block,
    )


def _spell_status(table: Table, spell: ActiveSpell) -> SpellStatus:
    return SpellStatus(
        **spell.model_dump(include=SpellStatus.model_fields.keys() - {"hp"}),
        hp=spell.hp if spell.category == "summon" else None,
        seconds_left=max(0, spell.ends_at - table.clock.now),
        time_left=time_left(table, spell.ends_at),
    )


def status_of(table: Table, player: bool) -> Status:
    return Status(
        time=clock_face(table.clock.now),
        round=table.clock.round,
        order=turn_order(table),
        wizards=tuple(wizard_status(table, wizard) for wizard in table.wizards),
        enemies=tuple(enemy_status(foe, player) for foe in table.enemies),
        spells=tuple(_spell_status(table, spell) for spell in table.spells if spell.category != "healing"),
    )
