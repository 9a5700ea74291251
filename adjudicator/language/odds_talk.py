"""The words that `adjudicator odds` takes in place of options: "3 pushes on a d10 at +1d"."""

import re

from adjudicator.errors import AdjudicatorError
from adjudicator.language.numbers import NUMBER_WORDS

_DIE = r"1?d\d+"
# In order: what has a noun is taken before a bare die or number.
_OPTIONS = (
    ("modifier", r"([-+−–]\dd?)"),
    ("ward", rf"({_DIE}) ward|ward (?:of )?({_DIE})"),
    ("damage", rf"({_DIE}) (?:damage|dmg)|(?:damage|dmg) ({_DIE})"),
    ("hp", r"(\d+) ?hp|hp (\d+)"),
    ("hits", r"(\d+) hits?|hits (\d+)"),
    ("gunpowder", f"({_DIE})"),
    ("pushes", r"x?(\d+)[x+]?"),
)
_FILLER = re.compile(r"a|an|against|and|at|for|gunpowder|least|of|on|push|pushes|vs|with")
_LONGEST = 200


def _read(text: str) -> tuple[list[str], list[str]]:
    words = re.findall(r"[^\s,?]+", text.lower())
    rest = " ".join(str(NUMBER_WORDS.get(word, word)) for word in words)
    options = []
    for name, pattern in _OPTIONS:
        if len(rest) <= _LONGEST and (found := re.search(rf"(?<!\S)(?:{pattern})(?!\S)", rest)):
            options.append(f"--{name}={next(filter(None, found.groups()))}")
            rest = rest[: found.start()] + rest[found.end() :]
    return options, [word for word in rest.split() if not _FILLER.fullmatch(word)]


def unread_words(text: str) -> list[str]:
    return _read(text)[1]


def odds_options(text: str) -> list[str]:
    """The options that say the same. Any word left over is an error, so that none is dropped."""
    options, left = _read(text)
    if left:
        raise AdjudicatorError(
            f'"{left[0][:40]}" is not understood. Try "odds 3 pushes on d10", "odds d8 ward" or '
            '"odds d6 damage, 5 HP". A spell\'s own chance is in its stat block.'
        )
    return options
