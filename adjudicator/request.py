"""What a text asks for, with the words that said so."""

from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from adjudicator.rules.dice import Stat
from adjudicator.rules.tracks import Category, ControlKind, Track
from adjudicator.ruling import Note, Span

Value = TypeVar("Value")


class Scene(NamedTuple):
    """What the table knows and the text need not say."""

    gunpowder: int | None = None
    modifier: int = 0
    """The sum of every +1d and -1d on the push tests."""
    roll: bool = False
    """Roll the pushes although the text does not ask for it."""
    party_size: int | None = None
    names: tuple[str, ...] = ()
    """Wizards and enemies, who are people and never part of a spell's name."""


class Meaning(NamedTuple):
    """What kind of spell a name and its description make."""

    category: Category
    confidence: float
    sure: bool
    runner_up: Category
    control_kind: ControlKind
    decided_by: tuple[str, ...] = ()
    magic_word: str | None = None
    effect_word: str | None = None
    name_category: Category | None = None
    """What the name alone says, where it says so strongly."""
    second_effect: tuple[Category, tuple[str, ...]] | None = None
    side_effect: str | None = None
    threat: str | None = None


@dataclass(slots=True)
class Said(Generic[Value]):
    value: Value
    span: Span


Unit = Literal["sides", "dice", "hp", "seconds", "rounds", "casting rounds", "instant", "targets", "step"]
Manner = Literal[
    "open",  # a question that yes or no does not answer
    "cost",
    "odds",
    "rules",  # it speaks of pushes or of what is allowed
    "refers",  # it points back to the last cast
    "instead",
    "adds",
    "moves",
    "rest",
]
Unknown = Track | Literal["pushes"]


class Share(NamedTuple):
    """The pushes put on one track by name."""

    steps: int = 0
    half: bool = False
    rest: bool = False
    """It also takes the pushes left over, in turn with any other track that does."""


class Wish(NamedTuple):
    """An outcome asked of one track, in the unit that the caster used."""

    unit: Unit
    amount: float


@dataclass(slots=True)
class Request:
    text: str
    asks: bool = False
    """A claim or a question: it rolls nothing and changes nothing."""
    manner: frozenset[Manner] = frozenset()
    topics: tuple[str, ...] = ()
    """The rules that a look-up asks about."""
    name: Said[str] | None = None
    description: str | None = None
    meaning: Meaning | None = None
    category: Said[Category] | None = None
    count: Said[int] | None = None
    added: int = 0
    """Pushes on top of an earlier cast's, in a follow-up."""
    faces: Said[tuple[int, ...]] | None = None
    roll: bool = False
    gunpowder: Said[int] | None = None
    modifier: int = 0
    shares: dict[Track, Said[Share]] = field(default_factory=dict)
    wishes: dict[Track, Said[Wish]] = field(default_factory=dict)
    spared: set[Track] = field(default_factory=set)
    """Tracks that are to get no assumed pushes."""
    against: list[Said[str]] = field(default_factory=list)
    tests_threat: bool = False
    """It asks whether the ward stops something, rather than casting it against that."""
    against_everything: Span | None = None
    stat: Said[Stat] | None = None
    party: Span | None = None
    """Words for the whole party, whose size only the table knows."""
    repeated: Span | None = None
    """Words that use the spell more than once a day."""
    unknowns: list[Said[Unknown]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Questions about things that the text says in two ways."""
    notes: list[Note] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)

    def take_from(self, later: "Request") -> None:
        """Let everything that a later text states replace what this one said of the same thing."""
        for track in (*later.wishes, *later.shares, *later.spared):
            self.wishes.pop(track, None)
            self.shares.pop(track, None)
        self.wishes |= later.wishes
        self.shares |= later.shares
        self.spared = (self.spared - later.shares.keys()) | later.spared
        self.unknowns += later.unknowns
        if later.count or later.faces or later.roll:
            self.count, self.faces, self.roll = later.count, later.faces, later.roll
        if later.against or later.against_everything:
            self.against, self.against_everything = later.against, later.against_everything
        self.category = later.category or self.category
        self.stat = later.stat or self.stat
        self.party = later.party or (None if "targets" in later.wishes else self.party)
        self.gunpowder = later.gunpowder or self.gunpowder
        self.modifier = later.modifier or self.modifier
