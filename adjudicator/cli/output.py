"""Printing a ruling in the format that the options chose."""

from typing import TYPE_CHECKING, Literal

import click

from adjudicator.cli.options import echo_json

if TYPE_CHECKING:
    from adjudicator.ruling import Ruling

Format = Literal["terminal", "json", "markdown"]


def chosen_format(as_json: bool, as_markdown: bool) -> Format:
    if as_json and as_markdown:
        raise click.UsageError("Choose one of --json and --markdown.")
    return "json" if as_json else "markdown" if as_markdown else "terminal"


def exit_status(*rulings: "Ruling") -> int:
    return int(any(ruling.verdict != "legal" for ruling in rulings))


def print_ruling(ruling: "Ruling", output: Format, indent: int | None = 2) -> None:
    if output == "json":
        echo_json(ruling.model_dump(mode="json"), indent)
    elif output == "markdown":
        from adjudicator.render.markdown import ruling_markdown

        click.echo(ruling_markdown(ruling), nl=False)
    else:
        from adjudicator.render.console import make_console
        from adjudicator.render.stat_block import show_ruling

        make_console().print(show_ruling(ruling))
