"""What a spell's words say besides its category: kind of control, threat and side effect."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

from adjudicator.language.meaning.names import Name
from adjudicator.language.meaning.terms import Term
from adjudicator.language.roles import MAGIC_ROLES
from adjudicator.language.vocabulary import as_threat
from adjudicator.rules.tracks import Category, ControlKind

# The kind that a word suggests when no word names one.
_KIND_OF_ROLE: dict[str, ControlKind] = {
    "breaker": "dispel",
    "magic": "dispel",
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
_UNDOERS = frozenset({"breaker", "weakener", "remover", "drain", "harm", "menace"})
# The roles that best name each category's effect, then those that will do.
_EFFECT_ROLES: dict[Category, tuple[set[str], set[str]]] = {
    "damage": ({"missile", "calamity", "weapon"}, {"harm", "drain", "breaker"}),
    "ward": ({"ward", "cover", "wall"}, {"sturdy", "stopper"}),
    "summon": ({"creature", "servant", "swarm", "dead"}, {"object", "weapon", "folk"}),
    "control": ({"command", "control", "weakener"}, {"scenery", "action", "condition"}),
    "healing": ({"healing", "mender"}, {"remover", "soothing"}),
}
_KIND_VOTES = {
    "command": 3.0,
    "control": 3.0,
    "condition": 3.0,
    "weakener": 3.0,
    "action": 2.0,
    "scenery": 1.5,
}
_GUARDS = frozenset({"ward", "stopper", "sturdy"})
# Built or worn, so that the word before may be what it is made of: Ice Armor, Blade Barrier.
_BUILT = frozenset({"shield", "armor", "armour", "barrier", "mail", "plate", "aegis", "bulwark"})
_WORN = _GUARDS | {"cover", "wall"}
_RESISTANCES = frozenset({"proof", "immunity", "resistance", "resistant", "repellent"})
_NEVER_STUFF = frozenset({"spell", "heat", "bullet", "buckshot"})
_BUILDING_STUFF = (MAGIC_ROLES - {"poison"}) | {"creature", "weapon", "calamity", "dead"}


def control_kind(name: Name | None, description: list[Term]) -> ControlKind:
    """The kind with most votes. A name's verb or head, and a description's start, count most."""
    votes: dict[ControlKind, float] = {"shape": 0.1}
    ranked = []
    if name:
        verb, body = name.verb, name.body[::-1]
        # Travel Form is a form, but Detect Illusion detects.
        leads = verb and body[0].base not in ("form", "shape", "sight", "step")
        ranked = [*(name.body[:1] + body[:-1] if leads else body), *reversed(name.tail)]
    for terms, say in ((ranked, 1.0), (description, 1.1)):
        for term in terms:
            if term.kind:
                votes[term.kind] = votes.get(term.kind, 0) + say * _KIND_VOTES.get(term.role, 1)
                say *= 0.6
            elif kind := _KIND_OF_ROLE.get(term.role):
                votes[kind] = votes.get(kind, 0) + say / 4
    best = max(votes, key=votes.__getitem__)
    if name and name.verb and name.verb.role in _UNDOERS and name.body[-1].role in ("magic", "ward"):
        return "dispel"
    # Control Fire shapes it, but Control Person is done to a mind.
    if best == "shape" and name and name.verb and name.body[-1].role in ("folk", "creature", "dead"):
        return "mind"
    return best


def words_of_narration(terms: list[Term], category: Category) -> tuple[Term | None, Term | None]:
    """A magic word and an effect word for a spell with no name: "a mare made of thunderclouds"."""
    magic = next((term for term in terms if term.role in MAGIC_ROLES and "magical" not in term.tags), None)
    for roles in _EFFECT_ROLES[category]:
        if effect := next((term for term in terms if term.role in roles), None):
            return magic, effect
    return magic, None


def threat_in(name: Name) -> str | None:
    """What a ward's name says it is against, as opposed to what it is made of."""
    body, link, tail, lists, verb = name
    if link == "against" or (link == "to" and body[-1].role in _GUARDS):
        return " and ".join(as_threat(term.text) for term in tail) if lists else _phrase(tail)
    if len(body) + len(tail) < 2:
        return None
    if body[0].base == "anti-magic":
        return "magic"
    for before, term in pairwise(body):
        if term.base in _RESISTANCES and before.role not in _GUARDS and not before.owner:
            return as_threat(before.text)
    repels = verb is not None and verb.role in ("ward", "stopper") and verb.base not in _BUILT
    built = not repels and any(term.base in _BUILT or term.role in ("cover", "wall", "body") for term in body)
    for term in body + tail:
        is_noun = term.text == term.base or not term.text.endswith(("ing", "ed", "y", "ful", "ic"))
        is_stuff = built and term.role in _BUILDING_STUFF and term.base not in _NEVER_STUFF
        is_threat = "threat" in term.tags or (term.role == "weapon" and body[-1].base == "ward")
        if is_threat and is_noun and not term.owner and not is_stuff:
            return as_threat(term.text)
    return _phrase(body[1:]) if verb and verb.role == "stopper" and body[-1].role not in _WORN else None


def _phrase(terms: list[Term]) -> str:
    *before, last = terms
    return " ".join([*(term.text for term in before), as_threat(last.text)])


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
