"""`adjudicator compare`: readings of a spell side by side."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import getrandbits
from typing import TYPE_CHECKING

import click

from adjudicator.cli.options import (
    TextCommand,
    echo_json,
    gunpowder_option,
    house_option,
    hp_option,
    json_option,
    markdown_option,
    read_house,
    seed_option,
)
from adjudicator.cli.output import Format, chosen_format, exit_status, print_markdown, print_rich
from adjudicator.errors import AdjudicatorError

if TYPE_CHECKING:
    from adjudicator.request import Scene
    from adjudicator.rules.house import HouseRules
    from adjudicator.ruling import Ruling

MOST_READINGS = 4
# Surest first, since a ward may be "vs claws".
_SEPARATORS = (r"\|", r";", r"\b(?:vs\b\.?|versus\b)", r"\b(?:or|with|and|to)\b(?= [A-Z])")


def split_readings(args: Sequence[str]) -> list[str]:
    """Texts that were quoted one by one, or else parted by |, "vs" or the like."""
    quoted = len(args) == 2 or all(" " in arg for arg in args)
    if not (quoted and len(args) > 1):
        splits = (re.split(separator, " ".join(args)) for separator in _SEPARATORS)
        args = next((parts for parts in splits if len(parts) > 1), ())
    texts = [text.strip(' ,"') for text in args]
    if not 2 <= len(texts) <= MOST_READINGS or not all(texts):
        raise AdjudicatorError(
            f'Give 2 to {MOST_READINGS} readings, as in: compare "Ice Bolt, d8" "Ice Bolt, 3 targets"'
        )
    return texts


def compare_texts(
    texts: Sequence[str],
    house: "HouseRules",
    scene: "Scene",
    seed: int | None,
    output: Format,
    hp: int | None = None,
) -> list["Ruling"]:
    """Print the comparison. A reading that names no spell amends the first."""
    from adjudicator.api import Conversation
    from adjudicator.render import comparison

    # One seed for all, so that a reading which amends the first amends the same rolls.
    seed = getrandbits(32) if seed is None else seed
    rulings = []
    for place, text in enumerate(texts):
        conversation = Conversation(house=house, scene=scene, seed=seed)
        if place:
            conversation.say(texts[0])
        rulings.append(conversation.say(text))
    if output == "json":
        echo_json(comparison.comparison_data(rulings, hp))
    elif output == "markdown":
        print_markdown(comparison.comparison_markdown(rulings, hp))
    else:
        print_rich(comparison.show_comparison(rulings, hp))
    return rulings


@click.command("compare", cls=TextCommand)
@click.argument("readings", nargs=-1, required=True)
@hp_option
@gunpowder_option
@seed_option
@json_option
@markdown_option
@house_option
@click.pass_context
def command(
    ctx: click.Context,
    readings: tuple[str, ...],
    hp: int | None,
    gunpowder: int | None,
    seed: int | None,
    as_json: bool,
    as_markdown: bool,
    house_path: Path,
) -> None:
    """Put readings of a spell side by side.

    Shows the cost, chance, risk and worth of each. A reading that names no spell amends the first.

    \b
    Examples:
      adjudicator compare "Fire Bolt, d10" "Fire Bolt, 4 targets" --hp 4
      adjudicator compare "Dust Ward, push twice" "put them in duration instead"
    """
    output = chosen_format(as_json, as_markdown)
    texts = split_readings(readings)
    house = read_house(house_path)

    from adjudicator.request import Scene

    ctx.exit(exit_status(*compare_texts(texts, house, Scene(gunpowder=gunpowder), seed, output, hp)))
