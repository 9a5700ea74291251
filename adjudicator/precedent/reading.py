"""Reading a house rules file, with the line of any fault."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.house import HouseRules, SpellPrecedent, name_key

VERSION = 1
MAX_HOUSE_BYTES = 1_000_000
_KEYS = ("version", *(key for key in HouseRules.model_fields if key != "source"))

Fault = tuple[Sequence[str | int], str]
"""The keys that lead to a value, and what is wrong with it."""


def _line_of(keys: Sequence[str | int], text: str) -> int:
    """TOML parsers keep no places, so look for each key in turn below the one before it."""
    text = re.sub(r"(?m)^[ \t]*#.*", "", text)
    place = 0
    for key in (key for key in keys if isinstance(key, str)):
        written = re.compile(rf"""(?:^|[\[.{{,])[ \t]*["']?{re.escape(key)}(?=["']?[ \t]*[=.\]])""", re.M)
        if found := written.search(text, place):
            place = found.end()
    return text.count("\n", 0, place) + 1


def _unknown(key: str | int, known: Sequence[str]) -> str:
    near = get_close_matches(str(key).lower(), known, 1)
    advice = f"Did you mean {near[0]}?" if near else f"Here a key may be {', '.join(known)}."
    return f'"{key}" is not a known key. {advice}'


def explained(error: ErrorDetails) -> str:
    """One of pydantic's complaints, in a GM's terms."""
    key = next(key for key in reversed(error["loc"]) if isinstance(key, str))
    if error["type"] == "extra_forbidden":
        return _unknown(key, tuple(SpellPrecedent.model_fields))
    if error["type"] == "model_type":
        return f'Write this as "{key}" = {{ category = "ward" }} or {{ banned = true }}.'
    why = error["msg"].removeprefix("Value error, ").replace("Input ", "it ")
    why = why.replace("valid tuple", "list").replace("valid dictionary", "table").replace("valid ", "")
    value = "" if isinstance(error["input"], dict) else f" cannot be {error['input']!r}"
    return f"{key}{value}: {why.replace('a integer', 'a whole number')}."


def _layout_faults(data: dict[str, Any]) -> Iterator[Fault]:
    version = data.get("version", VERSION)
    if type(version) is not int or version < 1:
        yield ["version"], f"version cannot be {version!r}: it should be {VERSION}."
    elif version > VERSION:
        yield ["version"], f"This file is version {version}, from a newer adjudicator. Upgrade to use it."
    yield from (([key], _unknown(key, _KEYS)) for key in data if key not in _KEYS)
    for table in ("spells", "words"):
        entries = data.get(table)
        seen = set()
        for name in entries if isinstance(entries, dict) else ():
            if name in _KEYS and "_" in name:
                yield [table, name], f"{name} belongs at the top of the file, above [{table}]."
            if name_key(name) in seen:
                yield [table, name], f'"{name}" is ruled on twice. Keep one of the two.'
            seen.add(name_key(name))


def _word_faults(words: dict[str, str]) -> Iterator[Fault]:
    from adjudicator.language.vocabulary import TEACHABLE

    for word, role in words.items():
        if len(re.split(r"[\s-]", word.strip())) != 1:
            yield ["words", word], f'"{word}" is not one word. A spell\'s name goes under [spells].'
        if role.strip().lower() not in TEACHABLE:
            yield ["words", word], f"{word} cannot be {role!r}: it should be one of {', '.join(TEACHABLE)}."


def _parsed(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        why, _, place = str(error).rpartition(" (at ")
        line = found[1] if (found := re.match(r"line (\d+)", place)) else len(text.splitlines())
        raise AdjudicatorError(f"{source}, line {line}: This is not valid TOML. {why}.") from None
    except (RecursionError, ValueError):
        raise AdjudicatorError(f"{source} holds a value that is too long or too deeply nested.") from None


def parse_house(text: str, source: str) -> HouseRules:
    data = _parsed(text, source)
    fault = next(_layout_faults(data), None)
    if not fault:
        data.pop("version", None)
        try:
            house = HouseRules.model_validate({**data, "source": source})
        except ValidationError as error:
            first = error.errors()[0]
            fault = first["loc"], explained(first)
        else:
            if not house.words or not (fault := next(_word_faults(data["words"]), None)):
                return house
    raise AdjudicatorError(f"{source}, line {_line_of(fault[0], text)}: {fault[1]}")


def load_house(path: Path | str) -> HouseRules:
    """The rules in a file, or the defaults where there is no file."""
    path = Path(path)
    if not path.exists():
        return HouseRules()
    from adjudicator.files import read_text

    return parse_house(read_text(path, MAX_HOUSE_BYTES), str(path))
