"""`adjudicator gun`: the gaslamp guns, their odds, a shot and a load-out."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import click

from adjudicator.cli.options import Whole, echo_json, hp_option, json_option, seed_option
from adjudicator.cli.output import print_rich
from adjudicator.errors import AdjudicatorError
from adjudicator.rules import gaslamp
from adjudicator.rules.dice import DICE
from adjudicator.rules.gaslamp import Aim, Armor, LoadOut, Shot

if TYPE_CHECKING:
    from rich.console import RenderableType

MAX_SHOT = 100_000
_MODIFIER = Whole(-50, 50)
_SHOT = Whole(0, MAX_SHOT)


class _Answer(NamedTuple):
    aims: Sequence[Aim]
    ac: int | None
    hp: int | None
    shot: Shot | None
    decider: int | None
    load_out: LoadOut | None
    notes: Sequence[str]


def _fire(aims: Sequence[Aim], typed: Sequence[int | None], random: Random) -> Shot:
    """One shot, with the faces that were typed and the rest rolled."""
    if len(aims) != 1:
        raise AdjudicatorError("Name one gun to fire, as in: adjudicator gun revolver --roll")
    gun, damage = aims[0].gun, typed[1]
    if damage and damage > gun.die:
        raise AdjudicatorError(f"A {gun.name} rolls a d{gun.die}, which cannot show {damage}.")
    faces = iter(typed)
    return aims[0].fire(lambda sides: next(faces) or random.randint(1, sides))


def _data(answer: _Answer) -> dict[str, object]:
    from adjudicator.render.gun_data import aim_data, load_out_data

    guns = [aim_data(aim, answer.hp) for aim in answer.aims]
    data: dict[str, object] = guns[0] if len(guns) == 1 else {"guns": guns}
    if answer.shot:
        data["shot"] = answer.shot._asdict()
    if answer.decider:
        data["noise"] = {"face": answer.decider, "draws_attention": gaslamp.draws_attention(answer.decider)}
    if answer.load_out:
        data["load_out"] = load_out_data(answer.load_out)
    return {**data, "notes": answer.notes}


def _blocks(answer: _Answer) -> Iterator["RenderableType"]:
    from adjudicator.render import guns
    from adjudicator.render.layout import shown

    aims, ac, hp = answer.aims, answer.ac, answer.hp
    yield from (shown(note, "yellow") for note in answer.notes)
    if answer.shot:
        yield from guns.show_shot(aims[0], answer.shot, ac, hp)
    elif not (answer.decider or answer.load_out):
        yield from guns.show_gun(aims[0], ac, hp) if len(aims) == 1 else guns.show_guns(aims, ac, hp)
    if answer.decider:
        yield from guns.show_noise(answer.decider)
    if answer.load_out:
        yield from guns.show_load_out(answer.load_out)


@click.command("gun")
@click.argument("names", nargs=-1)
@click.option("--ac", type=Whole(0, 100), help="The target's armor class. Only magical armor uses it.")
@click.option("--dex", type=_MODIFIER, default=0, help="The target's Dexterity modifier.")
@click.option(
    "--armor",
    "--armour",
    type=click.Choice(gaslamp.ARMORS, case_sensitive=False),
    default="none",
    metavar="KIND",
    help=f"The target's armor: {', '.join(gaslamp.ARMORS)}.",
)
@click.option("--bonus", type=_MODIFIER, default=0, help="A proficient shooter's modifier. Others get none.")
@hp_option
@click.option("--roll", is_flag=True, help="Roll a shot.")
@click.option("--rolled", type=Whole(1, gaslamp.ATTACK_DIE), help="The d20 that you rolled.")
@click.option("--damage", type=Whole(1, DICE[-1]), help="The damage die that you rolled.")
@click.option("--noise", is_flag=True, help="Roll the decider die: does the shot draw attention?")
@click.option("--decider", type=Whole(1, gaslamp.DECIDER_DIE), help="The decider die that you rolled.")
@seed_option
@click.option("--price", is_flag=True, help="Price the guns named, and count their slots.")
@click.option("--shot", "plain", type=_SHOT, default=0, help="Rounds of powder and shot to buy.")
@click.option("--silver", type=_SHOT, default=0, help="Rounds of silver shot to buy.")
@json_option
def command(
    names: tuple[str, ...],
    ac: int | None,
    dex: int,
    armor: Armor,
    bonus: int,
    hp: int | None,
    roll: bool,
    rolled: int | None,
    damage: int | None,
    noise: bool,
    decider: int | None,
    seed: int | None,
    price: bool,
    plain: int,
    silver: int,
    as_json: bool,
) -> None:
    """List, compare, fire and price the gaslamp guns.

    \b
    Examples:
      adjudicator gun
      adjudicator gun rifle musket --ac 17 --dex 2 --armor heavy --bonus 3
      adjudicator gun revolver carbine --hp 8
      adjudicator gun revolver --roll --noise
      adjudicator gun revolver --rolled 14 --damage 5
      adjudicator gun 2 revolvers, stutzen --shot 120 --silver 10
    """
    from adjudicator.language.guns import read_guns

    guns, notes = read_guns(" ".join(names))
    target = gaslamp.target_number(armor, dex, ac)
    aims = [Aim(gun, target, armor, bonus) for gun in guns or gaslamp.GUNS]
    random = Random(seed)
    fires = roll or rolled or damage or (seed is not None and not noise)
    shot = _fire(aims, (rolled, damage), random) if fires else None
    if noise and not decider:
        decider = random.randint(1, gaslamp.DECIDER_DIE)
    load_out = None
    if price or plain or silver or guns.total() > len(guns):
        load_out = gaslamp.price_load_out(guns, {"plain": plain, "silver": silver})
        if not load_out.purchases:
            raise AdjudicatorError("Name what to buy, as in: adjudicator gun revolver --shot 30")
    answer = _Answer(aims, ac, hp, shot, decider, load_out, notes)
    if as_json:
        echo_json(_data(answer))
    else:
        from adjudicator.render.layout import Page

        print_rich(Page(list(_blocks(answer))))
