"""What a GM has decided for their table."""

from functools import cached_property

from pydantic import Field

from adjudicator.rules.model import Model
from adjudicator.rules.tracks import ROUND_SECONDS, Category, Track


def name_key(name: str) -> str:
    """One key for all the ways of typing a name."""
    letters = (c if c.isalnum() else " " for c in name.casefold() if c not in "'’")
    return " ".join("".join(letters).split()).removeprefix("the ")


class SpellPrecedent(Model):
    category: Category | None = None
    against: str | None = None
    banned: bool = False
    reason: str | None = None


class HouseRules(Model):
    source: str | None = None
    """The file that these came from, named in every answer."""
    assumed_order: tuple[Track, ...] = ("die", "duration", "targets")
    round_seconds: int = Field(default=ROUND_SECONDS, ge=1, le=59)
    max_pushes: int | None = Field(default=None, ge=0)
    party_size: int | None = Field(default=None, ge=1)
    gunpowder: int = 8
    """The die for odds and rolls where none is named."""
    spells: dict[str, SpellPrecedent] = Field(default_factory=dict)
    words: dict[str, str] = Field(default_factory=dict)
    """A lower-case word and the role that the GM gave it."""

    @cached_property
    def _spells_by_key(self) -> dict[str, SpellPrecedent]:
        return {name_key(name): precedent for name, precedent in self.spells.items()}

    def precedent_for(self, name: str) -> SpellPrecedent | None:
        return self._spells_by_key.get(name_key(name)) if self.spells else None
