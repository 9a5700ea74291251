"""Sentences that set a house rule, read by the words that they hold in any order."""

import re
from typing import Any, NamedTuple

from adjudicator.language.numbers import NUMBER_WORDS
from adjudicator.language.rulings.phrases import as_words, named_by, pattern, phrases
from adjudicator.rules.house import HouseRules, name_key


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
    tracks = [track for word in words if (track := named_by("tracks", word))]
    if not tracks or len(tracks) < len(words):
        return None
    rest = () if only else HouseRules.model_fields["assumed_order"].default
    return list(dict.fromkeys((*tracks, *rest)))


def _amount(key: str, words: list[str]) -> int | str | None:
    if len(words) != 1:
        return None
    if key == "gunpowder":
        return f"d{die[1]}" if (die := re.fullmatch(r"d?(\d+)", words[0])) else None
    return int(words[0]) if words[0].isdecimal() else NUMBER_WORDS.get(words[0])


def _value(key: str, rule: dict[str, Any], text: str) -> int | str | list[str] | None:
    # Parted from its unit, as in "10s".
    rest = re.sub(r"(?<=\d)(?=[a-z])", " ", text.replace("_", " "))
    needs = [as_words(need) for need in rule["needs"]]
    if not all(need.search(rest) for need in needs):
        return None
    for need in needs:
        rest = need.sub(" ", rest)
    spare = {*phrases()["settings"]["fillers"].split(), *rule["extra"].split()}
    words = re.findall(r"-?\d+(?:\.\d+)?|\w+", rest)
    if key == "assumed_order":
        spare.remove("size")
        return _order([word for word in words if word not in spare], only="only" in words)
    return _amount(key, [word for word in words if word not in spare])


def read_setting(text: str) -> Setting | None:
    for key, rule in _settings().items():
        if "lifted" in rule and pattern(rule["lifted"]).fullmatch(text):
            return Setting(key, None)
        if "emptied" in rule and pattern(rule["emptied"]).fullmatch(text):
            return Setting(key, [])
        if (value := _value(key, rule, text)) is not None:
            return Setting(key, value)
    return None
