"""The grammar of a spell's name: owner, leading verb, modifiers, head, and what follows "of"."""

from typing import NamedTuple

from adjudicator.language.meaning.clues import Clue
from adjudicator.language.meaning.terms import Term, as_doer
from adjudicator.language.roles import MAGIC_ROLES

VERB_ROLES = frozenset(
    {"harm", "breaker", "drain", "ward", "stopper", "summon", "maker"}
    | {"healing", "mender", "remover", "command", "action", "weakener", "thrower"}
)
_OBJECT_TAKERS = frozenset({"breaker", "drain", "stopper", "mender", "remover", "weakener"})
_WARD_WORKERS = frozenset({"breaker", "drain", "remover", "weakener", "harm", "maker", "summon"})
_ACTS = VERB_ROLES | {"menace", "sturdy", "soothing", "control", "hint", "scenery"}
_SILENT_ROLES = frozenset({"filler", "link", "mark"})
# Nouns that leave the work to the word before them: Healing Lesson, Lightning Trouble.
_EMPTY_ROLES = frozenset({"plain", "unknown", "place", "folk"})
_LINKS = {
    "of": "of",
    **dict.fromkeys(("from", "against", "vs", "versus"), "against"),
    **dict.fromkeys(("to", "into", "unto"), "to"),
    **dict.fromkeys(("with", "for", "upon", "on", "in", "through", "that", "at", "by"), "with"),
}
# Clues come from this many words at each end of a phrase, so long names cost no more.
_REACH = 4


class Name(NamedTuple):
    """Greater Wall of Blue Fire has the body [wall], the link "of" and the tail [blue, fire]."""

    body: list[Term]
    link: str
    tail: list[Term]
    lists: bool
    """The tail is a list: Protection from Fire and Ice."""
    verb: Term | None


def _leading_verb(body: list[Term]) -> Term | None:
    """The verb that opens Cure Wounds, but not the modifier that opens Burning Hands."""
    first, head = body[0], body[-1]
    if first.role not in VERB_ROLES or first.owner or len(body) == 1:
        return None
    if first.text.endswith(("ing", "ed", "ative", "ctive", "ion")):
        return None
    # Break Ward breaks one, but Rust Ward is a ward against rust. A guard may be a person.
    if head.role == "ward" and head.base != "guard":
        works_on_wards = first.role in _WARD_WORKERS or first.kind in ("dispel", "sense")
        return first if works_on_wards and not first.tags else None
    return first


def parse(terms: list[Term]) -> Name:
    """Split a name at its first preposition, and drop the words that say nothing."""
    body: list[Term] = []
    tail: list[Term] = []
    link, lists = "", False
    for term in terms:
        if term.role not in _SILENT_ROLES:
            (tail if link else body).append(term)
        elif body and not tail and term.text in _LINKS:
            link = _LINKS[term.text]
        elif tail and term.text in ("and", "or", "&", ","):
            lists = True
    body = body or terms[-1:]
    if body[0].role == "summon" and len(body) > 1 and body[-1].role in _ACTS:
        body = [*body[:-1], as_doer(body[-1])]
    return Name(body, link if tail else "", tail, lists, _leading_verb(body))


def clues_of(name: Name) -> list[Clue]:
    """Each term in its slot, and each pair of terms that bear on one another."""
    body, link = name.body, name.link
    head, verb = body[-1], name.verb
    if verb:
        slot = "object"
    elif link:
        slot = f"before-{link}"
    else:
        slot = "head" if len(body) > 1 else "alone"
    clues: list[Clue] = [(slot, head)]
    for term in body[-_REACH - 1 : -1]:
        if term is verb:
            continue
        if term.owner:
            clues.append(("owner", term))
        elif verb:
            clues += ("inner", term), ("acts-on", verb, term)
        else:
            clues += (_modifier_slot(term, head), term), ("modifies", term, head)
    if verb:
        clues += ("verb", verb), ("acts-on", verb, head)
    elif len(body) > 1 and _takes_an_object(head):
        # A Fever Breaker breaks fevers, and The Wound Closed is a closed wound.
        clues.append(("acts-on", head, body[-2]))
    return clues + _tail_clues(name, verb) if name.tail else clues


def _tail_clues(name: Name, verb: Term | None) -> list[Clue]:
    head, link, tail = name.body[-1], name.link, name.tail
    clues: list[Clue] = []
    for term in tail[-_REACH:]:
        slot = link if term is tail[-1] else f"{link}-modifier"
        clues.append(("owner" if term.owner else slot, term))
        if link == "of" and not verb:
            # Wall of Fire is a Fire Wall.
            clues.append(("modifies", term, head))
        elif term is tail[-1]:
            clues.append((link, verb or head, term))
    return clues


def _takes_an_object(head: Term) -> bool:
    return head.role in _OBJECT_TAKERS or (head.role in VERB_ROLES and head.text.endswith(("er", "ed")))


def _modifier_slot(term: Term, head: Term) -> str:
    if head.role in _EMPTY_ROLES:
        return "stand-in"
    return "participle" if term.text.endswith(("ing", "ed")) and term.role in _ACTS else "modifier"


def magic_and_effect(name: Name) -> tuple[Term | None, Term | None]:
    """The book's two words: what the spell is made of or works on, and what it does."""
    body, tail = name.body, name.tail
    if verb := name.verb:
        return _most_magical(body[1:] + tail, body[-1]), verb
    if tail:
        return _most_magical(tail, tail[-1]), body[-1]
    if len(body) > 1:
        return _most_magical(body[:-1], body[-2]), body[-1]
    return (body[0], None) if body[0].role in MAGIC_ROLES else (None, body[0])


def _most_magical(terms: list[Term], otherwise: Term) -> Term:
    for term in reversed(terms):
        if term.role in MAGIC_ROLES:
            return term
    return otherwise
