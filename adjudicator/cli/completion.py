"""`adjudicator completion`: Tab completion for a shell."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

_SHELLS = {shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS), case_sensitive=False))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the Tab completion script for a shell.

    \b
    Add one line to your shell's start-up file:
      eval "$(adjudicator completion bash)"    # ~/.bashrc
      eval "$(adjudicator completion zsh)"     # ~/.zshrc
      adjudicator completion fish | source     # ~/.config/fish/config.fish
    """
    click.echo(_SHELLS[shell](ctx.find_root().command, {}, "adjudicator", "_ADJUDICATOR_COMPLETE").source())
