"""A tap on the stat block rewrites the text, so the text alone always says what is cast."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from adjudicator.api import adjudicate
from adjudicator.judge.pricing import MOST_PUSHES
from adjudicator.judge.wording import cast_text, purchase
from adjudicator.render.view import settler
from adjudicator.rules.house import HouseRules
from adjudicator.rules.model import Model
from adjudicator.rules.tracks import LAST_STEP, TRACKS, Category, Steps, Track, counted, has_end
from adjudicator.ruling import Pushes, Role, Ruling, Spell

_AT_BASE = ", at base"
_DIE = re.compile(r"d\d+", re.IGNORECASE)


class Rung(Model):
    track: Track
    step: int = Field(ge=0, le=MOST_PUSHES + 1)


class Settle(Model):
    category: Category


class Gunpowder(Model):
    gunpowder: Literal[4, 6, 8, 10, 12]


Tap = Rung | Settle | Gunpowder


def _words(ruling: Ruling, role: Role) -> list[str]:
    return [span.text for span in ruling.spans if span.role == role]


def with_gunpowder(text: str, ruling: Ruling) -> str:
    """Another cast by the same caster."""
    return _added(text, *_words(ruling, "gunpowder"))


def _added(text: str, *words: str) -> str:
    body = text.rstrip("?.!, \n")
    return ", ".join([body, *words]) + ("?" if "?" in text[len(body) :] else "")


def _moved(ruling: Ruling, tap: Rung) -> dict[Track, int]:
    """The pushes asked for after the tap. A push comes from the spare ones, then the dearest track."""
    steps = _asked(ruling)
    steps[tap.track] = min(tap.step, LAST_STEP) if has_end(tap.track) else tap.step
    if (available := ruling.pushes.available) is not None:
        others = [track for track in TRACKS if track != tap.track]
        over = sum(steps.values()) - max(available, ruling.pushes.cost)
        for _ in range(min(over, sum(steps[track] for track in others))):
            steps[max(others, key=steps.__getitem__)] -= 1
    return steps


def _supply(ruling: Ruling) -> list[str]:
    """Dice that were rolled are written out, so that no tap rolls them again."""
    available, rolls = ruling.pushes.available, ruling.pushes.rolls
    if rolls and rolls.faces and rolls.pushes == available:
        return [f"rolled {', '.join(map(str, rolls.faces))}"]
    return [] if available is None else [counted(available, "push")]


def _unpriced(ruling: Ruling, spell: Spell) -> list[str]:
    """The words left to the GM. Those that the caster took back are not among them."""
    noted = {note.words for note in ruling.notes if note.kind == "unpriced"}
    return [w for w in _words(ruling, "unpriced") if w in noted and w not in (spell.description or "")]


def _recasts(ruling: Ruling, spell: Spell, steps: Steps, tapped: Track | None) -> Iterator[str]:
    """Texts for these steps, from the one that keeps the most of the caster's own words to the barest."""
    # A track left at base has to be named, or it would take the assumed pushes.
    at_base = [track for track in TRACKS if not steps[track] and (track == tapped or _words(ruling, track))]
    held = [purchase(track, 0, spell.category) for track in at_base]
    supply, unpriced = [*_supply(ruling), *_words(ruling, "gunpowder")], _unpriced(ruling, spell)
    bought = cast_text(spell, steps).removesuffix(_AT_BASE)
    core = _added(bought, *(held if ruling.pushes.available else ()), *supply)
    if spell.description:
        yield f"{_added(core, *unpriced)}: {spell.description}"
        # Where the description itself names a duration or the like, the later word wins.
        name = cast_text(spell, {}).removesuffix(_AT_BASE)
        later = [purchase(track, steps[track], spell.category) for track in TRACKS if steps[track]]
        yield f"{name}: {spell.description}; {', '.join([*later, *held, *supply, *unpriced])}"
    yield _added(core, *unpriced)
    yield core
    yield core.replace(spell.name, f'"{spell.name}"', 1)


def _asked(ruling: Ruling) -> dict[Track, int]:
    return {ladder.track: ladder.pushes - ladder.assumed for ladder in ruling.ladders}


def _gist(spell: Spell | None, steps: Steps, pushes: Pushes) -> object:
    return spell and (spell.name, spell.category, spell.against, steps, pushes.available, pushes.gunpowder)


def _recast(ruling: Ruling, spell: Spell, steps: Steps, tapped: Track | None, house: HouseRules) -> str:
    """The first text that reads back as it was meant."""
    for text in _recasts(ruling, spell, steps, tapped):
        read = adjudicate(text, house=house, seed=0)
        if _gist(read.spell, _asked(read), read.pushes) == _gist(spell, steps, ruling.pushes):
            return text
    return with_gunpowder(cast_text(spell, steps, ruling.pushes.available), ruling)


def _settled(ruling: Ruling, spell: Spell, category: Category, house: HouseRules) -> str:
    text = _added(ruling.text, settler(category))
    read = adjudicate(text, house=house, seed=0).spell
    if read and (read.name, read.category) == (spell.name, category):
        return text
    against = spell.against if category == "ward" else None
    spell = spell.model_copy(update={"category": category, "sure": False, "against": against})
    return _recast(ruling, spell, _asked(ruling), None, house)


def _with_die(ruling: Ruling, sides: int) -> str:
    for span in reversed(ruling.spans):
        if span.role == "gunpowder" and _DIE.search(span.text):
            return ruling.text[: span.start] + _DIE.sub(f"d{sides}", span.text) + ruling.text[span.end :]
    return _added(ruling.text, f"d{sides} Gunpowder")


def tapped(ruling: Ruling, tap: Tap, house: HouseRules) -> str:
    """The text after a tap on its ruling."""
    if not (spell := ruling.spell):
        return ruling.text
    match tap:
        case Rung():
            return _recast(ruling, spell, _moved(ruling, tap), tap.track, house)
        case Settle():
            return _settled(ruling, spell, tap.category, house)
        case Gunpowder():
            return _with_die(ruling, tap.gunpowder)
