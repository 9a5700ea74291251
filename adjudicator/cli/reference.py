"""Commands that only look things up, typed at a prompt: odds, gun, rules and enemy."""

from collections.abc import Collection, Mapping
from importlib import import_module

import click

from adjudicator.cli.options import option_names, was_typed
from adjudicator.cli.routing import opens_a_spell
from adjudicator.errors import AdjudicatorError


def consult(line: str, commands: Collection[str], standing: Mapping[str, object]) -> int | None:
    """Run the command that the line names and give its exit status, or None if the line is other talk.

    `standing` has the prompt's own options, for those that the line leaves out.
    """
    name, *args = [word.strip('"') for word in line.removeprefix("/").split()] or [""]
    name = name if args else name.lower()
    name = "gun" if name == "guns" else name
    # With no text, `enemy` would read the prompt's own input.
    if name not in commands or opens_a_spell([name, *args]) or (name == "enemy" and not args):
        return None
    command: click.Command = import_module(f"{__package__}.{name}").command
    try:
        with command.make_context(name, [*args], click.get_current_context().find_root()) as ctx:
            ctx.params |= {key: standing[key] for key in standing.keys() & ctx.params if not was_typed(key)}
            command.invoke(ctx)
    except click.exceptions.Exit as ending:
        return ending.exit_code
    except click.UsageError as error:
        raise AdjudicatorError(error.format_message()) from None
    except AdjudicatorError:
        if option_names(args):
            raise
        return None
    return 0
