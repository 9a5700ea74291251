"""What each letter of a cast bears on, by its marks, by the grammar's reading or by its capitals."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.language.amounts import tracks_in
from adjudicator.language.bearing.network import AMOUNTS, COUNTED, REST
from adjudicator.language.first_reading import FirstReading, first_reading
from adjudicator.language.grammar import Phrase, tags_of
from adjudicator.language.pipeline import passage_of
from adjudicator.rules.tracks import TRACKS

UNKNOWN = -1
_SHARING = ("SHARE", "SHARES", "SHARES_EACH", "PART", "MOVED")
_UNCOUNTED = ("NOISE", "DECLINED", "FILLER")
_MARK = re.compile(r"\{(?P<aside>[^{}]*)\}|\[(?P<share>[^][|]*)\|(?P<track>\w+) ?(?P<amount>\w*)\]")


class Answer(NamedTuple):
    """In the order of the network's outputs."""

    spell: int = UNKNOWN
    aside: int = UNKNOWN
    named: int = UNKNOWN
    shared: int = UNKNOWN
    opens: int = UNKNOWN
    track: int = UNKNOWN
    amount: int = UNKNOWN
    counted: int = UNKNOWN


class Marked(NamedTuple):
    text: str
    answers: Sequence[Answer]
    """One for each letter."""
    is_spell: bool = True


def reading_of(text: str) -> FirstReading:
    return first_reading(passage_of(text))


def share(track: str, amount: float) -> Answer:
    place = AMOUNTS.index(amount) if amount in AMOUNTS else UNKNOWN
    return Answer(aside=0, shared=1, opens=0, track=TRACKS.index(track), amount=place, counted=0)


def answer_of(mark: re.Match[str]) -> Answer:
    if mark["aside"] is not None:
        return Answer(aside=1, named=0)
    if mark["track"] in COUNTED:
        return Answer(aside=0, named=0, counted=COUNTED.index(mark["track"]))
    if mark["track"] not in TRACKS:
        return Answer(aside=0, shared=0)
    return share(mark["track"], REST if mark["amount"] == "rest" else int(mark["amount"]))


def by_marks(line: str, unmarked: Answer) -> Marked:
    text, end = "", 0
    answers: list[Answer] = []
    for mark in _MARK.finditer(line):
        words, answer = mark["aside"] or mark["share"] or "", answer_of(mark)
        opening = answer._replace(opens=1) if answer.opens == 0 else answer
        answers += [unmarked] * (mark.start() - end) + [opening, *[answer] * (len(words) - 1)]
        text, end = text + line[end : mark.start()] + words, mark.end()
    return Marked(text + line[end:], answers + [unmarked] * (len(line) - end))


def of_phrase(phrase: Phrase, idle: Answer, is_trusted: bool) -> Answer:
    tracks = {*tracks_in(phrase, "SHARE", "SHARES", "SHARES_EACH")}
    if len(tracks) > 1:
        return Answer(aside=0, shared=0)
    if phrase.has("SHARE") and "half" not in phrase.labels("SHARE"):
        amount = REST if "rest" in phrase.labels("SHARE") else sum(phrase.numbers("SHARE")[:1])
        return share(tracks.pop(), amount)._replace(opens=UNKNOWN)
    if is_trusted and phrase.has("DONE") and not phrase.has(*_UNCOUNTED):
        counted = next((place for place, tag in enumerate(COUNTED) if phrase.has(tag)), 0)
        return Answer(aside=0, shared=0 if phrase.has("ROLLS") else idle.shared, counted=counted)
    return idle


def unnamed(marked: Marked) -> Marked:
    return Marked(marked.text, [answer._replace(named=0) for answer in marked.answers])


def by_grammar(text: str, kind: str) -> Marked:
    """A cast of the corpus is as the grammar reads it, though its idle words may bear on anything."""
    passage, titles, phrases, _ = reading_of(text)
    may_share = kind in ("allocate", "rolled") or not phrases.tags.isdisjoint(_SHARING)
    idle = Answer(aside=0 if kind == "prose" else UNKNOWN, shared=UNKNOWN if may_share else 0, counted=0)
    is_trusted = kind != "trap" or "DECLINED" in phrases.tags
    answers = [idle] * len(text)
    for phrase in phrases:
        span = passage.span(phrase.first, phrase.end, "unpriced")
        answers[span.start : span.end] = [of_phrase(phrase, idle, is_trusted)] * len(span.text)
    return unnamed(Marked(text, answers)) if kind == "prose" and not titles else Marked(text, answers)


def with_counts(marked: Marked) -> Marked:
    """An unmarked number counts what the grammar says, or is the total if the shares add up to it."""
    passage, _, phrases, _ = reading_of(marked.text)
    amounts = [AMOUNTS[answer.amount] for answer in marked.answers if answer.opens == 1]
    answers = [*marked.answers]
    for phrase in phrases[1:-1]:
        is_total = amounts and REST not in amounts and phrase.numbers("NUM") == [sum(amounts)]
        counted = COUNTED.index("TOTAL") if is_total else of_phrase(phrase, Answer(), True).counted
        for token in passage.tokens[phrase.first : phrase.end]:
            if (answer := answers[token.start]).aside != 1 and answer.shared != 1:
                answers[token.start] = answer._replace(counted=counted)
    return Marked(marked.text, answers)


def with_name(marked: Marked) -> Marked:
    """Capitals show the name, where the cast has just one that holds a spell's word."""
    passage, titles, *_ = reading_of(marked.text)
    spans = [
        passage.span(title.first, title.end, "name")
        for title in titles.values()
        if not tags_of(passage.tokens[title.first : title.end]).isdisjoint(("EFFECT", "MAGIC"))
    ]
    spans = [span for span in spans if not span.text.islower() and marked.answers[span.start].aside != 1]
    if len(spans) != 1:
        return marked
    letters = range(spans[0].start, spans[0].end)
    named = (answer._replace(named=at in letters) for at, answer in enumerate(marked.answers))
    return Marked(marked.text, [answer._replace(aside=0) if answer.named else answer for answer in named])
