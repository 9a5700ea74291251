"""The shapes that mark a name when no capitals do: "summon bear", "frost ward"."""

from collections.abc import Sequence
from itertools import pairwise

from adjudicator.language.amounts import PRICED, PUSH_TALK
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.passage import Token

_LONGEST = 3
_OUTCOMES = PRICED | {"ROUNDS"}
_GAME_TERMS = PUSH_TALK | (_OUTCOMES - {"TARGETS"}) | {"COST", "PUSH", "EVERYTHING"}
_BEFORE_AMOUNT = ("COMMA", "BE", "DET", "can", "could", "should", "do", "have", "at", "to", "with")
_TOO_GENERAL = ("spell", "spells", "magic", "damage", "TRACK", "STAT", "RULE_WORD", "CHATTER")


def goes_by_shape(tokens: Sequence[Token], phrases: Phrases) -> bool:
    """Not where capitals mark a name, nor outside the game's terms, where the same shapes are small talk."""
    if "NAMEPART" in phrases.tags or _GAME_TERMS.isdisjoint(phrases.tags):
        return False
    return not any(
        token.tags >= {"CAP", "EFFECT"} and not before.has("BREAK") for before, token in pairwise(tokens)
    )


def is_order(verb: Token, thing: Token) -> bool:
    """A verb with no article before its object, as only names have."""
    if not (verb.has("NAMING_VERB") and thing.has("KNOWN", "self")):
        return False
    return thing.has("person", "magic") or not thing.has(*_TOO_GENERAL, "TARGET_WORD")


def has_name_shape(words: Sequence[Token]) -> bool:
    if not 1 < len(words) <= _LONGEST:
        return False
    if is_order(words[0], words[1]):
        return True
    magic, effect = words[-2:]
    if effect.has("ward", "shield"):
        return magic.has("THREATLIKE") or (effect.has("ward") and magic.has("PLAIN_NOUN"))
    if magic.has("healing"):
        return effect.has("AFTER_HEALING", "MAGIC") and not effect.has(*_TOO_GENERAL)
    is_general = effect.has("PLURAL", "STAT", "GENERIC") and not effect.has("heal", "healing")
    is_effect = effect.has("EFFECT", "BEING") and not is_general
    # "Brambles burst" is a sentence, but Stars and Bone are the game's own words.
    is_magic = magic.has("MAGIC") and not magic.has("PLURAL", "GENERIC", "TRACK", "CHATTER")
    return is_effect and (is_magic or magic.has("stars", "bone"))


def fills_name_slot(words: Sequence[Token], before: Sequence[Token], after: Sequence[Phrase]) -> bool:
    """As in "pushes for salt line on us", "can timeslip be a d8" and "so dig down, push twice"."""
    if len(words) > _LONGEST or all(word.has("GENERIC", "BEING", *_TOO_GENERAL) for word in words):
        return False
    amount = next(phrase for phrase in after if phrase.has("DONE", "END") or not phrase.has(*_BEFORE_AMOUNT))
    lead = before[-1]
    if lead.has("for"):
        return before[-2].has("PUSHES", "COST") and amount.has(*_OUTCOMES) and not words[0].has("PLURAL")
    if lead.has("so"):
        return amount.has("TOTAL", "ROLLS") and "LOOSE" not in tags_of(after)
    is_asked = lead.has("can", "could", "SAYS") and words[0].has("PLAIN", "EFFECT", "MAGIC", "STOPS", "BEING")
    is_asked = is_asked and amount.has(*_OUTCOMES)
    return is_asked and any(phrase.has("TOTAL", "DIE_WISH", "HP_WISH") for phrase in after)
