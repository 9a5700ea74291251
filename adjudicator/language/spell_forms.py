"""The form in which the grammar finds a spell: by its name, told as a deed, or not at all."""

from typing import Literal

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.bare_names import (
    is_ordinary_deed,
    is_plainly_a_name,
    is_remark,
    stands_in_small_talk,
)
from adjudicator.language.describing import says_something, told_words, trimmed
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.meaning import describes_magic
from adjudicator.language.naming import Name
from adjudicator.language.narration import is_narration
from adjudicator.language.passage import Passage
from adjudicator.language.spellhood import is_spell
from adjudicator.rules.house import HouseRules

Form = Literal["named", "told", "none"]

_CAST_WORDS = frozenset(
    {"CAST", "PUSH", "TARGETS", "TIME", "spell", "magic", "magically", "conjure", "summon"}
)
_CAST_SIGNS = PUSH_TALK | {"CAST", "DIE_WISH", "HP_WISH", "SIZE_WISH", "spell"}


def _tells_of_spell(passage: Passage, phrases: Phrases) -> bool:
    description = trimmed(phrases[1:-1])
    told = told_words(passage, description)
    tags = tags_of([phrase for phrase in phrases if not phrase.has("PAST")])
    is_chatter = "SOCIAL" in tags or (bool(tags & {"CHATTER", "LOOSE"}) and not tags & _CAST_WORDS)
    is_cast = not tags.isdisjoint(_CAST_SIGNS) or (phrases[1].has("effect") and "COLON" in tags)
    is_cast |= bool(description) and description[0].tags >= {"EFFECT", "PLURAL"}
    is_cast |= "STOPS" in tags and any(p.has("ward", "barrier", "shield") for p in description)
    has_effect = any(p.has("EFFECT", "MAGIC", "BEING") and says_something(p) for p in description)
    return bool(told) and not is_chatter and ((is_cast and has_effect) or describes_magic(told))


def form_of(passage: Passage, phrases: Phrases, name: Name | None, asks: bool, house: HouseRules) -> Form:
    if name and not asks and is_ordinary_deed(passage, phrases, name, house):
        return "none"
    if name and "SOCIAL" in phrases.tags and not name.titled and phrases.tags.isdisjoint(_CAST_SIGNS):
        return "none"
    if name and is_spell(name, passage, phrases, asks):
        if not asks and is_remark(passage, phrases, house) and not is_plainly_a_name(passage, name):
            return "none"
        return "told" if not asks and is_narration(name, passage, phrases) else "named"
    if name and stands_in_small_talk(passage, phrases, name):
        return "named"
    return "told" if _tells_of_spell(passage, phrases) else "none"
