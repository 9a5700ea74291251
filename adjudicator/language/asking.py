"""Tells claims and questions from casts."""

from collections.abc import Mapping

from adjudicator.language.amounts import PRICED, PUSH_TALK
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage
from adjudicator.request import Manner, Request

OPEN_QUESTIONS = ("how", "what", "what's", "whats", "wat", "why", "when", "which", "who", "where", "explain")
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


def read_asking(request: Request, passage: Passage, phrases: Phrases, name: Name | None) -> None:
    said = tags_of(passage.tokens)
    # What follows "Name:" is the author's prose, whatever claims stand in it.
    if name and name.first == 1 and name.announced and passage.tokens[name.end].word == ":":
        request.asks = "QUERY" in said
        return
    tags = phrases.tags
    lead = next((p for p in phrases if not p.has("BREAK", "so", "and", "but", "ok", "hey", "gm")), phrases[0])
    inverted = (lead.has("ASKING", "COST", "ODDS") and not lead.has("WORD", "do")) or (
        passage.tokens[lead.first].has("how") and not lead.has("NAMEPART")
    )
    asked = inverted or "QUERY" in tags
    about_pushes = not PUSH_TALK.isdisjoint(tags)
    claimed = about_pushes and not tags.isdisjoint(("SAYS", "CHECKING"))
    priced = "cost" in tags and not tags.isdisjoint(PRICED)
    request.asks = asked or claimed or priced or ("ODDS" in tags and about_pushes)
    said |= tags
    manners = {manner for manner, cues in _MANNERS.items() if not said.isdisjoint(cues)}
    if lead.has("COST") or passage.tokens[lead.first].has(*OPEN_QUESTIONS) or "cost" in manners:
        manners.add("open")
    request.manner = frozenset(manners if request.asks else manners - {"open", "cost", "odds"})
