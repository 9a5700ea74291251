"""Reads the entries of a spell list, whose names, descriptions and fields are already apart."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from math import inf
from typing import NamedTuple

from adjudicator.language.amounts import AmountReader, is_push_talk
from adjudicator.language.first_reading import amounts_in
from adjudicator.language.grammar import Phrases
from adjudicator.language.meaning import classify
from adjudicator.language.passage import Passage
from adjudicator.language.pipeline import passage_of
from adjudicator.language.reading import may_be_ward
from adjudicator.language.scope import without_scenery
from adjudicator.language.threats import read_threats
from adjudicator.language.tokens import words
from adjudicator.request import Meaning, Request, Said, Wish
from adjudicator.rules.house import HouseRules
from adjudicator.ruling import Note, Span

# The cast that a field stands for when it holds a bare number, and when it holds words.
_FIELDS = {
    "category": ("category: {}", "category: {}"),
    "die": ("d{}", "{}"),
    "duration": ("{} rounds", "for {}"),
    "targets": ("{} targets", "on {}"),
    "size": ("size: {}", "size: {}"),
    "pushes": ("{} pushes", "pushes: {}"),
    "against": ("against {}", "against {}"),
}
# In prose these tell the story; they are not the author asking for a price.
_STORY = ("WEAK", "NO_TIME", "SOMEONE", "NOISE", "DECLINED", "ROLL", "ROLLS", "OWN_DIE", "BONUS", "PENALTY")
_NO_TEXT = Passage("")


class Written(NamedTuple):
    """One entry. `declared` holds the text under any of the fields."""

    name: str
    description: str
    declared: Mapping[str, str]


def _read_description(request: Request, passage: Passage, phrases: Phrases, house: HouseRules) -> None:
    amounts = [phrase for phrase in phrases if "DONE" in phrase.tags and not phrase.has(*_STORY)]
    if amounts:
        has_pushes = any(token.word in ("push", "pushes", "pushed") for token in passage.tokens)
        AmountReader(passage, request).read([one for one in amounts if has_pushes or not is_push_talk(one)])
    if may_be_ward(request, house):
        read_threats(passage, phrases, request, range(0))
    _leave_unpriced(request)


def _read_threat_field(stated: Request, value: str) -> None:
    """One declared threat stands whole, however many words it has."""
    # In a field of threats, a comma can only part two of them.
    passage = passage_of(re.sub(r"[,;]\s*(?:and |or )?", " and ", stated.text), mend=False)
    read_threats(passage, amounts_in(passage, {}), stated, range(0))
    if len(stated.against) < 2 and not stated.against_everything:
        stated.against = [Said(value.lower(), Span(start=0, end=len(value), text=value, role="against"))]


@lru_cache(4096)
def _field(label: str, value: str) -> Request:
    """Lists repeat the same few values, and the caller only copies from the result."""
    if_number, if_words = _FIELDS[label]
    value = value.removeprefix("against ")
    stated = Request((if_number if value.isdecimal() else if_words).format(value))
    if label == "against":
        _read_threat_field(stated, value)
        return stated
    passage = passage_of(stated.text)
    phrases = amounts_in(passage, {})
    if value.startswith("-") or (label, value) == ("targets", "0"):
        phrases = Phrases(())
    AmountReader(passage, stated).read(phrases)
    is_one = label == "targets" and any(
        p.has("TARGET_WORD", "BEING") and not p.has("PLURAL") for p in phrases
    )
    if not (is_one or any(phrase.has("DONE") for phrase in phrases)):
        message = f"“{value}” under {label} is nothing that this game prices."
        stated.notes.append(Note(kind="unpriced", message=message, words=value))
    return stated


def _leave_unpriced(request: Request) -> None:
    """Nobody is there to answer a question, so a description's vague amounts are only noted."""
    if request.meaning and request.meaning.category == "healing":
        # A spell that heals to full, whoever it is cast on, has no upper limit.
        full = (Said(Wish("hp", inf), unknown.span) for unknown in request.unknowns if unknown.value == "die")
        request.wishes.update(("die", said) for said in full)
        request.unknowns = [unknown for unknown in request.unknowns if unknown.value != "die"]
    vague = [unknown.span for unknown in request.unknowns] + ([request.party] if request.party else [])
    for span in vague:
        message = f"“{span.text}” has no number, so it is not priced."
        request.notes.append(Note(kind="unpriced", message=message, words=span.text))
    request.unknowns, request.party = [], None


def _request(
    entry: Written, passage: Passage, phrases: Phrases, meaning: Meaning, house: HouseRules
) -> Request:
    """Declared fields outrank whatever the description says of the same thing."""
    name, description, declared = entry
    span = Span(start=0, end=len(name), text=name, role="name")
    request = Request(
        f"{name}: {description}" if description else name, name=Said(name, span), meaning=meaning
    )
    fields = [_field(label, value.strip()) for label, value in declared.items() if value.strip()]
    request.category = next((field.category for field in fields if field.category), None)
    if description:
        request.description = description
        _read_description(request, passage, phrases, house)
    for field in fields:
        request.take_from(field)
        request.notes += field.notes
    request.spans = [span]
    return request


def read_entries(entries: Sequence[Written], house: HouseRules) -> list[Request]:
    """Each step is taken for all the entries before the next, which keeps it in the processor's cache."""
    passages = [
        passage_of(entry.description, mend=False) if entry.description else _NO_TEXT for entry in entries
    ]
    phrases = [without_scenery(amounts_in(passage, {})) for passage in passages]
    meanings = [
        classify(
            words(entry.name) or ([] if entry.description else ["spell"]), passage.words(1, -1), house.words
        )
        for entry, passage in zip(entries, passages, strict=True)
    ]
    return [*map(_request, entries, passages, phrases, meanings, repeat(house))]
