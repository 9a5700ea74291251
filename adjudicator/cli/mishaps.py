"""What can go wrong around any command, and the exit status that each gets."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

import click

from adjudicator.cli.output import COULD_NOT_RUN, report
from adjudicator.errors import AdjudicatorError

INTERRUPTED = 130
PIPE_CLOSED = 141


def ready_streams() -> None:
    """Let every command read and print, though a stream is closed or is not UTF-8."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if sys.stdout.encoding.lower() != "utf-8":
        from adjudicator.render.console import forgive_encoding

        forgive_encoding()


@contextmanager
def mishaps_handled(ctx: click.Context) -> Iterator[None]:
    """click would exit with 1 on Ctrl-C or a closed pipe, and here that means an illegal spell."""
    try:
        try:
            yield
        finally:
            _flush(sys.stdout)
    except KeyboardInterrupt:
        ctx.exit(INTERRUPTED)
    except BrokenPipeError:
        ctx.exit(PIPE_CLOSED)
    except (AdjudicatorError, click.UsageError, OSError, MemoryError) as error:
        with suppress(OSError):
            _explain(error)
        with suppress(OSError):
            _flush(sys.stderr)
        ctx.exit(COULD_NOT_RUN)


def _explain(error: Exception) -> None:
    match error:
        case click.UsageError(ctx=click.Context() as ctx):
            report(f"{error.format_message()}\nTry '{ctx.command_path} --help'.")
        case MemoryError():
            report("There is not enough memory for that.")
        case OSError(strerror=str(why), filename=name):
            report(f"{name} cannot be used: {why}." if name else f"The answer could not be finished: {why}.")
        case _:
            report(error)


def _flush(stream: TextIO) -> None:
    try:
        stream.flush()
    except OSError:
        # Python flushes again on exit, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
