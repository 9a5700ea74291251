"""A tap on the stat block rewrites the text, so the text alone always says what is cast."""

import re
from collections.abc import Iterator
from typing import Literal

from adjudicator.api import adjudicate
from adjudicator.judge.wording import cast_text, purchase
from adjudicator.render.view import settler
from adjudicator.rules.house import HouseRules
from adjudicator.rules.model import Model
from adjudicator.rules.tracks import LAST_STEP, TRACKS, Category, Track, counted, has_end
from adjudicator.ruling import Role, Ruling, Spell

_DIE = re.compile(r"d\d+", re.IGNORECASE)


class Rung(Model):
    track: Track
    step: int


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
    steps = {ladder.track: ladder.pushes - ladder.assumed for ladder in ruling.ladders}
    steps[tap.track] = max(min(tap.step, LAST_STEP) if has_end(tap.track) else tap.step, 0)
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


def _recasts(ruling: Ruling, spell: Spell, steps: dict[Track, int], tapped: Track | None) -> Iterator[str]:
    """Texts for these steps, from the one that keeps the most of the caster's own words to the barest."""
    # A track left at base has to be named, or it would take the assumed pushes.
    at_base = [track for track in TRACKS if not steps[track] and (track == tapped or _words(ruling, track))]
    held = [purchase(track, 0, spell.category) for track in at_base if ruling.pushes.available]
    core = cast_text(spell, steps)
    core = with_gunpowder(_added(core.removesuffix(", at base"), *held, *_supply(ruling)), ruling)
    unpriced = [words for words in _words(ruling, "unpriced") if words not in (spell.description or "")]
    if spell.description:
        yield f"{_added(core, *unpriced)}: {spell.description}"
    yield _added(core, *unpriced)
    yield core


def _casts(text: str, spell: Spell, steps: dict[Track, int], house: HouseRules) -> bool:
    ruling = adjudicate(text, house=house, seed=0)
    asked = {ladder.track: ladder.pushes - ladder.assumed for ladder in ruling.ladders}
    read = ruling.spell and (ruling.spell.name, ruling.spell.category, ruling.spell.against)
    return read == (spell.name, spell.category, spell.against) and asked == steps


def _on_rung(ruling: Ruling, spell: Spell, tap: Rung, house: HouseRules) -> str:
    steps = _moved(ruling, tap)
    texts = [*_recasts(ruling, spell, steps, tap.track), cast_text(spell, steps, ruling.pushes.available)]
    return next((text for text in texts if _casts(text, spell, steps, house)), texts[-1])


def _settled(ruling: Ruling, spell: Spell, category: Category, house: HouseRules) -> str:
    text = _added(ruling.text, settler(category))
    read = adjudicate(text, house=house, seed=0).spell
    if read and (read.name, read.category) == (spell.name, category):
        return text
    against = spell.against if category == "ward" else None
    spell = spell.model_copy(update={"category": category, "sure": False, "against": against})
    steps = {ladder.track: ladder.pushes - ladder.assumed for ladder in ruling.ladders}
    return next(_recasts(ruling, spell, steps, None))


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
            return _on_rung(ruling, spell, tap, house)
        case Settle():
            return _settled(ruling, spell, tap.category, house)
        case Gunpowder():
            return _with_die(ruling, tap.gunpowder)
