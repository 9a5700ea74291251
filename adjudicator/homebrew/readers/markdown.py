"""Markdown, Homebrewery and plain text, as lines that know their place in the document."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from markdown_it import MarkdownIt
from markdown_it.token import Token

from adjudicator.homebrew.document import read_document
from adjudicator.homebrew.entry import Found, UnreadableError, passed
from adjudicator.homebrew.limits import MAX_DEPTH, MAX_PROSE_LINES
from adjudicator.homebrew.lines import Line, line_of
from adjudicator.homebrew.readers.structured import yaml_tree
from adjudicator.homebrew.tree import read_tree, record_of

# People indent a description without meaning code. Tables are split later: the parser would drop the
# extra cells of a ragged row.
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_DEPTH + 4}).disable(
    ["code", "html_block", "reference", "inline", "text_join"]
)
_FRONT_MATTER = re.compile(r"\s*---+ *\n((?:[\w\"'#-].*\n)(?:.*\n){0,5000}?)(?:---+|\.\.\.) *(?:\n|\Z)")
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)|^```(?:metadata|css)\b.*?(?:^```|\Z)",
    re.DOTALL | re.MULTILINE,
)
_LAYOUT = re.compile(
    r"^[ >]*+(?:\\(?:page|column)\w*.*|:+|\{:.*|\}\}|\{\{[^ \n]*+"
    r"|\{\{(?:pageNumber|footnote|artist|watercolor)\b.*|</?div\b[^<>\n]*+>) *$",
    re.MULTILINE,
)
_HTML_ROW = re.compile(r"<tr\b[^<>]*+>((?:[^<]++|<(?!/?tr\b))*+)(?:</tr>)?")
_HTML_TABLE = re.compile(r"</?(?:table|thead|tbody)\b[^<>\n]*+>")
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*+>")
_CHUNK_LINES = 2000
_FENCES = ("```", "~~~")


def read(text: str, columns: Mapping[str, str]) -> Iterator[Found]:
    spell = None
    if matter := _FRONT_MATTER.match(text):
        with suppress(UnreadableError):
            tree = yaml_tree("\n" * text.count("\n", 0, matter.start(1)) + matter[1])
            if isinstance(tree.value, tuple):
                text = _blanked(matter) + text[matter.end() :]
                heading = re.search(r"^#+ +(.+)", text, re.MULTILINE)
                spell = record_of(tree, heading[1].strip() if heading else "", columns)
                if re.search(r"^spells:", matter[1], re.MULTILINE | re.IGNORECASE):
                    spell = None
                    yield from read_tree(tree, columns)
                elif spell is None:
                    yield passed(1, "other data", "front matter")
    text = _LAYOUT.sub("", _HIDDEN.sub(_blanked, text))
    text = _HTML_TABLE.sub(_table_edge, _HTML_ROW.sub(_as_pipes, text))
    source = text.split("\n")
    if len(source) - source.count("") > MAX_PROSE_LINES:
        raise UnreadableError(f"has over {MAX_PROSE_LINES:,} lines of text. Split it up.")
    yield from read_document(list(_lines(source)), columns, spell)


def _blanked(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _as_pipes(row: re.Match[str]) -> str:
    """An HTML row as a Markdown one, with empty rows to keep the lines in step."""
    return " ".join(_HTML_CELL.sub("|", row[1]).split()) + "\n|" * row[0].count("\n")


def _table_edge(tag: re.Match[str]) -> str:
    """A tag on a line of its own becomes an empty row, so that the table holds together."""
    return "|" if tag.string[tag.end() : tag.end() + 1] == "\n" else ""


def _lines(source: list[str]) -> Iterator[Line]:
    """The parser holds every token of its input, so a long file goes in a piece at a time."""
    start, fenced = 0, False
    for number, text in enumerate(source):
        if number - start >= _CHUNK_LINES and not fenced and _opens_block(text, source[number - 1]):
            yield from _parse(source, start, number)
            start = number
        fenced ^= text.startswith(_FENCES)
    yield from _parse(source, start, len(source))


def _opens_block(text: str, before: str) -> bool:
    return text.startswith(("#", "- ", "* ", "|")) or (text[:1].isalnum() and not before)


def _parse(source: list[str], start: int, end: int, fenced: bool = False) -> Iterator[Line]:
    depth, marker = 0, ""
    opener = Token("", "", 0)
    for token in _BLOCKS.parse("\n".join(source[start:end])):
        first = start + token.map[0] if token.map else start
        if token.type == "list_item_open":
            depth, marker = depth + 1, token.info or token.markup
        elif token.type == "list_item_close":
            depth, marker = depth - 1, ""
        elif token.type == "fence" and not fenced:
            # Chat users paste a list between fences to keep its columns.
            yield from _parse(source, first + 1, first + 1 + token.content.count("\n"), fenced=True)
        elif token.type == "inline":
            texts = token.content.split("\n")
            # Dashes under a run of lines are a rule, whatever CommonMark says.
            level = int(opener.tag[1]) if opener.type == "heading_open" and len(texts) == 1 else 0
            for number, text in enumerate(texts, first):
                if text.strip():
                    yield line_of(source, number, text, level, depth, marker, underlined=opener.markup == "-")
                marker = ""
        if token.level > 2 * MAX_DEPTH:
            raise UnreadableError(f"is nested over {MAX_DEPTH} deep at line {first + 1}.")
        opener = token
