"""Rewriting a house rules file: one writer at a time, all or nothing, with the GM's comments kept."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from pathlib import Path

import tomlkit
from filelock import FileLock, Timeout

from adjudicator.errors import AdjudicatorError
from adjudicator.files import decode, read_bytes, refuse_over, replacing
from adjudicator.precedent.reading import MAX_HOUSE_BYTES, VERSION, parse_house

_WAIT_SECONDS = 15
_NEW_FILE = f"""\
# House rules and precedents for Wizards With Guns.
# Edit this by hand or with `adjudicator rule`. Your comments are kept.
version = {VERSION}
"""


def _with_comments_of(old: str, new: str) -> str:
    """tomlkit drops the comment lines in and after a table that is removed. Put them back."""
    before, after = old.splitlines(), new.splitlines()
    lines: list[str] = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if change != "equal":
            lines += (line for line in before[start:end] if line.lstrip()[:1] == "#" and line not in after)
        lines += after[new_start:new_end]
    return "\n".join(lines).rstrip("\n") + "\n"


@contextmanager
def editing(path: Path) -> Iterator[tomlkit.TOMLDocument]:
    """The file as a document, which is saved if the block changes it and the result reads back."""
    # Through any link, so that a shared file stays shared.
    target = path.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=_WAIT_SECONDS):
            stored = read_bytes(path, MAX_HOUSE_BYTES) if target.exists() else b""
            old = decode(stored, str(path)) if stored.strip() else _NEW_FILE
            parse_house(old, str(path))
            document = tomlkit.parse(old if old.endswith("\n") else f"{old}\n")
            unchanged = document.unwrap()
            yield document
            if document.unwrap() == unchanged:
                return
            if stored and not os.access(target, os.W_OK):
                raise AdjudicatorError(f"{path} is read-only, so nothing was saved.")
            document.setdefault("version", VERSION)
            new = _with_comments_of(old, document.as_string())
            parse_house(new, f"{path} was left alone, since the change would break it")
            data = new.replace("\n", "\r\n" if b"\r" in stored else "\n").encode()
            refuse_over(MAX_HOUSE_BYTES, len(data), str(path))
            with replacing(target) as file:
                file.write(data)
    except Timeout:
        raise AdjudicatorError(f"Another program is writing {path}. Nothing was saved; try again.") from None
    except OSError as error:
        raise AdjudicatorError(f"{path} cannot be written: {error.strerror}. Nothing was saved.") from None
