"""A sentence as a row of cues: phrases, numbers and names, each with its tags and its place in the text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from adjudicator.language.table_talk.lexicon import Tags, compounds, openings, phrases
from adjudicator.language.table_talk.orders import Figure, NotUnderstoodError
from adjudicator.language.tokens import folded, words

_DIE = re.compile(r"1?d(\d{1,3})")
_LONGEST_NUMBER = 6


class Token(NamedTuple):
    word: str
    start: int
    end: int


@dataclass(eq=False)
class Cue:
    word: str
    start: int
    end: int
    tags: Tags
    figures: tuple[Figure, ...] = ()
    """Those whom a name may mean."""
    parts: tuple["Cue", ...] = field(default=(), repr=False)
    used: bool = False

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    def part(self, tag: str) -> "Cue | None":
        return next((part for part in self.parts if part.has(tag)), None)

    @property
    def number(self) -> int:
        """The number that the cue is, or that a compound holds; 1 for "a minute"."""
        holder = self.part("number") or self
        return int(holder.tags.get("number", 1))


def tokens_of(text: str) -> list[Token]:
    plain, found, place = folded(text), [], 0
    for word in words(text):
        start = plain.index(word, place)
        place = start + len(word)
        found.append(Token(word, start, place))
    return found


def _is_article(word: str) -> bool:
    return "article" in phrases().get((word,), {})


def phrase_at(tokens: Sequence[Token], first: int) -> tuple[int, Tags]:
    """Where the longest phrase from `first` ends, and its tags."""
    best = first + 1, _tags_of_unlisted(tokens[first].word)
    phrase: tuple[str, ...] = ()
    for place in range(first, len(tokens)):
        longer = (*phrase, tokens[place].word)
        if longer in openings():
            phrase = longer
            if phrase in phrases():
                best = place + 1, dict(phrases()[phrase])
        elif not (phrase and _is_article(tokens[place].word)):
            break
    return best


def _tags_of_unlisted(word: str) -> Tags:
    if word.isdecimal() and len(word) <= _LONGEST_NUMBER:
        return {"number": str(int(word))}
    if die := _DIE.fullmatch(word):
        return {"sides": die[1]}
    if any(character.isdigit() for character in word):
        return {"odd_number": ""}
    return {"plain": ""} if any(character.isalpha() for character in word) else {"filler": "", "mark": ""}


def _matched(cues: Sequence[Cue], place: int, pattern: Sequence[str]) -> int | None:
    """Where the pattern ends if it matches from `place`."""
    if not pattern:
        return place
    step, rest = pattern[0], pattern[1:]
    fits = place < len(cues) and cues[place].has(*step.strip("!?*").split("|"))
    if step.startswith("!"):
        return None if fits else _matched(cues, place, rest)
    if fits and (end := _matched(cues, place + 1, pattern if step.endswith("*") else rest)) is not None:
        return end
    return _matched(cues, place, rest) if step.endswith(("?", "*")) else None


def joined(parts: Sequence[Cue], tags: Tags) -> Cue:
    word = " ".join(part.word for part in parts)
    return Cue(word, parts[0].start, parts[-1].end, tags, parts=tuple(parts))


def _joining(cues: Sequence[Cue], tag: str, pattern: Sequence[str]) -> Iterator[Cue]:
    openers, place = pattern[0].split("|"), 0
    while place < len(cues):
        end = _matched(cues, place, pattern) if cues[place].has(*openers) else None
        yield cues[place] if end is None else joined(cues[place:end], {tag: ""})
        place = end or place + 1


def _spelled_numbers(cues: Sequence[Cue]) -> list[Cue]:
    """Join "twenty five" and "forty-five"."""
    found: list[Cue] = []
    for cue in cues:
        back = 2 if len(found) > 1 and found[-1].has("dash") else 1
        tens = found[-back] if found else cue
        if cue.has("number") and cue.number < 10 and tens.has("number") and tens.word.endswith("ty"):
            found[-back:] = [Cue(cue.word, tens.start, cue.end, {"number": str(tens.number + cue.number)})]
        else:
            found.append(cue)
    return found


def compounded(cues: Sequence[Cue]) -> list[Cue]:
    found = _spelled_numbers(cues)
    if any(cue.has("odd_number") for cue in found) and (half := _decimal_time(found)):
        found = half
    for tag, pattern in compounds():
        found = list(_joining(found, tag, pattern))
    return found


def _decimal_time(cues: list[Cue]) -> list[Cue]:
    """Join "1.5 hours"."""
    for place, (cue, unit) in enumerate(pairwise(cues)):
        if unit.has("unit") and re.fullmatch(r"\d{1,3}\.5", cue.word):
            whole = Cue(cue.word, cue.start, cue.end, {"number": cue.word[:-2], "half": ""})
            return [*cues[:place], joined([whole, unit], {"time": ""}), *cues[place + 2 :]]
    return []


def length_of(time: Cue) -> tuple[int, int]:
    """The seconds and the rounds in a `time` compound."""
    unit = time.part("unit")
    count: float = time.number
    if time.part("half"):
        count = 0.5 if time.parts[0].word == "half" else count + 0.5
    if unit is None or unit.tags["unit"] == "round":
        return 0, round(count)
    return round(count * int(unit.tags["unit"])), 0


def sides_of(cue: Cue) -> int:
    """The die in "d8" or a bare "8"."""
    return int(cue.tags["sides"]) if cue.has("sides") else cue.number


def modifier_of(cue: Cue) -> int:
    if edge := cue.part("edge"):
        return int(edge.tags["edge"])
    return -cue.number if cue.part("minus") else cue.number


def band_of(cue: Cue) -> int:
    """Steps from melee, for a `far` compound."""
    band = cue.part("band")
    if band and cue.part("number") and band.tags["band"] != "3":
        raise NotUnderstoodError("The range bands are melee, close, medium, far, far+1, far+2 and so on.")
    return int(band.tags["band"] if band else 3) + (cue.number if cue.part("number") else 0)
