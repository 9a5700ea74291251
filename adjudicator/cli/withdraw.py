"""`adjudicator withdraw`: take a ruling back."""

from pathlib import Path

import click

from adjudicator.cli.options import TextCommand, house_option
from adjudicator.cli.output import print_change


@click.command("withdraw", cls=TextCommand)
@click.argument("name", nargs=-1, required=True)
@house_option
def command(name: tuple[str, ...], house_path: Path) -> None:
    """Take back a ruling or a house rule.

    \b
    Examples:
      adjudicator withdraw Sand Veil
      adjudicator withdraw tumbleweed
      adjudicator withdraw the push cap
    """
    from adjudicator.precedent import withdraw

    print_change(withdraw(house_path, " ".join(name)), house_path)
