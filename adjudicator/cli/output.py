"""Printing what the cast commands and the prompt both show. Each loads only its own renderer."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from adjudicator.cli.options import echo_json
from adjudicator.text import plain

if TYPE_CHECKING:
    from rich.console import RenderableType

    from adjudicator.rules.house import HouseRules
    from adjudicator.ruling import Ruling

Format = Literal["terminal", "json", "markdown"]
COULD_NOT_RUN = 2


def chosen_format(as_json: bool, as_markdown: bool) -> Format:
    if as_json and as_markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    return "json" if as_json else "markdown" if as_markdown else "terminal"


def exit_status(*rulings: "Ruling") -> int:
    return int(any(ruling.verdict != "legal" for ruling in rulings))


def print_ruling(ruling: "Ruling", output: Format) -> None:
    if output == "json":
        echo_json(ruling.model_dump(mode="json"))
    elif output == "markdown":
        from adjudicator.render.markdown import ruling_markdown

        print_markdown(ruling_markdown(ruling))
    else:
        from adjudicator.render.stat_block import show_ruling

        print_rich(show_ruling(ruling))


def print_rulings(house: "HouseRules", path: Path, output: Format) -> None:
    if output == "json":
        echo_json(house.model_dump(mode="json"))
    else:
        from adjudicator.render.rulings import show_rulings

        print_rich(show_rulings(house, path))


def print_change(message: str, path: Path, output: Format = "terminal") -> None:
    if output == "json":
        echo_json({"message": message, "house_rules": str(path)})
    else:
        from adjudicator.render.rulings import show_change

        print_rich(show_change(message, path))


def print_markdown(text: str) -> None:
    from adjudicator.render.console import make_console

    make_console().out(text, end="")


def print_rich(renderable: "RenderableType", *, wrap: bool = True) -> None:
    from adjudicator.render.console import make_console

    make_console().print(renderable, soft_wrap=not wrap)


def report(error: object) -> None:
    from adjudicator.render.console import make_console

    console = make_console(stderr=True)
    # In a log or a pipe, a message stays on one line.
    console.print(f"Error: {plain(str(error))}", soft_wrap=not console.is_terminal)
