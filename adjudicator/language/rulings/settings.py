"""Sentences that set a house rule, read by the words that they hold in any order."""

import re
from typing import Any, NamedTuple

from adjudicator.language.numbers import NUMBER_WORDS
from adjudicator.language.rulings.phrases import as_words, named_by, pattern, phrases
from adjudicator.rules.house import HouseRules, name_key

_WORD = re.compile(r"-?\d+(?:\.\d+)?|\w+(?:'\w+)?")
_TIMES = {"once": 1, "twice": 2, "thrice": 3}


class Setting(NamedTuple):
    """A field of HouseRules and its value; None puts it back to the default."""

    key: str
    value: int | str | list[str] | None


def _settings() -> dict[str, dict[str, Any]]:
    return {key: rule for key, rule in phrases()["settings"].items() if key != "fillers"}


def setting_named(name: str) -> str | None:
    """The house rule that goes by this name: max_pushes for "the push cap"."""
    spoken = name_key(name)
    return next((key for key, rule in _settings().items() if pattern(rule["names"]).fullmatch(spoken)), None)


def _order(words: list[str], only: bool) -> list[str] | None:
    is_last = words[-1:] == ["last"]
    named = words[:-1] if is_last else words
    if named[1:2] == ["after"] and len(named) == len(("this", "after", "that")):
        named = named[::-2]
    tracks = [track for word in named if (track := named_by("tracks", word))]
    if not tracks or len(tracks) < len(named):
        return None
    last = [tracks.pop()] if is_last else []
    rest = () if only else HouseRules.model_fields["assumed_order"].default
    return [*dict.fromkeys(track for track in (*tracks, *rest) if track not in last), *last]


def _amount(key: str, words: list[str]) -> int | str | None:
    if len(words) != 1:
        return None
    if key == "gunpowder":
        return f"d{die[1]}" if (die := re.fullmatch(r"d?(\d+)", words[0])) else None
    return int(words[0]) if words[0].isdecimal() else NUMBER_WORDS.get(words[0], _TIMES.get(words[0]))


def _value(key: str, rule: dict[str, Any], text: str, idle: frozenset[str]) -> int | str | list[str] | None:
    # Parted from its unit, as in "10s".
    rest = re.sub(r"(?<=\d)(?=[a-z])", " ", text.replace("_", " "))
    needs = [as_words(need) for need in rule["needs"]]
    if not all(need.search(rest) for need in needs):
        return None
    for need in needs:
        rest = need.sub(" ", rest)
    spare = {*phrases()["settings"]["fillers"].split(), *rule["extra"].split(), *idle}
    words = _WORD.findall(rest)
    if key == "assumed_order":
        spare -= {"size", "time", "last"}
        return _order([word for word in words if word not in spare], only="only" in words)
    return _amount(key, [word for word in words if word not in spare])


def _says(phrase: str, text: str, idle: frozenset[str]) -> bool:
    rest, found = as_words(phrase).subn(" ", text, count=1)
    return bool(found) and idle.issuperset(_WORD.findall(rest))


def read_setting(text: str, idle: frozenset[str] = frozenset()) -> Setting | None:
    """The house rule that the text sets, if it has no other words but fillers and `idle` ones."""
    for key, rule in _settings().items():
        if "lifted" in rule and _says(rule["lifted"], text, idle):
            return Setting(key, None)
        if "emptied" in rule and _says(rule["emptied"], text, idle):
            return Setting(key, [])
        if (value := _value(key, rule, text, idle)) is not None:
            return Setting(key, value)
    return None
