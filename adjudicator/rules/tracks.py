"""The four things that a push can improve, and what each step of them gives."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Literal, get_args

from adjudicator.rules.dice import DICE

Category = Literal["damage", "ward", "summon", "control", "healing"]
ControlKind = Literal["shape", "bind", "move", "mind", "illusion", "sense", "enhance", "transform", "dispel"]
Track = Literal["die", "duration", "targets", "size"]
Duration = Literal["1 round", "1 minute", "10 minutes", "1 hour", "until next noon"]
Size = Literal["person", "horse", "wagon", "building", "mesa"]
Steps = Mapping[Track, int]
"""Pushes on each track. For healing, the duration track shortens the casting time."""

CATEGORIES: tuple[Category, ...] = get_args(Category)
TRACKS: tuple[Track, ...] = get_args(Track)
DURATIONS: tuple[Duration, ...] = get_args(Duration)
SIZES: tuple[Size, ...] = get_args(Size)
LAST_STEP = len(DICE) - 1
BASE_CASTING_ROUNDS = 5
ROUND_SECONDS = 6
DAY_SECONDS = 24 * 3600

DIE_MEANINGS: Mapping[Category, str] = {
    "damage": "damage",
    "ward": "resistance",
    "summon": "HP",
    "control": "test die",
    "healing": "HP healed",
}


def has_end(track: Track) -> bool:
    return track != "targets"


def duration_seconds(round_seconds: int = ROUND_SECONDS) -> tuple[int, ...]:
    """The longest time that each step of the duration track covers."""
    return (round_seconds, 60, 600, 3600, DAY_SECONDS)


def duration_step(seconds: float, round_seconds: int = ROUND_SECONDS) -> int:
    """The first step that lasts this long; above LAST_STEP where none does."""
    return bisect_left(duration_seconds(round_seconds), seconds)


def die_step(sides: int) -> int:
    """The first step whose die has this many sides; above LAST_STEP where none does."""
    return bisect_left(DICE, sides)


def hp_healed(step: int) -> int:
    return step + 1


def casting_rounds(step: int) -> int:
    return BASE_CASTING_ROUNDS - step


def counted(number: int, noun: str) -> str:
    """A number with its noun: 1 push, 2 pushes, 3 rounds."""
    ending = "" if number == 1 else "es" if noun.endswith("sh") else "s"
    return f"{number} {noun}{ending}"


def a_spell_of(category: Category) -> str:
    return f"a {category}" if category in ("ward", "summon") else f"a {category} spell"


def track_title(track: Track, category: Category) -> str:
    if track == "die":
        return DIE_MEANINGS[category]
    return "casting time" if track == "duration" and category == "healing" else track


def rung(track: Track, step: int, category: Category) -> str:
    """What a track gives at a step, in the category's terms."""
    healing = category == "healing"
    match track:
        case "die":
            return f"{hp_healed(step)} HP" if healing else f"d{DICE[step]}"
        case "duration":
            return counted(casting_rounds(step), "round") if healing else DURATIONS[step]
        case "targets":
            return counted(step + 1, "target")
        case "size":
            return SIZES[step]
