"""Finding the names of the table in a sentence, however they are shortened."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from adjudicator.language.spelling import is_english
from adjudicator.language.table_talk.cues import Cue, Token, compounded, phrase_at, tokens_of
from adjudicator.language.table_talk.lexicon import Phrase, inflections, key_words, phrases
from adjudicator.language.table_talk.orders import Figure
from adjudicator.language.tokens import words
from adjudicator.language.vocabulary import is_known, without_possessive

_SHORTEST_CORRECTED = 4
_LONGEST_NAME = 12
_AFTER_IN_A_TITLE = ("plain", "attack", "ward")
_INSIDE_A_TITLE = frozenset({"of", "the", "and", "-", "by", "a"})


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


def _corrected(text: str, roster: tuple[Figure, ...], notes: list[str]) -> list[Token]:
    """The tokens, with a slip of one letter mended in a name or a key word. A real word is left alone."""
    names = {word for figure in roster if figure.side != "spell" for word in words(figure.name)}
    spellings = {word for phrase in _aliases(roster) for word in phrase}
    mended = []
    for token in tokens_of(text):
        word = without_possessive(token.word)
        if len(word) >= _SHORTEST_CORRECTED and word not in spellings and (word,) not in phrases():
            # A capital marks a name, which may be a newcomer's and is never a key word.
            known = sorted(names if text[token.start].isupper() and token.start else names | key_words())
            near = [meant for meant in known if OSA.distance(word, meant) == 1 and meant[0] == word[0]]
            near = [meant for meant in near if meant in names] or sorted(near, key=len)[-1:]
            if len(near) == 1 and word.isalpha() and not is_english(word) and not is_known(word):
                notes.append(f'Read "{word}" as "{near[0].title() if near[0] in names else near[0]}".')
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


def _title_end(text: str, tokens: Sequence[Token], first: int, aliases: Mapping[Phrase, _Alias]) -> int:
    """Where the run of capitalised words from `first` ends, as "Pillar of Fire" does before "at Coyote 1"."""
    end = first
    for place in range(first, len(tokens)):
        word, start, stop = tokens[place]
        name = _name_at(tokens, place, aliases)
        if name and name[1].has("whole") and name[1].tags.get("name") in ("wizard", "enemy"):
            break
        if name and name[0] < len(tokens) and tokens[name[0]].word.isdecimal():
            break
        if text[start].isupper() and not text[start:stop].isupper():
            end = place + 1
        elif word not in _INSIDE_A_TITLE:
            break
    return end


def _scanned(text: str, tokens: Sequence[Token], aliases: Mapping[Phrase, _Alias]) -> list[Cue]:
    cues: list[Cue] = []
    place = 0
    while place < len(tokens):
        end, tags = phrase_at(tokens, place)
        # Whatever words a spell's name holds, they give no orders.
        after_cast = any(cue.has("cast") for cue in cues[-2 if cues and cues[-1].has("article") else -1 :])
        if (
            after_cast
            and text[tokens[place].start].isupper()
            and (title := _title_end(text, tokens, place, aliases)) > place
        ):
            cues.append(
                Cue(
                    text[tokens[place].start : tokens[title - 1].end].lower(),
                    tokens[place].start,
                    tokens[title - 1].end,
                    {"plain": ""},
                )
            )
            place = title
            continue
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
    name, end = cues[place], place + 1
    numbers: list[int] = []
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


def _drop_false_names(text: str, cues: Sequence[Cue]) -> None:
    """With an Ash Hound at the table, "Storm Hound" and "Ash Blast" are still spells."""
    for pair in pairwise(cues):
        if all(text[cue.start].isupper() for cue in pair):
            for name, other, kinds in (
                (*pair, _AFTER_IN_A_TITLE),
                (*pair[::-1], ("plain", "element", "spellwork")),
            ):
                if (
                    name.has("short")
                    and name.tags["name"] == "enemy"
                    and other.has(*kinds)
                    and not other.word.endswith("ly")
                ):
                    name.tags, name.figures = {"plain": ""}, ()


def cues_of(text: str, roster: tuple[Figure, ...], notes: list[str]) -> list[Cue]:
    """The cues of a sentence. Each corrected name is added to `notes`."""
    tokens = _corrected(text, roster, notes)
    cues = _numbered(_scanned(text, tokens, _aliases(roster)))
    _drop_false_names(text, cues)
    return compounded(cues)
