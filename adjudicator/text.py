"""Makes users' text safe to store and to print."""

import re

LONGEST_DESCRIPTION = 20_000

_SURROGATE = re.compile(r"[\ud800-\udfff]")
_ODD_BREAK = re.compile(r"[\x0b\x0c\x85]")
_UNPRINTABLE = re.compile(
    r"""(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]                      # colour and cursor commands
      | \x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)             # titles, links and the clipboard
      | [\x00-\x08\x0d-\x1f\x7f-\x9f\u200b\ufeff]
      | [\u202a-\u202e\u2066-\u2069\ud800-\udfff]             # text direction, and stray bytes""",
    re.VERBOSE,
)


def storable(text: str) -> str:
    """Bytes that a terminal could not decode arrive as lone surrogates, which no output can hold."""
    return text if text.isascii() else _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def blanked(text: str) -> str:
    """The text with spaces in place of its terminal escapes, so that offsets hold."""
    return _UNPRINTABLE.sub(lambda found: " " * len(found[0]), text) if "\x1b" in text else text


def plain(text: str) -> str:
    """The text without terminal escapes and control characters. Line breaks and tabs stay."""
    return text if text.isprintable() else _UNPRINTABLE.sub("", _ODD_BREAK.sub(" ", text))
