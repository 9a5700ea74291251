"""The command line. Each command is a module of this package that exports `command`."""

import gc
import os
from importlib import import_module
from typing import Any

import click

from adjudicator.cli.mishaps import mishaps_handled, ready_streams
from adjudicator.cli.options import option_names, valued_options, word_places
from adjudicator.cli.routing import mistyped_command, opens_a_spell

COMMANDS = (
    "cast", "compare", "odds", "rules", "rule", "rulings", "withdraw", "check", "word",
    "play", "status", "enemy", "gun", "serve", "schema", "completion",
)  # fmt: skip
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
_AS_A_SPELL = "To cast a spell of that name, put 'cast' before it."
_ROOT_OPTIONS = ("-h", "--help", "--version")


class _Root(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with mishaps_handled(ctx):
            return super().parse_args(ctx, self._routed(ctx, args))

    def _routed(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The arguments with the name of a command in front."""
        from adjudicator.cli.cast import command as cast

        if args[:1] == ["help"] and set(args[1:]) <= set(COMMANDS):
            return [*args[1:2], "--help"]
        if args == ["version"]:
            return ["--version"]
        places = word_places(args, valued_options(cast))
        words = [args[place] for place in places]
        if not words:
            at_root = set(args) & set(_ROOT_OPTIONS) or (ctx.resilient_parsing and not args)
            return [arg for arg in args if arg in _ROOT_OPTIONS] if at_root else ["cast", *args]
        if "--" in args[: places[0]]:
            return ["cast", *args]
        known = {name for param in cast.params for name in param.opts} | set(_ROOT_OPTIONS)
        foreign = not option_names(args) <= known
        if words[0] in COMMANDS and (foreign or not opens_a_spell(words)):
            self._refuse_stray_words(ctx, words, foreign)
            return [words[0], *args[: places[0]], *args[places[0] + 1 :]]
        if not ctx.resilient_parsing and (meant := mistyped_command(words, (*COMMANDS, "help"), foreign)):
            ctx.fail(f"There is no command {words[0]!r}. Did you mean {meant!r}?\n{_AS_A_SPELL}")
        return ["cast", *args]

    def _refuse_stray_words(self, ctx: click.Context, words: list[str], foreign: bool) -> None:
        """In `play dead`, the second word may be a campaign that lacks its option, or half of a name."""
        command = self.get_command(ctx, words[0])
        if len(words) == 1 or foreign or ctx.resilient_parsing or not command:
            return
        if not any(isinstance(param, click.Argument) for param in command.params):
            ctx.fail(f"{words[0]!r} takes only options, and {words[1]!r} is none.\n{_AS_A_SPELL}")

    def invoke(self, ctx: click.Context) -> Any:
        with mishaps_handled(ctx):
            return super().invoke(ctx)


@click.group(
    "adjudicator",
    cls=_Root,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    subcommand_metavar="[TEXT... | COMMAND [ARGS]...]",
)
@click.version_option(package_name="adjudicator", message="%(prog)s %(version)s")
def root() -> None:
    """Rule on a Wizards With Guns spell, written in plain English. With no text, open a prompt.

    \b
    Examples:
      adjudicator "Lightning Horse, push twice"
      adjudicator "Sunlight Beam, rolled 5, 6, 4, 8, 2"
      adjudicator Whiskey Bolt --roll --gunpowder d10
      adjudicator "can Dust Ward cover three of us for an hour on 4 pushes?"
      adjudicator "how does healing work?"
      adjudicator rule "Sand Veil is a ward against sight"
      adjudicator odds --gunpowder d8 --pushes 3
      adjudicator check spells.md

    A text takes --json, --markdown, --roll, --gunpowder, --seed and --house: see `adjudicator cast --help`.

    Exit status: 0 legal or clean; 1 illegal, unclear or errors found; 2 could not run.
    """


def main() -> None:
    # Importing spaCy makes a great many objects that live to the end. Looking through them for garbage,
    # on the way in and on the way out, would take a good part of a short run.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # NumPy's sums here are tiny, and its threads would only spin against the workers of a long check.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    ready_streams()
    try:
        root(prog_name="adjudicator")
    finally:
        gc.freeze()
