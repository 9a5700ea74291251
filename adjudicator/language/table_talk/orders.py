"""What a table sentence asks for. Names are those of the roster, already resolved."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from adjudicator.rules.dice import Stat

Side = Literal["wizard", "enemy", "summon", "spell"]
DeedKind = Literal[
    "maneuver", "reload", "search", "take cover", "leave cover", "stop casting", "keep casting",
    "clear gun", "drop gun",
]  # fmt: skip


class Figure(NamedTuple):
    """Someone or something at the table that a sentence may name."""

    name: str
    side: Side
    standing: bool = True
    attack_words: tuple[str, ...] = ()


class NotUnderstoodError(Exception):
    """The sentence is meant for the table but cannot be acted on. The message says what would work."""


@dataclass(frozen=True)
class NewWizard:
    name: str | None
    stats: dict[Stat, int] = field(default_factory=dict)
    hp: int | None = None
    fatigue: int | None = None
    element: str | None = None
    gun: str | None = None
    gaslamp_gun: str | None = None


@dataclass(frozen=True)
class AddEnemies:
    name: str
    count: int
    block: str | None
    """The rest of the stat block; None for a kind that the campaign already knows."""
    band: int | None = None


@dataclass(frozen=True)
class StatTest:
    who: str
    stat: Stat | None
    face: int | None = None
    modifier: int = 0
    against: str | None = None
    initiative: bool = False
    guessed: bool = False
    """The stat was inferred from the task."""
    spell: str | None = None
    """An active spell whose die is rolled in place of a stat."""


@dataclass(frozen=True)
class Suggest:
    who: str
    stat: Stat | None
    modifier: int = 0
    against: str | None = None


@dataclass(frozen=True)
class Cast:
    who: str
    text: str
    """The cast without its caster, targets, dice and damage."""
    targets: tuple[str, ...] = ()
    bystanders: int = 0
    """Further targets, who have no sheet."""
    foes: tuple[str, ...] = ()
    """Named after "against": a ward's threat, and any other spell's targets."""
    stranger: str | None = None
    """A target that is not at the table."""
    faces: tuple[int, ...] = ()
    ward_faces: tuple[int, ...] = ()
    amount: int | None = None
    hit_points: int | None = None
    modifier: int = 0


@dataclass(frozen=True)
class Attack:
    who: str | None
    """None for a fall, the weather and other harm with no attacker."""
    targets: tuple[str, ...]
    kind: str = "any"
    words: tuple[str, ...] = ()
    """What the sentence calls the attack."""
    amount: int | None = None
    die: int | None = None
    """The damage die of harm that has no attacker."""
    faces: tuple[int, ...] = ()
    ward_faces: tuple[int, ...] = ()
    stat: Stat | None = None
    modifier: int = 0
    cover: bool | None = None
    band: int | None = None
    protected: bool = False
    missed: bool = False


@dataclass(frozen=True)
class Move:
    who: str
    other: str | None
    steps: int | None
    """Bands further away; negative is closer."""
    band: int | None = None


@dataclass(frozen=True)
class Deed:
    who: str
    kind: DeedKind
    words: str = ""


@dataclass(frozen=True)
class Engrave:
    who: str
    spell: str


@dataclass(frozen=True)
class Equip:
    who: str
    gun: str | None
    shot: int | None


@dataclass(frozen=True)
class SpendFatigue:
    who: str
    points: int


@dataclass(frozen=True)
class Decider:
    """Whether gunfire draws attention."""

    face: int | None


@dataclass(frozen=True)
class SetValue:
    who: str
    what: str
    value: int | str
    relative: bool = False
    base: bool = False
    other: str | None = None


@dataclass(frozen=True)
class Remove:
    who: str


@dataclass(frozen=True)
class Dismiss:
    spell: str | None
    """None where the sentence says only "the ward" or "her spell"."""
    caster: str | None = None
    ward: bool = False


@dataclass(frozen=True)
class Fight:
    starts: bool


@dataclass(frozen=True)
class Wait:
    seconds: int = 0
    rounds: int = 0
    until: int | None = None
    """Seconds after midnight."""
    to_round: int | None = None
    sets_clock: bool = False
    for_healing: bool = False
    next_turn: bool = False


@dataclass(frozen=True)
class Rest:
    night: bool
    who: tuple[str, ...] = ()
    seconds: int = 0


@dataclass(frozen=True)
class Rewind:
    undo: bool
    count: int = 1


@dataclass(frozen=True)
class Show:
    topic: str
    who: tuple[str, ...] = ()


@dataclass(frozen=True)
class UseFile:
    job: Literal["export", "bestiary"]
    path: str


@dataclass(frozen=True)
class Answer:
    """A bare "rolled 5" or "roll it", for the test that was just suggested."""

    face: int | None
    who: str | None = None


Order = (
    NewWizard | AddEnemies | StatTest | Suggest | Cast | Attack | Move | Deed | Engrave | Equip | SpendFatigue
    | SetValue | Remove | Dismiss | Fight | Wait | Rest | Rewind | Show | UseFile | Answer | Decider
)  # fmt: skip


@dataclass
class Reading:
    """With no orders and no overrule, the sentence is not for the table."""

    text: str
    orders: list[Order] = field(default_factory=list)
    overrule: bool = False
    notes: list[str] = field(default_factory=list)
    speaker: str | None = None
    """The wizard whom a question is about."""
    mentioned: tuple[str, ...] = ()
    """Those whom it names, and whom "him" or "the other one" may refer to next."""
    about_table: bool = False
    """It names someone at the table, so it is no bare cast even though it gave no order."""
