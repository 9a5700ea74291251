"""A description that does two things: "burns him and heals me"."""

from collections.abc import Iterator

from adjudicator.language.meaning.descriptions import CONDITIONS, NEGATIONS, SENTENCE_ENDS
from adjudicator.language.meaning.terms import Term
from adjudicator.rules.tracks import Category

_EFFECT_VERBS: dict[str, Category] = {
    "harm": "damage",
    "drain": "damage",
    "ward": "ward",
    "summon": "summon",
    "healing": "healing",
    "mender": "healing",
    "command": "control",
}
_JOINS = SENTENCE_ENDS | {"and", ",", "then", "plus", "also", "while", "but", "&", "+"}
_ADDITIONS = frozenset({"also", "plus"})
_RELATIVES = frozenset({"that", "which", "who", "to"})
_SUBJECTS = frozenset({"it", "i", "you", "the", "this", "spell", "will", "magically", "even"})
_FRIENDS = frozenset({"me", "myself", "us", "yourself", "ally", "friend", "partner", "caster"})
_LONGEST_QUOTE = 6


def _clauses(terms: list[Term]) -> Iterator[tuple[bool, list[Term]]]:
    """Each clause from its verb on, and whether it is brought in by "also"."""
    added = False
    clause: list[Term] = []
    for term in terms:
        if term.text in _JOINS:
            if clause:
                yield added, clause
                added, clause = False, []
            added |= term.text in _ADDITIONS
        elif clause or term.text not in _SUBJECTS:
            clause.append(term)
    if clause:
        yield added, clause


def _effect_of(clause: list[Term]) -> Category | None:
    verb, *rest = clause
    if not rest or not (NEGATIONS | CONDITIONS).isdisjoint(term.text for term in clause[:2]):
        return None
    if verb.base in ("deal", "does", "do") and any(term.base == "damage" for term in rest):
        return "damage"
    if verb.role in ("mender", "drain") and not any(
        term.role in ("wound", "body", "soothing", "healing") for term in rest
    ):
        return None
    return _EFFECT_VERBS.get(verb.role)


def second_effect(terms: list[Term], main: Category) -> tuple[Category, tuple[str, ...]] | None:
    """A clause of its own whose verb belongs to another category, with its words."""
    if _JOINS.isdisjoint([term.text for term in terms[:-1]]):
        return None
    clauses = list(_clauses(terms))
    for at, (added, clause) in enumerate(clauses):
        effect = _effect_of(clause)
        # Knocking down the one who is burned is a side effect, not a second spell.
        lesser = effect == "control" and _FRIENDS.isdisjoint(term.base for term in clause)
        if effect and effect != main and (added or not lesser) and len(clauses) > 1:
            if at or any(_effect_of(other) == main for _, other in clauses[1:]):
                words = [term.text for term in clause[:_LONGEST_QUOTE] if term.text[0].isalnum()]
                return effect, tuple(words)
        # What a summoned thing goes on to do is part of the summons.
        if main == "summon" and not _RELATIVES.isdisjoint(term.text for term in clause):
            break
    return None
