from fractions import Fraction

import icepool
import pytest

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.gaslamp import GUNS, Aim, draws_attention, find_gun, price_load_out, target_number
from adjudicator.rules.odds import chances_to_drop, mean_damage


@pytest.mark.parametrize(
    ("name", "cost", "die", "far", "properties"),
    [
        ("blunderbusses", 19, 6, False, "L 2H 2S"),
        ("CARBINE", 46, 8, True, "L 2H"),
        ("fowling-piece", 140, 4, False, "R(2) 2H 2S"),
        ("guncane", 35, 4, False, "L Cn"),
        ("Pocket Pistol", 28, 4, False, "L"),
        ("revolvers", 240, 6, False, "R(5)"),
        ("rifle musket", 55, 10, True, "L 2H 2S"),
        ("stutzen", 220, 12, True, "L 2H 2S"),
    ],
)
def test_the_gun_table(name, cost, die, far, properties):
    gun = find_gun(name)
    assert (gun.cost, gun.die, gun.far, " ".join(gun.properties)) == (cost, die, far, properties)


def test_a_wizards_flavour_gun_is_no_gaslamp_gun():
    assert [find_gun(name) for name in ("shotgun", "long gun", "")] == [None] * 3


def test_only_magical_armor_uses_armor_class():
    assert target_number("heavy", dex=2, ac=17) == 12
    assert target_number("magical", dex=2, ac=17) == 17
    with pytest.raises(AdjudicatorError, match="armor class"):
        target_number("magical")


@pytest.mark.parametrize("gun", GUNS)
@pytest.mark.parametrize(
    ("armor", "less"), [("none", 0), ("light", 1), ("medium", 2), ("heavy", 3), ("magical", 0)]
)
def test_shots_match_the_oracle(gun, armor, less):
    aim = Aim(gun, 14, armor, bonus=3)
    on_hit = icepool.d(gun.die).map(lambda face: max(face - less, 1))
    shot = (icepool.d20 + 3 >= 14).if_else(on_hit, 0)
    assert mean_damage(aim.damage_on_hit) == on_hit.mean()
    assert mean_damage(aim.damage_per_shot) == shot.mean()
    assert chances_to_drop(aim.damage_per_shot, 6, 3)[-1] == (3 @ shot).probability(">=", 6)


@pytest.mark.parametrize(("target", "bonus", "chance"), [(12, 3, Fraction(3, 5)), (21, 0, 0), (10, 9, 1)])
def test_there_are_no_critical_hits_or_misses(target, bonus, chance):
    aim = Aim(GUNS[0], target, bonus=bonus)
    assert aim.chance == chance
    assert mean_damage(aim.damage_per_shot) == chance * Fraction(7, 2)


def test_a_miss_rolls_no_damage_and_a_hit_does_at_least_one():
    aim = Aim(find_gun("revolver"), 12, "heavy", bonus=1)
    assert aim.fire({20: 10}.__getitem__) == (10, 11, False, None, 0)
    assert aim.fire({20: 11, 6: 2}.__getitem__) == (11, 12, True, 2, 1)


def test_the_low_half_of_the_decider_die_draws_attention():
    assert [face for face in range(1, 7) if draws_attention(face)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("plain", "silver", "cost", "slots"), [(0, 0, 0, 0), (1, 0, 1, 1), (100, 0, 10, 1), (95, 1, 15, 2)]
)
def test_shot_is_sold_in_tens_and_carried_in_hundreds(plain, silver, cost, slots):
    load_out = price_load_out(
        {find_gun("stutzen"): 2, find_gun("carbine"): 1}, {"plain": plain, "silver": silver}
    )
    assert (load_out.cost, load_out.slots) == (486 + cost, 5 + slots)
