"""What is wrong with an enemy as it was read, and what a GM would want to look at twice."""

import re
from collections.abc import Iterable, Iterator

from adjudicator.errors import AdjudicatorError
from adjudicator.language.enemies.attacks import UNNAMED
from adjudicator.language.enemies.facts import find_damage, find_hp
from adjudicator.rules.dice import DICE
from adjudicator.rules.enemy import Damage, Enemy

MAX_NAME_CHARACTERS = 100
MAX_HP = 100_000
MAX_DAMAGE = Damage(100, 100, 1000)
_EXAMPLE = "Cinder Hare: 3 HP, Grit +1d, Kick, 1d4 damage, one target"
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')


def checked_name(name: str) -> str:
    if not re.search(r"\w", name) or len(name) > MAX_NAME_CHARACTERS:
        raise AdjudicatorError(f'A stat block starts with a short name, as in "{_EXAMPLE}".')
    quoted = _QUOTED.fullmatch(name)
    return quoted[1].strip() if quoted else name


def checked_hp(amount: float, typed: str) -> int:
    if not (1 <= amount <= MAX_HP and amount == int(amount)):
        raise AdjudicatorError(f'HP must be a whole number from 1 to {MAX_HP:,}, not "{typed[:30]}".')
    return int(amount)


def check_damage(enemy: Enemy) -> None:
    for attack in enemy.attacks:
        if roll := attack.roll:
            too_much = any(abs(part) > most for part, most in zip(roll, MAX_DAMAGE, strict=True))
            if too_much or (roll.dice and not roll.sides):
                raise AdjudicatorError(f"{attack.name} does {roll} damage. Keep it from 1 to {MAX_DAMAGE}.")


def oddities(enemy: Enemy, description: Iterable[str]) -> Iterator[str]:
    for stat, steps in enemy.modifiers.items():
        if abs(steps) >= len(DICE):
            yield f"{stat.title()} {steps:+}d takes every die off the track."
    for attack in enemy.attacks:
        if (roll := attack.roll) and roll.dice and roll.sides not in DICE:
            yield f"{attack.name} rolls a d{roll.sides}, which is not on the die track."
        if attack.name == UNNAMED and attack.damage:
            yield f"The attack for {attack.damage} damage has no name."
    for text in (*description, *(ability.name for ability in enemy.abilities if not ability.text)):
        if (mention := find_damage(text)) and mention.named:
            yield f'"{text}" was not taken for an attack.'
        elif (hp := find_hp(text)) and hp.end() == len(text.rstrip(".")):
            yield f'"{text}" was not taken for its HP. Is it another enemy?'
        elif re.search(r"[+-]\dd\b", text):
            yield f'"{text}" was not taken for a modifier. Write one as in "Bone -1d".'
