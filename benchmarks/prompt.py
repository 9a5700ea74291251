"""The prompt, on a pseudo-terminal."""

from collections.abc import Iterator
from pathlib import Path
from time import perf_counter, sleep

import inputs
import pexpect
from command_line import ADJUDICATOR
from figures import Figure, latency, seconds_each

_TYPING_SECONDS = 2
_LINES = 100
# The line editor switches this terminal mode on each time that it starts to wait for a line.
_WAITING = "\x1b[?2004h"


def _session(label: str, arguments: list[str], lines: list[str]) -> Iterator[Figure]:
    start = perf_counter()
    terminal = pexpect.spawn(ADJUDICATOR, arguments, encoding="utf-8")
    terminal.delaybeforesend = None
    terminal.expect_exact(_WAITING)
    yield Figure(f"{label} appears", f"{perf_counter() - start:.2f} s")
    sleep(_TYPING_SECONDS)

    def answer(line: str) -> None:
        terminal.send(line + "\r")
        terminal.expect_exact(_WAITING)

    yield Figure(f"{label} answers ({len(lines)} lines)", latency(seconds_each(answer, lines)))
    terminal.close(force=True)


def measure(folder: Path) -> Iterator[Figure]:
    yield from _session("The prompt", [], [text for text in inputs.casts() if text.isprintable()][:_LINES])
    campaign = ["play", "--campaign", str(folder / "prompt.campaign")]
    yield from _session("`play`", campaign, inputs.evening(_LINES // 5))
