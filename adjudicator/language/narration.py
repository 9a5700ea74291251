"""Whether the likeliest name is only some words of a sentence that tells what happens."""

from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage

_LEAST_OTHER_WORDS = 2
_BEFORE_NAME = (
    *("BREAK", "USE", "CORRECTION", "NOW", "ASKING", "SAYS", "COST", "NUM", "REPEAT", "PUSH"),
    *("with", "then", "just", "ok", "okay", "if"),
)
_AFTER_NAME = (
    *("BREAK", "AGAINST", "STOPS", "RELATIVE", "VERB", "LASTING", "ASIDE", "KEEPS", "PUSH", "ROLLED"),
    *("NUM", "DIE", "on", "at", "to", "so", "with", "as", "but", "i", "please"),
)


def _words_beside(name: Name, passage: Passage, phrases: Phrases) -> int:
    """The telling words outside the name, with those of "until his ribs knit"."""
    beside = (phrase for phrase in phrases if phrase.end <= name.first or phrase.first >= name.end)
    told = (
        token
        for phrase in beside
        if phrase.has("UNTIL_EVENT") or not phrase.has("DONE")
        for token in passage.tokens[phrase.first : phrase.end]
    )
    return sum(map(says_something, told))


def is_narration(name: Name, passage: Passage, phrases: Phrases) -> bool:
    """Yes for "Vines burst from the floor and hold him", and no for "vine burst at the man by the door"."""
    tokens, is_several = passage.tokens, name.end - name.first > 1
    before, last, after = tokens[name.first - 1], tokens[name.end - 1], tokens[name.end]
    is_spell_like = not tags_of(tokens[name.first : name.end]).isdisjoint(("EFFECT", "MAGIC"))
    if name.announced or (name.titled and (is_several or (is_spell_like and not before.has("BREAK")))):
        return False
    ends_in_verb = is_several and last.has("PLURAL") and after.has("to")
    if before.has(*_BEFORE_NAME) and after.has(*_AFTER_NAME) and not ends_in_verb:
        return False
    return _words_beside(name, passage, phrases) >= _LEAST_OTHER_WORDS
