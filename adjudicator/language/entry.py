"""Reads one entry of a spell list, whose name, description and fields are already apart."""

from collections.abc import Mapping

from adjudicator.language import describing
from adjudicator.language.amounts import AmountReader
from adjudicator.language.grammar import Phrase
from adjudicator.language.meaning import classify
from adjudicator.language.pipeline import passage_of
from adjudicator.language.reader import amounts_in, wants_threats
from adjudicator.language.threats import read_threats
from adjudicator.language.tokens import words
from adjudicator.request import Request, Said
from adjudicator.rules.house import HouseRules
from adjudicator.ruling import Note, Span

# What a bare number means under each label, and the words that lead up to anything else.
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
_STORY = ("WEAK", "NO_TIME", "SOMEONE", "NOISE", "DECLINED", "ROLL", "ROLLS", "OWN_DIE", "BONUS", "PENALTY", "ADDED")


def _absorb(request: Request, text: str, house: HouseRules, prose: bool) -> list[Phrase]:
    passage = passage_of(text, mend=not prose)
    phrases = amounts_in(passage, {})
    amounts = [phrase for phrase in phrases if phrase.has("DONE") and not (prose and phrase.has(*_STORY))]
    if prose and not any(phrase.has("DONE") and "push" in " ".join(passage.words(phrase.first, phrase.end)) for phrase in amounts):
        amounts = [phrase for phrase in amounts if not describing.is_push_talk(phrase)]
    if amounts:
        AmountReader(passage, request).read(amounts)
    if prose:
        request.meaning = classify(words(request.name.value) if request.name else (), passage.words(1, -1), house.words)
    elif request.meaning is None:
        return amounts
    if wants_threats(request, house):
        read_threats(passage, phrases, request, range(0))
    return amounts


def _declare(request: Request, label: str, value: str, house: HouseRules) -> None:
    if_number, if_words = _FIELDS[label]
    stated = Request(value, name=request.name, category=request.category, meaning=request.meaning)
    text = (if_number if value.isdecimal() else if_words).format(value.removeprefix("against "))
    if label == "against":
        stated.meaning, stated.category = None, None
        passage = passage_of(text)
        read_threats(passage, amounts_in(passage, {}), stated, range(0))
        understood = bool(stated.against or stated.against_everything)
        request.against, request.against_everything = stated.against, stated.against_everything
    else:
        stated.meaning = None
        understood = bool(_absorb(stated, text, house, prose=False))
        request.take_from(stated)
        request.notes += stated.notes
    if not understood:
        request.notes.append(Note(kind="unpriced", message=f"The {label} “{value}” is not one of this game's.", words=value))


def read_entry(name: str, description: str, declared: Mapping[str, str], house: HouseRules) -> Request:
    """Declared fields outrank whatever the description says of the same thing."""
    span = Span(start=0, end=len(name), text=name, role="name")
    request = Request(f"{name}: {description}" if description else name, name=Said(name, span))
    if description:
        request.description = description
        _absorb(request, description, house, prose=True)
    else:
        request.meaning = classify(words(name) or ["spell"], (), house.words)
    for label, value in declared.items():
        if value.strip():
            _declare(request, label, value.strip(), house)
    request.spans = [span]
    return request
