"""What a GM has decided for their table."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from adjudicator.rules.dice import DICE
from adjudicator.rules.model import Model
from adjudicator.rules.tracks import ROUND_SECONDS, Category, ControlKind, Track

_WORD = re.compile(r"[^\W_]+")


def name_key(name: str) -> str:
    """One key for all the ways of typing a name."""
    unmarked = name.casefold().replace("'", "").replace("’", "")
    return " ".join(_WORD.findall(unmarked)).removeprefix("the ")


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _sides(value: Any) -> int:
    sides = str(_lowered(value)).removeprefix("d")
    if sides not in map(str, DICE):
        raise ValueError("it should be d4, d6, d8, d10 or d12")
    return int(sides)


def _each_once(order: tuple[Track, ...]) -> tuple[Track, ...]:
    if len(set(order)) < len(order):
        raise ValueError("it should name each track only once")
    return order


_AnyCase = BeforeValidator(_lowered)
_Order = Annotated[tuple[Annotated[Track, _AnyCase], ...], AfterValidator(_each_once)]


class SpellPrecedent(Model):
    category: Annotated[Category | None, _AnyCase] = None
    control_kind: Annotated[ControlKind | None, _AnyCase] = None
    against: str | None = None
    banned: bool = False
    reason: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _imply_category(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        for field, category in (("against", "ward"), ("control_kind", "control")):
            if given.get(field):
                if _lowered(given.get("category")) not in (None, category):
                    raise ValueError(f'{field} goes only with category = "{category}"')
                given = {**given, "category": category}
        return given


class HouseRules(Model):
    source: str | None = None
    """The file that these came from, named in every answer."""
    assumed_order: _Order = ("die", "duration", "targets")
    round_seconds: int = Field(default=ROUND_SECONDS, ge=1, le=59, strict=True)
    max_pushes: int | None = Field(default=None, ge=0, strict=True)
    party_size: int | None = Field(default=None, ge=1, strict=True)
    gunpowder: Annotated[int, BeforeValidator(_sides)] = 8
    """The die for odds and rolls where none is named."""
    spells: dict[str, SpellPrecedent] = Field(default_factory=dict)
    words: dict[str, Annotated[str, _AnyCase]] = Field(default_factory=dict)
    """A lower-case word and the role that the GM gave it."""

    @field_validator("words")
    @classmethod
    def _lower_words(cls, words: dict[str, str]) -> dict[str, str]:
        return {_lowered(word): role for word, role in words.items()}

    @cached_property
    def _spells_by_key(self) -> dict[str, SpellPrecedent]:
        return {name_key(name): precedent for name, precedent in self.spells.items()}

    def precedent_for(self, name: str) -> SpellPrecedent | None:
        return self._spells_by_key.get(name_key(name)) if self.spells else None
