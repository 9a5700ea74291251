"""`adjudicator cast`, which also gets any text that names no command."""

from pathlib import Path

import click

from adjudicator.cli.options import (
    TextCommand,
    gunpowder_option,
    house_option,
    json_option,
    markdown_option,
    read_house,
    seed_option,
)
from adjudicator.cli.output import chosen_format, exit_status, print_ruling


@click.command("cast", cls=TextCommand)
@click.argument("text", nargs=-1)
@json_option
@markdown_option
@click.option("--roll", is_flag=True, help="Roll the pushes.")
@gunpowder_option
@seed_option
@house_option
@click.pass_context
def command(
    ctx: click.Context,
    text: tuple[str, ...],
    as_json: bool,
    as_markdown: bool,
    roll: bool,
    gunpowder: int | None,
    seed: int | None,
    house_path: Path,
) -> None:
    """Rule on a cast, a claim or a question.

    The word "cast" and the quotes may be left out. With no TEXT, open a prompt.

    \b
    Examples:
      adjudicator "Stone Shaping, d8, for half an hour, big as a barn"
      adjudicator "Fire Bolt, 3 pushes, two on damage, the rest on duration"
      adjudicator Fire Bolt --roll --gunpowder d10 --seed 7
      adjudicator --json "Hank says he gets d12 from 3 pushes"
    """
    output = chosen_format(as_json, as_markdown)
    if not text:
        from adjudicator.cli.session import Session

        ctx.exit(Session(house_path, output, roll=roll, gunpowder=gunpowder, seed=seed).run())
    house = read_house(house_path)

    from adjudicator.api import adjudicate
    from adjudicator.language.rulings import likeness_to_ruling
    from adjudicator.request import Scene

    ruling = adjudicate(" ".join(text), house=house, scene=Scene(gunpowder=gunpowder, roll=roll), seed=seed)
    print_ruling(ruling, output)
    if output == "terminal" and likeness_to_ruling(ruling.text):
        click.secho(
            'Nothing was saved. To keep that as a ruling, put "rule" before it.', err=True, fg="yellow"
        )
    ctx.exit(exit_status(ruling))
