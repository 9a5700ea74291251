"""Gaslamp guns: firearms for a d20 game, which a wizard may also carry."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.dice import Roller
from adjudicator.rules.odds import Weights

Armor = Literal["none", "light", "medium", "heavy", "magical"]
ShotKind = Literal["plain", "silver"]

ARMORS: tuple[Armor, ...] = get_args(Armor)
REDUCTION: Mapping[Armor, int] = {"none": 0, "light": 1, "medium": 2, "heavy": 3, "magical": 0}
ATTACK_DIE = 20
BASE_TARGET = 10
DECIDER_DIE = 6
HIGHEST_HEARD = 3
SHOT_PER_PACK = 10
SHOT_PER_SLOT = 100
PACK_COST: Mapping[ShotKind, int] = {"plain": 1, "silver": 5}
SHOT_NAMES: Mapping[ShotKind, str] = {"plain": "Powder and shot", "silver": "Silver shot"}


class Gun(NamedTuple):
    name: str
    cost: int
    """In gold."""
    die: int
    far: bool = False
    """Every gun reaches near, which at a wizards' table goes out to medium. These also reach far."""
    shots: int = 1
    """Shots between loads: more than one for a repeating gun."""
    two_handed: bool = False
    slots: int = 1
    concealable: bool = False

    @property
    def ranges(self) -> tuple[str, ...]:
        return ("near", "far") if self.far else ("near",)

    @property
    def properties(self) -> tuple[str, ...]:
        """As the book's table abbreviates them."""
        marks = {"2H": self.two_handed, "2S": self.slots == 2, "Cn": self.concealable}
        return (f"R({self.shots})" if self.shots > 1 else "L", *(mark for mark, has in marks.items() if has))


GUNS = (
    Gun("Blunderbuss", 19, 6, two_handed=True, slots=2),
    Gun("Carbine", 46, 8, far=True, two_handed=True),
    Gun("Fowling Piece", 140, 4, shots=2, two_handed=True, slots=2),
    Gun("Gun-Cane", 35, 4, concealable=True),
    Gun("Pocket Pistol", 28, 4),
    Gun("Revolver", 240, 6, shots=5),
    Gun("Rifle-Musket", 55, 10, far=True, two_handed=True, slots=2),
    Gun("Stutzen", 220, 12, far=True, two_handed=True, slots=2),
)


def gun_key(name: str) -> str:
    """One key for a name in any case, spacing or hyphenation, singular or plural."""
    return "".join(filter(str.isalpha, name.casefold())).rstrip("es")


def find_gun(name: str) -> Gun | None:
    key = gun_key(name)
    return next((gun for gun in GUNS if gun_key(gun.name) == key), None)


def target_number(armor: Armor = "none", dex: int = 0, ac: int | None = None) -> int:
    if armor != "magical":
        return BASE_TARGET + dex
    if ac is None:
        raise AdjudicatorError("A shot at magical armor must reach its armor class. Give it, as in --ac 17.")
    return ac


def damage_through(armor: Armor, rolled: int) -> int:
    return max(1, rolled - REDUCTION[armor])


def draws_attention(decider_face: int) -> bool:
    return decider_face <= HIGHEST_HEARD


class Shot(NamedTuple):
    face: int
    total: int
    hit: bool
    damage_face: int | None
    damage: int


class Aim(NamedTuple):
    """A gun pointed at a target. `bonus` is a proficient shooter's modifier, and 0 for anyone else."""

    gun: Gun
    target: int
    armor: Armor = "none"
    bonus: int = 0

    def hits(self, face: int) -> bool:
        return face + self.bonus >= self.target

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(map(self.hits, range(1, ATTACK_DIE + 1))), ATTACK_DIE)

    @property
    def damage_on_hit(self) -> Weights:
        return Counter(damage_through(self.armor, face) for face in range(1, self.gun.die + 1))

    @property
    def damage_per_shot(self) -> Weights:
        """With a miss as 0 damage."""
        hitting, every = self.chance.as_integer_ratio()
        on_hit = {damage: ways * hitting for damage, ways in self.damage_on_hit.items()}
        return {0: (every - hitting) * self.gun.die, **on_hit}

    def fire(self, roll: Roller) -> Shot:
        face = roll(ATTACK_DIE)
        if not self.hits(face):
            return Shot(face, face + self.bonus, False, None, 0)
        rolled = roll(self.gun.die)
        return Shot(face, face + self.bonus, True, rolled, damage_through(self.armor, rolled))


class Purchase(NamedTuple):
    name: str
    number: int
    cost: int


class LoadOut(NamedTuple):
    purchases: tuple[Purchase, ...]
    cost: int
    gun_slots: int
    shot_slots: int

    @property
    def slots(self) -> int:
        return self.gun_slots + self.shot_slots


def _started(number: int, per: int) -> int:
    return -(-number // per)


def price_load_out(guns: Mapping[Gun, int], shot: Mapping[ShotKind, int]) -> LoadOut:
    """Shot is rounded up to whole packs, and both kinds share slots."""
    packs = {kind: _started(number, SHOT_PER_PACK) for kind, number in shot.items() if number}
    purchases = (
        *(Purchase(gun.name, number, gun.cost * number) for gun, number in guns.items()),
        *(Purchase(SHOT_NAMES[kind], n * SHOT_PER_PACK, n * PACK_COST[kind]) for kind, n in packs.items()),
    )
    return LoadOut(
        purchases,
        cost=sum(purchase.cost for purchase in purchases),
        gun_slots=sum(gun.slots * number for gun, number in guns.items()),
        shot_slots=_started(sum(packs.values()) * SHOT_PER_PACK, SHOT_PER_SLOT),
    )
