"""The messages that lexicon/bearings.npz learns from, each token with what it should answer."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from labelled import CORPUS, training_casts, training_spells
from marked import UNKNOWN, Answer, Marked, by_grammar, by_marks, reading_of, with_counts, with_name
from sentences import is_told

from adjudicator.language.bearing.signs import Signs, of_places, of_word
from adjudicator.language.grammar import Phrases

GLUED, SAMPLED = 14_000, 5_000
# How often a blurred message is in small letters, and how often it hides a phrase or its name.
LOWERED, HIDDEN = 0.6, 0.4
_OPENING, _CLOSING = re.compile(r"^\{[^}]*\}[.,!?;]?"), re.compile(r"[.,!?;]? ?\{[^}]*\}[.!?]?$")


class Message(NamedTuple):
    signs: Sequence[Signs]
    answers: Sequence[Answer]


def lines_of(folder: str) -> list[str]:
    paths = sorted((CORPUS / "wordy" / folder).glob("*.txt"))
    return [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


def message(marked: Marked, blurring: Random | None = None) -> Message:
    """A blurred one is in small letters, or lacks some of the grammar's finds, as new wording will."""
    is_lowered = blurring and blurring.random() < LOWERED and marked.text.isascii()
    passage, _, phrases, name = reading_of(marked.text.lower() if is_lowered else marked.text)
    if blurring:
        parts = (passage.tokens[p.first : p.end] if blurring.random() < HIDDEN else [p] for p in phrases)
        phrases = Phrases(part for own in parts for part in own)
        name = None if blurring.random() < HIDDEN else name
    places = of_places(passage, phrases, name.tokens if name else range(0))
    signs = [of_word(token.word) + place for token, place in zip(passage.tokens, places, strict=True)]
    answers = [marked.answers[token.start] if token.word else Answer() for token in passage.tokens]
    for token, answer in zip(passage.tokens, answers, strict=True):
        answer = answer._replace(spell=marked.is_spell)
        answers[token.first] = answer if token.has("NUM") else answer._replace(counted=UNKNOWN)
    return Message(signs, answers)


def glued(asides: list[str], casts: list[Marked], dice: Random) -> Iterator[Marked]:
    """One message's aside on another's cast, so that neither is learned from the other's words."""
    ends = [found for end in (_OPENING, _CLOSING) for found in map(end.search, asides) if found]
    for cast, found in zip(dice.choices(casts, k=GLUED), dice.choices(ends, k=GLUED), strict=True):
        if found.re is _OPENING:
            parts = by_marks(found[0] + " ", Answer()), cast
        else:
            bare = cast.text.rstrip(".")
            stop = "." * (found[0][0] == " " and bare[-1] not in "?!" and not bare.islower())
            parts = Marked(bare, cast.answers[: len(bare)]), by_marks(stop + found[0], Answer())
        yield Marked(parts[0].text + parts[1].text, [*parts[0].answers, *parts[1].answers])


def others_of_corpus(dice: Random) -> Iterator[Marked]:
    """Talk names no spell. Nor does narration, all of which is about the cast."""
    for said in (*training_spells("messages"), *training_spells("talk")):
        if said.gold == "talk":
            yield by_marks(said.description, Answer(named=0, shared=0))._replace(is_spell=False)
        elif said.gold == "magic":
            yield with_name(by_marks(said.description, Answer(shared=0)))
    told = [
        spell for spell in training_spells("descriptions") if not spell.name and is_told(spell.description)
    ]
    for spell in dice.sample(told, min(SAMPLED, len(told))):
        yield by_marks(spell.description, Answer(aside=0, named=0, shared=0))
    for spell in dice.sample(training_spells("names"), SAMPLED):
        yield by_marks(spell.name.lower(), Answer(aside=0, named=1, shared=0))


def messages() -> tuple[list[Message], list[Message]]:
    """Those that every pass shows, and the many more of which it shows only some."""
    dice, asides = Random(0), lines_of("asides")
    own = [with_counts(by_marks(line, Answer(aside=0))) for line in asides]
    own += [with_counts(by_marks(line, Answer(aside=0, named=0))) for line in lines_of("narration")]
    own += [with_counts(by_marks(line, Answer(shared=0))) for line in lines_of("shares")]
    own += [by_marks(line, Answer(counted=0)) for line in lines_of("counts")]
    # The grammar alone is right about the batch files, but not about the wordy ones.
    casts = [case for case in training_casts("batch") if case["kind"] != "unclear"]
    own += [by_grammar(case["text"], case["kind"]) for case in casts]
    own = [*map(with_name, own)]
    whole = [cast for cast in own if all(answer.aside != 1 for answer in cast.answers)]
    unmarked = [*others_of_corpus(dice)]
    blurred = [message(marked, dice) for marked in (*own, *glued(asides, whole, dice), *unmarked)]
    return [*map(message, own)], [*blurred, *map(message, unmarked)]
