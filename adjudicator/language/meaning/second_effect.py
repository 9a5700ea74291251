"""A description that does two things: "burns him and heals me"."""

from collections.abc import Iterator
from typing import NamedTuple

from adjudicator.language.meaning.descriptions import EFFECT_OF_ROLE, SENTENCE_ENDS
from adjudicator.language.meaning.terms import OBJECT_WORDS, Term
from adjudicator.rules.tracks import Category

_EFFECT_VERBS: dict[str, Category] = {**EFFECT_OF_ROLE, "command": "control"}
# Verbs whose effect depends on what follows: the effect, and the roles that must follow.
_EFFECTS_ON: dict[str, tuple[Category, frozenset[str]]] = {
    "drain": ("damage", frozenset({"life", "soothing", "healing", "body"})),
    "mender": ("healing", frozenset({"wound", "life", "soothing", "healing", "body"})),
    "stopper": ("ward", frozenset({"lead", "missile", "weapon", "element"})),
    "summon": ("summon", frozenset({"creature", "servant", "swarm", "dead", "object"})),
    "maker": ("summon", frozenset({"creature", "servant", "swarm", "dead"})),
}
_JOINS = SENTENCE_ENDS | {"and", ",", "then", "plus", "also", "while", "but", "&", "+"}
_ADDITIONS = frozenset({"also", "plus"})
_SUBJECTS = frozenset({"it", "i", "you", "this", "spell", "will", "magically", "even", "which"})
_FRIENDS = frozenset({"me", "myself", "us", "you", "yourself", "ally", "friend", "partner", "caster"})
_VICTIMS = frozenset({"folk", "creature", "servant", "dead", "body"})
_PEOPLE = frozenset({"him", "her", "them", "it", "target", "everyone", "everything", "whoever"})
_LONGEST_QUOTE = 6


class Effect(NamedTuple):
    """A clause that opens with a verb of one category."""

    category: Category
    start: int
    clause: list[Term]
    added: bool
    """Brought in by "also" or "plus"."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(term.text for term in self.clause[:_LONGEST_QUOTE] if term.text[0].isalnum())


def _category_of(clause: list[Term]) -> Category | None:
    verb, *rest = clause
    if verb.base in ("deal", "does", "do") and rest and rest[0].text != "no":
        return "damage" if any(term.base == "damage" for term in rest[:3]) else None
    if verb.role in _EFFECTS_ON:
        category, roles = _EFFECTS_ON[verb.role]
        return category if any(term.role in roles for term in rest[:4]) else None
    # "I scratch a circle in the dirt" hurts nobody.
    if verb.role == "harm" and not any(term.role in _VICTIMS or term.text in _PEOPLE for term in rest[:3]):
        return None
    # Without an object it may be a noun: "attack and damage rolls".
    has_object = rest and (
        rest[0].text in OBJECT_WORDS or rest[0].text[0].isdigit() or rest[0].role == "folk"
    )
    is_whole = " " in verb.text and verb.role == "healing"
    return _EFFECT_VERBS.get(verb.role) if has_object or is_whole else None


def _effects(terms: list[Term]) -> Iterator[Effect]:
    joins = [at for at, term in enumerate(terms) if term.text in _JOINS]
    added = False
    for before, end in zip([-1, *joins], [*joins, len(terms)], strict=True):
        added = (added and terms[before - 1].text in _JOINS) or terms[before].text in _ADDITIONS
        start = before + 1
        while start < end and terms[start].text in _SUBJECTS:
            start += 1
        if start < end and (category := _category_of(terms[start:end])):
            yield Effect(category, start, terms[start:end], added)


def _stands_apart(first: Effect, later: Effect) -> bool:
    """Blinding whoever is burned is a side effect, and a summoned wolf's bite is part of the wolf."""
    if later.category == first.category:
        return False
    if later.added or not _FRIENDS.isdisjoint(term.base for term in later.clause[1:3]):
        return later.added or first.category != "summon" or later.category == "healing"
    return "control" not in (first.category, later.category) and first.category != "summon"


def second_effect(terms: list[Term]) -> Effect | None:
    """The first clause that does a different job from the opening one."""
    effects = _effects(terms)
    first = next(effects, None)
    return first and next((later for later in effects if _stands_apart(first, later)), None)
