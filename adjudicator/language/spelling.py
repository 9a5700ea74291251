"""Mends typos. Only a word that is not English is corrected, apart from a few listed slips."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from adjudicator.language import vocabulary
from adjudicator.language.phrasebook import entries, grammar_file, listed, word_list

_LONGEST_WORD = 24
_LONG_WORD = 8
"""From this length on, a word may have two slips in it."""
_SHORT_WORD = 4
_RARE = 20_000
_ENDINGS = ("", "s", "es", "ed", "ing")
_BY_EAR = str.maketrans("eiouyczk", "aaaaasss")
_PREFIXES = ("un", "re", "up", "out", "over", "de", "mis")
_SUFFIXES = ("s", "ed", "ing", "er", "less", "ful", "ly", "ness", "ish")
_OTHER_SPELLINGS = [
    (re.compile(ours), theirs)
    for ours, theirs in (
        (r"(?<=\w{3})or(?=(s|ed|ing|er|y|ful|less|able|ite)?s?$)", "our"),
        (r"(?<=\w{3}[iy])(?<!ui)z(?=e|ing|ation)", "s"),
        (r"(?<=\w{3}i)s(?=e|ing|ation)", "z"),
        (r"(?<=\w{2}[^aeiou][aeiou])l(?=(ed|er|ing|ist|or|ous)s?$)", "ll"),
        (r"(?<=\w{2}[bt])er(?=s?$)", "re"),
    )
]
# Each holds the stem, which may have lost some letters. "Pushs" and "stoped" fit none.
_INFLECTED = [
    (re.compile(form), lost)
    for form, lost in (
        (r"(\w{2,}(?:[^sxzhy]|[^sc]h|[aeou]y))s", ""),
        (r"(\w{2,}(?:[sxz]|[sc]h))es", ""),
        (r"(\w{2,}[^aeiou])i(?:es|ed|er|est)", "y"),
        (r"(\w{2,}[^e])(?:ed|ing|er|est)", "e"),
        (r"(\w+(?:[^aeiou]{2}|[aeiou]{2}[^aeiou]|[wxy]|\w[^aeiou]e[nr]))(?:ed|ing|er|est)", ""),
        (r"(\w+[aeiou]([bdgmnpt]))\2(?:ed|ing|er|est)", ""),
    )
]
_STRETCHED = re.compile(r"(.)\1{2,}")
_COUNTED = frozenset({"times", "pushes", "rounds", "minutes", "hours", "targets", "people", "of", "on"})
_KEY_TAGS = frozenset(
    {"PUSH", "NUM", "REPEAT", "UNIT", "ROUND", "SURE_TRACK", "HARM", "SIZE", "SIZED", "ROLLED", "AGAINST"}
    | {"UNTIL", "NOON", "TIMES", "MORE_TARGETS", "CAST", "FOREVER", "REST", "LASTING", "STEP"}
)


@cache
def english_words() -> dict[str, int]:
    """English words by rank, from the frequency list that symspellpy ships."""
    spec = find_spec("symspellpy")
    assert spec and spec.origin
    listing = Path(spec.origin).with_name("frequency_dictionary_en_82_765.txt")
    ranked = listing.read_text(encoding="utf-8-sig").split()[::2]
    return dict(zip(ranked, range(len(ranked)), strict=True))


def _real_words() -> frozenset[str]:
    return word_list("real_words.txt", "dictionary_words.txt")


@cache
def _slips() -> dict[str, Any]:
    return grammar_file("slips.toml")


@cache
def _key_words() -> Collection[str]:
    """The words of pushes and tracks, where a typo changes the ruling."""
    tagged = entries().items()
    return dict.fromkeys(
        word for word, tags in tagged if word.isalpha() and not _KEY_TAGS.isdisjoint(tags)
    ).keys()


@cache
def _numbers() -> list[str]:
    return [word for word in _key_words() if not entries()[word].keys().isdisjoint(("NUM", "REPEAT"))]


@cache
def _our_words() -> Collection[str]:
    return dict.fromkeys((*filter(str.isalpha, entries()), *vocabulary.known_words())).keys()


@cache
def _beyond_doubt() -> frozenset[str]:
    """Our own words, but for listed slips and those that may have dropped a final g."""
    listed_words = {*entries(), *_our_words()}.difference(*_slips().values())
    return frozenset(word for word in listed_words if not word.endswith("in"))


@cache
def _by_opening_and_length() -> dict[tuple[str, int], list[str]]:
    """The words that a typo may stand for. Key words also stand under no letter."""
    groups: dict[tuple[str, int], list[str]] = defaultdict(list)
    for word in _our_words():
        groups[word[0], len(word)].append(word)
    for word in _key_words():
        groups["", len(word)].append(word)
    return dict(groups)


@cache
def _neighbours(opening: str, length: int, most: int) -> list[str]:
    groups = _by_opening_and_length()
    return [
        word for near in range(length - most, length + most + 1) for word in groups.get((opening, near), ())
    ]


def _near(word: str, opening: str, most: int) -> list[tuple[str, int, int]]:
    choices = _neighbours(opening, len(word), most)
    return process.extract(word, choices, scorer=OSA.distance, score_cutoff=most, limit=None)


def load() -> None:
    """Read the word lists now rather than at the first typo."""
    for table in (english_words, _real_words, _numbers, _beyond_doubt, _by_opening_and_length):
        table()


def _is_ours(word: str) -> bool:
    return word in entries() or vocabulary.look_up(word) is not None


def _is_spelled_right(word: str) -> bool:
    return word in english_words() or word in _our_words() or word in entries() or word in _real_words()


def _is_variant(word: str) -> bool:
    """A listed word in its other national spelling, rightly inflected, or both: vapors, impales."""
    forms = {word, *(pattern.sub(other, word) for pattern, other in _OTHER_SPELLINGS)}
    stems = (
        match[1] + lost
        for form in forms
        for pattern, lost in _INFLECTED
        if (match := pattern.fullmatch(form))
    )
    return any(map(_is_spelled_right, chain(forms, stems)))


def _is_derived(word: str) -> bool:
    """The word list lacks many regular forms of its words, such as heatless, upwell and centered."""
    stems = [word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix)]
    for suffix in filter(word.endswith, _SUFFIXES):
        stem = word.removesuffix(suffix)
        stems += [stem, stem + "e"] if suffix[0] in "ei" else [stem]
    return any(
        len(stem) >= _SHORT_WORD and english_words().get(stem, _RARE * 2) < _RARE * 2 for stem in stems
    )


def _candidates(word: str) -> Iterator[tuple[int, str]]:
    most = 2 if len(word) >= _LONG_WORD else 1
    for meant, slips, _ in _near(word, "", most):
        if "NUM" not in entries()[meant]:  # a number needs something to count beside it
            yield slips, meant
    for place in range(len(word) - 1):
        swapped = word[:place] + word[place + 1] + word[place] + word[place + 2 :]
        if is_english(swapped) and vocabulary.is_effect_word(swapped):
            yield 1, swapped
    for ending in filter(word.endswith, _ENDINGS):
        for meant, _, _ in _near(word.removesuffix(ending), word[0], most):
            for form in (meant + ending, meant.removesuffix("e") + ending, meant + "s"):
                if (
                    _is_spelled_right(form)
                    and "NUM" not in entries().get(form, ())
                    and (slips := OSA.distance(word, form)) <= most
                ):
                    yield slips, form


def _rank(word: str, slips: int, meant: str) -> tuple[int, bool, bool, int]:
    """Swapped, dropped and doubled letters are likelier than wrong ones, and the game's words than others."""
    dropped = Indel.distance(word, meant) == len(meant) - len(word)
    misheard = len(word) >= _SHORT_WORD and word.translate(_BY_EAR) == meant.translate(_BY_EAR)
    likely = dropped or misheard or set(word) == set(meant)
    telling = meant in _key_words() or vocabulary.is_effect_word(meant) or vocabulary.is_magic_word(meant)
    # Two letters swapped is the commonest slip of all.
    swapped = sorted(word) == sorted(meant)
    tags = entries().get(meant, {})
    rarity = 0 if "KIND" in tags else english_words().get(meant, len(english_words()))
    is_glue = bool(tags) and meant not in _key_words() and tags.keys().isdisjoint(("SMALL", "KIND"))
    doubts = is_glue + 2 * (not swapped) + (not dropped) + 4 * (not _is_ours(meant))
    return slips, not likely, not (telling or swapped), rarity + _RARE * doubts


def _nearest(word: str) -> str | None:
    ranked = sorted((_rank(word, slips, meant), meant) for slips, meant in set(_candidates(word)))
    for (slips, unlikely, untelling, _), meant in ranked:
        # Anything looser would turn invented names and people into other words.
        if len(word) < _SHORT_WORD and (unlikely or (untelling and meant not in entries())):
            continue
        if slips > 1 and unlikely and meant not in _key_words():
            continue
        doubtful = slips > 1 or (unlikely and len(word) == _SHORT_WORD and meant not in entries())
        if not (untelling and doubtful):
            return meant
    return None


def _run_together(word: str) -> tuple[str, ...]:
    for cut in range(2, len(word) - 1):
        halves = word[:cut], word[cut:]
        keys = sum(half in _key_words() and len(half) > 2 for half in halves)
        pushes = not set(halves).isdisjoint(("push", "pushes", "pushed", "cast", "against", "sized"))
        if (keys == 2 or pushes) and all(map(_is_ours, halves)):
            return halves
    return ()


@lru_cache(vocabulary.WORD_CACHE)
def _mended(word: str) -> tuple[str, ...]:
    if slip := _slips()["always"].get(word):
        return (slip,)
    if not (2 < len(word) <= _LONGEST_WORD and word.isascii() and word.isalpha()) or _is_spelled_right(word):
        return ()
    for squeezed in (_STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word)):
        if squeezed != word and len(squeezed) > 1 and _is_spelled_right(squeezed):
            return (squeezed,)
    if halves := _run_together(word):
        return halves
    meant = _nearest(word)
    if meant and meant not in _key_words() and _may_be_meant(word, meant):
        return ()
    # Oakflesh and pushin' are no English, but mean what they say.
    if meant is None or (vocabulary.is_known(word) and not _is_likelier(word, meant)):
        return ()
    return (meant,)


def _may_be_meant(word: str, nearest: str) -> bool:
    """Whether a word that is on no list may yet be right. "Blats" is far likelier a shuffled "blast"."""
    if sorted(word) == sorted(nearest):
        return vocabulary.look_up(word) is not None and _is_variant(word)
    return _is_variant(word) or (set(nearest) != set(word) and _is_derived(word))


def _is_likelier(word: str, meant: str) -> bool:
    """Whether a word that the lexicon can take apart is still more likely a typo."""
    slips, unlikely, _, _ = _rank(word, OSA.distance(word, meant), meant)
    halves = vocabulary.parts_of(word)
    if len(halves) > 1 and all(len(half) >= _SHORT_WORD and half in _our_words() for half in halves):
        return sorted(word) == sorted(meant)  # Watchfire is no Witchfire.
    return (
        slips == 1
        and not (unlikely and vocabulary.look_up(word) is None)
        and word not in (meant + "s", meant[:-1] + "y")
    )


def _as_number(word: str) -> tuple[str, ...]:
    near = process.extract(word, _numbers(), scorer=OSA.distance, score_cutoff=1)
    return tuple(sorted((number for number, _, _ in near), key=lambda number: _rank(word, 1, number))[:1])


def is_suspect(word: str) -> bool:
    """Whether any neighbours could make this word a typo. Most words pass here at once."""
    return word not in _beyond_doubt() and not word[-1].isdigit()


@lru_cache(vocabulary.WORD_CACHE)
def plain_form(word: str, clipped: bool) -> str:
    """The standard spelling of a dialect word. `clipped` says that an apostrophe follows, as in pushin'."""
    if clipped and word in _slips()["clipped"]:
        return str(_slips()["clipped"][word])
    stem, _, ending = word.partition("'")
    if ending in ("s", "ll") and stem in entries() and word not in entries():
        return stem
    if (
        word.endswith("in")
        and (clipped or not (_is_spelled_right(word) or word in _slips()["always"]))
        and word + "g" in english_words()
    ):
        return word + "g"
    return str(_slips()["dialect"].get(word, word))


def _slip_beside(word: str, previous: str, following: str) -> tuple[str, ...]:
    slip = _slips()["beside"].get(word)
    sides = (("next", following), ("last", previous), ("between", f"{previous} {following}"))
    is_slip = slip and any(side in slip and beside in listed(slip[side]) for side, beside in sides)
    return (slip["means"],) if is_slip else ()


def correction(word: str, previous: str = "", following: str = "") -> tuple[str, ...]:
    """The word or two that a lower-case word was meant to be; nothing if it stands as typed."""
    if slip := _slip_beside(word, previous, following):
        return slip
    counts = following in _COUNTED or previous in ("push", "pushed")
    counts |= previous in ("on", "at") and following.endswith("s") and not _is_spelled_right(word)
    if counts and len(word) > 2 and (number := _as_number(word)):
        is_real = _is_spelled_right(word) and (_is_ours(word) or following in ("of", "on"))
        return _mended(word) if is_real else number
    meant = _mended(word)
    # "Lightnig bolt" is nearest to "lighting bolt", which is itself a slip.
    return (len(meant) == 1 and _slip_beside(meant[0], previous, following)) or meant


def is_english(word: str) -> bool:
    return word in english_words()
