"""Time every feature through every interface: python benchmarks/run.py [PART...]"""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import command_line
import library
import peers
import prompt
import web
from figures import Figure, per_second, throughput


def _library(folder: Path) -> Iterator[Figure]:
    first, later = library.seconds_for_names()
    yield throughput("Bare names fully ruled, the first", first)
    yield throughput("Bare names fully ruled, the next", later)
    yield from library.measure(folder)
    yield from peers.exact_odds()
    yield from peers.categories(per_second(first))


def _web(_folder: Path) -> Iterator[Figure]:
    for route, took in web.measure().items():
        result = f"median {took.median_ms:.1f} ms, 95th percentile {took.p95_ms:.1f} ms"
        yield Figure(f"Casts from {web.CLIENTS} clients: {route} ({took.casts:,})", result)


PARTS: dict[str, Callable[[Path], Iterable[Figure]]] = {
    "commands": command_line.measure,
    "prompt": prompt.measure,
    "web": _web,
    "library": _library,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Print a Markdown table of the timings of PARTS, or of all."""
    with TemporaryDirectory() as folder:
        # Neither read the user's house rules nor fill their history.
        os.environ.update(ADJUDICATOR_HOUSE=f"{folder}/house-rules.toml", XDG_STATE_HOME=folder)
        os.environ.update(TERM="xterm", PROMPT_TOOLKIT_NO_CPR="1")
        click.echo("| Interface | Work | Result |\n|---|---|---|")
        for part in parts or PARTS:
            for figure in PARTS[part](Path(folder)):
                click.echo(f"| {part} | {figure.work} | {figure.result} |")


if __name__ == "__main__":
    main()
