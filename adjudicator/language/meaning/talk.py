"""Whether a sentence with no spell name in it describes a spell or is only table talk."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from adjudicator.language.meaning.terms import Term, terms_of
from adjudicator.language.roles import MAGIC_ROLES

_SHAPES = frozenset({"missile", "weapon", "creature", "servant", "wall", "cover", "ward", "calamity"})
_WILD_STUFF = frozenset({"element", "poison", "dark", "holy"})
_SOLID_STUFF = frozenset({"hard"})
_FORCES = frozenset({"harm", "missile", "maker", "drain", "command"})
_UNCANNY_KINDS = frozenset({"shape", "bind", "move", "transform"})
_REACH = 4


def _unusual(term: Term) -> bool:
    return "everyday" not in term.tags


def _names_magic(terms: list[Term]) -> bool:
    """I conjure a rowboat."""
    return any("magical" in term.tags for term in terms)


def _is_made_of_an_element(terms: list[Term]) -> bool:
    """A ball of fire, or a mare made of thunderclouds; but not a shot of whiskey."""
    for at, term in enumerate(terms):
        if term.text != "of" or not at:
            continue
        before = [term for term in terms[max(at - 3, 0) : at] if term.text != "out"]
        made = len(before) > 1 and before[-1].text in ("made", "woven", "formed", "spun", "built")
        for stuff in terms[at + 1 : at + 3]:
            if not before or (stuff.role not in MAGIC_ROLES and stuff.kind != "shape"):
                continue
            shape = before[-2 if made else -1]
            wild = stuff.role in _WILD_STUFF
            if shape.role in ("creature", "servant") and (made or wild or stuff.role == "material"):
                return True
            if wild and (made or shape.role in _SHAPES | {"vessel", "control"}):
                return True
            if shape.role in _SHAPES and _unusual(shape) and stuff.role not in _SOLID_STUFF:
                return True
    return False


def _wields_an_element(terms: list[Term]) -> bool:
    """I call down lightning, or flames burst from my hands."""
    content = [term for term in terms if term.role not in ("filler", "link") and term.text != "down"]
    for first, second in pairwise(content):
        if second.role in _WILD_STUFF and first.role in _FORCES and (_unusual(first) or _unusual(second)):
            return True
        if first.role in _WILD_STUFF and _unusual(first) and second.role in _FORCES | _SHAPES:
            return True
    return False


def _moves_the_lifeless(terms: list[Term]) -> bool:
    """Vines grab his legs, or I make the rocks float."""
    return any(
        first.role in ("material", "hard")
        and second.role in ("command", "harm", "maker")
        and (second.role != "command" or second.kind in _UNCANNY_KINDS)
        and not second.text.endswith("ed")
        for first, second in pairwise(terms)
    )


def _works_on_a_body(terms: list[Term]) -> bool:
    """I knit his wounds shut, turn him into a toad or read his mind."""
    for at, verb in enumerate(terms):
        later = terms[at + 1 : at + 1 + _REACH]
        if verb.role in ("mender", "healing", "remover"):
            found = any("affliction" in term.tags or term.base in ("bone", "flesh") for term in later)
        elif verb.base in ("turn-into", "turn-to", "become", "transform", "change"):
            found = any(term.role in MAGIC_ROLES or term.role == "creature" for term in later)
        elif verb.role in ("command", "drain"):
            found = any(term.base in ("mind", "thought", "soul", "life", "dead") for term in later)
            found &= verb.base not in ("change", "speak", "know")
        elif verb.base in ("raise", "whistle-up", "call-up"):
            found = any(term.role in ("dead", "creature") for term in later)
        else:
            found = verb.base == "put" and any(term.base == "to-sleep" for term in later)
        if found:
            return True
    return False


_SIGNS: tuple[Callable[[list[Term]], bool], ...] = (
    _names_magic,
    _is_made_of_an_element,
    _wields_an_element,
    _moves_the_lifeless,
    _works_on_a_body,
)


def describes_magic(words: Sequence[str]) -> bool:
    """Whether these lower-case tokens tell of a spell being worked."""
    terms = terms_of(words, {})
    return any(sign(terms) for sign in _SIGNS)
