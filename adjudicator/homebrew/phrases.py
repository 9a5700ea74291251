"""One line of a list: is it a name, a name with its text, a run of stats or just prose?"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from adjudicator.homebrew.entry import Entry
from adjudicator.homebrew.labels import SMALL_WORDS, TALK_WORDS, label_of, shape_of
from adjudicator.text import plain

_LONGEST_NAME = 70
_MOST_TITLE_WORDS = 9
_MOST_PLAIN_WORDS = 5
_RECENT_LINES = 256
_LONGEST_STAT = 120
_NUMBERING = re.compile(r"(?:[#(]?\d{1,6}(?:[-–]\d{1,3})?(?:[.):]|\s[-–—])\s|[•◦▪‣●·]\s?)+")
_AFTER_NAME = re.compile(
    r":(?!//|\d)|\s(?:-+|=>?|->|→|\||~|::)\s|-\s|--|\s?[—–]|\t|\s{3}|\s?[(\[]|[.!]\s|[,;]\s"
)
_MID_SENTENCE = re.compile(r"[(\[][^)\]]*(?:$|[)\]](?:[.,+×x]| [a-z\d]| HP| [A-Z]{3}))")
_BEFORE_DIE = re.compile(r"\s(?=\d?d\d+\b)")
_SEPARATOR = re.compile(r"(\s?[;|•·()\[\]]\s?|[,.](?:\s|$)|\s[-–—/]\s|(?<=\)):\s)")
_LABELLED = re.compile(r"([^:=]{1,30}?)\s?(?::+|=|\s[-–—]\s)\s?(.*)")
_UNMARKED = re.compile(
    r"((?:wards? )?against|vs\.?|die|duration|targets|size|pushes|cost) (.+)", re.IGNORECASE
)
_LOOSE = re.compile(r"(\w[^:.,]{0,69}?)(?::| [-–—]) (.+)")
_NEXT_LABEL = re.compile(r"(?<=[^\s:;,.|-]) ([A-Z][a-z]+ )?([A-Za-z]+)(?=: )")
_WORDS = re.compile(r"[\w'’ -]+")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_LISTING = ("against", "targets", "other")
_EDGES = " \t:;,|•·=-–—→>~"
_QUOTES = ('""', "“”", "''", "‘’", "«»")


class Stat(NamedTuple):
    key: str
    label: str
    value: str


def tidy(text: str) -> str:
    """One line of text, with no terminal escapes. A table's cell may break its lines with <br>."""
    return " ".join(_LINE_BREAK.sub(" ", plain(text)).split())


def unquoted(text: str) -> str:
    inner = text[1:-1]
    return inner.strip() if inner and text[0] + text[-1] in _QUOTES and text[0] not in inner else text


def unnumbered(text: str) -> str:
    match = _NUMBERING.match(text)
    return text[match.end() :] if match else text


def is_title(text: str) -> bool:
    """Whether every word that matters has a capital."""
    return not text[:1].islower() and not any(
        word[0].islower() and word.strip("'’") not in SMALL_WORDS for word in text.split()
    )


def is_name(text: str) -> bool:
    """Whether these words could be the name of a spell, and not a sentence or a value."""
    if len(text) > _LONGEST_NAME or not any(map(str.isalpha, text)) or "://" in text:
        return False
    words = text.lower().replace("’", "'").split()
    if (
        shape_of(text) not in (None, "category", "size")
        or (text.endswith("?") and not (" " in text and is_title(text)))
        or text[0] in "(["
    ):
        return False
    if is_title(text):
        return len(words) <= _MOST_TITLE_WORDS and not (
            len(words) == 1 and words[0].strip("!.") in TALK_WORDS
        )
    return len(words) <= _MOST_PLAIN_WORDS and TALK_WORDS.isdisjoint(words) and text[-1] not in ".!"


def split_name(text: str) -> tuple[str, str] | None:
    """The name and what follows it: "Fire Bolt - burns", "Fire Bolt (d8)", "Fire Bolt, 2 pushes"."""
    opening = text[: _LONGEST_NAME + 3]
    for mark in _AFTER_NAME.finditer(opening):
        name, rest = tidy(text[: mark.start()]), tidy(text[mark.start() :])
        sign = mark[0].strip()
        if sign in (".", "!"):
            # A sentence ends this way too, and so does "St. Elmo".
            if not is_title(name) or len(name.rpartition(" ")[2]) < 3:
                continue
            name, rest = name + sign.strip("."), rest[1:]
        elif not _ends_a_name(sign, name, rest):
            continue
        if _BEFORE_DIE.search(name):
            parts = _split_at_die(name)
            return parts and (parts[0], tidy(parts[1] + text[mark.start() :]))
        name = unquoted(name)
        return (name, rest.lstrip(_EDGES)) if is_name(name) else None
    return _split_at_die(text)


def _ends_a_name(sign: str, name: str, rest: str) -> bool:
    """A bracket or comma may as well stand inside a name, as in "Go, Dog", or inside a sentence."""
    if sign not in ("(", "[", ",", ";") or stats_in(rest[:_LONGEST_STAT])[0]:
        return True
    if sign in "([":
        return not _MID_SENTENCE.match(rest)
    rest = rest[1:].strip()
    terse = not (is_title(rest) or rest.endswith((".", ":")) or "," in rest or TALK_WORDS & set(rest.split()))
    return terse or (is_title(name) and " " in name and len(rest) > 25)


def _split_at_die(text: str) -> tuple[str, str] | None:
    """The name in "Fire Bolt d8". There is none in "Deal 2d4 to a foe."."""
    die = _BEFORE_DIE.search(text[: _LONGEST_NAME + 3])
    if not die or not is_name(name := tidy(text[: die.start()])):
        return None
    rest = tidy(text[die.end() :])
    terse = (is_title(name) or name.islower()) and not rest.endswith(".") and not stats_in(_spaced(rest))[1]
    return (
        (name, _spaced(rest) if terse else rest)
        if terse or (is_title(name) and " " in name and not rest.endswith("."))
        else None
    )


def _spaced(stats: str) -> str:
    """Commas for "d8 3 pushes"."""
    return re.sub(r"(?<=[^\s,]) (?=\d)", ", ", stats)


def split_loosely(text: str) -> tuple[str, str] | None:
    """A name that reads like talk, known only by the dash or colon after it."""
    match = _LOOSE.fullmatch(text)
    fits = match and match[1].count(" ") < _MOST_TITLE_WORDS and match[1].split()[0].lower() not in TALK_WORDS
    return (match[1], match[2]) if match and fits else None


def split_run_on(text: str) -> tuple[str, str] | None:
    """A name known only by its capitals: "Fire Bolt burns one foe"."""
    words = text.split(maxsplit=_MOST_TITLE_WORDS)
    length = next((n for n, word in enumerate(words) if word[0].islower() and word not in ("of", "the")), 0)
    name = " ".join(words[:length])
    if length < 2 or not words[length - 1][0].isupper() or not is_name(name) or not _WORDS.fullmatch(name):
        return None
    talk = words[0].lower() in TALK_WORDS or (length == 2 and words[0].lower() in SMALL_WORDS)
    return None if talk else (name, " ".join(words[length:]))


def listed_names(text: str, fewest: int) -> list[str]:
    """The names of a line such as "Fire Bolt, Dust Ward and Mend", or none."""
    if "," not in text and ";" not in text and fewest > 1:
        return []
    names = [name.strip().removeprefix("and ") for name in re.split("[,;]", text.rstrip(".,"))]
    alike = all(map(is_title, names)) or (
        text.islower() and len(names) > 1 and all(name.count(" ") == 1 for name in names)
    )
    fit = alike and all(is_name(name) and not shape_of(name) and ":" not in name for name in names)
    return names if fit and len(names) >= fewest else []


@lru_cache(_RECENT_LINES)
def labelled(text: str) -> Stat | None:
    """A value after its label: "Duration: 1 minute"."""
    match = _LABELLED.fullmatch(text)
    label = label_of(match[1]) if match else None
    return Stat(label.key, match[1], match[2].strip()) if match and label else None


@lru_cache(_RECENT_LINES)
def _stat(phrase: str) -> Stat | None:
    if len(phrase) > _LONGEST_STAT:
        return labelled(phrase)
    if key := shape_of(phrase):
        return Stat(key, "level" if key == "other" else key, phrase)
    if (match := _UNMARKED.fullmatch(phrase)) and (label := label_of(match[1])):
        value = match[2]
        if value[0] not in ":=-" and (
            (label.key == "against" and " for " not in value)
            or value.isdigit()
            or shape_of(value) == label.key
        ):
            return Stat(label.key, match[1], value)
    return labelled(phrase)


def _parted(match: re.Match[str]) -> str:
    """A semicolon before each label of "Die: d8 Wards against: rain"."""
    first, last = match[1] or "", match[2]
    if first and label_of(first + last):
        return f"; {first}{last}"
    return f"{f' {first}'.rstrip()}; {last}" if label_of(last) else match[0]


@lru_cache(_RECENT_LINES)
def stats_in(text: str) -> tuple[Sequence[Stat], str]:
    """The stats that stand apart in a text, and the words that are left."""
    pieces = _SEPARATOR.split(_NEXT_LABEL.sub(_parted, text) if text.count(":") > 1 else text)
    phrases = [phrase.strip(_EDGES) for phrase in pieces[::2]]
    read = [_stat(words) if words else None for words in phrases]
    last_words = max((n for n, words in enumerate(phrases) if words and not read[n]), default=-1)
    stats: list[Stat] = []
    kept: list[str] = []
    running = False
    for place, (before, after) in enumerate(pairwise(["", *pieces[1::2], ""])):
        phrase, words, stat = pieces[2 * place], phrases[place], read[place]
        # In "a wolf, horse, or bear" the horse is no size.
        if stat and before == ", " and not running and place < last_words and ":" not in words:
            stat = None
        if stat and stat.key in ("description", "remark"):
            kept += [stat.value, after]
            stat = None
        elif stat and (stat.key != "size" or stats or "size" in words.lower() or after.strip() == ","):
            stats.append(stat)
        elif running and before == ", " and stats[-1].key in _LISTING and _continues(words):
            stats[-1] = stat = stats[-1]._replace(value=f"{stats[-1].value}, {words}")
        elif words or (kept and not running):
            kept += [phrase, after]
            stat = None
        running = stat is not None
    if not stats and not labelled(text):
        return [], text
    return stats, _mended("".join(kept))


def is_all_stats(text: str) -> bool:
    """Most lines open with other words, which is quicker to see."""
    opening = _SEPARATOR.split(text, maxsplit=1)[0].strip(_EDGES)
    if opening and text.count(":") < 2 and not _stat(opening):
        return False
    stats, rest = stats_in(text)
    return bool(stats) and not rest


def _continues(words: str) -> bool:
    """Whether these words go on with a list such as "against bullets, claws and rain"."""
    parts = words.lower().split()
    return len(parts) == 1 or (0 < len(parts) <= 3 and not {"and", "or"}.isdisjoint(parts))


def _mended(text: str) -> str:
    """Text without the brackets and separators that stood around the stats taken from it."""
    text = text.strip(_EDGES).rstrip("([ ").lstrip(".)] ")
    for opening, closing in ("()", "[]"):
        if text.count(opening) != text.count(closing):
            text = text.replace(opening, " ").replace(closing, " ")
    return tidy(text).strip(_EDGES)


def fill(entry: Entry, text: str) -> Entry:
    """Add a line's stats and words to a spell."""
    stats, rest = stats_in(text)
    for stat in stats:
        entry.put(*stat)
    if rest:
        bracketed = rest[0] == "(" and rest.find(")") == len(rest) - 1
        entry.put("description", "description", rest[1:-1] if bracketed else rest)
    return entry


def entry_of(line: int, text: str) -> Entry:
    """The spell of a cell or string that is known to hold one, with or without its text."""
    text = unnumbered(text)
    name, rest = split_name(text) or (unquoted(text), "")
    return fill(Entry(line, name), rest)
