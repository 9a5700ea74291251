"""Drops another game's stat lines from a description, so that "M (a live coal)" is not read as fire."""

import re
from collections.abc import Sequence

_LABEL = "(?:casting time|range|radius|area|components?|materials?|duration|class(?:es)?|school|level) :"
_ASIDE = r"\( [^()]{,300}\)"
_VALUE = (
    rf"{_ASIDE}|[\d,/-]+|[vsm]|self|touch|sight|feet|foot|ft|bonus|action|reaction|ritual|none|special|unlimited"
    "|(?:mile|yard|meter|round|minute|hour|day|week|year)s?|concentration|up to|instantaneous|permanent"
    "|until dispelled|artificer|bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard"
)
_TRIGGER = f"which you take [^.:]{{,300}}?(?= [.] | {_LABEL})"
_SCHOOL = r"\w+(?:tion|ment|ancy|sion)"
_LEVEL = rf"(?:\d(?:st|nd|rd|th) (?:- )?level {_SCHOOL}|{_SCHOOL} cantrip) (?:{_ASIDE} )*"
# Such lines are often pasted as one, and then only their usual values show where the prose begins.
_STAT_LINE = re.compile(rf"(?<!\S)(?:{_LEVEL}|{_LABEL} (?:(?:{_TRIGGER}|{_VALUE}) )+)(?:[.\n] )*")


def without_stat_lines(tokens: Sequence[str]) -> Sequence[str]:
    if ":" not in tokens:
        return tokens
    return _STAT_LINE.sub("", " ".join(tokens) + " ").split(" ")[:-1]
