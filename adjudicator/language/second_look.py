"""Weighs a whole message, and overrules the grammar where it plainly is a spell or plainly is not.

"The lamp casts long shadows" has the grammar of a cast, and "I fold the road in half" has none.
"""

from functools import cache
from importlib.resources import files
from itertools import pairwise

from adjudicator.language.amounts import PUSH_TALK, is_push_talk
from adjudicator.language.bare_names import is_plainly_a_name, is_tables_own, stated_amounts
from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.meaning.talk import odds_of_magic, odds_of_name
from adjudicator.language.naming import Name, display
from adjudicator.language.passage import Passage
from adjudicator.language.spell_forms import Form
from adjudicator.rules.house import HouseRules

# In log odds. Between the two, the grammar's reading stands.
_TALK, _SPELL = -1.5, 0.5
_LEAST_TOLD = 2
_LONG_NAME = 3
_USUAL_SCORE = 4
_GAME_TERMS = frozenset({"DIE_WISH", "DICE_WISH", "HP_WISH", "SIZE_WISH", "CATEGORY", "COST"})


@cache
def weights() -> dict[str, float]:
    lines = (files("adjudicator.lexicon") / "message_weights.txt").read_text(encoding="utf-8").splitlines()
    return {sign: float(weight) for sign, weight in (line.split("\t") for line in lines[1:])}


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
    """Whether it counts pushes, or gives an effect a die, a threat or a price."""
    said = tags_of(passage.tokens)
    if "EFFECT" in said and not _GAME_TERMS.isdisjoint(phrases.tags):
        return True
    if "ward" in said and not phrases.tags.isdisjoint(("AGAINST", "STOPS")):
        return True
    return any(is_push_talk(phrase) and ("PUSH" in said or not phrase.has("LOOSE")) for phrase in phrases)


def _is_vouched_for(passage: Passage, phrases: Phrases, name: Name, house: HouseRules) -> bool:
    """By "I cast", by capitals, by the GM's precedent, or by its own sound, as with "sleet ward"."""
    before, own = passage.tokens[: name.first], passage.tokens[name.first : name.end]
    if before[-1].has("CAST") and before[-2].has("BREAK", "i", "i'm", "i'll"):
        return True
    has_effect = "EFFECT" in (tags_of(own) if name.titled else own[-1].tags)
    stands_out = (name.titled and len(own) > 1) or (
        (name.titled or name.first == 1) and "EFFECT" in tags_of(own)
    )
    if (name.titled and name.alone) or (stands_out and stated_amounts(phrases)):
        return True
    if all(token.has("CAP") for token in passage.tokens if token.has("WORD")):
        return True
    if len(own) > 1 and has_effect and is_plainly_a_name(passage, name):
        return True
    return is_tables_own(display(passage, name.first, name.end), passage.words(1, -1), house)


def is_in_doubt(passage: Passage, phrases: Phrases, name: Name | None, form: Form, house: HouseRules) -> bool:
    if form == "none":
        return PUSH_TALK.isdisjoint(phrases.tags) and sum(map(says_something, phrases)) >= _LEAST_TOLD
    return not (
        _is_in_game_terms(passage, phrases) or (name and _is_vouched_for(passage, phrases, name, house))
    )


def odds_of_spell(passage: Passage, phrases: Phrases, name: Name | None, form: Form) -> float:
    known = weights()
    return sum(known.get(sign, 0) * amount for sign, amount in signs_of(passage, phrases, name, form).items())


def reconsidered(
    passage: Passage, phrases: Phrases, name: Name | None, form: Form, house: HouseRules
) -> Form:
    if not is_in_doubt(passage, phrases, name, form, house):
        return form
    odds = odds_of_spell(passage, phrases, name, form)
    if form == "none":
        return "told" if odds >= _SPELL else form
    return "none" if odds <= _TALK else form
