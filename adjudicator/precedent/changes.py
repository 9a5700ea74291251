"""What each kind of ruling does to the file."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError
from tomlkit import TOMLDocument

from adjudicator.errors import AdjudicatorError
from adjudicator.language.rulings import Change, Setting, SpellRuling, Withdrawal, WordRuling, setting_named
from adjudicator.precedent.reading import explained
from adjudicator.precedent.wording import listing, setting_sentence, spell_sentence, word_sentence
from adjudicator.precedent.writing import editing
from adjudicator.rules.house import HouseRules, SpellPrecedent, name_key


def _house(document: TOMLDocument) -> HouseRules:
    try:
        return HouseRules.model_validate({k: v for k, v in document.unwrap().items() if k != "version"})
    except ValidationError as error:
        raise AdjudicatorError(explained(error.errors()[0])) from None


def _table(document: TOMLDocument, name: str) -> Any:
    if name not in document:
        document[name] = tomlkit.table()
    return document[name]


def _key_for(name: str, document: TOMLDocument, table: str) -> str | None:
    """The name as the file spells it."""
    return next((key for key in document.get(table, ()) if name_key(key) == name_key(name)), None)


def _outcome(now: str, was: str | None) -> str:
    if now == was:
        return f"That already stands: {now}"
    return f"Changed: {now}\nIt was: {was}" if was else f"Ruled: {now}"


def _amended(old: SpellPrecedent, fields: dict[str, str | bool]) -> SpellPrecedent:
    kept = old.model_dump()
    if fields.get("category", old.category) != old.category:
        kept |= {"against": None, "control_kind": None}
    new = SpellPrecedent.model_validate(kept | fields)
    # A reason was given for what stood then, which holds only while nothing changes or a ban goes on.
    if "reason" in fields or new == old or (old.banned and new.banned):
        return new
    return new.model_copy(update={"reason": None})


def _rule_on_spell(document: TOMLDocument, ruling: SpellRuling) -> str:
    key = _key_for(ruling.name, document, "spells")
    name = key or ruling.name
    old = _house(document).spells[key] if key else SpellPrecedent()
    new = _amended(old, ruling.fields)
    if not (new.category or new.banned):
        if key:
            del _table(document, "spells")[key]
        return f"{name} is {'no longer' if old.banned else 'not'} banned."
    spells = _table(document, "spells")
    values = new.model_dump(exclude_defaults=True)
    # Field by field, so that the comments beside them stay.
    entry = spells[key] if key else tomlkit.inline_table()
    entry.update({field: value for field, value in values.items() if entry.get(field) != value})
    for field in set(entry) - set(values):
        del spells[name][field]
    if not key:
        spells[name] = entry
    return _outcome(spell_sentence(name, new), key and spell_sentence(key, old))


def _rule_on_word(document: TOMLDocument, ruling: WordRuling) -> str:
    key = _key_for(ruling.word, document, "words")
    words = _table(document, "words")
    was = key and word_sentence(ruling.word, words[key].lower())
    words[key or ruling.word] = ruling.role
    return _outcome(word_sentence(*ruling), was)


def _set(document: TOMLDocument, setting: Setting) -> str:
    key, value = setting
    was = setting_sentence(key, getattr(_house(document), key))
    had_one = key in document
    if value is None:
        document.pop(key, None)
    else:
        document[key] = value
    now = setting_sentence(key, getattr(_house(document), key))
    return _outcome(now, was if had_one or value is None else None)


def _withdrawn(document: TOMLDocument, name: str) -> Iterator[str]:
    house = _house(document)
    spell, word = _key_for(name, document, "spells"), _key_for(name, document, "words")
    if spell:
        del _table(document, "spells")[spell]
        yield spell_sentence(spell, house.spells[spell])
    if word:
        yield word_sentence(word, _table(document, "words").pop(word).lower())
    if not (spell or word) and (key := setting_named(name)) and key in document:
        del document[key]
        yield setting_sentence(key, getattr(house, key))


def _withdraw(document: TOMLDocument, name: str) -> str:
    if sentences := list(_withdrawn(document, name)):
        return "\n".join(f"Withdrawn: {sentence}" for sentence in sentences)
    names = {name_key(entry.name): entry.name for entry in listing(_house(document))}
    near = get_close_matches(name_key(name), names, 1)
    advice = f' Did you mean "{names[near[0]]}"?' if near else ""
    raise AdjudicatorError(f'There is no ruling on "{name}".{advice}')


def _apply(document: TOMLDocument, change: Change) -> str:
    match change:
        case SpellRuling():
            return _rule_on_spell(document, change)
        case WordRuling():
            return _rule_on_word(document, change)
        case Setting():
            return _set(document, change)
        case Withdrawal():
            return _withdraw(document, change.name)


def apply_changes(path: Path, changes: Sequence[Change]) -> str:
    """Make all of the changes or none, and say what each did."""
    with editing(Path(path)) as document:
        return "\n".join([_apply(document, change) for change in changes])
