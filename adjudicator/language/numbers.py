"""Numbers in words, for the readers that do not use the cast grammar."""

from collections.abc import Mapping

from adjudicator.language.phrasebook import entries

NUMBER_WORDS: Mapping[str, int] = {
    word: int(tags["NUM"][0]) for word, tags in entries().items() if "NUM" in tags and word.isalpha()
}
