"""The name of a newcomer. Nobody knows it yet, so it is whatever the cues around it leave."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue

TALK = (
    "article", "separator", "mark", "add", "new", "random", "named", "me", "party", "is", "arrive", "more",
)  # fmt: skip
_LEAD_IN = (
    *TALK, "filler", "wizard", "foe", "foes", "copies", "then", "of", "and", "for", "pronoun", "roll",
    "spellwork",
)  # fmt: skip
_NEVER_IN_A_NAME = ("separator", "hit_points", "hp", "sides", "modifier", "amount")
_AFTER_A_NAME = (
    "with", "is", "arrive", "far", "each", "at", "to", "by", "wizard", "random", "move", "article",
)  # fmt: skip
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "st", "no", "jr", "sr"})
_ALSO_NAMES = frozenset({"will", "em", "ole"})
_EPITHETS = frozenset({"old", "big", "little", "dirty"})


def as_name(typed: str) -> str:
    name = " ".join(typed.split()).strip("*_\"'“”‘’`#")
    return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), name) if name.islower() else name


def singular(name: str) -> str:
    head, of, tail = name.partition(" of ")
    for plural, one in (("ies", "y"), ("lves", "lf"), ("ieves", "ief"), ("men", "man"), ("sses", "ss")):
        if head.endswith(plural) and not head.endswith(("mbies", "xies", "wnies", "iries")):
            return head.removesuffix(plural) + one + of + tail
    return re.sub(r"(?<=ch|sh)es$|(?<=x)es$|(?<![su])s$", "", head) + of + tail


def _opens_name(clause: Clause, cue: Cue) -> bool:
    """Names such as "Old Tom" and "The Foreman" start with words that are otherwise only talk."""
    following = clause.beside(cue, 1, ())
    if cue.word == "the":
        return clause.text[cue.start].isupper() and clause.is_capital(following)
    if cue.word in _EPITHETS:
        return following.has("plain") or clause.is_capital(following)
    if cue.has(*_LEAD_IN):
        return clause.is_capital(cue) and not cue.has(*TALK, "wizard", "foe", "foes")
    return not cue.has(*_NEVER_IN_A_NAME)


def _goes_on(clause: Clause, name: Sequence[Cue], cue: Cue) -> bool:
    last, following = name[-1], clause.beside(cue, 1, ())
    if cue.has("dash") and last.end == cue.start and following.start == cue.end:
        return True
    if cue.word == "." and (last.word in _TITLES or (len(last.word) == 1 and last.has("plain"))):
        return True
    if cue.used or cue.has(*_NEVER_IN_A_NAME) or "\n" in clause.text[last.end : cue.start]:
        return False
    if clause.is_capital(cue) or cue.has("number", "number_sign"):
        return True
    if cue.word in ("of", "the"):
        return clause.is_capital(following) or following.has("plain", "article")
    # "Ash coyote" is one name, but in "Ash Coyotes come howling" the capitals have stopped.
    capitals = sum(clause.text[part.start].isupper() for part in name)
    finished = capitals > 1 or (capitals == 1 and last.word.endswith("s"))
    return not (finished or cue.has(*_AFTER_A_NAME) or cue.word in ("as", "who"))


def name_in(clause: Clause, cues: Sequence[Cue]) -> list[Cue]:
    """The first run of capitalised words or, with none, the first run that is not talk."""
    starts = [cue for cue in cues if not cue.used and _opens_name(clause, cue)]
    # With nothing better, a word of talk is the name: "new wizard will".
    starts = starts or [cue for cue in cues if cue.word in _ALSO_NAMES]
    if not starts:
        return []
    leads = starts[0] is clause.cues[0] and starts[0].has("plain", "article", "filler", "name", "number")
    capitals = [cue for cue in starts if clause.is_capital(cue)]
    first = starts[0] if not capitals or (leads and _heads_name(clause, starts[0])) else capitals[0]
    name: list[Cue] = []
    for cue in dropwhile(lambda cue: cue is not first, cues):
        if name and not _goes_on(clause, name, cue):
            break
        name.append(cue)
    return name


def _heads_name(clause: Clause, opener: Cue) -> bool:
    """Whether the sentence's first word is a name's, as in "Doc Reyes rides in" and not "Suddenly, Doc"."""
    following = clause.beside(opener, 1, ())
    announced = any(cue.has("add", "new") for cue in clause.after(opener)[:2])
    return not opener.word.endswith("ly") and not (announced and not following.has("is"))
