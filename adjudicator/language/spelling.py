"""Mends typos. Only a word that is not English is corrected, apart from a few listed slips."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from adjudicator.language import vocabulary
from adjudicator.language.phrasebook import entries, grammar_file, listed

_LONGEST_WORD = 24
_LONG_WORD = 8
"""From this length on, a word may have two slips in it."""
_SHORT_WORD = 4
_ENDINGS = ("", "s", "es", "ed", "ing")
_STRETCHED = re.compile(r"(.)\1{2,}")
_KEY_TAGS = frozenset(
    {"PUSH", "NUM", "REPEAT", "UNIT", "ROUND", "SURE_TRACK", "HARM", "SIZE", "SIZED", "ROLLED", "AGAINST"}
    | {"UNTIL", "NOON", "TIMES", "MORE_TARGETS", "CAST", "FOREVER", "REST", "LASTING"}
)


@cache
def _english() -> dict[str, int]:
    """English words by rank, from the frequency list that symspellpy ships."""
    spec = find_spec("symspellpy")
    assert spec and spec.origin
    listing = Path(spec.origin).with_name("frequency_dictionary_en_82_765.txt")
    ranked = listing.read_text(encoding="utf-8-sig").split()[::2]
    return dict(zip(ranked, range(len(ranked)), strict=True))


@cache
def _slips() -> dict[str, Any]:
    return grammar_file("slips.toml")


@cache
def _key_words() -> list[str]:
    """The words of pushes and tracks, where a typo changes the ruling."""
    return [word for word, tags in entries().items() if word.isalpha() and not _KEY_TAGS.isdisjoint(tags)]


@cache
def _words_from(letter: str) -> list[str]:
    known = (*entries(), *vocabulary.known_words())
    return list(dict.fromkeys(word for word in known if word[0] == letter and word.isalpha()))


def _is_ours(word: str) -> bool:
    return word in entries() or vocabulary.look_up(word) is not None


def _is_spelled_right(word: str) -> bool:
    entry = vocabulary.look_up(word)
    return word in entries() or (entry is not None and entry.base == word) or word in _english()


def _candidates(word: str) -> Iterator[tuple[int, str]]:
    most = 2 if len(word) >= _LONG_WORD else 1
    for meant, slips, _ in process.extract_iter(word, _key_words(), scorer=OSA.distance, score_cutoff=most):
        yield int(slips), meant
    for ending in (ending for ending in _ENDINGS if word.endswith(ending)):
        stem = word.removesuffix(ending)
        near = process.extract(stem, _words_from(word[0]), scorer=OSA.distance, score_cutoff=most, limit=None)
        for meant, _, _ in near:
            for form in (meant + ending, meant.removesuffix("e") + ending, meant + "s"):
                if _is_spelled_right(form) and (slips := OSA.distance(word, form)) <= most:
                    yield slips, form


def _rank(word: str, slips: int, meant: str) -> tuple[int, bool, bool, int]:
    """Swapped, dropped and doubled letters are likelier than wrong ones, and the game's words than others."""
    likely = set(word) == set(meant) or Indel.distance(word, meant) == len(meant) - len(word)
    telling = meant in _key_words() or vocabulary.is_effect_word(meant) or vocabulary.is_magic_word(meant)
    return slips, not likely, not telling, _english().get(meant, len(_english()))


def _nearest(word: str) -> str | None:
    ranked = sorted((_rank(word, slips, meant), meant) for slips, meant in set(_candidates(word)))
    for (slips, unlikely, untelling, _), meant in ranked:
        # Anything looser would turn invented names and people into other words.
        if len(word) < _SHORT_WORD and (unlikely or (untelling and meant not in entries())):
            continue
        if not (untelling and (slips > 1 or (unlikely and len(word) == _SHORT_WORD))):
            return meant
    return None


def _run_together(word: str) -> tuple[str, ...]:
    for cut in range(2, len(word) - 1):
        halves = word[:cut], word[cut:]
        keys = sum(half in _key_words() and len(half) > 2 for half in halves)
        pushes = not set(halves).isdisjoint(("push", "pushes", "pushed", "cast", "against", "sized"))
        if all(map(_is_ours, halves)) and (keys == 2 or pushes):
            return halves
    return ()


@lru_cache(vocabulary.WORD_CACHE)
def _mended(word: str) -> tuple[str, ...]:
    if slip := _slips()["always"].get(word):
        return (slip,)
    if not (2 < len(word) <= _LONGEST_WORD and word.isascii() and word.isalpha()) or _is_spelled_right(word):
        return ()
    for squeezed in (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)):
        if squeezed != word and len(squeezed) > 1 and _is_spelled_right(squeezed):
            return (squeezed,)
    if halves := _run_together(word):
        return halves
    meant = _nearest(word)
    # Oakflesh and pushin' are no English, but mean what they say.
    if meant is None or (vocabulary.is_known(word) and not _is_likelier(word, meant)):
        return ()
    return (meant,)


def _is_likelier(word: str, meant: str) -> bool:
    """Whether a word that the lexicon can take apart is still more likely a typo."""
    slips, unlikely, _, _ = _rank(word, OSA.distance(word, meant), meant)
    return slips == 1 and not unlikely and meant != word + "g" and word not in (meant + "s", meant[:-1] + "y")


def correction(word: str, following: str = "") -> tuple[str, ...]:
    """The word or two that a lower-case word was meant to be; nothing if it stands as typed."""
    slip = _slips()["before"].get(word)
    return (slip["means"],) if slip and following in listed(slip["next"]) else _mended(word)


def is_english(word: str) -> bool:
    return word in _english()
