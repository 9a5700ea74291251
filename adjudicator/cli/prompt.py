"""The prompt loop: history, completion and help on a terminal, and one line at a time from a pipe."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from threading import Thread

import click

from adjudicator.cli.output import report
from adjudicator.errors import AdjudicatorError
from adjudicator.files import MEGABYTE, read_text, refuse_over

_LEAVING = frozenset({"quit", "exit", "bye", "q", ":q"})
_ASKING_FOR_HELP = frozenset({"help", "?", "-h", "--help"})
_AS_IN_A_SHELL = re.compile(r'adjudicator +(?:"([^"]+)"|(.+))')
_CLEARING = frozenset({"clear", "cls"})


def _piped_lines() -> Iterator[str]:
    """A file is read like any other file. A pipe is answered as its lines come, for a program that waits."""
    if sys.stdin.seekable():
        yield from read_text(None).split("\n")
    for line in iter(partial(sys.stdin.buffer.readline, MEGABYTE + 1), b""):
        refuse_over(MEGABYTE, len(line), "A line of standard input")
        yield line.decode("utf-8-sig", "replace")


def _warm_up() -> None:
    from adjudicator.api import warm_up

    warm_up()
    import_module("adjudicator.render.stat_block")


def _typed_lines(label: str, completions: Callable[[], Iterable[str]]) -> Iterator[str]:
    from adjudicator.cli.line_editor import typed_lines

    warming = Thread(target=_warm_up, daemon=True)

    # Both wait for the pipeline, since two threads that import spaCy at once can meet half-made modules.
    def once_warm() -> Iterable[str]:
        warming.join()
        return completions()

    for line in typed_lines(label, once_warm, warming.start):
        if _bare(line) not in _LEAVING | _ASKING_FOR_HELP:
            warming.join()
        yield line


def _bare(line: str) -> str:
    return line.strip().lower().removeprefix("/")


def is_interactive() -> bool:
    return sys.stdin.isatty()


def run_prompt(
    answer: Callable[[str], None],
    *,
    label: str = "cast",
    banner: str = "",
    help_text: str = "",
    completions: Callable[[], Iterable[str]] = tuple,
) -> int:
    """Give each line to `answer` until the input ends, and return how many raised AdjudicatorError.

    `label` names the prompt and its history. `completions` is asked as the user types, for phrases to
    offer ahead of the lexicon's. The pipeline is loaded while the user types their first line.
    """
    if interactive := is_interactive():
        click.echo(banner)
    lines = _typed_lines(label, completions) if interactive else _piped_lines()
    refused = 0
    for line in filter(None, map(str.strip, lines)):
        if pasted := _AS_IN_A_SHELL.fullmatch(line):
            line = pasted[1] or pasted[2]
        word = _bare(line)
        if word in _LEAVING:
            break
        try:
            if word in _ASKING_FOR_HELP:
                click.echo(help_text)
            elif interactive and word in _CLEARING:
                click.clear()
            else:
                answer(line)
        except AdjudicatorError as error:
            report(error)
            refused += 1
    return refused
