"""A line of a document, and what it says when read alone."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit

from adjudicator.homebrew.grid import Row, row_of
from adjudicator.homebrew.labels import could_name_a_spell, is_blank, label_of, shape_of
from adjudicator.homebrew.phrases import (
    is_all_stats,
    is_name,
    is_title,
    labelled,
    split_name,
    split_run_on,
    tidy,
    unquoted,
)
from adjudicator.text import LONGEST_DESCRIPTION

Kind = Literal["name", "named", "stats", "prose", "placeholder", "row", "table"]

_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_MARKUP = re.compile(r"[*`\\<]|\]\(|&#?\w+;|(?<![^\W_])_|~~")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3})([^*\\\s][^*\\]{0,200})(?<!\s)\1(?!\*)")
_WIKI_LINK = re.compile(
    r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\]|\{\{[^ {}]{0,80} ([^{}]{0,500})\}\}"
)
_LEAD = re.compile(
    r"(?:(\*{1,3})([^*]{1,120})\*{1,3}|(_{1,3})([^_]{1,120})_{1,3}|<(b|strong)>([^<]{1,120})</\5>)"
)
_ITALIC = re.compile(r"[*_][^*_]")
_BOLD_LABEL = re.compile(r"\*\*([^*]{1,30})\*\*:?")
_MARKER = re.compile(
    r"(?:[#(]?\d{1,6}(?:[-–]\d{1,3})?(?:[.):]\s?|\s[-–—]\s|\s)|[•◦▪‣●·–—*-](?![*-])(?!.*\*))\s*(?=[^\d\s])"
)
_DECORATION = re.compile(r"(?:\[[ xX]\]\s|[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]+)\s*")
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?\s?(?:[ap]m)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4},?"
_SPEAKER = re.compile(
    rf"\[?(?:{_DATE} )?{_CLOCK}\]? (?:- )?(?:<[^<>]{{1,30}}>|[^:]{{1,30}}:) ", re.IGNORECASE
)
_CHAT_HEADER = re.compile(rf".{{1,40}} (?:today at|yesterday at|{_DATE}) {_CLOCK}", re.IGNORECASE)
_BANNER = re.compile(r"([=~*#-]{2,}) ([^=~*#]{1,80}) [=~*#-]{2,}|(={2,})([^=]{1,80})=+|\[([^\[\]]{1,60})\]")
_SHORT_SENTENCE = re.compile(r"(\S+|.*\d.*)\.")
_HASHTAGS = re.compile(r"(?:#[a-z][\w/-]*+ *+)++")
_STAT_LINES = 1024
_RULE = re.compile(r"[\s|:+=*_~-]*")


@dataclass(slots=True)
class Line:
    number: int
    text: str
    kind: Kind = "prose"
    name: str = ""
    rest: str = ""
    level: int = 0
    """That of a heading, or 0."""
    indent: int = 0
    item: bool = False
    bold: bool = False
    gap: bool = False
    """An empty line stands above."""
    rows: list[Row] | None = None
    children: list["Line"] = field(default_factory=list)


def plain(markdown: str) -> str:
    """The words of inline Markdown."""
    text = markdown[: 2 * LONGEST_DESCRIPTION]
    if "[[" in text or "{{" in text:
        text = _WIKI_LINK.sub(lambda match: match[1] or match[2], text)
    if "*" in text:
        text = _EMPHASIS.sub(r"\2", text)
    if not _MARKUP.search(text):
        return text
    words = []
    for token in _INLINE.parseInline(text)[0].children or ():
        if token.type in ("text", "code_inline"):
            words.append(token.content)
        elif token.type == "html_inline":
            words.append(" " * token.content.startswith("<br"))
    return "".join(words)


def line_of(
    source: list[str], place: int, text: str, level: int, depth: int, marker: str, underlined: bool
) -> Line:
    """Read `text`, which is what the Markdown parser left of `source[place]`."""
    raw = source[place][:200].expandtabs(4).lstrip(">")
    gap = place == 0 or not source[place - 1].strip(" \t>-*_")
    indent = len(raw) - len(raw.lstrip()) + (2 if depth and not marker and raw[:1] != " " and gap else 0)
    text = text.strip()
    if not level and not marker and _is_row(text, source, place):
        cells = [] if _RULE.fullmatch(text) else escapedSplit(text.removeprefix("|"))
        row = row_of(place + 1, [plain(cell) for cell in cells])
        return Line(place + 1, "", "row", indent=indent, gap=gap, rows=[row])
    read = _read_alone(text, level, marker)
    level = 0 if underlined and read.kind != "name" else read.level
    indent += read.indent
    return Line(
        place + 1, read.text, read.kind, read.name, read.rest, level, indent, read.item, read.bold, gap
    )


@lru_cache(_STAT_LINES)
def _read_alone(text: str, level: int, marker: str) -> Line:
    """A line that stands nowhere yet. It is kept, since spell after spell has the same stat lines."""
    line = Line(0, "", level=level, item=bool(marker))
    if _HASHTAGS.fullmatch(text) and not (level or marker):
        text = f"tags: {text}"
    if speaker := _SPEAKER.match(text):
        text = text[speaker.end() :]
    if (number := _MARKER.match(text)) and _is_marker(number[0], text[number.end() :]):
        text, line.item = text[number.end() :], not level
    if decoration := _DECORATION.match(text):
        text = text[decoration.end() :]
    if banner := _BANNER.fullmatch(text):
        text, line.level = banner[2] or banner[4] or banner[5], level or (0 if line.item else 2)
    read_words(line, text, numbered=marker.isdigit())
    return line


def _is_marker(marker: str, rest: str) -> bool:
    """A bare number counts only before a capital: "3 pushes" is no third item."""
    return not marker.strip().isdigit() or (
        (rest[0].isupper() or rest[0] == "*") and not rest.startswith("HP")
    )


def _is_row(text: str, source: list[str], place: int) -> bool:
    if text.startswith(("|", "+-", "+=")):
        return True
    near = [line for line in source[max(place - 1, 0) : place + 2] if "|" in line]
    return "|" in text and len(near) > 1 and not labelled(plain(text.partition("|")[0]).strip())


def read_words(line: Line, text: str, numbered: bool = False) -> None:
    """Set the kind of a line, with its name and the rest of it."""
    lead = _LEAD.match(text)
    alone = lead and lead.end() == len(text) and ":" not in text
    if (
        "**" in text
        and lead
        and not (numbered or (alone and could_name_a_spell(text)))
        and label_of(lead[2] or "")
    ):
        text = _BOLD_LABEL.sub(_with_colon, text).removeprefix("; ")
        lead = None
    words = plain(text).replace(" :: ", " ")
    line.text = tidy(words)
    line.kind, line.name, line.rest = "prose", "", ""
    if is_blank(line.text) or line.text.startswith("TODO"):
        line.kind = "placeholder"
    elif line.text.startswith(": ") or (":" in line.text[-9:] and _CHAT_HEADER.fullmatch(line.text)):
        line.text = line.text.removeprefix(": ")
        line.indent += 2 * text.startswith(": ")
    elif not numbered and _is_stats(line):
        line.kind = "stats"
    elif alone and not (line.item or line.level) and _ITALIC.match(text) and split_name(words):
        line.kind = "prose"  # A subtitle: "*Evocation (fire)*".
    elif lead and (parts := _bold_name(lead, text)):
        line.bold = True
        line.name, line.rest = parts
    elif parts := split_name(words):
        line.name, line.rest = parts
    elif is_name(name := unquoted(line.text).rstrip(":,;")) and (
        line.item or not _SHORT_SENTENCE.fullmatch(name)
    ):
        run_on = None if line.level or is_title(name) else split_run_on(name)
        line.name, line.rest = run_on if run_on and " " in run_on[1] else (name.removesuffix("."), "")
    if line.name:
        line.kind = "named" if line.rest else "name"


def _with_colon(bold: re.Match[str]) -> str:
    return f"; {bold[1].strip(' :.')}: " if label_of(bold[1]) else bold[0]


def _is_stats(line: Line) -> bool:
    if stat := labelled(line.text):
        # A spell may be called Hex or Prayer.
        return stat.key != "name" or is_name(stat.value) or bool(split_name(stat.value))
    if len(line.text) > 200 or could_name_a_spell(line.text) or line.text.lower().startswith("ward against"):
        return False
    if line.text.istitle() and "," not in line.text and not line.text[0].isdigit():
        return shape_of(line.text) == "other"
    return is_all_stats(line.text)


def _bold_name(lead: re.Match[str], text: str) -> tuple[str, str] | None:
    name = tidy(plain(lead[2] or lead[4] or lead[6]))
    rest = tidy(plain(text[lead.end() :].rstrip("*") if text.count("*") % 2 else text[lead.end() :]))
    italic = len(lead[1] or lead[3] or "**") == 1
    if parts := split_name(name):
        name, rest = parts[0], f"{parts[1]} {rest}".strip()
    name = unquoted(name.rstrip(" :.-–—"))
    if italic and not (is_title(name) and not name[:1].isdigit()):
        return None
    return (name, rest.lstrip(" :.,-–—")) if is_name(name) or (rest and 0 < len(name) < 60) else None
