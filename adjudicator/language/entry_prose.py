"""In an entry's prose, much that looks like an amount is only words: "once before dawn", "on a roll of 5"."""

from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.passage import Passage
from adjudicator.language.scope import without_scenery

_THROWS = ("ROLL", "ROLLS", "TOTAL")
_OF_ANOTHER_GAME = ("LOOSE", "SPARED", "ADDED", "SOME_PUSHES")
_MAY_BE_IDLE = ("SHARE", "SHARES", "TARGETS", "SOME_TARGETS", "SOME_TIME", *_OF_ANOTHER_GAME, *_THROWS)
_OF_THE_CASTER = ("rolled", "i", "me", "GUNPOWDER")
_OF_PEOPLE = ("BEING", "TARGET_WORD", "EVERYONE", "us", "them")
_LEAST_LISTED = 2


def _is_idle(passage: Passage, phrase: Phrase, prose: range) -> bool:
    before, *tokens = passage.tokens[phrase.first - 1 : phrase.end]
    tags = tags_of(tokens)
    is_apart = before.has("BREAK") and phrase.first >= prose.stop
    if phrase.has(*_OF_ANOTHER_GAME):
        return not is_apart or phrase.has("LOOSE", "SPARED")
    if phrase.has("TARGETS"):
        # "On the foe and drinks" and "on a miss, the target" list nobody. Commas alone take one more.
        people = sum(token.has("ME", "CAP_NAME", *_OF_PEOPLE) for token in tokens)
        is_list = not tags.isdisjoint(("AND", "COMMA")) and "NUM" not in tags
        return is_list and not is_apart and people < _LEAST_LISTED + ("AND" not in tags)
    if phrase.has("SHARES"):
        return not is_apart
    if phrase.has(*_THROWS):
        is_spoken = before.has("i") or passage.tokens[prose.start].has("i")
        is_spoken |= phrase.first == prose.start and len(phrase.numbers("ROLLS")) > 1
        return not (is_apart or is_spoken) and tags.isdisjoint(_OF_THE_CASTER)
    if phrase.has("SHARE"):
        return tags.isdisjoint(("NUM", "REPEAT", "MAX")) and not (is_apart and "ALL" in tags)
    if phrase.has("SOME_TARGETS"):
        return not is_apart and tags.isdisjoint(_OF_PEOPLE)  # "on all Wisdom checks"
    # With no verb of lasting, "as long as" brings in a condition.
    return passage.words(phrase.first, phrase.first + 2) == ["as", "long"] and not before.has("LASTING")


def without_idle_amounts(passage: Passage, phrases: Phrases, first: int) -> Phrases:
    """The prose starts at the token `first`. With pushes or the caster's dice, every amount stands."""
    phrases = without_scenery(phrases)
    if phrases.tags.isdisjoint(_MAY_BE_IDLE) or "PUSH" in tags_of(passage.tokens):
        return phrases
    prose = range(first, max((phrase.end for phrase in phrases if says_something(phrase)), default=0))
    idle = {p.first for p in phrases if p.has(*_MAY_BE_IDLE) and _is_idle(passage, p, prose)}
    if any(phrase.has("ROLLS") and phrase.first not in idle for phrase in phrases):
        return phrases
    found: list[Phrase] = []
    for phrase in phrases:
        found += passage.tokens[phrase.first : phrase.end] if phrase.first in idle else [phrase]
    return Phrases(found)
