"""`adjudicator rulings`: list what the GM has decided."""

from pathlib import Path

import click

from adjudicator.cli.options import house_option, json_option, read_house
from adjudicator.cli.output import print_rulings


@click.command("rulings")
@json_option
@house_option
def command(as_json: bool, house_path: Path) -> None:
    """List the GM's rulings and house rules, and name their file."""
    print_rulings(read_house(house_path), house_path, "json" if as_json else "terminal")
