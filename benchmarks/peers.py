"""Off-the-shelf peers on the same inputs: MiniLM with a trained head for categories, icepool for odds."""

from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from itertools import product

import inputs
from figures import Figure, per_second, seconds_each

from adjudicator import adjudicate
from adjudicator.rules import odds
from adjudicator.rules.dice import DICE, LOWEST_SUCCESS

_NOT_INSTALLED = 'skipped: pip install ".[peers]"'


def _errors(guesses: Sequence[str | None], rows: Sequence[dict[str, str]]) -> float:
    return sum(
        guess not in (row["gold"], row["also"]) for guess, row in zip(guesses, rows, strict=True)
    ) / len(rows)


def categories(our_speed: float) -> Iterator[Figure]:
    if not find_spec("sentence_transformers"):
        yield Figure("all-MiniLM-L6-v2", _NOT_INSTALLED)
        return
    from sentence_transformers import SentenceTransformer
    from sklearn.linear_model import LogisticRegression

    taught, unseen = inputs.labelled("names", "batch*.tsv"), inputs.labelled("names", "heldout*.tsv")
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    head = LogisticRegression(C=10, max_iter=1000)
    head.fit(model.encode([row["name"] for row in taught]), [row["gold"] for row in taught])

    def classify(names: list[str]) -> list[str]:
        return list(head.predict(model.encode(names)))

    names = [row["name"] for row in unseen]
    singly = per_second(seconds_each(classify, [[name] for name in names]))
    batched = len(names) / sum(seconds_each(classify, [names]))
    yield Figure(
        "MiniLM, a name at a time", f"{singly:,.0f} a second; we are {our_speed / singly:.1f} times as fast"
    )
    yield Figure(
        "MiniLM, in batches of 32", f"{batched:,.0f} a second; we are {our_speed / batched:.1f} times as fast"
    )
    ours = [spell.category if (spell := adjudicate(name).spell) else None for name in names]
    yield Figure(
        "Names wrong", f"MiniLM {_errors(classify(names), unseen):.1%}; we {_errors(ours, unseen):.1%}"
    )


def _race(work: str, ours: Callable[..., object], theirs: Callable[..., object], sizes: range) -> Figure:
    cases = list(product(DICE, sizes))
    our_time, their_time = (sum(seconds_each(lambda case, f=f: f(*case), cases)) for f in (ours, theirs))
    return Figure(f"Odds of {work}", f"{their_time / our_time:,.0f} times icepool's speed")


def exact_odds() -> Iterator[Figure]:
    if not find_spec("icepool"):
        yield Figure("icepool", _NOT_INSTALLED)
        return
    from icepool import Die, d

    def pushes(die: int, count: int) -> object:
        return (count @ (d(die) >= LOWEST_SUCCESS)).probability(count)

    def after_hit(die: int, stopped: int) -> object:
        smaller = die - 2 if die > DICE[0] else 0
        if not die:
            return die, stopped
        return d(die).map(lambda face: (smaller if face == 1 else die, stopped + (face >= LOWEST_SUCCESS)))

    def ward(die: int, hits: int) -> object:
        return Die([(die, 0)]).map(after_hit, star=True, repeat=hits).marginals[1].mean()

    def drop(die: int, hp: int) -> object:
        return [(attacks @ d(die)).probability(">=", hp) for attacks in range(1, 6)]

    yield _race("pushes", odds.chance_of_pushes, pushes, range(1, 13))
    yield _race("a ward", odds.ward_odds, ward, range(1, 13))
    yield _race(
        "dropping a target",
        lambda die, hp: odds.chances_to_drop(odds.die_weights(die), hp, 5),
        drop,
        range(1, 25),
    )
