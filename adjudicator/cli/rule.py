"""`adjudicator rule`: make or change a ruling."""

from pathlib import Path

import click

from adjudicator.cli.options import TextCommand, house_option
from adjudicator.cli.output import print_change


@click.command("rule", cls=TextCommand)
@click.argument("sentence", nargs=-1, required=True)
@house_option
def command(sentence: tuple[str, ...], house_path: Path) -> None:
    """Make a ruling that every later answer follows.

    To change a ruling, make it again.

    \b
    Examples:
      adjudicator rule "Sand Veil is a ward against sight"
      adjudicator rule "tumbleweed is a creature"
      adjudicator rule "ban Doom Bolt because it ends every fight"
      adjudicator rule "cap pushes at 6"
      adjudicator rule "assumed pushes go to duration first"
    """
    from adjudicator.precedent import record

    print_change(record(house_path, " ".join(sentence)), house_path)
