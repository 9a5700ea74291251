"""An enemy's stat block. It has no stats: only what players test against it, and at what penalty."""

from typing import NamedTuple

from pydantic import Field

from adjudicator.rules.dice import Stat
from adjudicator.rules.model import Model


class Damage(NamedTuple):
    """`dice` dice with `sides` sides, plus `bonus`. Fixed damage has no dice."""

    dice: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


class Ability(Model):
    name: str
    text: str | None = None


class Defence(Model):
    """What a player can do against an attack. `text` is the whole of it, as typed."""

    text: str
    stat: Stat | None = None
    modifier: int = 0


class Attack(Model):
    """`damage` is as in 1d4, 2d6+1 or 3, and None for an attack that only has effects."""

    name: str
    damage: str | None = None
    targets: int | None = None
    """None where the block gives no number."""
    effects: tuple[str, ...] = ()
    defence: Defence | None = None

    @property
    def roll(self) -> Damage | None:
        if self.damage is None:
            return None
        dice, _, rest = self.damage.rpartition("d")
        if not dice:
            return Damage(0, 0, int(rest))
        sides, _, bonus = rest.replace("-", "+-").partition("+")
        return Damage(int(dice), int(sides), int(bonus or 0))


class Enemy(Model):
    name: str
    hp: int
    modifiers: dict[Stat, int] = Field(default_factory=dict)
    """Die steps on the players' tests against it."""
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[Attack, ...] = ()
    description: str | None = None
    notes: tuple[str, ...] = ()
    """What the reader assumed or found odd."""
