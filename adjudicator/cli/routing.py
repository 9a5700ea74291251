"""Telling a command from the text of a spell."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import PurePath

# What follows one of these may be any word at all.
_OPEN_ENDED = frozenset(
    {"cast", "check", "compare", "completion", "enemy", "rule", "rules", "withdraw", "word"}
)
_LIKENESS = 0.74


def opens_a_spell(words: Sequence[str]) -> bool:
    """Whether a command's name is only the first word of a text: gun ward, word of death."""
    if len(words) < 2 or not (second := words[1].lower().rstrip(",.:!?")).isalpha():
        return False
    if words[0] == "odds":
        from adjudicator.language.odds_talk import unread_words

        return bool(unread_words(" ".join(words[1:])))
    if second == "of":
        return len(words) > 2
    if words[0] in _OPEN_ENDED:
        return False
    from adjudicator.language.vocabulary import is_effect_word

    return is_effect_word(second)


def _is_file_name(word: str) -> bool:
    return PurePath(word).suffix[1:].isalpha() and " " not in word


def mistyped_command(words: Sequence[str], commands: Collection[str], foreign_options: bool) -> str | None:
    """The command that the first word was meant for, unless the words make sense as a spell."""
    first = words[0].lower()
    if not first.isalpha() or not (near := get_close_matches(first, commands, 1, _LIKENESS)):
        return None
    if foreign_options or any(map(_is_file_name, words[1:])):
        return near[0]
    if len(words) == 1 and first in (near[0], f"{near[0]}s"):
        return near[0]
    from adjudicator.language.vocabulary import is_effect_word, is_known

    is_spell = first in commands or is_known(first) or any(map(is_effect_word, words[1:2]))
    return None if is_spell else near[0]
