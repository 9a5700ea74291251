"""Which part of a description says what the spell does, and which only aims, prices or adorns it."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from adjudicator.language.meaning.names import VERB_ROLES
from adjudicator.language.meaning.terms import Term
from adjudicator.rules.tracks import Category

SENTENCE_ENDS = frozenset(".!?;")
CLAUSE_ENDS = SENTENCE_ENDS | {",", ":", "(", ")", "but", "just", "only", "then"}
DENIALS = frozenset(
    {"not", "no", "never", "nothing", "without", "neither", "nor", "despite", "instead of"}
    | {"rather than", "doesn't", "don't", "won't", "isn't", "ain't", "didn't", "wasn't", "aren't"}
    | {"doesnt", "dont", "isnt", "aint", "wont", "can't", "cannot", "cant"}
)
EFFECT_OF_ROLE: dict[str, Category] = {
    "harm": "damage",
    "ward": "ward",
    "summon": "summon",
    "healing": "healing",
}
_DENIAL_REACH = 8
_CONTRASTS, _CONTRAST_REACH = frozenset({"actually", "despite", "ironically", "misnomer", "secretly"}), 4
_DOES_NOT = frozenset({"doesn't", "doesnt", "isn't", "isnt", "ain't"})
_GOVERNING_ROLES = VERB_ROLES | {"missile", "sturdy", "control"}
_IDLE_ROLES = frozenset({"filler", "link", "mark", "plain", "unknown", "place", "folk"})
_ASIDE_OPENERS = frozenset(
    {"at", "on", "onto", "for", "with", "from", "behind", "by", "over", "near", "toward", "towards"}
    | {"as", "like", "before", "because", "since", "aimed", "right", "big", "then"}
)
_ASIDE_CLOSERS = SENTENCE_ENDS | {",", ":", "to", "so", "which", "it", "i", "you", "your"}
_GESTURES = frozenset(
    {"scratch", "trace", "snap", "clap", "stomp", "tip", "wave", "point", "flick", "mutter", "tap", "wink"}
)
_SCRAP = 3

_PUSH_WORDS = frozenset({"push", "pushes", "pushed", "pushing", "pushin", "pushin'"})
_COUNTS = frozenset(
    {"it", "once", "twice", "thrice", "one", "two", "three", "four", "five", "six", "times", "on"}
)
_DICE = frozenset({"d4", "d6", "d8", "d10", "d12", "on", "for", "into"})
_TRACK_WORDS = frozenset({"damage", "dmg", "duration", "size", "targets", "die", "effect", "hp"})


def without_push_talk(tokens: Sequence[str]) -> list[str]:
    """Drop "push it twice" and "d8 damage", which price a spell and do not describe it."""
    if _PUSH_WORDS.isdisjoint(tokens) and _DICE.isdisjoint(tokens):
        return list(tokens)
    return [
        token
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False)
        if not (token in _TRACK_WORDS and before in _DICE)
        and not (token in _PUSH_WORDS and (_is_count(before) or _is_count(after) or after in ".,"))
    ]


def _is_count(token: str) -> bool:
    return token in _COUNTS or token.lstrip("x").isdigit()


def after_aside(terms: list[Term]) -> list[Term]:
    """What follows a name, less any "at the guard by the door", which aims a spell and no more."""
    if terms and terms[0].text in _ASIDE_OPENERS:
        terms = list(dropwhile(lambda term: term.text not in _ASIDE_CLOSERS, terms))
    return terms if says_something(terms) else []


def has_effect(terms: Sequence[Term]) -> bool:
    return not _GOVERNING_ROLES.isdisjoint(term.role for term in terms)


def is_scrap(terms: list[Term]) -> bool:
    """A stray noun or two after a name, such as "bones", which hardly describes anything."""
    return len(terms) <= _SCRAP and not has_effect(terms)


def after_gesture(terms: list[Term]) -> list[Term]:
    """In "I scratch a circle in the dirt and conjure a mule", the scratching is only for show."""
    if len(terms) > 1 and terms[0].text == "i" and terms[1].base in _GESTURES:
        rest = list(dropwhile(lambda term: term.text != "and", terms))[1:]
        if has_effect(rest):
            return rest
    return terms


def denied_at_once(terms: Sequence[Term]) -> Category | None:
    """What a description opens by ruling out: "doesn't heal", "it is not a shield"."""
    opening = takewhile(lambda term: term.text not in CLAUSE_ENDS, terms[:_DENIAL_REACH])
    denied = dropwhile(lambda term: term.text not in DENIALS, opening)
    return next((EFFECT_OF_ROLE[term.role] for term in denied if term.role in EFFECT_OF_ROLE), None)


def belies_name(terms: Sequence[Term]) -> bool:
    """Whether it opens by warning that the name misleads: "actually burns", "doesn't tickle, it burns"."""
    said = [term.text for term in terms[:_DENIAL_REACH]]
    opening = said[:_CONTRAST_REACH]
    if not _DOES_NOT.isdisjoint(opening) and (",", "it") in pairwise(said):
        return has_effect(terms[said.index(",") :])
    return (not _CONTRASTS.isdisjoint(opening) or ("but", "really") in pairwise(opening)) and has_effect(
        terms
    )


def says_something(terms: Sequence[Term]) -> bool:
    """Whether any term bears on what a spell does."""
    return any(term.role not in _IDLE_ROLES for term in terms)
