"""The table at a glance, and a wizard's sheet."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from adjudicator.render.layout import shown
from adjudicator.table import EnemyStatus, SpellStatus, Status, WizardStatus

_METER = 8


def _meter(now: int, most: int) -> Text:
    filled = max(1, now * _METER // most) if now else 0
    colour = "green" if now * 2 > most else "yellow" if now * 4 > most else "red"
    return Text.assemble(("█" * filled, colour), ("░" * (_METER - filled), "dim"), f" {now}/{most}")


def _dice(wizard: WizardStatus) -> Iterator[tuple[str, Text]]:
    for stat, die in wizard.stats.items():
        base = wizard.base_stats[stat]
        yield stat.title(), Text(f"d{die}") if die == base else Text(f"d{die} (of d{base})", "yellow")


def _grid(rows: Iterable[tuple[Text, RenderableType]]) -> Table:
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(overflow="fold", max_width=24)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def _with_conditions(conditions: tuple[str, ...], *lines: Text) -> Group:
    return Group(*lines, *([shown("; ".join(conditions), "yellow")] if conditions else []))


def _wizard_row(wizard: WizardStatus) -> tuple[Text, Group]:
    pools = Text.assemble(
        _meter(wizard.hp, wizard.max_hp), f" HP, {wizard.fatigue}/{wizard.max_fatigue} Fatigue"
    )
    dice = Text(", ").join(Text.assemble(f"{stat} ", die) for stat, die in _dice(wizard))
    return shown(f"  {wizard.name}", "bold"), _with_conditions(wizard.conditions, pools, dice)


def _enemy_row(enemy: EnemyStatus) -> tuple[Text, Group]:
    hp = [] if enemy.hp is None or enemy.down else [Text.assemble(_meter(enemy.hp, enemy.max_hp or 0), " HP")]
    return shown(f"  {enemy.name}", "dim" if enemy.down else "bold"), _with_conditions(enemy.conditions, *hp)


def spell_row(spell: SpellStatus) -> tuple[Text, Text]:
    facts = [f"summon with {spell.hp} HP" if spell.hp else f"d{spell.die} {spell.category}"]
    facts += [f"against {spell.against}"] if spell.against else []
    facts += [f"on {', '.join(spell.targets)}"] if spell.targets else []
    left = f"{spell.time_left} left" if spell.seconds_left else spell.time_left
    effect = f": {spell.effect}" if spell.effect else ""
    return shown(f"  {spell.name}", "bold"), shown(
        f"{' '.join(facts)}{effect}\n{left}, cast by {spell.caster}"
    )


def show_enemies(enemies: Iterable[EnemyStatus]) -> RenderableType:
    return _grid(map(_enemy_row, enemies))


def show_status(status: Status) -> RenderableType:
    heading = Text(status.time.capitalize() + (f", round {status.round}" if status.round else ""), "bold")
    order = [shown(f"Order: {', then '.join(status.order)}")] if status.order else []
    sections: dict[str, list[tuple[Text, RenderableType]]] = {
        "Wizards": [*map(_wizard_row, status.wizards)],
        "Enemies": [*map(_enemy_row, status.enemies)],
        "Spells": [*map(spell_row, status.spells)],
    }
    rows = [row for title, rows in sections.items() if rows for row in [(Text(title, "cyan"), ""), *rows]]
    return Group(heading, *order, _grid(rows) if rows else Text("Nobody is at the table yet."))


def show_sheet(wizard: WizardStatus) -> RenderableType:
    rows = [
        ("HP", _meter(wizard.hp, wizard.max_hp)),
        ("Fatigue", _meter(wizard.fatigue, wizard.max_fatigue)),
        *_dice(wizard),
    ]
    extras = {
        "Element": wizard.element,
        "Gun": wizard.gun,
        "Engraved": ", ".join(wizard.engraved),
        "Now": "; ".join(wizard.conditions),
    }
    rows += [(label, shown(value)) for label, value in extras.items() if value]
    grid = _grid((Text(label, "dim"), value) for label, value in rows)
    return Panel(
        grid, title=shown(wizard.name, "bold default"), title_align="left", border_style="cyan", expand=False
    )
