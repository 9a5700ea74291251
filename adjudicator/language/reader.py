"""Reads free text into a Request, and reads it again where the network finds an aside or a better name."""

from collections.abc import Sequence
from functools import cache

from adjudicator.language import second_look, spelling
from adjudicator.language.bearing import Review
from adjudicator.language.bearing.asides import without
from adjudicator.language.bearing.network import trained
from adjudicator.language.grammar import grammar
from adjudicator.language.meaning import describes_magic, flavour
from adjudicator.language.phrasebook import entries
from adjudicator.language.pipeline import passage_of
from adjudicator.language.reading import Reading
from adjudicator.language.titles import find_titles
from adjudicator.language.tokens import words
from adjudicator.language.topics import find_topics
from adjudicator.request import Request
from adjudicator.rules.house import HouseRules
from adjudicator.ruling import Note, Span

_ASIDE = "“{}” is taken to be about something else, so nothing in it is counted."


@cache
def _load() -> None:
    """The first text pays for all the data, so that no later one stalls on its first typo or question."""
    spelling.load()
    second_look.weights()
    flavour.weights()
    trained()
    grammar("amounts")
    grammar("threats")
    find_topics(())
    describes_magic(["fire"])
    # These words stand in nearly every cast, and the pipeline remembers a word once it has seen it.
    passage_of(" ".join(word for word in entries() if word.isalpha()))


def _reading(text: str, house: HouseRules, people: Sequence[str], found: Review | None) -> Reading:
    heard, names = (without(text, found.asides), [found.name]) if found else (text, [])
    passage = passage_of(text, keep=[*house.words, *house.spells, *people], heard=heard)
    reading = Reading(passage, house)
    reading.read(find_titles(passage, people, [*house.spells, *names]))
    return reading


def _is_better(second: Request, first: Request, found: Review) -> bool:
    """What was no spell becomes one only by the game's terms or by a plain name."""
    if not second.meaning or first.meaning:
        return bool(second.meaning)
    if first.topics:
        return bool(found.name) and "die" in second.wishes
    has_terms = second.count or second.faces or second.shares or "die" in second.wishes
    return bool(has_terms or (found.name and second.meaning.sure))


def read(text: str, house: HouseRules, people: Sequence[str] = ()) -> Request:
    _load()
    reading = _reading(text, house, people, None)
    first, found = reading.request, reading.review
    if found is None:
        return first
    is_renamed = found.name and not (first.name and words(first.name.value) == words(found.name))
    if not (found.asides or is_renamed):
        return first
    second = _reading(text, house, people, found).request
    for aside in found.asides:
        span = Span(start=aside.start, end=aside.stop, text=text[aside.start : aside.stop], role="unpriced")
        second.spans.append(span)
        second.notes.append(Note(kind="ignored", message=_ASIDE.format(span.text), words=span.text))
    return second if _is_better(second, first, found) else first
