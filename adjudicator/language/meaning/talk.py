"""Whether words describe a spell, name one, or are only table talk."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from adjudicator.language.meaning.descriptions import says_something
from adjudicator.language.meaning.network import Weighing
from adjudicator.language.meaning.signs import heard
from adjudicator.language.meaning.terms import Term, terms_of

# In log odds. Taking talk for a spell is the worse mistake.
_LIKELY, _UNLIKELY = 0.5, -2.0
# For magic alone, and for magic and a name together.
_MUNDANE, _NEITHER = -1.5, -5.5
# One word alone needs more, since it may be a person's name.
_PLAIN_NAME, _PLAIN_WORD = 1.0, 2.5
_TEXTS_KEPT = 8


class _Odds(NamedTuple):
    magic: float = 0
    name: float = 0


def unpunctuated(words: Sequence[str]) -> Sequence[Term]:
    """Punctuation tells only who typed a sentence."""
    return heard([term for term in terms_of(words, {}) if term.role != "mark"])


@lru_cache(_TEXTS_KEPT)
def _odds(*words: str) -> _Odds:
    """Several questions are asked of one sentence, which is weighed once."""
    if not (terms := unpunctuated(words)):
        return _Odds()
    weighing = Weighing(terms)
    return _Odds(weighing.magic, weighing.name)


def describes_magic(words: Sequence[str]) -> bool:
    """Yes for "I hurl a ball of fire at him", and no for "I shoot the bandit"."""
    terms = unpunctuated(words)
    # "I'd like to cast a spell" speaks of magic but describes none.
    if not says_something([term for term in terms if term.role != "magic"]):
        return False
    return any("magical" in term.tags for term in terms) or _odds(*words).magic >= _LIKELY


def is_table_talk(words: Sequence[str]) -> bool:
    """Whether it is plainly no spell, even after what may be a spell's name."""
    return _odds(*words).magic <= _UNLIKELY


def is_mundane(words: Sequence[str]) -> bool:
    """Whether it plainly neither tells of magic nor names a spell: "I guard the door"."""
    magic, name = _odds(*words)
    return magic <= _MUNDANE and magic + name <= _NEITHER


def odds_of_magic(words: Sequence[str]) -> float:
    """Log odds: high for "I turn him to salt", and low for "I pass him the salt"."""
    return _odds(*words).magic


def odds_of_name(words: Sequence[str]) -> float:
    """Log odds: high for "call the reaper", and low for "feed the cat"."""
    return _odds(*words).name


def sounds_like_spell(words: Sequence[str]) -> bool:
    """Whether the words are plainly a spell's name, whatever stands around them."""
    return odds_of_name(words) >= (_PLAIN_NAME if len(words) > 1 else _PLAIN_WORD)
