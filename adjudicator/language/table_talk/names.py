"""Finding the names of the table in a sentence, however they are shortened."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from adjudicator.language.table_talk.cues import Cue, Token, compounded, phrase_at, tokens_of
from adjudicator.language.table_talk.lexicon import Phrase, inflections, phrases
from adjudicator.language.table_talk.orders import Figure
from adjudicator.language.tokens import words
from adjudicator.language.vocabulary import is_known, without_possessive

_SHORTEST_CORRECTED = 4
_LONGEST_NAME = 12


class _Alias(NamedTuple):
    figures: tuple[Figure, ...]
    form: str
    """One of whole, short (some of the name's words), plural and initials."""


def _copy_number(figure: Figure) -> int | None:
    last = figure.name.rpartition(" ")[2]
    return int(last) if figure.side == "enemy" and last.isdecimal() and last != figure.name else None


def _spellings(figure: Figure) -> Mapping[Phrase, str]:
    whole = tuple(words(figure.name))
    stem = whole[:-1] if _copy_number(figure) is not None else whole
    found: dict[Phrase, str] = {}
    if figure.side != "spell":
        for first in range(len(stem)):
            for last in range(first + 1, len(stem) + 1):
                run = stem[first:last]
                if run[0].isalpha() and run[-1].isalpha() and any((word,) not in phrases() for word in run):
                    found[run] = "short"
    if figure.side == "enemy" and stem:
        for run in [run for run in (*found, stem) if run[-1] == stem[-1]]:
            last_word = run[-1]
            plurals = {form for form in inflections(last_word) if form.endswith("s")}
            plurals |= {last_word.replace("man", "men"), last_word.removesuffix("f") + "ves"}
            found |= {(*run[:-1], plural): "plural" for plural in plurals - {last_word}}
        if stem != whole:
            found.setdefault(("".join(word[0] for word in stem if word.isalpha()),), "initials")
            found.setdefault((stem[-1][0],), "initials")
    found[stem] = found[tuple(word for word in stem if word != "-")] = "whole"
    return found


@lru_cache(8)
def _aliases(roster: tuple[Figure, ...]) -> Mapping[Phrase, _Alias]:
    found: dict[Phrase, _Alias] = {}
    for figure in roster:
        for phrase, form in _spellings(figure).items():
            known = found.get(phrase)
            if known is None or (form == "whole" != known.form):
                found[phrase] = _Alias((figure,), form)
            elif form == known.form or known.form != "whole":
                found[phrase] = _Alias((*known.figures, figure), known.form)
    return found


def _corrected(tokens: list[Token], roster: tuple[Figure, ...], notes: list[str]) -> list[Token]:
    """Mend a slip of one letter in a name, unless the slip is a word."""
    known = {word for figure in roster if figure.side != "spell" for word in words(figure.name)}
    spellings = {word for phrase in _aliases(roster) for word in phrase}
    mended = []
    for token in tokens:
        word = without_possessive(token.word)
        if len(word) >= _SHORTEST_CORRECTED and word not in spellings and (word,) not in phrases():
            near = [name for name in known if name.isalpha() and OSA.distance(word, name) == 1]
            if len(near) == 1 and not is_known(word):
                notes.append(f'Read "{word}" as "{near[0].title()}".')
                token = token._replace(word=token.word.replace(word, near[0]))
        mended.append(token)
    return mended


def _name_at(tokens: Sequence[Token], first: int, aliases: Mapping[Phrase, _Alias]) -> tuple[int, Cue] | None:
    for end in range(min(len(tokens), first + _LONGEST_NAME), first, -1):
        said = tuple(token.word for token in tokens[first:end])
        bare = (*said[:-1], without_possessive(said[-1]))
        if alias := aliases.get(said) or aliases.get(bare):
            side = alias.figures[0].side
            tags = {"spell_name" if side == "spell" else "name": side, alias.form: ""}
            if said not in aliases:
                tags["owner"] = ""
            return end, Cue(" ".join(said), tokens[first].start, tokens[end - 1].end, tags, alias.figures)
    return None


def _scanned(tokens: Sequence[Token], aliases: Mapping[Phrase, _Alias]) -> list[Cue]:
    cues, place = [], 0
    while place < len(tokens):
        end, tags = phrase_at(tokens, place)
        word = " ".join(token.word for token in tokens[place:end])
        cue = Cue(word, tokens[place].start, tokens[end - 1].end, tags)
        if (name := _name_at(tokens, place, aliases)) and name[0] >= end:
            numbered = name[0] < len(tokens) and tokens[name[0]].word.isdecimal()
            if not name[1].has("initials") or (numbered and tokens[name[0]].start == name[1].end):
                end, cue = name
        cues.append(cue)
        place = end
    return cues


def _pick(name: Cue, numbers: Sequence[int]) -> None:
    """Narrow a name to the numbered copies. One that is not there leaves nobody."""
    copies = {_copy_number(figure) or 1: figure for figure in name.figures}
    name.figures = tuple(copies[number] for number in numbers) if copies.keys() >= set(numbers) else ()
    name.tags = {tag: value for tag, value in name.tags.items() if tag in ("name", "owner")} | {"whole": ""}
    if len(numbers) > 1:
        name.tags["plural"] = ""


def _copies_after(cues: Sequence[Cue], place: int) -> tuple[int, list[int]]:
    """The numbers in "Coyote #2" and "Coyotes 1, 2 and 3", and where they end."""
    name, end, numbers = cues[place], place + 1, []
    known = {_copy_number(figure) for figure in name.figures}
    for ahead in range(place + 1, len(cues)):
        cue, following = cues[ahead], cues[ahead + 1 : ahead + 2]
        if cue.has("number"):
            measures = any(after.has("damage", "hp", "point", "unit", "range") for after in following)
            if numbers and (cue.number not in known or measures or cues[ahead - 1].has("number")):
                break
            if cue.number not in known and (measures or (known == {None} and cue.number != 1)):
                break
            end = ahead + 1
            numbers.append(cue.number)
        elif not cue.has("number_sign") and not (
            numbers and (cue.has("and") or (cue.word == "," and name.has("plural")))
        ):
            break
    return end, numbers


def _numbered(cues: list[Cue]) -> list[Cue]:
    found: list[Cue] = []
    place = 0
    while place < len(cues):
        cue, end = cues[place], place + 1
        if cue.tags.get("name") == "enemy":
            end, numbers = (end, []) if cue.has("owner") else _copies_after(cues, place)
            if not numbers and found and found[-1].has("ordinal"):
                cue.start, numbers = found[-1].start, [int(found.pop().tags["ordinal"])]
            if numbers:
                _pick(cue, numbers)
            elif found and found[-1].has("all"):
                cue.start, cue.tags["plural"] = found.pop().start, ""
            elif len(found) > 1 and found[-2].has("all") and found[-1].has("article", "number"):
                cue.start, cue.tags["plural"] = found[-2].start, ""
                del found[-2:]
            if end < len(cues) and cues[end].word == "' s":
                end, cue.tags["owner"] = end + 1, ""
            cue.end = cues[end - 1].end
        found.append(cue)
        place = end
    return found


def cues_of(text: str, roster: tuple[Figure, ...], notes: list[str]) -> list[Cue]:
    """The cues of a sentence. Each corrected name is added to `notes`."""
    tokens = _corrected(tokens_of(text), roster, notes)
    return compounded(_numbered(_scanned(tokens, _aliases(roster))))
