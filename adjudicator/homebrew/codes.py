"""Every code that a check can give. A code keeps its meaning from one release to the next."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from adjudicator.errors import AdjudicatorError

Severity = Literal["error", "warning", "note"]
_SEVERITIES: Mapping[str, Severity] = {"E": "error", "W": "warning", "N": "note"}


class Code(NamedTuple):
    code: str
    name: str
    explanation: str
    fix: str
    """What to suggest where the check has nothing more exact."""

    @property
    def severity(self) -> Severity:
        return _SEVERITIES[self.code[0]]


_CODES = (
    Code(
        "E101",
        "short-of-pushes",
        "The spell has more than its declared pushes pay for. Each step of die, duration or size costs one "
        "push, and so does each target after the first.",
        "Declare more pushes, or ask for less.",
    ),
    Code(
        "E102",
        "past-the-track",
        "A value lies past the end of its track. The die stops at one d12, the duration at next noon and "
        "the size at a mesa. No number of pushes buys more.",
        "Stop at the end of the track.",
    ),
    Code(
        "E103",
        "ward-too-broad",
        "A ward stops one named thing, so it cannot be against everything or against two things.",
        "Name one thing, and make a second ward for the other.",
    ),
    Code(
        "E104",
        "healing-limit",
        "Healing restores 1 to 5 HP, takes 1 to 5 rounds to cast and helps a wizard once a day.",
        "Heal at most 5 HP, once a day.",
    ),
    Code(
        "E105",
        "banned",
        "The GM has banned a spell of this name in the house rules.",
        "Drop the spell, or ask the GM to withdraw the ban.",
    ),
    Code(
        "E106",
        "over-the-cap",
        "The spell takes more pushes than the house rules allow on one cast.",
        "Ask for less.",
    ),
    Code(
        "E107",
        "impossible-roll",
        "The entry gives a roll that its die cannot show.",
        "Give the number of pushes instead of the rolls.",
    ),
    Code(
        "W201",
        "mismatch",
        "The description does one thing, and the name or the declared category says another.",
        "Make the name, the category and the description agree.",
    ),
    Code(
        "W202",
        "second-effect",
        "The description has two effects. Only one gets the die, so the other is free unless the GM objects.",
        "Split it into two spells, or have the GM price the second effect.",
    ),
    Code(
        "W203",
        "ward-against-nothing",
        "A ward is tested when its one named thing happens, and this ward names none.",
        "Add what it stops, such as “against bullets”.",
    ),
    Code(
        "W204",
        "unused-pushes",
        "The entry declares more pushes than its die, duration, targets and size use.",
        "Declare fewer pushes, or spend the rest.",
    ),
    Code(
        "W205",
        "duplicate",
        "An earlier spell has the same name, apart from case and punctuation.",
        "Remove or rename one of the two.",
    ),
    Code(
        "W206",
        "near-duplicate",
        "An earlier name differs only by spacing, word order, a plural or a slip of one letter. Two real "
        "words are never taken for each other: Rust Ward is not Dust Ward.",
        "Remove one if they are the same spell, or set the names further apart.",
    ),
    Code(
        "W207",
        "unclear",
        "The spell cannot be priced until a question is answered, such as how many the whole party is.",
        "Put the answer in the entry.",
    ),
    Code(
        "N301",
        "doubtful-category",
        "The words fit two categories. The spell is priced by the likelier one.",
        "Declare the category.",
    ),
    Code(
        "N302",
        "out-of-reach",
        "A wizard with d10 Gunpowder makes this many pushes on fewer than one cast in ten.",
        "Ask for less, or keep it as a spell for a lucky day.",
    ),
    Code(
        "N303",
        "other-game",
        "The entry uses mechanics of another game, such as saving throws or slots. They are not priced.",
        "Restate it with a die, duration, targets and size, or a test of one of the four stats.",
    ),
    Code(
        "N304",
        "unpriced",
        "Some words of the entry were not understood, so they cost nothing and do nothing.",
        "Reword it, as in “d8”, “10 minutes”, “3 targets” or “wagon-sized”.",
    ),
    Code(
        "N305",
        "rounded",
        "A value lies between two steps of its track, and is priced as the higher one.",
        "Write the step itself, since it costs the same.",
    ),
)
CODES: Mapping[str, Code] = {code.name: code for code in _CODES}


def codes_for(selectors: Iterable[str]) -> list[Code]:
    """The codes that these stand for: each is a code or its start, a name or a severity."""
    wanted = [word for selector in selectors for word in re.split(r"[,\s]+", selector.lower()) if word]
    for word in wanted:
        if not any(_is_meant(code, word) for code in _CODES):
            raise AdjudicatorError(f"There is no code {word!r}. See `adjudicator check --explain all`.")
    return [code for code in _CODES if any(_is_meant(code, word) for word in wanted)]


def _is_meant(code: Code, word: str) -> bool:
    return code.code.lower().startswith(word) or word in (
        "all",
        code.name,
        code.severity,
        f"{code.severity}s",
    )
