"""Everything that is known of one word, for a person to read."""

import re
from typing import TypedDict

from adjudicator.language.meaning import classify
from adjudicator.language.meaning.details import side_effect
from adjudicator.language.meaning.terms import Term, terms_of
from adjudicator.language.roles import ROLES, TAGS
from adjudicator.language.vocabulary import sections, size_of


class Part(TypedDict):
    """A word, a phrase or half of a compound."""

    word: str
    entry: str | None
    role: str
    meaning: str
    control_kind: str | None
    also: list[str]
    size: str | None
    side_effect: str | None
    file: str | None


class Facts(TypedDict):
    parts: list[Part]
    category: str
    confidence: float
    sure: bool
    runner_up: str


def facts_about(text: str) -> Facts:
    # Not the tokenizer, which would cost a second to load spaCy for one word.
    words = re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*", text.lower().replace("’", "'"))
    meaning = classify(words)
    return Facts(
        parts=[_part(term) for term in terms_of(words, {})],
        category=meaning.category,
        confidence=round(meaning.confidence, 3),
        sure=meaning.sure,
        runner_up=meaning.runner_up,
    )


def _part(term: Term) -> Part:
    role = ROLES.get(term.role)
    homes = (file for file, labels, words in sections() if term.role in labels and term.base in words)
    return Part(
        word=term.text,
        entry=term.base.replace("-", " ") if role else None,
        role=term.role,
        meaning=role.meaning if role else "is not in the lexicon, so the words around it decide",
        control_kind=term.kind,
        also=[meaning for tag, meaning in TAGS.items() if tag in term.tags],
        size=size_of(term.base),
        side_effect=side_effect(term, "damage"),
        file=next((f"lexicon/words/{file}" for file in homes), None),
    )
