"""A ruling as the page draws it: the marked words, the ladders and the odds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from markupsafe import Markup

from adjudicator.api import adjudicate
from adjudicator.precedent.wording import spell_sentence
from adjudicator.render.markdown import ruling_markdown
from adjudicator.render.view import View, track_view, view_of
from adjudicator.rules.house import HouseRules, SpellPrecedent
from adjudicator.rules.odds import chance_of_pushes
from adjudicator.rules.tracks import LAST_STEP, Category, has_end, rung
from adjudicator.ruling import Ladder, Role, Ruling, Spell
from adjudicator.web.taps import with_gunpowder
from adjudicator.web.templating import template

Page = Literal["cast", "settle"]
_ODDS_SHOWN = 6


class Mark(NamedTuple):
    text: str
    role: Role | None


class Step(NamedTuple):
    number: int
    label: str
    state: Literal["base", "asked", "assumed", "open"]
    current: bool


def marks_of(text: str, ruling: Ruling) -> Iterator[Mark]:
    """The whole text in pieces. Where spans nest, the innermost gives the role."""
    edges = {0, len(text), *(edge for span in ruling.spans for edge in (span.start, span.end))}
    for start, end in pairwise(sorted(edges)):
        around = [span for span in ruling.spans if span.start <= start and end <= span.end]
        inner = min(around, key=lambda span: span.end - span.start, default=None)
        yield Mark(text[start:end], inner.role if inner else None)


def steps_of(ladder: Ladder, category: Category) -> Iterator[Step]:
    """Five rungs from the top down. A track with no end shows its base and those around the spell's."""
    top = LAST_STEP if has_end(ladder.track) else max(LAST_STEP, ladder.pushes + 1)
    for number in (*range(top, top - LAST_STEP, -1), 0):
        label, current = rung(ladder.track, number, category), number == min(ladder.pushes, top)
        if number > ladder.pushes:
            yield Step(number, label, "open", current)
        elif number > ladder.pushes - ladder.assumed:
            yield Step(number, label, "assumed", current)
        else:
            yield Step(number, label, "asked" if number else "base", current)


# Ladders and odds are half the work of drawing a ruling, and most spells share the same few.
@lru_cache(1024)
def _ladder(ladder: Ladder, category: Category) -> str:
    return template("parts/ladder.html").render(track=track_view(ladder), steps=steps_of(ladder, category))


@lru_cache(256)
def _odds(gunpowder: int, modifier: int, cost: int) -> str:
    top = max(_ODDS_SHOWN, cost + 1)
    counts = range(top, top - _ODDS_SHOWN, -1)
    chances = {count: float(chance_of_pushes(gunpowder, count, modifier)) for count in counts}
    return template("parts/odds.html").render(
        chances=chances, gunpowder=gunpowder, modifier=modifier, cost=cost
    )


def _precedents(spell: Spell) -> Iterator[SpellPrecedent]:
    yield SpellPrecedent(category=spell.category, against=spell.against)
    if spell.runner_up:
        yield SpellPrecedent(category=spell.runner_up)
    yield SpellPrecedent(banned=True)


class Handbill:
    """One text, ruled on for one page. The same text and seed always give the same dice."""

    def __init__(self, text: str, seed: int, house: HouseRules, page: Page) -> None:
        self.text, self.seed, self.house, self.page = text, seed, house, page
        self._dice: Random | None = None
        self.ruling = adjudicate(text, house=house, roller=self._roll)
        # An argument wants the arithmetic, even where it is put as a cast.
        argued = page == "settle" and self.ruling.kind == "cast"
        self._shown = self.ruling.model_copy(update={"kind": "question"}) if argued else self.ruling

    def _roll(self, sides: int) -> int:
        self._dice = self._dice or Random(self.seed)
        return self._dice.randint(1, sides)

    @property
    def rolled(self) -> bool:
        """Dice were rolled here, rather than typed in, so a link has to carry the seed."""
        return self._dice is not None

    @property
    def view(self) -> View:
        return view_of(self._shown)

    @property
    def markdown(self) -> str:
        return ruling_markdown(self._shown)

    @property
    def marks(self) -> list[Mark]:
        return list(marks_of(self.text, self.ruling))

    @property
    def roles(self) -> list[Role]:
        return list(dict.fromkeys(span.role for span in self.ruling.spans))

    @property
    def ladders(self) -> Markup:
        category = self.ruling.spell.category if self.ruling.spell else "damage"
        return Markup("".join(_ladder(ladder, category) for ladder in self.ruling.ladders))

    @property
    def odds(self) -> Markup:
        pushes = self.ruling.pushes
        return Markup(_odds(pushes.gunpowder or self.house.gunpowder, pushes.modifier, pushes.cost))

    @property
    def precedents(self) -> list[str]:
        """What the GM is most likely to rule on this spell."""
        spell = self.ruling.spell
        return [spell_sentence(spell.name, ruled) for ruled in _precedents(spell)] if spell else []

    def offered(self, cast: str) -> str:
        return with_gunpowder(cast, self.ruling)
