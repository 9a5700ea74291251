"""Gaslamp guns as `adjudicator gun --json` prints them."""

from adjudicator.render.odds_data import LISTED_HITS
from adjudicator.rules.gaslamp import REDUCTION, Aim, LoadOut
from adjudicator.rules.odds import chances_to_drop, mean_damage


def aim_data(aim: Aim, hp: int | None) -> dict[str, object]:
    gun = aim.gun
    drops = (
        [float(chance) for chance in chances_to_drop(aim.damage_per_shot, hp, LISTED_HITS)] if hp else None
    )
    return {
        "name": gun.name,
        "target": aim.target,
        "chance": float(aim.chance),
        "damage_on_hit": float(mean_damage(aim.damage_on_hit)),
        "damage_per_shot": float(mean_damage(aim.damage_per_shot)),
        "chance_to_drop_by_shot": drops,
        "bonus": aim.bonus,
        "armor": aim.armor,
        "reduction": REDUCTION[aim.armor],
        "damage": f"1d{gun.die}",
        "cost": gun.cost,
        "range": gun.ranges,
        "shots": gun.shots,
        "slots": gun.slots,
        "two_handed": gun.two_handed,
        "concealable": gun.concealable,
        "properties": gun.properties,
    }


def load_out_data(load_out: LoadOut) -> dict[str, object]:
    purchases = [purchase._asdict() for purchase in load_out.purchases]
    return {**load_out._asdict(), "purchases": purchases, "slots": load_out.slots}
