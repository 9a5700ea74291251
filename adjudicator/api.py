"""The one way through: text to Request to Ruling."""

from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType

from adjudicator.judge.amending import amended, is_follow_up
from adjudicator.judge.questions import EXAMPLE
from adjudicator.judge.verdict import judge, unclear
from adjudicator.language.entry import Written, read_entries
from adjudicator.language.reader import read
from adjudicator.request import Request, Scene
from adjudicator.rules.dice import Roller
from adjudicator.rules.house import HouseRules
from adjudicator.ruling import Ruling
from adjudicator.text import LONGEST_DESCRIPTION, storable

LONGEST_TEXT = 2_000

_BOOK_RULES = HouseRules()
_NO_SCENE = Scene()


def _seeded(seed: int | None) -> Roller:
    """Seeding costs as much as a whole ruling, so it waits for the first roll."""
    generators: list[Random] = []

    def roll(sides: int) -> int:
        if not generators:
            generators.append(Random(seed))
        return generators[0].randint(1, sides)

    return roll


def _too_long(text: str, limit: int, house: HouseRules) -> Ruling:
    question = f"Can you say it in under {limit:,} characters, like “{EXAMPLE}”? That was {len(text):,}."
    return unclear(storable(text[:limit]), question, house)


def adjudicate(
    text: str,
    *,
    house: HouseRules | None = None,
    scene: Scene = _NO_SCENE,
    seed: int | None = None,
    roller: Roller | None = None,
) -> Ruling:
    """Rule on a cast, a claim or a question. It reads no file, and any text gets an answer."""
    house = house or _BOOK_RULES
    if len(text) > LONGEST_TEXT:
        return _too_long(text, LONGEST_TEXT, house)
    return judge(read(storable(text), house, scene.names), house, scene, roller or _seeded(seed))


def adjudicate_entry(
    name: str,
    description: str = "",
    declared: Mapping[str, str] = MappingProxyType({}),
    *,
    house: HouseRules | None = None,
) -> Ruling:
    """Rule on a spell from a list.

    `declared` holds the text under any of category, die, duration, targets, size, pushes and against.
    """
    return adjudicate_entries([Written(name, description, declared)], house)[0]


def adjudicate_entries(entries: Sequence[Written], house: HouseRules | None = None) -> list[Ruling]:
    """As `adjudicate_entry` for each, but faster."""
    house = house or _BOOK_RULES
    longest = [max((name, text, *declared.values()), key=len) for name, text, declared in entries]
    readable = [
        Written(storable(name), storable(text), {label: storable(value) for label, value in declared.items()})
        for (name, text, declared), most in zip(entries, longest, strict=True)
        if len(most) <= LONGEST_DESCRIPTION
    ]
    requests = iter(read_entries(readable, house))
    return [
        judge(next(requests), house, _NO_SCENE, _seeded(0))
        if len(most) <= LONGEST_DESCRIPTION
        else _too_long(most, LONGEST_DESCRIPTION, house)
        for most in longest
    ]


class Conversation:
    """Casts one after another, where a follow-up such as "push once more" amends the last."""

    def __init__(
        self, house: HouseRules | None = None, scene: Scene = _NO_SCENE, seed: int | None = None
    ) -> None:
        self.house = house
        self._scene = scene
        self._roller = _seeded(seed)
        self._last: tuple[Request, Ruling] | None = None

    def say(self, text: str) -> Ruling:
        house, scene = self.house or _BOOK_RULES, self._scene
        if len(text) > LONGEST_TEXT:
            return _too_long(text, LONGEST_TEXT, house)
        request = read(storable(text), house, scene.names)
        following = self._last is not None and is_follow_up(request)
        if self._last and following:
            request, scene = amended(*self._last, request), scene._replace(roll=False)
        ruling = judge(request, house, scene, self._roller)
        if ruling.spell and not (following and request.asks):
            self._last = request, ruling
        return ruling


def warm_up() -> None:
    """Load the pipeline and lexicon ahead of the first cast."""
    for text in ("Zorbnik Wadr against bullets, psuh twice: it stops them", "how does healing work?"):
        adjudicate(text)
