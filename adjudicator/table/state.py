"""Everything on the table. These fields are the campaign format: add to them only with a default."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from adjudicator.rules.clock import FIRST_MORNING
from adjudicator.rules.dice import Stat
from adjudicator.rules.enemy import Enemy
from adjudicator.rules.gaslamp import Armor
from adjudicator.rules.tracks import ROUND_SECONDS, Category

TurnPart = Literal["move", "action", "maneuver"]
Initiative = Literal["before", "after"]


class Piece(BaseModel):
    """One separately saved part of the table."""

    model_config = ConfigDict(defer_build=True)


class CarriedGun(Piece):
    name: str
    loaded: int
    shot: int
    """All the shot carried, the loaded included."""


class Creature(Piece):
    number: int
    name: str
    hp: int
    max_hp: int
    cover: bool = False
    healed_today: bool = False


class Wizard(Creature):
    stats: dict[Stat, int]
    base_stats: dict[Stat, int]
    fatigue: int
    max_fatigue: int
    element: str | None = None
    gun: str | None = None
    gaslamp: CarriedGun | None = None
    engraved: list[str] = Field(default_factory=list)
    exhausted_until: dict[Stat, int] = Field(default_factory=dict)
    out_of_ammunition: bool = False
    woke_at: int | None = None
    rested_at: int | None = None
    initiative: Initiative | None = None
    spent: list[TurnPart] = Field(default_factory=list)


class Foe(Creature):
    block: Enemy
    band: int | None = None
    """Its range from the party; None until someone says."""
    bands: dict[str, int] = Field(default_factory=dict)
    """Its range from each wizard who stands apart."""
    armor: Armor = "none"
    protection: Stat | None = None
    """The test that a bullet must pass to get through its magic."""

    def band_from(self, wizard: str) -> int | None:
        return self.bands.get(wizard, self.band)


class ActiveSpell(Piece):
    """A spell in force, or a healing spell still being cast."""

    number: int
    name: str
    category: Category
    die: int
    caster: str
    targets: list[str]
    ends_at: int
    until_noon: bool = False
    late: bool = False
    """Its caster acts after the enemies, so it outlasts the top of its last round."""
    against: str | None = None
    stat: Stat | None = None
    effect: str | None = None
    hp: int = 0
    """What a summon has left, or what a healing spell will restore."""
    max_hp: int = 0


class Clock(Piece):
    now: int = FIRST_MORNING
    round: int | None = None
    round_seconds: int = ROUND_SECONDS
    enemies_acted: bool = False
    pieces_made: int = 0


Body = Wizard | Foe | ActiveSpell
"""Whatever has HP: the spell is a summon."""


@dataclass
class Table:
    clock: Clock = field(default_factory=Clock)
    wizards: list[Wizard] = field(default_factory=list)
    enemies: list[Foe] = field(default_factory=list)
    spells: list[ActiveSpell] = field(default_factory=list)

    def next_number(self) -> int:
        self.clock.pieces_made += 1
        return self.clock.pieces_made

    def bodies(self) -> list[Body]:
        return [*self.wizards, *self.enemies, *(spell for spell in self.spells if spell.category == "summon")]

    def find(self, name: str | None) -> Body | None:
        return next((body for body in self.bodies() if body.name == name), None)

    def healing_by(self, caster: str) -> ActiveSpell | None:
        return next((s for s in self.spells if s.category == "healing" and s.caster == caster), None)

    def pieces(self) -> dict[str, str]:
        """The table as JSON texts under keys, so that an action saves only what it changed."""
        groups: dict[str, Sequence[Body]] = {
            "wizard": self.wizards,
            "enemy": self.enemies,
            "spell": self.spells,
        }
        return {
            "clock:": self.clock.model_dump_json(),
            **{
                f"{kind}:{piece.number}": piece.model_dump_json()
                for kind, group in groups.items()
                for piece in group
            },
        }

    @classmethod
    def from_pieces(cls, pieces: Mapping[str, str]) -> "Table":
        table = cls()
        for key, text in pieces.items():
            match key.partition(":")[0]:
                case "clock":
                    table.clock = Clock.model_validate_json(text)
                case "wizard":
                    table.wizards.append(Wizard.model_validate_json(text))
                case "enemy":
                    table.enemies.append(Foe.model_validate_json(text))
                case "spell":
                    table.spells.append(ActiveSpell.model_validate_json(text))
        for group in (table.wizards, table.enemies, table.spells):
            group.sort(key=lambda piece: piece.number)
        return table
