"""Users' files: bytes within a limit, and bytes to text."""

import sys
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from adjudicator.errors import AdjudicatorError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE
# What editors and spreadsheets save English in, likeliest first. The library's own ranking takes short
# cp1252 for Arabic, and UTF-8 with a single accent for cp1252.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]


def read_bytes(path: Path | None, limit: int = MAX_FILE_BYTES) -> bytes:
    """The contents of a file, or of standard input for None."""
    name = "Standard input" if path is None else str(path)
    try:
        if path is None:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise AdjudicatorError(f"{name} does not exist.") from None
    except OSError as error:
        raise AdjudicatorError(f"{name} cannot be read: {error.strerror}.") from None
    refuse_over(limit, len(data), name)
    return data


def refuse_over(limit: int, size: int, name: str) -> None:
    if size > limit:
        raise AdjudicatorError(f"{name} is over the limit of {limit / MEGABYTE:g} MB. Split it up.")


def decode(data: bytes, name: str) -> str:
    """The text of a file, with every line ending as a newline."""
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise AdjudicatorError(f"{name} is binary, or text in an unusual encoding. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path | None, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, or of standard input for None."""
    return decode(read_bytes(path, limit), "Standard input" if path is None else str(path))
