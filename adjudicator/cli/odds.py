"""`adjudicator odds`: exact chances for pushes, wards and damage."""

import re
from pathlib import Path

import click

from adjudicator.cli.options import (
    DIE,
    Whole,
    echo_json,
    gunpowder_option,
    house_option,
    hp_option,
    json_option,
    option_names,
    read_house,
    valued_options,
    was_typed,
    word_places,
)
from adjudicator.cli.output import print_rich
from adjudicator.rules.dice import DICE

MAX_PUSHES = 1000
MAX_HITS = 200
_WARD_HITS = 10


class _OddsCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Words are turned into the options that they stand for."""
        places = word_places(args, valued_options(self))
        if places and not ctx.resilient_parsing:
            from adjudicator.language.odds_talk import odds_options

            options = [arg for place, arg in enumerate(args) if place not in places]
            known = {name for param in self.get_params(ctx) for name in param.opts}
            if option_names(options) <= known:
                args = [*odds_options(" ".join(args[place] for place in places)), *options]
        return super().parse_args(ctx, args)


def _summed_steps(_ctx: click.Context, _param: click.Parameter, modifiers: tuple[str, ...]) -> int:
    steps = [re.sub("[−–]", "-", modifier).strip() for modifier in modifiers]
    if wrong := [text for text in steps if not re.fullmatch(r"[+-]?[0-9][dD]?", text)]:
        raise click.BadParameter(f"{wrong[0]!r} is not a number of die steps, such as +1d or -2d.")
    return sum(int(text.rstrip("dD")) for text in steps)


@click.command("odds", cls=_OddsCommand)
@click.argument("words", nargs=-1, expose_value=False)
@gunpowder_option
@click.option("--pushes", type=Whole(0, MAX_PUSHES), help="The pushes wanted.")
@click.option(
    "--modifier", multiple=True, callback=_summed_steps, metavar="STEPS", help="+1d or -1d on the push tests."
)
@click.option("--ward", type=DIE, help="A ward's die.")
@click.option("--damage", type=DIE, help="A damage die.")
@hp_option
@click.option("--hits", type=Whole(1, MAX_HITS), help="How many hits the ward or the target takes.")
@json_option
@house_option
def command(
    gunpowder: int | None,
    pushes: int | None,
    modifier: int,
    ward: int | None,
    damage: int | None,
    hp: int | None,
    hits: int | None,
    as_json: bool,
    house_path: Path,
) -> None:
    """Show exact odds for pushes, wards and damage.

    \b
    Examples:
      adjudicator odds
      adjudicator odds 3 pushes on d10
      adjudicator odds --gunpowder d8 --pushes 3 --modifier +1d
      adjudicator odds --ward d8 --hits 10
      adjudicator odds --damage d6 --hp 5
    """
    from adjudicator.render import odds_data

    damage = damage or (DICE[0] if hp else None)
    if hits and not (ward or hp):
        raise click.UsageError("--hits needs --ward or --hp.")
    asks_pushes = pushes is not None or not (ward or damage) or (not damage and (gunpowder or modifier))
    cap = None
    # Reading house rules costs more than all the rest, so it waits for a file or a need of its defaults.
    if was_typed("house_path") or house_path.exists() or not gunpowder:
        house = read_house(house_path)
        gunpowder, cap = gunpowder or house.gunpowder, house.max_pushes
    ward_hits, damage_hits = hits or _WARD_HITS, hits or odds_data.LISTED_HITS
    if as_json:
        data = odds_data.pushes_data(gunpowder, pushes, modifier, cap)
        data["ward"] = ward and odds_data.ward_data(ward, ward_hits)
        data["damage"] = damage and odds_data.damage_data(damage, hp, damage_hits, gunpowder, modifier, cap)
        echo_json(data)
        return

    from adjudicator.render.layout import Page, shown
    from adjudicator.render.odds import show_damage, show_pushes, show_ward
    from adjudicator.rules.tracks import counted

    blocks = [
        *(show_pushes(gunpowder, pushes, modifier, cap) if asks_pushes else ()),
        *(show_ward(ward, ward_hits) if ward else ()),
        *(show_damage(damage, hp, damage_hits, gunpowder, modifier, cap) if damage else ()),
    ]
    if cap is not None and (asks_pushes or damage):
        blocks.append(shown(f"These odds keep to the cap of {counted(cap, 'push')} in {house_path}."))
    print_rich(Page(blocks))
