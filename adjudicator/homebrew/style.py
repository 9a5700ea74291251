"""How the lines of one passage are mostly written, which settles those that could be read two ways."""

from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.homebrew.lines import Line
from adjudicator.homebrew.phrases import is_title, labelled, split_run_on

WRAP_WIDTH = 50
"""A shorter line was ended on purpose."""
_SENTENCE_ENDS = (".", "!", "?", ")", '"', "”")


class Style(NamedTuple):
    marked: bool
    """Names are bullets, bold or in tables."""
    bold: bool
    shouted: bool
    titled: bool
    described: bool
    """Names have their text on the same line."""
    one_line_each: bool
    """Nearly every line is a name with its text."""
    bare: bool
    """Nearly every line is a name alone."""
    spaced: bool
    """An empty line stands above each name."""
    blocks: bool
    """A name stands alone, with its text straight below."""
    wrapped: bool
    run_on: bool
    """Text may follow a name with no mark between them."""


def style_of(lines: Sequence[Line]) -> Style:
    named = [line for line in lines if line.name]
    titles = [line for line in named if is_title(line.name)]
    marked = sum(line.item or line.bold for line in named)
    bold = sum(line.bold for line in named)
    with_text = sum(line.kind == "named" for line in lines)
    bare = _nearly_all(sum(line.kind == "name" for line in lines), lines)
    run_ons = sum(line.kind == "prose" and bool(split_run_on(line.text)) for line in lines)
    return Style(
        marked=marked + sum(len(line.rows or ()) for line in lines) > 2 * (len(named) - marked),
        bold=bold >= max(len(named) - bold, 2),
        shouted=sum(line.name.isupper() for line in named) * 2 > len(named),
        titled=_nearly_all(len(titles), named),
        described=_nearly_all(with_text, named),
        one_line_each=_nearly_all(with_text, lines),
        bare=bare,
        spaced=sum(line.gap for line in titles or named) * 4 > len(titles or named) * 3,
        blocks=_in_blocks(lines, bare),
        wrapped=bool(titles) and sum(map(_wraps, lines, lines[1:])) * 8 > len(lines),
        run_on=len(lines) > 1 and _nearly_all(run_ons + len(named), lines),
    )


def _nearly_all(count: int, lines: Sequence[Line]) -> bool:
    return count * 4 >= len(lines) * 3


def _in_blocks(lines: Sequence[Line], bare: bool) -> bool:
    heads = [n for n, line in enumerate(lines[:-1]) if line.gap and line.kind == "name" and not line.item]
    described = sum(not lines[n + 1].gap and not is_clear_spell(lines[n + 1]) for n in heads)
    # Lower-case names in spaced groups look like blocks, unless each group is two lines.
    distinct = all(is_title(lines[n].name) for n in heads[:3]) or len(lines) <= 2 * len(heads)
    return distinct and described * 2 > len(heads) and (described > 1 or not bare)


def is_clear_spell(line: Line) -> bool:
    """Whether a line under a name is a spell of its own, and not that name's description."""
    if line.kind == "stats":
        return (stat := labelled(line.text)) is not None and stat.key == "name"
    return line.kind == "table" or bool(line.name and (line.bold or is_title(line.name) or line.children))


def is_unfinished(line: Line) -> bool:
    """Whether a full line stops in mid-sentence."""
    return len(line.text) >= WRAP_WIDTH and not line.text.endswith(_SENTENCE_ENDS)


def _wraps(above: Line, line: Line) -> bool:
    return is_unfinished(above) and line.kind == "prose" and line.text[:1].islower() and not line.gap
