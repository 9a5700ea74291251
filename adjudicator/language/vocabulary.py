"""What is known of single words: lexicon/words/, seen through inflections and compounds."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.language.roles import EFFECT_ROLES, KINDS, MAGIC_ROLES, ROLES, TAGS
from adjudicator.rules.tracks import SIZES, ControlKind, Size

WORD_CACHE = 20_000
_SHORTEST_STEM = 3
_LONGEST_COMPOUND = 24
# Words that are far more often a mere syllable: content is no con and no tent.
_PREFIXES = frozenset({"con", "imp", "per", "for", "off", "asp", "cur", "ent", "pen", "ten", "pan", "ass"})
_SUFFIXES = frozenset(
    {"ant", "ent", "ate", "ion", "age", "able", "ally", "ice", "ton", "ire", "oni", "ale", "tie"}
)
_CREATURE_ROLES = frozenset({"creature", "servant", "swarm"})
_TELLING_ROLES = frozenset({"harm", "missile", "element", "poison", "ward", "healing", "summon"})

# The plain names that a GM may give a word in a precedent, and the role that each stands for.
TEACHABLE: Mapping[str, str] = {
    "creature": "creature",
    "object": "object",
    "element": "element",
    "material": "material",
    "affliction": "disease",
    "threat": "plain",
    "damage": "harm",
    "ward": "ward",
    "summon": "summon",
    "control": "control",
    "healing": "healing",
}

_NO_TAGS: frozenset[str] = frozenset()
# An ending, with what its stem may have lost.
_Ending = tuple[str, tuple[str, ...]]
_Endings = Mapping[str, list[_Ending]]


def _by_last_letter(*endings: _Ending) -> _Endings:
    return {last[-1]: [each for each in endings if each[0][-1] == last[-1]] for last, _ in endings}


_INFLECTIONS = _by_last_letter(
    ("s", ("",)),
    ("es", ("",)),
    ("ies", ("y",)),
    ("ves", ("f", "fe")),
    ("men", ("man",)),
    ("ing", ("", "e")),
    ("ed", ("e", "")),
    ("ied", ("y",)),
)
_DERIVATIONS = _by_last_letter(
    ("er", ("", "e")),
    ("est", ("", "e")),
    ("or", ("", "e")),
    ("ally", ("",)),
    ("ly", ("", "le")),
    ("ily", ("y",)),
    ("ness", ("",)),
    ("iness", ("y",)),
    ("ment", ("",)),
    ("ful", ("",)),
    ("ication", ("y",)),
    ("ation", ("", "e", "ate")),
    ("ion", ("", "e")),
    ("ive", ("", "e")),
    ("ance", ("", "e", "ant")),
    ("ence", ("", "e", "ent")),
    ("ous", ("", "e", "y")),
    ("ity", ("", "e")),
    ("ize", ("", "e", "y")),
    ("ise", ("ize",)),
    ("ish", ("", "e")),
    ("able", ("", "e")),
    ("ant", ("", "e")),
    ("ent", ("", "e")),
    ("age", ("", "e")),
    ("ical", ("", "e", "y")),
    ("ga", ("",)),  # Slowga, in the manner of Japanese games
    ("like", ("",)),
    ("our", ("or",)),
    ("al", ("", "e")),
    ("ic", ("", "e", "y")),
    ("en", ("", "e")),
    ("y", ("", "e")),
    ("in", ("", "e")),
)


class Entry(NamedTuple):
    """A word as the lexicon has it."""

    base: str
    role: str
    kind: ControlKind | None
    tags: frozenset[str]
    size: Size | None


class Section(NamedTuple):
    """The words under one [heading] of one file."""

    file: str
    labels: list[str]
    words: list[str]


def sections() -> Iterator[Section]:
    """Every section of every word file."""
    folder = files("adjudicator.lexicon") / "words"
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if not file.name.endswith(".txt"):
            continue
        lines = file.read_text(encoding="utf-8-sig").lower().splitlines()
        text = " ".join(line.partition("#")[0] for line in lines)
        for section in text.split("[")[1:]:
            heading, _, body = section.partition("]")
            yield Section(file.name, heading.split(), body.split())


class _Lexicon:
    def __init__(self) -> None:
        self.senses: dict[str, tuple[str, ControlKind | None]] = {}
        self.tags: dict[str, frozenset[str]] = {}
        self.sizes: dict[str, Size] = {}
        for section in sections():
            self._add(section)

    def _add(self, section: Section) -> None:
        kind = next((kind for kind in KINDS if kind in section.labels), None)
        for label in section.labels:
            if label in ROLES:
                self.senses.update(dict.fromkeys(section.words, (label, kind)))
            elif label in TAGS:
                self.tags |= {word: self.tags.get(word, _NO_TAGS) | {label} for word in section.words}
            elif label in SIZES:
                self.sizes.update(dict.fromkeys(section.words, label))
            elif label != kind:
                raise AdjudicatorError(
                    f"lexicon/words/{section.file} has a heading [{label}] that is no role."
                )

    def entry(self, base: str, form: str) -> Entry:
        """The entry for `base`, with any tag that it or the form as typed carries."""
        tags = self.tags.get(base, _NO_TAGS)
        for other in (f"{base}s", form):
            if other in self.tags:
                tags |= self.tags[other]
        return Entry(base, *self.senses[base], tags, self.sizes.get(base))


_lexicon = cache(_Lexicon)


def _stems(word: str, endings: _Endings) -> list[str]:
    stems = []
    for ending, losses in endings.get(word[-1:], ()):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            # "Scaring" is from scare: scar would have doubled its last letter.
            if len(stem) > 2 and "e" in losses and stem[-2] in "aeiou" and stem[-3] not in "aeiou":
                stems.append(stem + "e")
            stems += [stem + lost for lost in losses if len(stem + lost) >= _SHORTEST_STEM]
            if len(stem) > _SHORTEST_STEM and stem[-1] == stem[-2]:
                stems.append(stem[:-1])
    return stems


def _base_of(word: str, listed: Collection[str]) -> str | None:
    """The word itself, or else the nearest listed word that it may be made from."""
    if word in listed:
        return word
    inflected = _stems(word, _INFLECTIONS)
    for stem in inflected:
        if stem in listed:
            return stem
    for form in (word, *inflected):
        for stem in _stems(form, _DERIVATIONS):
            # Not rotor from rot; but zapper from zap.
            if stem in listed and (len(stem) > 3 or stem + stem[-1] in form):
                return stem
    return None


def without_possessive(word: str) -> str:
    """Hangman for "hangman's"."""
    return word.removesuffix("'s")


@lru_cache(WORD_CACHE)
def look_up(word: str) -> Entry | None:
    """The entry for a lower-case word or hyphenated phrase, in any inflection."""
    lexicon = _lexicon()
    word = without_possessive(word)
    base = _base_of(word, lexicon.senses)
    # To Goblinize is to make a goblin of someone, and calls none up.
    if base and base != word and word.endswith(("ize", "ise")) and lexicon.senses[base][0] in _CREATURE_ROLES:
        base = "transform"
    return lexicon.entry(base, word) if base else None


@lru_cache(WORD_CACHE)
def parts_of(word: str) -> tuple[str, ...]:
    """The known words that make up this one: itself, the halves of a compound, or none."""
    if look_up(word):
        return (word,)
    if len(word) > _LONGEST_COMPOUND:
        return ()
    senses = _lexicon().senses
    splits = []
    for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1):
        left, right = word[:cut], word[cut:]
        second = left not in _PREFIXES and _base_of(left, senses) and look_up(right)
        if second and second.role != "filler" and second.base not in _SUFFIXES:
            exact = (left in senses) + (right in senses)
            splits.append((exact, min(len(left), len(right)), (left, right)))
    return max(splits)[2] if splits else ()


def guessed_parts(word: str) -> tuple[str, ...]:
    """A coinage cut around the telling word in it: Psybeam, Woundwort, Unpoison, Mudling, Wolficide."""
    if word.startswith("un") and (rest := look_up(word[2:])) and "affliction" in rest.tags:
        return "undo", word[2:]
    if word.endswith("icide"):
        return word.removesuffix("icide"), "killer"
    senses = _lexicon().senses
    for length in range(min(len(word) - 2, _LONGEST_COMPOUND), _SHORTEST_STEM, -1):
        for known, cut in ((word[-length:], -length), (word[:length], length)):
            if known in senses and senses[known][0] in _TELLING_ROLES:
                return word[:cut], word[cut:]
    return (word,)


class Traits(NamedTuple):
    """What a reader asks of a word, worked out together."""

    known: bool = False
    effect: bool = False
    magic: bool = False
    creature: bool = False
    person: bool = False
    threat: bool = False
    size: Size | None = None


@lru_cache(WORD_CACHE)
def traits_of(word: str) -> Traits:
    word = word.lower()
    entries = [*filter(None, map(look_up, parts_of(word)))]
    if not entries:
        return Traits()
    first, last, is_compound = entries[0], entries[-1], len(entries) > 1
    if is_compound and first.role in MAGIC_ROLES:
        effect = last.role not in ("plain", "place", "folk")
    else:
        effect = first.role in EFFECT_ROLES or last.role in EFFECT_ROLES
    magic = first.role in MAGIC_ROLES or "magical" in first.tags
    person = last.role == "folk" and not is_compound
    return Traits(True, effect, magic, last.role in _CREATURE_ROLES, person, "threat" in last.tags, last.size)


@cache
def known_words() -> Collection[str]:
    """Every single-word entry, in the files' order."""
    return dict.fromkeys(word for word in _lexicon().senses if "-" not in word).keys()


@cache
def known_phrases() -> Collection[str]:
    """Every entry of several words, joined by hyphens."""
    return frozenset(word for word in _lexicon().senses if "-" in word)


def is_known(word: str) -> bool:
    """Whether the word is an entry, an inflection of one, or a compound of two."""
    return bool(parts_of(word.lower()))


def is_effect_word(word: str) -> bool:
    """Whether the word alone suggests a spell effect: bolt, heal, invisibility, fireball."""
    return traits_of(word).effect


def is_magic_word(word: str) -> bool:
    """Whether the word is an element, a material or another usual first word of a name."""
    return traits_of(word).magic


def is_creature(word: str) -> bool:
    """Whether the word names a beast, a monster or a conjured servant."""
    return traits_of(word).creature


def is_threat(word: str) -> bool:
    """Whether a ward might be against this."""
    return traits_of(word).threat


def as_threat(word: str) -> str:
    """The word as a ward would name it: bullets for "bullet", but rain for "rain"."""
    return f"{word}s" if "threat" in _lexicon().tags.get(f"{word}s", _NO_TAGS) else word


def size_of(word: str) -> Size | None:
    """The step of the size track that holds this thing, rounded up."""
    return traits_of(word).size
