"""Markdown, Homebrewery and plain text, as lines that know their place in the document."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from adjudicator.homebrew.document import read_document
from adjudicator.homebrew.entry import Found, UnreadableError, passed
from adjudicator.homebrew.limits import MAX_PROSE_LINES
from adjudicator.homebrew.lines import line_of
from adjudicator.homebrew.readers.blocks import placed_lines
from adjudicator.homebrew.readers.structured import yaml_tree
from adjudicator.homebrew.tree import read_tree, record_of

_FRONT_MATTER = re.compile(r"\s*---+ *\n((?:[\w\"'#-].*\n)(?:.*\n){0,5000}?)(?:---+|\.\.\.) *(?:\n|\Z)")
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)|^```(?:metadata|css)\b.*?(?:^```|\Z)",
    re.DOTALL | re.MULTILINE,
)
_LAYOUT = re.compile(
    r"^[ >]*+(?:\\(?:page|column)\w*.*|:+|\{:.*|\}\}|\{\{[^ \n]*+"
    r"|(?:Back|Return) to \[.*|\[[^\w\n]{0,3}(?:[Bb]ack|[Rr]eturn) to (?:[a-z ]++|Top)\]\(.*"
    r"|\{\{(?:pageNumber|footnote|artist|watercolor)\b.*|</?div\b[^<>\n]*+>) *$",
    re.MULTILINE,
)
_HTML_ROW = re.compile(r"<tr\b[^<>]*+>((?:[^<]++|<(?!/?tr\b))*+)(?:</tr>)?")
_HTML_TABLE = re.compile(r"</?(?:table|thead|tbody)\b[^<>\n]*+>")
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*+>")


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
    lines = [line_of(source, *placed) for placed in placed_lines(source)]
    yield from read_document(lines, columns, spell)


def _blanked(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _as_pipes(row: re.Match[str]) -> str:
    """An HTML row as a Markdown one, with empty rows to keep the lines in step."""
    return " ".join(_HTML_CELL.sub("|", row[1]).split()) + "\n|" * row[0].count("\n")


def _table_edge(tag: re.Match[str]) -> str:
    """A tag on a line of its own becomes an empty row, so that the table holds together."""
    return "|" if tag.string[tag.end() : tag.end() + 1] == "\n" else ""
