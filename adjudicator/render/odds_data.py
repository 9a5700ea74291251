"""Odds as `adjudicator odds --json` prints them."""

from adjudicator.rules import odds
from adjudicator.rules.dice import push_die

LISTED_PUSHES = 8
LISTED_HITS = 6


def pushes_data(gunpowder: int, pushes: int | None, modifier: int, cap: int | None) -> dict[str, object]:
    chance = None if pushes is None else odds.chance_of_pushes(gunpowder, pushes, modifier, cap)
    return {
        "chance": None if chance is None else float(chance),
        "exact": None if chance is None else str(chance),
        "gunpowder": gunpowder,
        "modifier": modifier,
        "die_rolled": push_die(gunpowder, modifier),
        "pushes": pushes,
        "max_pushes": cap,
        "expected_pushes": float(odds.expected_pushes(gunpowder, modifier, cap)),
        "risk_of_lost_step": float(odds.risk_of_lost_step(gunpowder, pushes, modifier, cap)),
        "at_least": [
            float(odds.chance_of_pushes(gunpowder, n, modifier, cap)) for n in range(LISTED_PUSHES + 1)
        ],
    }


def ward_data(die: int, hits: int) -> dict[str, object]:
    ward = odds.ward_odds(die, hits)
    return {
        "die": die,
        "chance_to_stop": float(odds.chance_of_test(die)),
        "stops_before_breaking": odds.ward_lifetime(die),
        "hits": hits,
        **{name: float(value) for name, value in ward._asdict().items()},
    }


def damage_data(
    die: int, hp: int | None, hits: int, gunpowder: int, modifier: int, cap: int | None
) -> dict[str, object]:
    weights = odds.die_weights(die)
    pushed = odds.pushed_weights(gunpowder, modifier, cap)
    drops = [float(chance) for chance in odds.chances_to_drop(weights, hp, hits)] if hp else None
    return {
        "die": die,
        "mean": float(odds.mean_damage(weights)),
        "hp": hp,
        "chance_to_drop": drops[0] if drops else None,
        "chance_to_drop_by_hit": drops,
        "pushed_mean": float(odds.mean_damage(pushed)),
        "pushed_chance_to_drop": float(odds.chances_to_drop(pushed, hp)[0]) if hp else None,
    }
