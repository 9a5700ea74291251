"""Where each line of Markdown stands: in a heading, a list or a paragraph.

The parser is slow, and the marks that open a line settle this whatever its words are. So it is given
a piece at a time with the words left out, and parses each shape once.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from adjudicator.homebrew.entry import UnreadableError
from adjudicator.homebrew.limits import MAX_DEPTH

# People indent a description without meaning code. Tables are split later: the parser would drop the
# extra cells of a ragged row.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_DEPTH + 4}).disable(
    ["code", "html_block", "reference", "inline", "text_join"]
)
_MARKS = re.compile(r"[\s\d>#*+=_~.)-]*+")
_WORDS = "\x01"
"""Stands for the words of a line. No text has it, as control characters are dropped on the way in."""
_BLOCK_OPENING = re.compile(r"(?:#{1,6}|[-*]) +\S")
_FENCES = ("```", "~~~")
_LONGEST_TABLE = 2000
_SHAPES_KEPT = 256


class Placed(NamedTuple):
    """`text` is what the parser left of the line at `place`. `level` is that of a heading, or 0."""

    place: int
    text: str
    level: int
    depth: int
    marker: str
    underlined: bool


class _TooDeepError(Exception):
    """Holds the place of the line within its piece."""


def placed_lines(source: Sequence[str]) -> Iterator[Placed]:
    parsed = lru_cache(_SHAPES_KEPT)(lambda shape: list(_parse(shape)))
    for start, end in pairwise([*_piece_starts(source), len(source)]):
        shapes, words = zip(*map(_emptied, source[start:end]), strict=True)
        try:
            lines = parsed(shapes)
        except _TooDeepError as error:
            line = start + error.args[0] + 1
            raise UnreadableError(f"is nested over {MAX_DEPTH} deep at line {line}.") from None
        for place, text, level, depth, marker, underlined in lines:
            yield Placed(start + place, text.replace(_WORDS, words[place]), level, depth, marker, underlined)


def _emptied(line: str) -> tuple[str, str]:
    """The shape of a line, and its words. Backticks may close a fence, and hashes a heading."""
    rest = _MARKS.sub("", line, count=1)
    if not rest or "`" in rest or rest.rstrip().endswith("#"):
        return line, ""
    return line[: -len(rest)] + _WORDS, rest


def _piece_starts(source: Sequence[str]) -> Iterator[int]:
    """The lines that owe nothing to those above."""
    start, fenced = 0, False
    yield start
    for place, (above, line) in enumerate(pairwise(source), 1):
        fenced ^= above.startswith(_FENCES)
        opens = _BLOCK_OPENING.match(line) or (not above and (line[:1].isalnum() or line[:2] == "**"))
        if not fenced and (opens or (line[:1] == "|" and place - start >= _LONGEST_TABLE)):
            yield (start := place)


def _parse(lines: Sequence[str], start: int = 0, fenced: bool = False) -> Iterator[Placed]:
    depth, marker = 0, ""
    opener = Token("", "", 0)
    for token in _PARSER.parse("\n".join(lines)):
        first = token.map[0] if token.map else 0
        if token.type == "list_item_open":
            depth, marker = depth + 1, token.info or token.markup
        elif token.type == "list_item_close":
            depth, marker = depth - 1, ""
        elif token.type == "fence" and not fenced:
            # Chat users paste a list between fences to keep its columns.
            inside = lines[first + 1 : first + 1 + len(token.content.splitlines())]
            yield from _parse(inside, first + 1, fenced=True)
        elif token.type == "inline":
            texts = token.content.split("\n")
            # Dashes under a run of lines are a rule, whatever CommonMark says.
            level = int(opener.tag[1]) if opener.type == "heading_open" and len(texts) == 1 else 0
            for place, text in enumerate(texts, start + first):
                if text.strip():
                    yield Placed(place, text, level, depth, marker, opener.markup == "-")
                marker = ""
        if token.level > 2 * MAX_DEPTH:
            raise _TooDeepError(start + first)
        opener = token
