"""Users' files: bytes within a limit, bytes to text, and writes that are all or nothing."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from adjudicator.errors import AdjudicatorError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE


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
    # Imported here, since most commands need only the limits above. A statistical detector would do
    # worse: it takes UTF-8 with a single accent for Windows-1252.
    from ftfy import guess_bytes

    try:
        text, _ = guess_bytes(data)
    except UnicodeDecodeError:
        raise AdjudicatorError(f"{name} is cut off or damaged in the middle of a character.") from None
    if "\0" in text:
        raise AdjudicatorError(f"{name} is binary, or text in an unusual encoding. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path | None, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, or of standard input for None."""
    return decode(read_bytes(path, limit), "Standard input" if path is None else str(path))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the file's place once it is whole, so that a failed write loses nothing."""
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.new")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
