"""Weighs a whole message, and overrules the grammar where it plainly is a spell or plainly is not.

"My knee took ages to heal" has the grammar of a cast, and "turn the puddle to glass" has none.
"""

from itertools import pairwise
from math import fsum

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.meaning.talk import odds_of_magic, odds_of_name
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage
from adjudicator.language.spell_forms import Form
from adjudicator.language.spellhood import is_sayable
from adjudicator.language.vouching import is_beyond_doubt, is_vouched_for
from adjudicator.language.weight_files import weight_rows
from adjudicator.rules.house import HouseRules

# In log odds. Between the two, the grammar's reading stands. Turning a spell away is the worse mistake.
_TALK, _SPELL, _ASKED_SPELL = -1.0, -0.3, 1.5
# It takes more to call a text talk without the network, or if it is short enough to be any invented name.
_FEW_WORDS, _UNSURE_TALK = 5, -3.0
# The network alone may overrule a name that only its capitals or its place vouch for.
_PLAINLY_TALK = -4.5
_NETWORK_SHARE = 0.4
_LEAST_TOLD = 2
_LONG_NAME = 3
_USUAL_SCORE = 4


def weights() -> dict[str, str]:
    return weight_rows("message_weights.txt")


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


def is_in_doubt(passage: Passage, phrases: Phrases, name: Name | None, form: Form, house: HouseRules) -> bool:
    if form == "none":
        told = sum(phrase.end - phrase.first for phrase in phrases if says_something(phrase))
        return PUSH_TALK.isdisjoint(phrases.tags) and told >= _LEAST_TOLD
    return not is_vouched_for(passage, phrases, name, house)


def _odds_of_spell(passage: Passage, phrases: Phrases, name: Name | None, form: Form) -> float:
    known, signs = weights(), signs_of(passage, phrases, name, form)
    return fsum(float(known[sign]) * signs[sign] for sign in signs.keys() & known.keys())


def reconsidered(
    passage: Passage, phrases: Phrases, name: Name | None, form: Form, house: HouseRules, read: float | None
) -> Form:
    """`read` is the recurrent network's log odds of a spell, which count beside the signs."""
    if not is_in_doubt(passage, phrases, name, form, house):
        is_talk = read is not None and read <= _PLAINLY_TALK
        return "none" if is_talk and not is_beyond_doubt(passage, phrases, name, house) else form
    odds = _odds_of_spell(passage, phrases, name, form)
    odds = odds if read is None else odds + _NETWORK_SHARE * (read - odds)
    if form == "none":
        least = _ASKED_SPELL if phrases[1].has("ASKING") else _SPELL
        return "told" if odds >= least and all(map(is_sayable, passage.tokens)) else form
    is_unsure = read is None or len(passage.words(1, -1)) <= _FEW_WORDS
    return "none" if odds <= (_UNSURE_TALK if is_unsure else _TALK) else form
