"""Tells a person's name from a word that was made up for a spell."""

from adjudicator.language.passage import Token
from adjudicator.language.phrasebook import word_list
from adjudicator.language.spelling import is_english


def is_given_name(token: Token) -> bool:
    return token.word in word_list("given_names.txt")


def is_invented(token: Token) -> bool:
    """As Zorp is, with its capital."""
    is_unlisted = token.tags >= {"CAP", "PLAIN"} and "KNOWN" not in token.tags and token.word.isalpha()
    return is_unlisted and not is_english(token.word) and not is_given_name(token)
