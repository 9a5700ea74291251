"""The sentences that the network learns from, each with what it should answer."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from labelled import CORPUS, Spell

from adjudicator.language.meaning import descriptions, talk
from adjudicator.language.meaning.signs import heard
from adjudicator.language.meaning.terms import Term, terms_of
from adjudicator.language.tokens import words
from adjudicator.rules.tracks import CATEGORIES

PADDED_SHARE, BLOW_SHARE, DENYING_SHARE = 0.2, 0.06, 0.25
SHORT_WORDS = 8
# Long entries are the hardest to read and the fewest, so each is shown several times.
LONG_WORDS, LONG_SHOWINGS = 40, 3
# Enough rules text to know it for magic, and not so much that all third-person prose is taken for it.
RULES_AS_MAGIC = 1_500
# Names to be told from talk, and how many of them teach a category. More would crowd out the descriptions.
NAMES, TERSE_NAMES = 24_000, 10_000
UNKNOWN = -1
NO_CREDIT = (0.0,) * len(CATEGORIES)


class Sentence(NamedTuple):
    terms: Sequence[Term]
    credit: Sequence[float] = NO_CREDIT
    """What each category is worth as an answer."""
    is_idle: bool = False
    """It should favour no category."""
    is_magic: int = UNKNOWN
    is_name: int = UNKNOWN


def told(text: str) -> Sequence[Term]:
    return heard(terms_of(descriptions.without_push_talk(words(text)), {}))


def small_print() -> dict[str, list[str]]:
    _, *sections = (CORPUS / "small_print.txt").read_text(encoding="utf-8").split("\n[")
    return {heading[:-1]: lines for heading, *lines in map(str.splitlines, sections)}


def categorised(described: list[Spell], dice: Random) -> Iterator[Sentence]:
    """Some stand amid gestures, ranges and riders, which are thus learned to say nothing."""
    padding = small_print()
    for spell in described:
        showings = LONG_SHOWINGS if len(spell.description.split()) >= LONG_WORDS else 1
        yield from [Sentence(told(spell.description), spell.credit)] * showings
        if spell.description.endswith(".") and dice.random() < PADDED_SHARE:
            before = dice.sample(padding["before"], dice.choice((0, 0, 0, 1, 1, 2)))
            after = dice.sample(padding["after"], dice.randint(1, 3))
            yield Sentence(told(" ".join([*before, spell.description, *after])), spell.credit)
    for line in (*padding["before"], *padding["after"]):
        yield Sentence(told(line), is_idle=True)


def ending_in_blows(described: list[Spell], dice: Random) -> Iterator[Sentence]:
    """Rules text often spends its opening on show, and only then says that the spell hurts."""
    padding = small_print()
    for spell in described:
        opening, full_stop, _ = f"{spell.description} ".partition(". ")
        if full_stop and spell.gold in ("control", "damage") and dice.random() < BLOW_SHARE:
            aim = dice.sample(padding["before"], dice.random() < 0.4)
            text = " ".join([f"{opening}.", *aim, dice.choice(padding["blow"])])
            yield Sentence(told(text), Spell("", text, "damage", "").credit)


def opening_in_denials(described: list[Spell], dice: Random) -> Iterator[Sentence]:
    """As in "doesn't heal, it burns him"."""
    denials = {head.removeprefix("not "): lines for head, lines in small_print().items() if "not " in head}
    for spell in described:
        if len(spell.description.split()) <= SHORT_WORDS and dice.random() < DENYING_SHARE:
            denied = dice.choice([label for label in denials if label not in (spell.gold, spell.also)])
            yield Sentence(told(f"{dice.choice(denials[denied])} {spell.description}"), spell.credit)


def is_told(text: str) -> bool:
    """A shorter description, such as "stops him", is no sign of magic."""
    return text[:2].lower() == "i " or len(text.split()) > SHORT_WORDS


def magic_or_talk(described: list[Spell], said: list[Spell], dice: Random) -> Iterator[Sentence]:
    narrated = [spell for spell in described if not spell.name and is_told(spell.description)]
    rules = dice.sample([spell for spell in described if spell.name], RULES_AS_MAGIC)
    for spell in (*narrated, *rules, *said):
        terms, is_talk = talk.unpunctuated(words(spell.description)), spell.gold == "talk"
        # "I bandage him" is no spell, but as a spell's description it would still say healing.
        is_idle = is_talk and not descriptions.has_effect(terms)
        yield Sentence(terms, is_idle=is_idle, is_magic=not is_talk, is_name=False if is_talk else UNKNOWN)


def bare_names(named: list[Spell], dice: Random) -> Iterator[Sentence]:
    """A name is also the tersest description: "a fire bolt"."""
    for count, spell in enumerate(dice.sample(named, NAMES)):
        credit = spell.credit if count < TERSE_NAMES else NO_CREDIT
        yield Sentence(talk.unpunctuated(words(spell.name)), credit, is_name=True)


def sentences(named: list[Spell], described: list[Spell], said: list[Spell]) -> list[Sentence]:
    dice = Random(0)
    makers = categorised, ending_in_blows, opening_in_denials
    rules = [sentence for make in makers for sentence in make(described, dice)]
    found = (*bare_names(named, dice), *rules, *magic_or_talk(described, said, dice))
    return [sentence for sentence in found if sentence.terms]
