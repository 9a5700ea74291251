"""`adjudicator enemy`: show a stat block, or check a bestiary."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.options import TextCommand, echo_json, json_option
from adjudicator.cli.output import print_rich
from adjudicator.errors import AdjudicatorError

if TYPE_CHECKING:
    from adjudicator.language.enemies import Bestiary

_FILE_NAME = re.compile(r"-|[^\n:,]{1,1000}\.[A-Za-z]{2,8}|[./~]\S{0,1000}")


def _read(name: str) -> "Bestiary":
    from adjudicator.files import read_text
    from adjudicator.language.enemies import MAX_BESTIARY_BYTES, read_bestiary

    bestiary = read_bestiary(read_text(None if name == "-" else Path(name), MAX_BESTIARY_BYTES))
    if not bestiary.entries:
        place = "Standard input" if name == "-" else name
        raise AdjudicatorError(f"{place} holds no stat block. Each needs a name and HP.")
    return bestiary


def _check(names: Sequence[str], as_json: bool) -> bool:
    """Report on the files, and say whether every entry was read."""
    bestiaries = {name: _read(name) for name in names}
    if as_json:
        dumps = {name: bestiary.model_dump(mode="json") for name, bestiary in bestiaries.items()}
        parts = ("entries", "passed_over")
        echo_json(
            {
                part: [{"file": n, **item} for n, dump in dumps.items() for item in dump[part]]
                for part in parts
            }
        )
    else:
        from adjudicator.render.enemy import show_bestiary

        for name, bestiary in bestiaries.items():
            print_rich(show_bestiary("stdin" if name == "-" else name, bestiary), wrap=False)
    return all(entry.enemy for bestiary in bestiaries.values() for entry in bestiary.entries)


@click.command("enemy", cls=TextCommand)
@click.argument("text", nargs=-1)
@click.option(
    "--file", "files", multiple=True, metavar="PATH", help="A bestiary to check; - is standard input."
)
@json_option
@click.pass_context
def command(ctx: click.Context, text: tuple[str, ...], files: tuple[str, ...], as_json: bool) -> None:
    """Show an enemy's stat block, or check a bestiary of many.

    TEXT is a stat block in any layout, or the names of files: text, Markdown or CSV.

    \b
    Examples:
      adjudicator enemy "Cinder Hare: 3 HP, Grit +1d, Kick, 1d4 damage, one target"
      adjudicator enemy bestiary.md
    """
    if text and all(map(_FILE_NAME.fullmatch, text)):
        text, files = (), (*files, *text)
    if text and files:
        raise click.UsageError("Give a stat block or --file, not both.")
    if not text:
        if not files and sys.stdin.isatty():
            raise click.UsageError("Give a stat block, or the name of a bestiary file.")
        ctx.exit(0 if _check(files or ["-"], as_json) else 1)

    from adjudicator.language.enemies import read_enemy

    enemy = read_enemy(" ".join(text))
    if as_json:
        echo_json(enemy.model_dump(mode="json"))
    else:
        from adjudicator.render.enemy import show_enemy

        print_rich(show_enemy(enemy))
