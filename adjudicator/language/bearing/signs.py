"""What the network is told of each token: the word, and what the grammar has made of it."""

from functools import lru_cache

from adjudicator.language.grammar import Phrase, Phrases
from adjudicator.language.meaning.signs import word_of
from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.passage import Passage
from adjudicator.language.phrasebook import tagging
from adjudicator.language.vocabulary import WORD_CACHE

Signs = tuple[str, ...]
_VALUED = ("NUM", "REPEAT", "TRACK", "BETTER", "SHARE", "SHARES", "USE_FOR", "TOTAL", "PART")
_LARGEST_TOLD = 6


def _tags_and_values(phrase: Phrase) -> list[str]:
    values = ((tag, value) for tag in _VALUED if tag in phrase.values for value in phrase.values[tag][:2])
    told = (f"{tag}={value}" for tag, value in values if isinstance(value, str) or value <= _LARGEST_TOLD)
    return [f"tag {sign}" for sign in (*sorted(filter(str.isupper, phrase.tags)), *told)]


@lru_cache(WORD_CACHE)
def of_word(word: str) -> Signs:
    """First its entry among the corpus's vectors, then the word as typed, then its tags.

    All signs share one table with the entries, so each of the others has a space in it.
    """
    terms = terms_of([word], {})
    entry, role = (word_of(terms[-1]), terms[-1].role) if terms else ("", "mark")
    typed = word.replace("\n", "line break")  # The file keeps a sign on each line.
    return entry, f"word {typed}", f"role {role}", *_tags_and_values(Phrase(*tagging(word), 0, 0))


def of_places(passage: Passage, phrases: Phrases, name: range) -> list[Signs]:
    """For each token, the signs that its word alone does not give."""
    places: list[Signs] = []
    for phrase in phrases:
        tokens = passage.tokens[phrase.first : phrase.end]
        inside = () if phrase is tokens[0] else tuple(f"in {sign}" for sign in _tags_and_values(phrase))
        for token in tokens:
            marks = (
                "is first" * (bool(inside) and token is tokens[0]),
                "is named" * (token.first in name),
                "is capital" * ("CAP" in token.tags),
            )
            places.append(inside + marks)
    return places
