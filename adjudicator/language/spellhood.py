"""Whether the likeliest name in a text is a spell's, or the text is only table talk."""

import re
from collections.abc import Sequence

from adjudicator.language.amounts import is_push_talk
from adjudicator.language.grammar import Phrase
from adjudicator.language.meaning import describes_magic
from adjudicator.language.naming import Name
from adjudicator.language.pipeline import Passage, Token
from adjudicator.language.spelling import is_english

_UNSAYABLE = re.compile(r"^[^aeiouy]+$|[b-df-hj-np-tv-xz]{5}|(.)\1\1|^(..)\2\2|^(?:qwer|asdf|zxcv|hjkl)")
_OUTCOMES = ("DIE_WISH", "DICE_WISH", "HP_WISH", "SIZE_WISH", "CATEGORY", "MAXED")
_LOOSE_OUTCOMES = ("TIME", "ROUNDS", "TARGETS", "SOME_TIME", "SOME_TARGETS", "SOME_SIZE", "OUR_PARTY")
_TALKING = ("SUBJECT", "BE", "ASKING", "CHATTER", "my", "your", "NEG")


def is_generic(name: Name, passage: Passage) -> bool:
    """Whether a question is about wards or healing at large rather than one spell."""
    tokens = passage.tokens[name.first : name.end]
    if any("GENERIC" in token.tags for token in tokens) and not (name.titled and len(tokens) > 1):
        return not ("MAGIC" in tokens[0].tags and "GENERIC" not in tokens[0].tags)
    return not (name.titled and len(tokens) > 1) and not any("EFFECT" in token.tags for token in tokens)


def _is_sayable(token: Token) -> bool:
    return "KNOWN" in token.tags or not _UNSAYABLE.search(token.word) or is_english(token.word)


def _is_bare_name(name: Name, tokens: Sequence[Token]) -> bool:
    """A few words and nothing else: any invented name passes, but no greeting or keyboard mash."""
    if not all(map(_is_sayable, tokens)):
        return False
    chatter = ["CHATTER" in token.tags for token in tokens if "WORD" in token.tags]
    if name.titled and len(tokens) > 1:
        return not all(chatter)
    if any(chatter):
        return "EFFECT" in tokens[-1].tags and "MAGIC" in tokens[0].tags
    return "CAP" in tokens[0].tags or len(tokens) > 1 or not tokens[0].tags.isdisjoint(("KNOWN", "EFFECT"))


def is_spell(name: Name, passage: Passage, phrases: Sequence[Phrase], asks: bool) -> bool:
    tokens = passage.tokens[name.first : name.end]
    others = [phrase for phrase in phrases if phrase.end <= name.first or phrase.first >= name.end]
    tags = frozenset().union(*[token.tags for token in tokens])
    around = frozenset().union(*[phrase.tags for phrase in others])
    if all(phrase.has("BREAK") for phrase in others):
        return _is_bare_name(name, tokens)
    if name.announced:
        return name.score > 0
    cast_talk = any(map(is_push_talk, others)) or not around.isdisjoint(_OUTCOMES)
    measured = cast_talk or not around.isdisjoint(_LOOSE_OUTCOMES)
    if name.titled and len(tokens) > 1:
        described = passage.tokens[name.end].tags & {"BREAK", "RELATIVE", "PLURAL", "AGAINST", "STOPS", "no"}
        spell_like = not tags.isdisjoint(("EFFECT", "MAGIC")) or (name.alone and "BE" not in around)
        return name.score > 2 and (measured or spell_like or bool(described and name.first == 1))
    wordy = sum(phrase.has("PLAIN", "NAMEPART") and not phrase.has("DONE") for phrase in others)
    is_doing = passage.tokens[name.first - 1].word in ("i", "and", "to", "a", "an", "the") and wordy > 1
    if not name.alone or name.score < 1 or is_doing:
        return False
    if cast_talk:
        is_plain = "PLAIN" in tags and "CHATTER" not in tags
        return "EFFECT" in tags or name.titled or (is_plain and (not asks or len(tokens) > 1))
    if describes_magic(passage.words(name.first, name.end)):
        return True
    spell_like = "EFFECT" in tags or ("MAGIC" in tags and len(tokens) > 1)
    if around.isdisjoint(_TALKING) and "CHATTER" not in tags:
        aimed = not around.isdisjoint(("AGAINST", "SOMEONE")) or wordy == 0
        return (spell_like and (measured or aimed or name.titled)) or (measured and name.first == 1 and wordy == 0)
    return "EFFECT" in tags and "CHATTER" not in tags and ("MAGIC" in tags or "AGAINST" in around or (measured and asks))
