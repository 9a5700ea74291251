"""One small reader for each file format, and the choice between them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath

from adjudicator.errors import AdjudicatorError
from adjudicator.files import MAX_FILE_BYTES, decode, refuse_over
from adjudicator.homebrew.entry import Entry, Found, Passed, UnreadableError, excerpt
from adjudicator.homebrew.formats import SUFFIXES, Format
from adjudicator.homebrew.limits import MAX_LINES, MAX_NAME_LENGTH, MAX_SPELLS
from adjudicator.homebrew.phrases import unnumbered, unquoted
from adjudicator.homebrew.readers import aligned, delimited, markdown, structured, workbook
from adjudicator.text import plain

_OPENINGS: Mapping[Format, re.Pattern[str]] = {
    "json": re.compile(r'\A\s*(\[\s*)*(\{\s*"|\[\s*"|\[\s*\]\s*\Z|\{\s*\}\s*\Z)'),
    "toml": re.compile(r"^\[.+\] *\n+[\w\"' -]+= *[\"'\d\[]|\A(#.*\n|\n)*\w+ *= *[\"\[]", re.MULTILINE),
    "yaml": re.compile(r"\A(#.*\n|---\n|\n|[a-z_]+:.*\n)*( *- name: .*\n +\w+:|spells:\n +\S)"),
}
_NOT_LISTS = {
    b"%PDF": "is a PDF. Copy its text into a text file.",
    b"{\\rtf": "is rich text. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file. Save it as .xlsx or plain text.",
}
_WEB_PAGE = re.compile(r"\s*<(!doctype html|html|\?xml)", re.IGNORECASE)
_FENCED = re.compile(r"(\s*+```\w*\n)([^`]*+)```\s*")
"""A whole file as it is copied out of a chat."""
_OPENING_LENGTH = 4000


def read_list(
    content: str | bytes, name: str, *, form: Format | None = None, columns: Mapping[str, str] | None = None
) -> list[Found]:
    """The entries of one file and what was passed over, in file order."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    refuse_over(MAX_FILE_BYTES, len(data), name)
    found: list[Found] = []
    spells = 0
    try:
        for item in _read(data, name, form or SUFFIXES.get(PurePath(name).suffix.lower()), columns or {}):
            found.append(_finished(item) if isinstance(item, Entry) else item)
            spells += isinstance(item, Entry)
            if spells > MAX_SPELLS:
                raise UnreadableError(f"has over {MAX_SPELLS:,} spells. Split it up.")
    except UnreadableError as error:
        raise AdjudicatorError(f"{name} {error}") from None
    return found


def _finished(entry: Entry) -> Found:
    """The same name and text, whichever format they came in."""
    entry.name, entry.description = unquoted(unnumbered(unquoted(entry.name))), unquoted(entry.description)
    if not 0 < len(entry.name) <= MAX_NAME_LENGTH:
        return Passed(entry.line, "no name", excerpt(entry.name or entry.description), entry.sheet)
    return entry


def _read(data: bytes, name: str, form: Format | None, columns: Mapping[str, str]) -> Iterator[Found]:
    for magic, cause in _NOT_LISTS.items():
        if data.startswith(magic):
            raise UnreadableError(cause)
    if data.startswith(workbook.ZIP_MAGIC) or (data and form == "workbook"):
        return workbook.read(data, columns)
    text = plain(decode(data, name))
    if fenced := _FENCED.fullmatch(text):
        text = re.sub("[^\n]", "", fenced[1]) + fenced[2]
    if not text.strip():
        raise UnreadableError("is empty.")
    if text.count("\n") > MAX_LINES:
        raise UnreadableError(f"has over {MAX_LINES:,} lines. Split it up.")
    match form or _format_of(text[:_OPENING_LENGTH]):
        case "csv":
            return delimited.read(text, columns)
        case "json":
            return structured.read_json(text, columns)
        case "yaml":
            return structured.read_yaml(text, columns)
        case "toml":
            return structured.read_toml(text, columns)
        case "text" if aligned.is_aligned(text[:_OPENING_LENGTH]):
            return aligned.read(text, columns)
        case _:
            return markdown.read(text, columns)


def _format_of(opening: str) -> Format:
    if _WEB_PAGE.match(opening):
        raise UnreadableError("is HTML or XML. Copy its text into a text file.")
    for form, pattern in _OPENINGS.items():
        if pattern.search(opening):
            return form
    return "csv" if delimited.is_delimited(opening) else "text"
