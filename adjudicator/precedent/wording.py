"""Each ruling as a sentence, which makes the same ruling when typed back."""

from typing import Any, Literal, NamedTuple

from adjudicator.rules.house import HouseRules, SpellPrecedent
from adjudicator.rules.tracks import CATEGORIES, a_spell_of, counted

SETTINGS = ("max_pushes", "assumed_order", "round_seconds", "party_size", "gunpowder")


class Entry(NamedTuple):
    """One ruling in force. `name` withdraws it."""

    kind: Literal["setting", "spell", "word"]
    name: str
    sentence: str


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _what(precedent: SpellPrecedent) -> str | None:
    if precedent.against:
        return f"a ward against {precedent.against}"
    if precedent.control_kind:
        return f"a control ({precedent.control_kind}) spell"
    return precedent.category and a_spell_of(precedent.category)


def spell_sentence(name: str, precedent: SpellPrecedent) -> str:
    states = filter(None, (_what(precedent), precedent.banned and "banned"))
    sentence = "; ".join(f"{name} is {state}" for state in states) or f"{name} is allowed"
    return f"{sentence} ({precedent.reason})." if precedent.reason else f"{sentence}."


def word_sentence(word: str, role: str) -> str:
    return f'The word "{word}" is {_a(role)}{" word" if role in CATEGORIES else ""}.'


def setting_sentence(key: str, value: Any) -> str:
    match key:
        case "max_pushes":
            return "There is no cap on pushes." if value is None else f"Pushes are capped at {value}."
        case "assumed_order" if not value:
            return "No pushes are assumed."
        case "assumed_order":
            only = "only " if len(value) < len(HouseRules().assumed_order) else ""
            return f"Assumed pushes go {only}to {', then '.join(value)}."
        case "round_seconds":
            return f"A round is {counted(value, 'second')}."
        case "party_size":
            return f"The party is {counted(value, 'wizard')}." if value else "The party's size is not known."
        case _:
            return f"The default Gunpowder is d{value}."


def listing(house: HouseRules) -> list[Entry]:
    """Everything that the GM has set: house rules, then spells, then words."""
    settings = (key for key in SETTINGS if key in house.model_fields_set)
    return [
        *(Entry("setting", key, setting_sentence(key, getattr(house, key))) for key in settings),
        *(Entry("spell", name, spell_sentence(name, ruled)) for name, ruled in house.spells.items()),
        *(Entry("word", word, word_sentence(word, role)) for word, role in house.words.items()),
    ]
