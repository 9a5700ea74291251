"""The vocabulary in lexicon/table/, as phrases with their tags."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from adjudicator.language.numbers import NUMBER_WORDS
from adjudicator.language.phrasebook import listed
from adjudicator.language.tokens import words
from adjudicator.rules.gaslamp import GUNS

Phrase = tuple[str, ...]
Tags = dict[str, str]


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files("adjudicator.lexicon") / "table" / f"{name}.toml").read_text("utf-8"))


def _entries(name: str) -> Iterator[tuple[Phrase, str, str]]:
    for tag, entry in _read(name).items():
        for value, text in (entry if isinstance(entry, dict) else {"": entry}).items():
            if tag != "irregular":
                yield from ((tuple(words(phrase)), tag, value) for phrase in listed(text))


def inflections(word: str) -> set[str]:
    """The word with every ending. Some forms are not English, and nobody will type those."""
    stems = {word.removesuffix("e"), word + word[-1]} if len(word) > 2 else {word}
    forms = {stem + ending for stem in stems for ending in ("ed", "ing", "in")} | {word, f"{word}s"}
    if word.endswith(("s", "sh", "ch", "x", "o")):
        forms.add(f"{word}es")
    if word.endswith("y"):
        forms |= {f"{word[:-1]}ies", f"{word[:-1]}ied"}
    irregular = _read("verbs")["irregular"].get(word)
    return forms | set(listed(irregular) if irregular else ())


@cache
def phrases() -> Mapping[Phrase, Tags]:
    found: dict[Phrase, Tags] = {(",",): {"separator": "soft"}, ("-",): {"dash": ""}}
    for (first, *rest), tag, value in _entries("verbs"):
        for form in inflections(first):
            found.setdefault((form, *rest), {})[tag] = value
    for phrase, tag, value in _entries("words"):
        found.setdefault(phrase, {})[tag] = value
    for word, number in NUMBER_WORDS.items():
        if not found.get((word,), {}).keys() & {"article", "times", "not", "all"}:
            found.setdefault((word,), {})["number"] = str(number)
    for gun in GUNS:
        for spelling in (gun.name, gun.name.replace("-", " "), gun.name.replace(" ", "-")):
            found.setdefault(tuple(words(spelling)), {})["gaslamp_gun"] = gun.name
    for tags in found.values():
        if "article" in tags:
            tags["filler"] = ""
    return found


@cache
def key_words() -> frozenset[str]:
    """The words worth mending when they are mistyped."""
    return frozenset(listed(_read("tasks")["typos"]["words"]))


@cache
def openings() -> frozenset[Phrase]:
    """Every start of a phrase, so that matching stops as soon as none can follow."""
    return frozenset(phrase[:length] for phrase in phrases() for length in range(1, len(phrase) + 1))


@cache
def compounds() -> list[tuple[str, list[str]]]:
    return [(tag, pattern.split()) for tag, pattern in _read("compounds")["compounds"]]


@cache
def _groups(section: str) -> Mapping[str, str]:
    return {
        form: group
        for group, text in _read("tasks")[section].items()
        for word in listed(text)
        for form in inflections(word)
    }


def stat_for(task: Iterable[str]) -> str | None:
    """The stat that the book's lists give for a task. Anything magical is Gunpowder's, whatever the verb."""
    stats = [_groups("stats")[word] for word in task if word in _groups("stats")]
    return "gunpowder" if "gunpowder" in stats else next(iter(stats), None)


def threats_in(said: Iterable[str]) -> set[str]:
    """The well-known threats that these words speak of."""
    return {_groups("threats")[word] for word in said if word in _groups("threats")}


def defence_worth(said: Iterable[str]) -> str | None:
    """What a defence spares its maker: half, all or effect. None leaves it to the GM."""
    worths = {_groups("defences").get(word) for word in said}
    return next((worth for worth in _read("tasks")["defences"] if worth in worths), None)


def share_a_word(some: Iterable[str], others: Iterable[str]) -> bool:
    """Whether the two have a word in common, in any inflection."""

    def forms(said: Iterable[str]) -> set[str]:
        telling = (word for word in said if word.isalpha() and "filler" not in phrases().get((word,), {}))
        return {form for word in telling for form in inflections(word)}

    return not forms(some).isdisjoint(forms(others))
