"""The terminal that every renderer prints to."""

import codecs
import io
import sys
import unicodedata

from rich.console import Console, ConsoleOptions, ConsoleRenderable, RenderHook, RenderResult
from rich.segment import Segment

# One character for one, so that columns stay in line.
_LOOK_ALIKES = str.maketrans("●◐○━─│•·→›✔✘‘’“”–—−…×█▏▎▍▌▋▊▉░", "#~o=-|*->>+x''\"\"---.x#   ####.")
_LOOK_ALIKE_ERRORS = "adjudicator-look-alike"


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end].translate(_LOOK_ALIKES)
    unaccented = "".join(unicodedata.normalize("NFD", character)[0] for character in missing)
    return unaccented.encode("ascii", "replace").decode(), error.end


codecs.register_error(_LOOK_ALIKE_ERRORS, _look_alike)


def forgive_encoding() -> None:
    """Have the standard streams print a look-alike for any character that their encoding lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != _LOOK_ALIKE_ERRORS:
            stream.reconfigure(errors=_LOOK_ALIKE_ERRORS)


class _Trimmed:
    def __init__(self, renderable: ConsoleRenderable) -> None:
        self.renderable = renderable

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = "".join(part.text for part in console.render(self.renderable, options) if not part.control)
        *lines, unfinished = text.split("\n")
        yield Segment("".join(f"{line.rstrip()}\n" for line in lines) + unfinished)


class _TrimLines(RenderHook):
    """Tables pad their lines with spaces, which are litter in a file."""

    def process_renderables(self, renderables: list[ConsoleRenderable]) -> list[ConsoleRenderable]:
        return [_Trimmed(renderable) for renderable in renderables]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with 1, which here means an illegal spell.
        raise BrokenPipeError


def make_console(stderr: bool = False) -> Console:
    """A console that takes text as text: no markup, emoji codes or highlighting."""
    forgive_encoding()
    console = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.push_render_hook(_TrimLines())
    return console
