"""The rules in rulebook.toml, as plain tuples: commands that only show them start without pydantic."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple


class Rule(NamedTuple):
    id: str
    chapter: str
    source: Literal["book", "house"]
    title: str
    text: str


@cache
def rulebook() -> Mapping[str, Rule]:
    """Every rule by its id, in reading order."""
    chapters = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    rules = {}
    for chapter, entries in chapters.items():
        for rule_id, entry in entries.items():
            source: Literal["book", "house"] = "book" if "book" in entry else "house"
            rules[rule_id] = Rule(rule_id, chapter, source, entry["title"], entry[source])
    return rules
