"""Weighs a whole message, and overrules the grammar where it plainly is a spell or plainly is not.

"My knee took ages to heal" has the grammar of a cast, and "turn the puddle to glass" has none.
"""

from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import fsum

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.bare_names import is_plainly_a_name, is_tables_own, stated_amounts
from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.meaning.talk import odds_of_magic, odds_of_name
from adjudicator.language.naming import Name, display
from adjudicator.language.passage import Passage
from adjudicator.language.spell_forms import Form
from adjudicator.language.titles import is_capitalised
from adjudicator.rules.house import HouseRules

# In log odds. Between the two, the grammar's reading stands.
_TALK, _SPELL = -2.0, 0.5
_LEAST_TOLD = 2
_LONG_NAME = 3
_USUAL_SCORE = 4
_CASTERS = ("BREAK", "CAP", "BEING", "SUBJECT", "TARGET_WORD", "character", "and")


@cache
def weights() -> dict[str, str]:
    """Each is left as text until a message has its sign."""
    text = (files("adjudicator.lexicon") / "message_weights.txt").read_text(encoding="utf-8")
    cells = iter(text.partition("\n")[2].replace("\n", "\t").split("\t"))
    return dict(zip(cells, cells, strict=False))


def _name_signs(passage: Passage, name: Name) -> list[str]:
    tokens = passage.tokens
    places = {
        "before": tokens[name.first - 1].tags,
        "in": tags_of(tokens[name.first : name.end]),
        "after": tokens[name.end].tags,
    }
    shape = f"name {name.announced:d}{name.titled:d}{name.alone:d} {min(name.end - name.first, _LONG_NAME)}"
    return [shape, *(f"{place} {tag}" for place, tags in places.items() for tag in tags)]


def signs_of(passage: Passage, phrases: Phrases, name: Name | None, form: Form) -> dict[str, float]:
    """What there is to weigh, and how much of each."""
    words = passage.words(1, -1)
    found = [
        f"form {form}",
        f"length {len(words).bit_length()}",
        *words,
        *phrases.tags,
        *(f"first {tag}" for tag in phrases[1].tags),
        *(f"pair {first} {second}" for first, second in pairwise(words)),
        *(_name_signs(passage, name) if name else ()),
    ]
    magic, named = odds_of_magic(words), odds_of_name(words)
    measures = {"odds magic": magic, "odds name": named, "odds either": max(magic, named)}
    if name:
        measures["name score"] = name.score / _USUAL_SCORE
        measures["name odds"] = odds_of_name(passage.words(name.first, name.end))
    return dict.fromkeys(found, 1.0) | measures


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
    if not (stated_amounts(phrases) or "EVERYTHING" in phrases.tags):
        return False
    return (has_capitals and (has_effect or len(own) > 1)) or (opens and (has_effect or name.alone))


def _is_vouched_for(passage: Passage, phrases: Phrases, name: Name, house: HouseRules) -> bool:
    """Its own sound may do it, as with "sleet ward", and so may the GM's precedent."""
    if _stands_out(passage, phrases, name) or is_capitalised(passage.tokens):
        return True
    own = passage.tokens[name.first : name.end]
    has_effect = "EFFECT" in (tags_of(own) if is_capitalised(own) else own[-1].tags)
    is_pair = len(own) > 1 and has_effect
    if is_pair and (is_plainly_a_name(passage, name) or (own[0].has("MAGIC") and own[-1].has("ward"))):
        return True
    return is_tables_own(display(passage, name.first, name.end), passage.words(1, -1), house)


def is_in_doubt(passage: Passage, phrases: Phrases, name: Name | None, form: Form, house: HouseRules) -> bool:
    if form == "none":
        told = sum(phrase.end - phrase.first for phrase in phrases if says_something(phrase))
        return PUSH_TALK.isdisjoint(phrases.tags) and told >= _LEAST_TOLD
    if _is_in_game_terms(passage, phrases) or _is_declared(passage):
        return False
    return not (name and _is_vouched_for(passage, phrases, name, house))


def _odds_of_spell(passage: Passage, phrases: Phrases, name: Name | None, form: Form) -> float:
    known, signs = weights(), signs_of(passage, phrases, name, form)
    return fsum(float(known[sign]) * signs[sign] for sign in signs.keys() & known.keys())


def reconsidered(
    passage: Passage, phrases: Phrases, name: Name | None, form: Form, house: HouseRules
) -> Form:
    if not is_in_doubt(passage, phrases, name, form, house):
        return form
    odds = _odds_of_spell(passage, phrases, name, form)
    if form == "none":
        return "told" if odds >= _SPELL else form
    return "none" if odds <= _TALK else form
