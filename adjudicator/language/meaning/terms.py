"""Tokens to terms: phrases are joined, compounds are split, and each gets its role."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from adjudicator.language.roles import ROLES
from adjudicator.language.vocabulary import (
    TEACHABLE,
    WORD_CACHE,
    guessed_parts,
    known_phrases,
    look_up,
    parts_of,
    without_possessive,
)
from adjudicator.rules.tracks import ControlKind

# A verb may stand this many words from its particle: "keeps the cold rain off".
_PARTICLE_REACH = 4
_PARTICLES = frozenset(
    {"up", "off", "out", "away", "aside", "down", "back", "apart", "forth", "into", "safe", "still"}
)
# What may open the object of a verb.
OBJECT_WORDS = frozenset(
    {"him", "her", "them", "me", "us", "you", "it", "myself", "yourself", "his", "its", "their", "my", "your"}
    | {"a", "an", "the", "one", "two", "all", "each", "every", "any", "everyone", "everything", "whoever"}
)
_VERB_CUES = frozenset({"it", "and", "that", "which", "i", "also", "then", "to", ".", ","})
_BEFORE_VERBS = frozenset({"it", "actually"})
_SENSE_TAGS = ("affliction", "threat")


class Term(NamedTuple):
    """A word or phrase, with the part that it plays."""

    text: str
    base: str
    role: str
    family: str
    kind: ControlKind | None = None
    tags: frozenset[str] = frozenset()
    # The role and the tags that bear on composition, as one key: "poison affliction threat".
    sense: str = ""
    owner: bool = False

    @property
    def word(self) -> str:
        """The form under which weights are learned, even if the lexicon lacks the word."""
        return self.text.removesuffix("s") if self.role == "unknown" else self.base


def _term(text: str, base: str, role: str, kind: ControlKind | None, tags: frozenset[str]) -> Term:
    sense = " ".join([role, *(tag for tag in _SENSE_TAGS if tag in tags), *([kind] if kind else [])])
    bare = without_possessive(text)
    return Term(bare, base, role, ROLES[role].family, kind, tags, sense, bare != text)


def _listed_or_not(word: str) -> Term:
    if entry := look_up(word):
        return _term(word.replace("-", " "), entry.base, entry.role, entry.kind, entry.tags)
    role = "unknown" if word[:1].isalpha() else "mark"
    bare = without_possessive(word)
    return Term(bare, "", role, role, sense=role, owner=bare != word)


def as_doer(term: Term) -> Term:
    """Mauler and Protector as the creatures that maul and protect. Any other term stays as it is."""
    word = term.text.removesuffix("s")
    stems = (word[:-1], word[:-2], word[:-3]) if word.endswith(("er", "or")) else ()
    is_doer = any((entry := look_up(stem)) and entry.role == term.role for stem in stems)
    return _term(term.text, "", "creature", None, frozenset()) if is_doer else term


def _taught(word: str, taught: Mapping[str, str]) -> Term | None:
    bare = without_possessive(word)
    name = taught.get(bare) or taught.get(bare.removesuffix("s"), "")
    if name not in TEACHABLE:
        return None
    entry = look_up(bare)
    role = entry.role if entry and name == "threat" else TEACHABLE[name]
    tags = {"threat": {"threat"}, "element": {"threat"}, "affliction": set(_SENSE_TAGS)}
    # No base, so that nothing learned about the word outweighs the GM.
    return _term(word, "", role, entry.kind if entry else None, frozenset(tags.get(name, ())))


@cache
def _phrases_by_opening() -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for phrase in sorted(known_phrases()):
        first, *rest = phrase.split("-")
        index.setdefault(first, []).append(rest)
    return index


class _Reading(NamedTuple):
    terms: tuple[Term, ...]
    # The phrases that may start here, by their second word: (later words, entry), longest first.
    phrases: dict[str, list[tuple[list[str], str]]]
    separable: bool
    as_verb: Term | None


@lru_cache(WORD_CACHE)
def _read(word: str) -> _Reading:
    terms = tuple(map(_listed_or_not, parts_of(word) or guessed_parts(word)))
    phrases: dict[str, list[tuple[list[str], str]]] = {}
    for first in dict.fromkeys((word, word.removesuffix("s"), terms[0].base)):
        if len(terms) == 1 or first == word:
            for rest in _phrases_by_opening().get(first, ()):
                phrases.setdefault(rest[0], []).append((rest, "-".join([first, *rest])))
    for options in phrases.values():
        options.sort(key=lambda option: -len(option[0]))
    verb = "harm" if terms[0].role in ("wound", "poison") else "ward" if word == "guards" else None
    as_verb = _term(word, "", verb, None, frozenset()) if verb and len(terms) == 1 else None
    return _Reading(terms, phrases, not _PARTICLES.isdisjoint(phrases), as_verb)


def _phrase_at(words: list[str], start: int, reading: _Reading) -> Term | None:
    """Take the phrase that opens just before `start` out of `words`, if there is one."""
    for rest, phrase in reading.phrases.get(words[start], ()):
        if words[start : start + len(rest)] == rest:
            del words[start : start + len(rest)]
            return _phrase(phrase, words[start - 1])
    if reading.separable:
        for at, word in enumerate(words[start : start + _PARTICLE_REACH], start):
            if word in _PARTICLES:
                rest, phrase = reading.phrases.get(word, [([], "")])[-1]
                if len(rest) == 1:
                    del words[at]
                    return _phrase(phrase, words[start - 1])
            if not word[0].isalpha() or word in ("and", "or", "of", "to", "that"):
                break
    return None


@lru_cache(WORD_CACHE)
def _phrase(phrase: str, first_word: str) -> Term:
    return _listed_or_not(phrase)._replace(text=" ".join([first_word, *phrase.split("-")[1:]]))


def _is_verb(words: list[str], after: int) -> bool:
    """Tell "burns him" from "soothes the burns he got", and "guards me" from "two guards"."""
    if after > 1 and words[after - 2] in _BEFORE_VERBS and words[after - 1].endswith("s"):
        return words[after - 3 : after - 2] not in (["where"], ["wherever"])  # "Heals where it hurts"
    return (
        after < len(words) and words[after] in OBJECT_WORDS and (after == 1 or words[after - 2] in _VERB_CUES)
    )


def terms_of(tokens: Sequence[str], taught: Mapping[str, str]) -> list[Term]:
    """The terms of a name or a sentence, in order."""
    words = [token for token in tokens if token and token != "-"]
    terms: list[Term] = []
    at = 0
    while at < len(words):
        word = words[at]
        at += 1
        reading = _read(word)
        if (taught and (term := _taught(word, taught))) or (
            reading.phrases and at < len(words) and (term := _phrase_at(words, at, reading))
        ):
            terms.append(term)
        elif taught and len(reading.terms) > 1:
            terms += [_taught(part.text, taught) or part for part in reading.terms]
        elif reading.as_verb and _is_verb(words, at):
            terms.append(reading.as_verb)
        else:
            terms += reading.terms
    return terms
