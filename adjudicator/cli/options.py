"""Options and argument handling that several commands share."""

import json
import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.dice import DICE

if TYPE_CHECKING:
    from adjudicator.rules.house import HouseRules

HOUSE_FILE = "house-rules.toml"
HOUSE_VARIABLE = "ADJUDICATOR_HOUSE"
ONE_LINE = "adjudicator.one_line"
"""Set in the context's `meta` by the prompt, where each answer in JSON is one line."""
MAX_HP = 1000
_OPTION = re.compile(r"-[a-zA-Z]|--[a-zA-Z][\w-]*(=.*)?", re.DOTALL)

DIE_NAMES = tuple(f"d{sides}" for sides in DICE)


class _Die(click.Choice[str]):
    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "DIE"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        sides = str(value).strip().lower().removeprefix("1d").removeprefix("d")
        if f"d{sides}" not in DIE_NAMES:
            self.fail(f"{value!r} is not one of {', '.join(DIE_NAMES)}.", param, ctx)
        return int(sides)


class Whole(click.IntRange):
    """A whole number within limits, with a short name in the help."""

    name = "n"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter:
            self.fail(f"{value!r} is not a whole number in the range {self.min} to {self.max}.", param, ctx)


DIE = _Die(DIE_NAMES)
"""Takes d8, D8 or 8, and gives the number of sides."""


def _house_in_force(_ctx: click.Context, _param: click.Parameter, named: Path | None) -> Path:
    if named:
        return named.expanduser()
    if Path(HOUSE_FILE).exists():
        return Path(HOUSE_FILE)
    from platformdirs import user_config_path

    return user_config_path("adjudicator", appauthor=False) / HOUSE_FILE


house_option = click.option(
    "--house",
    "house_path",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar=HOUSE_VARIABLE,
    callback=_house_in_force,
    help=f"The house rules file. Default: ${HOUSE_VARIABLE}, ./{HOUSE_FILE}, or your config folder's.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
markdown_option = click.option("--markdown", "as_markdown", is_flag=True, help="Print Markdown, for chat.")
seed_option = click.option("--seed", type=int, metavar="N", help="Make the rolls repeatable.")
gunpowder_option = click.option("--gunpowder", type=DIE, help="The caster's Gunpowder die, d4 to d12.")
hp_option = click.option("--hp", type=Whole(1, MAX_HP), help="The target's HP, for the chance to drop it.")


def was_typed(name: str) -> bool:
    """Whether the command line gave a parameter, and not a variable or a default."""
    return click.get_current_context().get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE


def read_house(house_path: Path) -> "HouseRules":
    """The house rules, for a command that only reads them: a file named by --house must exist."""
    from adjudicator.precedent import load_house

    if was_typed("house_path") and not house_path.exists():
        raise AdjudicatorError(f"There is no house rules file at {house_path}.")
    return load_house(house_path)


def echo_json(data: object, indent: int | None = 2) -> None:
    """Print JSON in ASCII, which no terminal's encoding can spoil."""
    one_line = click.get_current_context().meta.get(ONE_LINE)
    click.echo(json.dumps(data, indent=None if one_line else indent))


def valued_options(command: click.Command) -> set[str]:
    """The names of the options that take a value."""
    options = (param for param in command.params if isinstance(param, click.Option))
    return {name for option in options if not option.is_flag for name in option.opts}


def option_names(args: Sequence[str]) -> set[str]:
    """The options that were given, known or not."""
    before_text = takewhile(lambda arg: arg != "--", args)
    return {arg.partition("=")[0] for arg in before_text if _OPTION.fullmatch(arg)}


def word_places(args: Sequence[str], valued: Collection[str]) -> list[int]:
    """Where the arguments stand that are neither options nor their values. "-1d" is a word."""
    places: list[int] = []
    numbered = enumerate(args)
    for place, arg in numbered:
        if arg == "--":
            places += (place for place, _ in numbered)
        elif arg in valued:
            next(numbered, None)
        elif not _OPTION.fullmatch(arg):
            places.append(place)
    return places


class TextCommand(click.Command):
    """A command whose arguments are free text, with options on either side of it."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = valued_options(self)
        places = set(word_places(args, valued))
        words = [arg for place, arg in enumerate(args) if place in places]
        options = [arg for place, arg in enumerate(args) if place not in places and arg != "--"]
        lacks_value = bool(options) and options[-1] in valued
        return super().parse_args(ctx, options if lacks_value else [*options, "--", *words])
