"""What a spell's words say besides its category: kind of control, threat and side effect."""

from functools import cache
from importlib.resources import files

from adjudicator.language.meaning.names import Name
from adjudicator.language.meaning.terms import Term
from adjudicator.language.roles import MAGIC_ROLES
from adjudicator.language.vocabulary import as_threat
from adjudicator.rules.tracks import Category, ControlKind

# The kind that a word suggests when no word names one.
_KIND_OF_ROLE: dict[str, ControlKind] = {
    "breaker": "dispel",
    "magic": "dispel",
    "remover": "dispel",
    "drain": "transform",
    "disease": "transform",
    "body": "transform",
    "creature": "transform",
    "stopper": "bind",
    "folk": "mind",
    "weapon": "enhance",
    "holy": "enhance",
    "soothing": "enhance",
    "healing": "enhance",
    "sturdy": "enhance",
    "ward": "enhance",
    "conjured": "illusion",
    "cover": "illusion",
}
_KIND_VOTES = {"command": 3.0, "control": 3.0, "condition": 3.0, "hint": 1.0}
_GUARDS = frozenset({"ward", "stopper", "sturdy"})
# Built or worn, so that the word before may be what it is made of: Ice Armor, Blade Barrier.
_BUILT = frozenset({"shield", "armor", "armour", "barrier", "mail", "plate", "aegis", "bulwark"})
_BUILDING_STUFF = (MAGIC_ROLES - {"poison"}) | {"creature", "weapon", "calamity", "dead"}


def control_kind(name: Name | None, description: list[Term]) -> ControlKind:
    """The kind with most votes. A name's verb or head, and a description's start, count most."""
    votes: dict[ControlKind, float] = {"shape": 0.1}
    ranked = []
    if name:
        verb = name.verb
        ranked = [*([verb] if verb else []), *reversed(name.body), *reversed(name.tail)]
    for terms, say in ((ranked, 1.0), (description, 1.1)):
        for term in terms:
            if term.kind:
                votes[term.kind] = votes.get(term.kind, 0) + say * _KIND_VOTES.get(term.role, 1)
                say *= 0.6
            elif kind := _KIND_OF_ROLE.get(term.role):
                votes[kind] = votes.get(kind, 0) + say / 4
    best = max(votes, key=votes.__getitem__)
    # Control Fire shapes it, but Control Person is done to a mind.
    if best == "shape" and name and name.verb and name.body[-1].role in ("folk", "creature", "dead"):
        return "mind"
    return best


def threat_in(name: Name) -> str | None:
    """What a ward's name says it is against, as opposed to what it is made of."""
    body, link, tail = name
    if link == "against" or (link == "to" and body[-1].role in _GUARDS):
        return " and ".join(_named(tail)) if len(tail) == 2 and _both_threats(tail) else _phrase(tail)
    verb = name.verb
    if verb and verb.role in ("ward", "stopper") and verb.base not in _BUILT:
        objects = body[1:]
        if verb.role == "stopper" or "threat" in objects[-1].tags:
            return _phrase(objects) if objects[-1].role not in _GUARDS else None
    built = body[-1].base in _BUILT or body[-1].role in ("cover", "wall", "body")
    for term in reversed(body + tail):
        if "threat" in term.tags and not term.owner and not (built and term.role in _BUILDING_STUFF):
            return as_threat(term.text) if len(body + tail) > 1 else None
    return None


def _both_threats(terms: list[Term]) -> bool:
    return all("threat" in term.tags for term in terms) and terms[0].role == terms[1].role


def _named(terms: list[Term]) -> list[str]:
    return [as_threat(term.text) for term in terms]


def _phrase(terms: list[Term]) -> str:
    return " ".join([*(term.text for term in terms[:-1]), *_named(terms[-1:])])


@cache
def _side_effects() -> dict[str, list[str]]:
    text = (files("adjudicator.lexicon") / "side_effects.txt").read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in text.splitlines() if line and line[0] != "#"]
    return {word: effects for words, *effects in rows for word in words.split()}


def side_effect(magic_word: Term | None, category: Category) -> str | None:
    """The state that the magic word suggests for the spell's target."""
    if not magic_word:
        return None
    effects = _side_effects().get(magic_word.text) or _side_effects().get(magic_word.base)
    return effects[category != "damage"] if effects else None
