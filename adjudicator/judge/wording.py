"""A spell in words: its summary, and the text that casts it."""

import re
from collections.abc import Iterable

from adjudicator.rules.dice import DICE
from adjudicator.rules.tracks import (
    DURATIONS,
    SIZES,
    TRACKS,
    Category,
    ControlKind,
    Steps,
    Track,
    casting_rounds,
    counted,
    hp_healed,
    rung,
)
from adjudicator.ruling import Spell

# Any other name goes in quotes, which keep it from being read as push talk.
_PLAIN_NAME = re.compile(
    r"(?!.*\b(?:Push|Roll|Cast|Until|Twice|Once|Thrice))[A-Z][a-z']{2,}(?: (?:of |of the )?[A-Z][a-z']{2,})+"
)
_CONTROLS: dict[ControlKind, str] = {
    "shape": "Shapes {subject}",
    "bind": "Holds or hinders {targets}",
    "move": "Moves {targets}",
    "mind": "Sways the mind of {targets}",
    "illusion": "Works an illusion on {targets}",
    "sense": "Gives {targets} a magical sense",
    "enhance": "Changes what {targets} can do",
    "transform": "Transforms {targets}",
    "dispel": "Undoes magic on {targets}",
}


def category_phrase(category: Category) -> str:
    return f"a {category}" if category in ("ward", "summon") else f"a {category} spell"


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def lasting(step: int) -> str:
    duration = DURATIONS[step]
    return duration if duration.startswith("until") else f"for {duration}"


def purchase(track: Track, step: int, category: Category) -> str:
    """One step of a track, as a caster would ask for it."""
    if track == "duration":
        return f"cast in {rung(track, step, category)}" if category == "healing" else lasting(step)
    return rung(track, step, category) + ("-sized" if track == "size" else "")


def purchases(steps: Steps, category: Category) -> str:
    return (
        ", ".join([purchase(track, steps[track], category) for track in TRACKS if steps.get(track)])
        or "at base"
    )


def spell_text(spell: Spell) -> str:
    """The words that name this spell beyond doubt."""
    text = spell.name if _PLAIN_NAME.fullmatch(spell.name) else '"' + spell.name.replace('"', "") + '"'
    if spell.description or not spell.sure or not spell.decided_by:
        text += f" as {category_phrase(spell.category)}"
    if spell.against:
        text += f" against {spell.against}"
    return f"{text}, counts as {spell.stat.title()}" if spell.stat else text


def amounts_text(steps: Steps, category: Category, available: int | None) -> str:
    bought = [purchases(steps, category)] if any(steps.values()) or not available else []
    return ", ".join([*bought, counted(available, "push")] if available else bought)


def cast_text(spell: Spell, steps: Steps, available: int | None = None) -> str:
    """Text that casts this spell with these steps. Any pushes beyond them are left to be assumed."""
    return f"{spell_text(spell)}, {amounts_text(steps, spell.category, available)}"


def summary(category: Category, kind: ControlKind, steps: Steps, subject: str | None) -> str:
    """One plain sentence. The subject is what is summoned, shaped or warded off, or a side effect."""
    die, time = f"d{DICE[steps['die']]}", lasting(steps["duration"])
    targets = counted(steps["targets"] + 1, "target") if steps["targets"] else "one target"
    size = f"{SIZES[steps['size']]}-sized"
    area = f" over a {size} area" if steps["size"] else ""
    match category:
        case "damage":
            lingers = f", and any side effect holds {time}" if steps["duration"] else ""
            lingers = f", leaving them {subject} {time}" if subject else lingers
            return f"Deals 1{die} damage to {targets}{area}{lingers}."
        case "ward":
            threat = subject or "one named thing"
            return f"Protects {targets}{area} from {threat} {time}: 4 or more on a {die} stops it."
        case "summon":
            serves = f", for {targets}" if steps["targets"] else ""
            return f"Summons {subject or 'a creature or object'}, {size} and with 1{die} HP, {time}{serves}."
        case "healing":
            rounds = counted(casting_rounds(steps["duration"]), "round")
            each = "each of " if steps["targets"] else ""
            return (
                f"Restores {hp_healed(steps['die'])} HP to {each}{targets}{area} after {rounds} of casting."
            )
        case "control":
            amount = f"a {size} amount of {subject or 'material'}"
            does = _CONTROLS[kind].format(subject=amount, targets=targets)
            return f"{does}{'' if kind == 'shape' else area} {time}, with a {die} for any test."
