"""Odds in the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType

from adjudicator.render.figures import BarRow, bars, chance_row, chance_text, columns, mean_text
from adjudicator.render.layout import labelled, shown, titled
from adjudicator.render.odds_data import LISTED_HITS, LISTED_PUSHES
from adjudicator.rules import odds
from adjudicator.rules.dice import DICE, push_die
from adjudicator.rules.odds import Weights
from adjudicator.rules.tracks import LAST_STEP, counted

_SHORT_FRACTION = 15


def _caster(gunpowder: int, modifier: int) -> str:
    die = push_die(gunpowder, modifier)
    shift = f" at {modifier:+}d ({f'a d{die}' if die else 'off the track'})" if modifier else ""
    return f"d{gunpowder} Gunpowder{shift}"


def _every_die(modifier: int, cap: int | None) -> RenderableType:
    counts = range(1, LAST_STEP + 1)
    rows = (
        [
            f"d{die}",
            *(chance_text(odds.chance_of_pushes(die, count, modifier, cap)) for count in counts),
            mean_text(odds.expected_pushes(die, modifier, cap)),
        ]
        for die in DICE
    )
    title = "On each Gunpowder die" + (f", at {modifier:+}d" if modifier else "")
    return titled(title, columns(["", *(f"{count}+" for count in counts), "Mean"], rows))


def _risk(gunpowder: int, pushes: int | None, modifier: int, cap: int | None) -> str:
    plans: dict[int | None, str] = {}
    if pushes and (cap is None or pushes < cap):
        plans[pushes] = f"stop at {pushes}"
    plans[None] = "push until you fail" if cap is None else "push up to the cap"
    return ", ".join(
        f"{chance_text(odds.risk_of_lost_step(gunpowder, stop, modifier, cap))} if you {plan}"
        for stop, plan in plans.items()
    )


def show_pushes(
    gunpowder: int, pushes: int | None, modifier: int, cap: int | None
) -> Iterator[RenderableType]:
    if pushes is not None:
        chance = odds.chance_of_pushes(gunpowder, pushes, modifier, cap)
        exact = f" ({chance})" if 0 < chance < 1 and len(str(chance)) <= _SHORT_FRACTION else ""
        wanted = f"At least {counted(pushes, 'push')} on {_caster(gunpowder, modifier)}"
        yield shown(f"{wanted}: {chance_text(chance)}{exact}", "bold")
    listed = LISTED_PUSHES if cap is None else min(cap, LISTED_PUSHES)
    counts = sorted({*range(1, listed + 1), pushes or 1})
    yield bars(
        f"Pushes on {_caster(gunpowder, modifier)}",
        (
            chance_row(f"{n}+", odds.chance_of_pushes(gunpowder, n, modifier, cap), n == pushes)
            for n in counts
        ),
    )
    yield labelled(
        [
            ("Mean pushes", mean_text(odds.expected_pushes(gunpowder, modifier, cap))),
            (
                "Exhaustion" if gunpowder == DICE[0] else "Lost die step",
                _risk(gunpowder, pushes, modifier, cap),
            ),
        ]
    )
    if pushes:
        rows = (
            chance_row(f"d{d}", odds.chance_of_pushes(d, pushes, modifier, cap), d == gunpowder) for d in DICE
        )
        yield bars(
            f"{counted(pushes, 'push')} on each die" + (f", at {modifier:+}d" if modifier else ""), rows
        )
    else:
        yield _every_die(modifier, cap)


def show_ward(die: int, hits: int) -> Iterator[RenderableType]:
    wards = {sides: odds.ward_odds(sides, hits) for sides in DICE}
    ward = wards[die]
    lifetime = counted(odds.ward_lifetime(die), "hit")
    yield shown(f"On average, a d{die} ward stops {lifetime} before it breaks.", "bold")
    yield labelled(
        [
            ("Stops the first hit", chance_text(odds.chance_of_test(die))),
            (f"Stops all {hits}", chance_text(ward.stops_all)),
            (f"Stands after {hits}", chance_text(ward.survives)),
        ][: 3 if hits > 1 else 1]
    )
    rows = (BarRow(f"d{d}", w.stopped / hits, mean_text(w.stopped), d == die) for d, w in wards.items())
    yield bars(f"Of {counted(hits, 'hit')}, the mean number stopped", rows)


def drop_bars(weights: Weights, hp: int, attacks: int, noun: str) -> RenderableType:
    """The chance that the target is down, attack by attack: the first few, and the last."""
    chances = odds.chances_to_drop(weights, hp, attacks)
    rows = []
    for count, chance in enumerate(chances, 1):
        if count <= LISTED_HITS or count == attacks:
            rows.append(chance_row(counted(count, noun), chance))
            if chance == 1:
                break
    return bars(f"A target with {hp} HP is down after", rows)


def show_damage(
    die: int, hp: int | None, hits: int, gunpowder: int, modifier: int, cap: int | None
) -> Iterator[RenderableType]:
    def result(weights: Weights) -> str:
        mean = f"{mean_text(odds.mean_damage(weights))} damage on average"
        return (
            f"{mean}; drops {hp} HP {chance_text(odds.chances_to_drop(weights, hp)[0])} of the time."
            if hp
            else f"{mean}."
        )

    yield shown(f"One d{die} hit: {result(odds.die_weights(die))}", "bold")
    if hp:
        yield drop_bars(odds.die_weights(die), hp, hits, "hit")
        rows = (chance_row(f"d{d}", odds.chances_to_drop(odds.die_weights(d), hp)[0], d == die) for d in DICE)
        yield bars("Down after one hit of each die", rows)
    else:
        means = {sides: odds.mean_damage(odds.die_weights(sides)) for sides in DICE}
        yield bars(
            "Mean damage", (BarRow(f"d{d}", m / DICE[-1], mean_text(m), d == die) for d, m in means.items())
        )
    pushed = result(odds.pushed_weights(gunpowder, modifier, cap))
    yield shown(f"A spell pushed on {_caster(gunpowder, modifier)}, all for damage: {pushed}")
