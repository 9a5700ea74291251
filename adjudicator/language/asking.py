"""Tells claims, questions and rules look-ups from casts."""

from collections.abc import Mapping, Sequence

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.grammar import Phrase, tags_of
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage
from adjudicator.language.tokens import words
from adjudicator.language.topics import find_topics
from adjudicator.request import Manner, Request

_OPEN_QUESTIONS = frozenset({"how", "what", "what's", "whats", "why", "when", "which", "explain"})
_MANNERS: Mapping[Manner, tuple[str, ...]] = {
    "cost": ("COST",),
    "odds": ("ODDS",),
    "rules": ("PUSH", "spell", "CHECKING", "SAYS"),
    "refers": ("it", "them", "that", "those", "instead", "about", "if", "more"),
    "instead": ("instead",),
    "adds": ("more", "another", "add", "extra", "again", "+"),
    "moves": ("MOVING",),
    "rest": ("REST",),
}
_PRICED = frozenset({"DIE_WISH", "HP_WISH", "TIME", "SIZE_WISH", "TARGETS"})


def read_asking(request: Request, passage: Passage, phrases: Sequence[Phrase], name: Name | None) -> None:
    said = tags_of(passage.tokens)
    # What follows "Name:" is the author's prose, whatever claims stand in it.
    if name and name.first == 1 and name.announced and passage.tokens[name.end].word == ":":
        request.asks = "QUERY" in said
        return
    tags = tags_of(phrases)
    lead = next((p for p in phrases if not p.has("BREAK", "so", "and", "but", "ok", "hey", "gm")), phrases[0])
    inverted = lead.has("ASKING", "COST", "ODDS") and not lead.has("WORD", "do")
    asked = inverted or "QUERY" in tags
    about_pushes = not PUSH_TALK.isdisjoint(tags)
    claimed = about_pushes and not tags.isdisjoint(("SAYS", "CHECKING"))
    priced = "cost" in tags and not tags.isdisjoint(_PRICED)
    request.asks = asked or claimed or priced or ("ODDS" in tags and about_pushes)
    said |= tags
    manners = {manner for manner, cues in _MANNERS.items() if not said.isdisjoint(cues)}
    if lead.has("COST", *_OPEN_QUESTIONS) or "cost" in manners:
        manners.add("open")
    request.manner = frozenset(manners if request.asks else manners - {"open", "cost", "odds"})


def _is_generic(name: Name, passage: Passage) -> bool:
    """Whether a question is about wards or healing at large rather than one spell."""
    tokens = passage.tokens[name.first : name.end]
    if name.titled and len(tokens) > 1:
        return False
    tags = tags_of(tokens)
    if "GENERIC" in tags:
        return "GENERIC" in tokens[0].tags or "MAGIC" not in tokens[0].tags
    return "EFFECT" not in tags


def topics_asked(
    request: Request, passage: Passage, phrases: Sequence[Phrase], name: Name | None
) -> tuple[str, ...]:
    """The rules that the text looks up, unless it has a spell or numbers to rule on."""
    tags = tags_of(phrases)
    if not (request.asks or "RULE_WORD" in tags):
        return ()
    opening = passage.tokens[1].word
    is_open = opening in _OPEN_QUESTIONS
    counts = "PUSH" in tags_of(passage.tokens) and any(
        phrase.has("TOTAL", "SHARE", "PART") and phrase.numbers("TOTAL") != [0] for phrase in phrases
    )
    warding = "ward" in tags and not tags.isdisjoint(("AGAINST", "STOPS")) and not is_open
    priced = not tags.isdisjoint(_PRICED) and ("cost" in request.manner or not is_open)
    named = name is not None and name.score > 0 and not _is_generic(name, passage)
    if counts or warding or priced or named or opening == "did":
        return ()
    return find_topics(words(request.text))
