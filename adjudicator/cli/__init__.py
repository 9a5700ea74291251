"""The command line. Each command lives in a module of its own, imported only when it is run."""

from importlib import import_module

import click

COMMANDS = ("cast", "word", "odds", "gun", "enemy", "check", "play", "status", "serve")


class _Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=_Commands)
def main() -> None:
    """Rule on a spell."""
