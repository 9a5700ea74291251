"""Gaslamp guns by name, in any case or spelling: "2 revolvers and a rifle musket"."""

import re
from collections import Counter
from difflib import get_close_matches
from typing import NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.gaslamp import GUNS, Gun, gun_key

MAX_COPIES = 1000
MAX_CHARACTERS = 2000
_LIKENESS = 0.75
_JOINERS = frozenset({"a", "an", "the", "and", "or", "vs", "versus", "with", "x", "compare", "list"})


class GunOrder(NamedTuple):
    guns: Counter[Gun]
    corrections: tuple[str, ...]


def _spellings() -> dict[str, Gun]:
    """Each whole name, with its words in either order, and each word that tells one gun from the rest."""
    spellings = {}
    for gun in GUNS:
        words = re.split("[ -]", gun.name)
        for spelling in (gun.name, "".join(reversed(words)), *words):
            spellings[gun_key(spelling)] = gun
    return {key: gun for key, gun in spellings.items() if key not in ("gun", "piec")}


def _gun_at(words: list[str]) -> tuple[Gun, int, bool] | None:
    """The gun that the first words name, how many words name it, and whether they are spelled right."""
    spellings = _spellings()
    pair = words[:2] if len(words) > 1 and words[1].isalpha() and words[1].lower() not in _JOINERS else None
    keys = {gun_key("".join(part)): len(part) for part in (pair, words[:1]) if part}
    for key, length in keys.items():
        if key in spellings and (length == 2 or not pair or not _misspelled_pair(pair, spellings[key])):
            return spellings[key], length, True
    for key, length in keys.items():
        near = get_close_matches(key, spellings, 1, _LIKENESS)
        if near and abs(len(near[0]) - len(key)) <= 2:
            return spellings[near[0]], length, False
    return None


def _misspelled_pair(pair: list[str], gun: Gun) -> bool:
    """Whether the second word is the rest of the gun's name, as in "rifle muskit"."""
    _, *rest = re.split("[ -]", gun.name.lower())
    return bool(get_close_matches(pair[1].lower(), rest, 1, _LIKENESS))


def read_guns(text: str) -> GunOrder:
    if len(text) > MAX_CHARACTERS:
        raise AdjudicatorError(f"Name the guns in at most {MAX_CHARACTERS:,} characters.")
    words = re.findall(r"[0-9]+|[^\W\d_]+", text)
    guns: Counter[Gun] = Counter()
    corrections = []
    copies: int | None = None
    last = None
    place = 0
    while place < len(words):
        word = words[place]
        if word.isdigit():
            if copies or not 1 <= int(word[:9]) <= MAX_COPIES:
                raise AdjudicatorError(f"Give each gun one number, from 1 to {MAX_COPIES:,}.")
            copies = int(word[:9])
            if last and words[place - 1].lower() == "x":
                guns[last] += copies - 1
                copies = None
        elif word.lower() not in _JOINERS:
            if (found := _gun_at(words[place : place + 2])) is None:
                names = ", ".join(gun.name for gun in GUNS)
                raise AdjudicatorError(f'There is no gun called "{word[:40]}". The guns are: {names}.')
            last, length, exact = found
            if not exact:
                corrections.append(f'Read "{" ".join(words[place : place + length])}" as {last.name}.')
            guns[last] += copies or 1
            copies = None
            place += length - 1
        place += 1
    if copies:
        raise AdjudicatorError(f'{copies} of which gun? Put the number first, as in "2 revolvers".')
    if max(guns.values(), default=0) > MAX_COPIES:
        raise AdjudicatorError(f"That is more than {MAX_COPIES:,} of one gun.")
    return GunOrder(guns, tuple(corrections))
