"""The grammar of a description: what it denies, what it only supposes, and what acts on what."""

from collections.abc import Sequence

from adjudicator.language.meaning.clues import Clues
from adjudicator.language.meaning.names import VERB_ROLES
from adjudicator.language.meaning.terms import Term

NEGATIONS = frozenset(
    {"not", "no", "never", "nothing", "without", "neither", "nor", "despite", "instead of"}
    | {"rather than", "doesn't", "don't", "won't", "isn't", "ain't", "didn't", "wasn't", "aren't"}
    | {"doesnt", "dont", "isnt", "aint", "wont", "can't", "cannot", "cant"}
)
CONDITIONS = frozenset({"if", "unless", "until", "when", "whenever", "while", "after", "once"})
SENTENCE_ENDS = frozenset(".!?;")
_CLAUSE_ENDS = SENTENCE_ENDS | {",", ":", "(", ")", "–", "—", "but", "just", "only", "then"}
# A denial or a condition with no comma after it runs out after this many words that matter.
_SCOPE = {"not": 3, "if": 5}
_GOVERNING_ROLES = VERB_ROLES | {"missile", "sturdy", "control"}
# These keep their hold on a clause: "protects against burning", "cures a blinded ally".
_DOMINANT_ROLES = frozenset({"ward", "healing", "summon", "stopper", "mender", "remover"})
_QUIET_ROLES = frozenset({"plain", "unknown", "place", "folk"})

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


def clues_of(terms: list[Term]) -> Clues:
    """Each term by where it stands, and each with the verb that governs it."""
    clues: Clues = {}
    slot, opened = "early", False
    scope, left = "", 0
    governor: Term | None = None
    previous: Term | None = None
    for term in terms:
        text, _, role = term[:3]
        if text in _CLAUSE_ENDS:
            left, previous = 0, None
            if text != ",":
                governor = None
            if opened and text in SENTENCE_ENDS:
                slot = "late"
        elif text in NEGATIONS or text in CONDITIONS:
            scope = "not" if text in NEGATIONS else "if"
            left, governor, previous = _SCOPE[scope], None, None
        elif role in ("filler", "link", "mark"):
            if text in ("it", "and") and scope == "not" and left < _SCOPE[scope]:
                left = 0
            elif not left and role != "mark" and slot == "early":
                clues["text", "small", role, term.base] = (term,)
        elif left:
            left -= 1
            clues["text", scope, term.sense, ""] = (term,)
        elif role in _QUIET_ROLES:
            clues["text", slot, role, term.base] = (term,)
        else:
            governs = role in _GOVERNING_ROLES
            here = slot
            if governor and governor.role in _DOMINANT_ROLES:
                here = "governed"
            elif governs and not opened:
                here, opened = "opening", True
            if governor:
                clues["text", "acts-on", governor.sense, "+", term.sense] = (governor, term)
            if previous and previous is not governor:
                clues["text", "before", previous.sense, "+", term.sense] = (previous, term)
            clues["text", here, term.sense, term.base] = (term,)
            if governs and here != "governed":
                governor = term
            previous = term
    return clues


def scale(clues: Clues) -> float:
    """What each clue counts for: a long description repeats itself more than it adds."""
    return float((8 / (4 + len(clues))) ** 0.5)
