"""The answer, as the library returns it and `--json` prints it."""

from typing import Literal

from adjudicator.rules.citations import Citation
from adjudicator.rules.dice import Stat
from adjudicator.rules.model import Model
from adjudicator.rules.pushes import PushRolls
from adjudicator.rules.tracks import Category, ControlKind, Duration, Size, Track

Verdict = Literal["legal", "illegal", "unclear"]
Role = Literal[
    "name", "description", "category", "pushes", "rolls", "gunpowder",
    "die", "duration", "targets", "size", "against", "stat", "unpriced",
]  # fmt: skip
NoteKind = Literal[
    "assumed", "rounded", "corrected", "unpriced", "ignored", "doubt", "mismatch", "second effect",
    "unspent", "no threat", "precedent", "rule",
]  # fmt: skip
ProblemCode = Literal[
    "short of pushes", "past the track", "healing limit", "ward too broad", "banned", "over the cap",
    "impossible roll",
]  # fmt: skip


class Span(Model):
    """Words of the text, `text[start:end]`, and what they were taken for."""

    start: int
    end: int
    text: str
    role: Role


class Note(Model):
    """Something that was assumed, rounded, corrected or left out."""

    kind: NoteKind
    message: str
    words: str | None = None
    rule: Citation | None = None


class Problem(Model):
    """One reason why a spell is illegal."""

    code: ProblemCode
    message: str
    words: str | None = None
    rule: Citation


class Spell(Model):
    """The stat block. Where more was asked than a track has, it shows the track's end."""

    name: str
    magic_word: str | None
    effect_word: str | None
    category: Category
    sure: bool
    confidence: float
    runner_up: Category | None
    control_kind: ControlKind | None
    decided_by: tuple[str, ...]
    summary: str
    description: str | None
    side_effect: str | None
    side_effect_suggested: bool
    die: int
    duration: Duration | None
    targets: int
    size: Size
    hp: int | None
    casting_rounds: int | None
    against: str | None
    stat: Stat | None


class Ladder(Model):
    """One track: `rungs[pushes]` is what the spell has, and `assumed` of those pushes were not asked for."""

    track: Track
    title: str
    rungs: tuple[str, ...]
    pushes: int
    assumed: int
    rule: Citation


class Pushes(Model):
    """`chance` is that of making `cost` pushes on the `gunpowder` die, moved by `modifier` steps."""

    available: int | None = None
    cost: int = 0
    unspent: int = 0
    gunpowder: int | None = None
    modifier: int = 0
    chance: float | None = None
    rolls: PushRolls | None = None


class Offer(Model):
    """A legal spell. `text` casts it when typed back, and `more` is how many further pushes it needs."""

    label: str
    text: str
    cost: int
    more: int = 0


class Ruling(Model):
    """`answer` is the headline: it starts with Yes or No for a claim, and is one question when unclear."""

    text: str
    kind: Literal["cast", "question", "lookup"]
    verdict: Verdict
    answer: str
    spell: Spell | None = None
    pushes: Pushes
    ladders: tuple[Ladder, ...] = ()
    problems: tuple[Problem, ...] = ()
    counter_offers: tuple[Offer, ...] = ()
    alternatives: tuple[Offer, ...] = ()
    notes: tuple[Note, ...] = ()
    rules: tuple[Citation, ...] = ()
    spans: tuple[Span, ...] = ()
    house_rules: str | None = None
