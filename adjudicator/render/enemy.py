"""Enemies in the terminal: one as a card, or a bestiary line by line."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from adjudicator.render.layout import Framed, Page, labelled, shown
from adjudicator.rules.enemy import Attack, Enemy
from adjudicator.rules.tracks import counted

if TYPE_CHECKING:
    from adjudicator.language.enemies import Bestiary

_LONGEST_QUOTE = 50


def _modifiers(enemy: Enemy) -> list[str]:
    return [f"{stat.title()} {steps:+}d" for stat, steps in enemy.modifiers.items()]


def _named(name: str, text: str | None) -> Text:
    return Text.assemble(shown(name, "bold"), shown(f": {text}" if text else ""), overflow="fold")


def _attack(attack: Attack) -> Text:
    damage = attack.damage and f"{attack.damage} damage"
    targets = attack.targets and counted(attack.targets, "target")
    return _named(attack.name, ", ".join(part for part in (damage, targets, *attack.effects) if part))


def enemy_rows(enemy: Enemy) -> Iterator[tuple[str, str | Text]]:
    yield "HP", Text(str(enemy.hp), "bold")
    if enemy.modifiers:
        yield "Tests", f"{', '.join(_modifiers(enemy))} against it"
    for ability in enemy.abilities:
        yield "Ability", _named(ability.name, ability.text)
    for attack in enemy.attacks:
        yield "Attack", _attack(attack)
        if attack.defence:
            yield "Defence", attack.defence.text


def show_enemy(enemy: Enemy) -> RenderableType:
    body: list[RenderableType] = [labelled(enemy_rows(enemy))]
    if enemy.description:
        body += [Text(), shown(enemy.description, "italic")]
    card = Framed(enemy.name, "red", body)
    return Page([Group(card, *(shown(f"Note: {note}", "yellow") for note in enemy.notes))])


def _summary(enemy: Enemy) -> str:
    attacks = [f"{attack.name} {attack.damage or ''}".strip() for attack in enemy.attacks]
    return f"{enemy.name}: {', '.join([f'{enemy.hp} HP', *_modifiers(enemy), *attacks])}"


def show_bestiary(file: str, bestiary: "Bestiary") -> Text:
    """A line for every entry, note and error, and for whatever was passed over."""
    lines = []
    for entry in bestiary.entries:
        if entry.enemy:
            lines.append((entry.line, _summary(entry.enemy), ""))
            lines += [(entry.line, f"note: {note}", "yellow") for note in entry.enemy.notes]
        else:
            lines.append((entry.line, f"error: {entry.error}", "red"))
    for passed in bestiary.passed_over:
        quote = passed.text if len(passed.text) <= _LONGEST_QUOTE else f"{passed.text[:_LONGEST_QUOTE]}..."
        lines.append((passed.line, f'passed over "{quote}"', "dim"))
    lines.sort(key=lambda line: line[0])
    read = len(bestiary.enemies)
    errors = counted(len(bestiary.entries) - read, "error")
    total = f"{read} {'enemy' if read == 1 else 'enemies'} read, {errors}."
    texts = (
        Text.assemble(shown(f"{file}:{line}: ", "dim"), shown(text, style)) for line, text, style in lines
    )
    return Text("\n").join([*texts, Text(total, "bold")])
