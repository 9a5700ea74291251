"""The wording of a description, as pairs of neighbours: "no mark", "safe from", "off you"."""

from functools import lru_cache
from itertools import pairwise

from adjudicator.language.meaning.descriptions import IDLE_ROLES, NEGATIONS, PARTIES, fading_shares
from adjudicator.language.meaning.terms import Term
from adjudicator.language.vocabulary import WORD_CACHE

_DENIALS = NEGATIONS | {"nobody", "none", "unable", "fail", "fails"}
_STOP = (".", ".", ".")
# A word that matters is paired with so many of those that follow it in its sentence.
_REACH = 3
# A page of rules has said what it does by then.
_MOST_TERMS = 150


@lru_cache(WORD_CACHE)
def _views(term: Term) -> tuple[str, str, str]:
    """A term at three distances: its word, its role, and its family if it matters."""
    text = term.text
    if text in _DENIALS:
        return "NEG", "NEG", "NEG"
    if text[-1:].isdigit():
        return ("DICE", "DICE", "DICE") if "d" in text else ("NUM", "NUM", "")
    if term.role == "mark":
        return _STOP if text in ".!?;" else (",", ",", "")
    family = "" if term.role in IDLE_ROLES else term.family + "!" * ("threat" in term.tags)
    role = term.base if term.family == "grammar" else term.role
    return term.word, role, PARTIES.get(term.base, family)


def pairs_in(terms: list[Term], source: str) -> tuple[list[str], list[float]]:
    """The names of the features, and what each counts for."""
    words, roles, families = zip(_STOP, *map(_views, terms[:_MOST_TERMS]), _STOP, strict=True)
    names = [f"{source}:words:{left}+{right}" for left, right in pairwise(words)]
    shares = fading_shares(len(names))
    # The run of small words tells narration from talk, but says little of the category.
    if source == "talk":
        names += [f"talk:roles:{left}+{right}" for left, right in pairwise(roles)]
        shares = shares * 2
    telling = list(filter(None, families))
    near: dict[str, float] = {}
    for at, share in enumerate(fading_shares(len(telling))):
        left = telling[at]
        for right in telling[at + 1 : at + 1 + _REACH] if left != "." else ():
            if right == ".":
                break
            near.setdefault(f"{source}:near:{left}+{right}", share)
    return [*names, *near], [*shares, *near.values()]
