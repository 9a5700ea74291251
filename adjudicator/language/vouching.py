"""The signs that put a spell beyond doubt, however much the rest of a message sounds like talk."""

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.bare_names import is_plainly_a_name, is_tables_own, stated_amounts
from adjudicator.language.capitals import is_capitalised
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.naming import Name, display
from adjudicator.language.passage import Passage
from adjudicator.rules.house import HouseRules

_CASTERS = ("BREAK", "CAP", "BEING", "SUBJECT", "TARGET_WORD", "character", "and")


def _is_in_game_terms(passage: Passage, phrases: Phrases) -> bool:
    """Whether it counts pushes, or asks a ward's threat or an effect's price."""
    counts = not PUSH_TALK.isdisjoint(phrases.tags)
    if counts and "LOOSE" not in phrases.tags:
        return True
    said = tags_of(passage.tokens)
    if "ward" in said and not phrases.tags.isdisjoint(("AGAINST", "stop", "stops")):
        return True
    prices_effect = "EFFECT" in said and not phrases.tags.isdisjoint(("COST", "HP_WISH", "CATEGORY"))
    return prices_effect or (counts and "PUSH" in said)


def _is_declared(passage: Passage) -> bool:
    """Yes for "I summon" and "Mae casts", and no for "the lamp casts" and "I cast my line"."""
    tokens = passage.tokens
    return any(
        (verb.has("cast", "casts", "casting") and lead.has(*_CASTERS) and not following.has("DET"))
        or (lead.has("i") and verb.tags >= {"MAGIC", "EFFECT"} and "PLURAL" not in verb.tags)
        for lead, verb, following in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _stands_out(passage: Passage, phrases: Phrases, name: Name) -> bool:
    """By its capitals or its place, along with an effect word, an amount or a clause of its own."""
    own, opens = passage.tokens[name.first : name.end], name.first == 1
    has_capitals, has_effect = name.titled and is_capitalised(own), "EFFECT" in tags_of(own)
    if opens and name.announced and passage.tokens[name.end].has("COLON"):
        return True
    if has_capitals and name.alone and (opens or has_effect) and not own[-1].word.endswith("'s"):
        return True
    is_priced = not phrases.tags.isdisjoint(("DIE_WISH", "DICE_WISH")) or phrases.tags >= {"COST", "PUSH"}
    if name.titled and is_priced and (has_effect or len(own) > 1):
        return True
    if not (stated_amounts(phrases) or "EVERYTHING" in phrases.tags):
        return False
    return (has_capitals and (has_effect or len(own) > 1)) or (opens and (has_effect or name.alone))


def _is_plain_name(passage: Passage, phrases: Phrases, name: Name) -> bool:
    """Its own sound may do it, as with "sleet ward"."""
    if _stands_out(passage, phrases, name) or is_capitalised(passage.tokens):
        return True
    own = passage.tokens[name.first : name.end]
    has_effect = "EFFECT" in (tags_of(own) if is_capitalised(own) else own[-1].tags)
    is_pair = len(own) > 1 and has_effect
    return is_pair and (
        is_plainly_a_name(passage, name) or (own[0].has("THREATLIKE") and own[-1].has("ward"))
    )


def is_beyond_doubt(passage: Passage, phrases: Phrases, name: Name | None, house: HouseRules) -> bool:
    """By the game's terms, the word "cast" or the GM's precedent."""
    if _is_in_game_terms(passage, phrases) or _is_declared(passage):
        return True
    return name is not None and is_tables_own(
        display(passage, name.first, name.end), passage.words(1, -1), house
    )


def is_vouched_for(passage: Passage, phrases: Phrases, name: Name | None, house: HouseRules) -> bool:
    return is_beyond_doubt(passage, phrases, name, house) or (
        name is not None and _is_plain_name(passage, phrases, name)
    )
