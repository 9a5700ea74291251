"""A GM's ruling in plain English, read into the change that it makes."""

import re
from collections.abc import Callable, Iterator
from string import capwords
from typing import Literal, NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.language.rulings.gist import plainly, without_asides
from adjudicator.language.rulings.phrases import as_words, idle_words, named_by, pattern, phrases
from adjudicator.language.rulings.settings import Setting, read_setting, setting_named
from adjudicator.language.tokens import folded
from adjudicator.language.vocabulary import as_threat, is_known, is_threat
from adjudicator.rules.house import name_key
from adjudicator.rules.tracks import CATEGORIES

__all__ = [
    "Change",
    "Setting",
    "SpellRuling",
    "Withdrawal",
    "WordRuling",
    "likeness_to_ruling",
    "read_rulings",
    "setting_named",
]

LONGEST_RULING = 500
_LONGEST_NAME = 8
_LONGEST_THREAT = 4
_QUOTES = " \"'“”‘’`*_,"
_EXAMPLES = (
    '"Sand Veil is a ward against sight", "tumbleweed is a creature", "ban Doom Bolt" or "cap pushes at 6"'
)


class SpellRuling(NamedTuple):
    """The fields of a SpellPrecedent that the sentence sets."""

    name: str
    fields: dict[str, str | bool]


class WordRuling(NamedTuple):
    word: str
    role: str


class Withdrawal(NamedTuple):
    name: str


Change = SpellRuling | WordRuling | Setting | Withdrawal
_Reader = Callable[[str], list[Change]]


class _Predicate(NamedTuple):
    role: str
    details: dict[str, str | bool]
    of_spell: bool = False
    of_word: bool = False


def _typed(text: str, match: re.Match[str], group: str) -> str:
    """A group of a match on the folded text, as the GM typed it."""
    return text[match.start(group) : match.end(group)].strip(_QUOTES)


def _unwrapped(text: str) -> str:
    text = text.strip(" .!")
    while opening := pattern(phrases()["opening"] + "[,:]? ").match(folded(text)):
        text = text[opening.end() :]
    while closing := pattern(f",? {phrases()['closing']}$").search(folded(text)):
        text = text[: closing.start()]
    return text


def _subjects(subject: str, plural: bool) -> list[str]:
    """Smoke and Mirrors is one name; Doom Bolt and Death Ray are two."""
    parts = [part.strip(_QUOTES) for part in re.split(r",? and |,? & |, ", subject)]
    return parts if plural or "," in subject or all(" " in part for part in parts) else [subject]


def _spell_name(subject: str) -> str | None:
    if marked := pattern(phrases()["spell_subject"]).fullmatch(folded(subject)):
        subject = _typed(subject, marked, marked.lastgroup or "")
    # Capitals make a name of anything: All Guns Blazing, Death Is Near.
    words = subject.lower() if subject[1:].islower() else subject
    if pattern(phrases()["whole_class"]).fullmatch(words):
        raise AdjudicatorError(f'A ruling is on one spell or one word, and "{subject}" is neither.')
    if as_words(phrases()["no_name"]).search(words.replace("’", "'")):
        return None
    parts = subject.removeprefix("the ").split()
    if not name_key(subject) or len(parts) > _LONGEST_NAME:
        return None
    # In "Doom Bolt sometimes", the last word is a condition that a ruling cannot hold.
    small = [part for part in parts[1:-1] if not pattern(phrases()["joiner"]).fullmatch(part)]
    if sum(map(str.istitle, parts)) > 1 and any(map(str.islower, (parts[0], *small, parts[-1]))):
        return None
    return capwords(subject) if subject.islower() else subject


def _ward(threat: str) -> _Predicate | None:
    threat = threat.strip(_QUOTES)
    if len(threat.split()) > _LONGEST_THREAT or as_words(phrases()["no_threat"]).search(threat):
        return None
    return _Predicate("ward", {"against": threat}, of_spell=True)


def _predicate(text: str) -> _Predicate | None:
    forms = phrases()["predicates"]
    if verb := pattern(forms["ward_verb"]).fullmatch(text):
        return _ward(verb["against"])
    if (noun := pattern(forms["ward_noun"]).fullmatch(text)) and is_threat(noun["against"]):
        return _ward(as_threat(noun["against"]))
    if not (frame := pattern(forms["frame"]).fullmatch(text)):
        return None
    role = named_by("roles", frame["core"])
    if frame["against"]:
        return _ward(frame["against"]) if role == "ward" else None
    if role:
        return _Predicate(role, {}, bool(frame["spell"]), bool(frame["word"]))
    kind = named_by("kinds", re.sub(r"\b(control|spell)\b|\W", "", frame["core"]))
    return _Predicate("control", {"control_kind": kind}, of_spell=True) if kind else None


def _singular(word: str) -> str:
    stem = word.removesuffix("s")
    return word if word.endswith("ss") or (is_known(word) and not is_known(stem)) else stem


def _definition(subject: str, predicate: _Predicate, plural: bool) -> Change | None:
    marked = pattern(phrases()["word_subject"]).fullmatch(folded(subject))
    word = folded(_typed(subject, marked, marked.lastgroup or "") if marked else subject)
    word = re.sub(r"^(?:an?|the|all|any|every) ", "", word)
    is_category = predicate.role in CATEGORIES
    # "veil is a ward" is about the word, and "Veil is a ward" about the spell.
    of_word = marked or predicate.of_word or not is_category or (subject.islower() and not predicate.of_spell)
    is_word = word.replace("'", "").isalpha() and (
        marked or not pattern(phrases()["whole_class"]).fullmatch(word)
    )
    if of_word and is_word and not predicate.details:
        return WordRuling(_singular(word) if plural else word, predicate.role)
    conjured = predicate.role in ("creature", "object")
    if marked or predicate.of_word or not (is_category or conjured):
        raise AdjudicatorError(f'A word takes a role alone, as in "veil is a ward word". "{subject}" cannot.')
    name = _spell_name(subject)
    category = "summon" if conjured else predicate.role
    return SpellRuling(name, {"category": category, **predicate.details}) if name else None


def _changes(action: str, text: str, match: re.Match[str]) -> Iterator[Change | None]:
    subject = _typed(text, match, "subject")
    plural = bool(re.match(r" (are|aren't|have|count|mean)\b", match.string[match.end("subject") :]))
    if action == "withdraw":
        yield Withdrawal(subject)
        return
    for one in _subjects(subject, plural):
        if action == "define":
            predicate = _predicate(match["predicate"])
            yield _definition(one, predicate, plural) if predicate else None
        else:
            name = _spell_name(one)
            reason = {"reason": _typed(text, match, "reason")} if "reason" in match.groupdict() else {}
            yield SpellRuling(name, {"banned": action == "ban", **reason}) if name else None


def _statement(text: str) -> list[Change]:
    lower = folded(text)
    if setting := read_setting(lower):
        return [setting]
    sentences = phrases()["sentences"]
    # "Remove Curse is healing" defines a spell, so a withdrawal is the last thing to try.
    for action in ("allow", "ban", "define", "withdraw"):
        for phrase in sentences[action]:
            if match := pattern(phrase).fullmatch(lower):
                changes = list(_changes(action, text, match))
                if None not in changes:
                    return [change for change in changes if change]
    return []


def _gist(text: str) -> list[Change]:
    core = _unwrapped(without_asides(text))
    if setting := read_setting(folded(core), idle_words()):
        return [setting]
    return _statement(plainly(core)) or _statement(core)


def _ruling(sentence: str, read: _Reader) -> list[Change]:
    text = _unwrapped(sentence)
    if because := pattern(phrases()["reason"]).search(folded(text)):
        reason = text[because.end() :].removesuffix(")" if "(" in because[0] else "")
        if changes := read(_unwrapped(text[: because.start()])):
            return [
                SpellRuling(change.name, {**change.fields, "reason": reason})
                if isinstance(change, SpellRuling)
                else change
                for change in changes
            ]
    return read(text)


def _rulings(sentence: str, read: _Reader) -> list[Change]:
    """The sentence as one ruling or, failing that, as several in a row."""
    if whole := _ruling(sentence, read):
        return whole
    parts = [_ruling(part, read) for part in pattern(phrases()["between"]).split(sentence)]
    return [change for part in parts for change in part] if all(parts) else []


def _is_wordy(name: str) -> bool:
    return bool(as_words(phrases()["gist"]["bans"]).search(name))


def read_rulings(text: str, *, by_gist: bool = True) -> list[Change]:
    """Every change that the text makes. Semicolons and line breaks part one ruling from the next."""
    if len(text) > LONGEST_RULING:
        raise AdjudicatorError(f"A ruling is at most {LONGEST_RULING} characters long.")
    changes = []
    for part in re.split(r"[;\n](?! ?it\b)", text.strip().rstrip(";")):
        sentence = " ".join("".join(c if c.isprintable() else " " for c in part).split())
        read = _rulings(sentence, _statement)
        # "Remove the ban from Doom Bolt" has the shape of a withdrawal, but its gist says more.
        if by_gist and all(isinstance(change, Withdrawal) and _is_wordy(change.name) for change in read):
            read = _rulings(sentence, _gist) or read
        if sentence.endswith("?") or not read:
            raise AdjudicatorError(f'"{sentence}" is not a ruling that I can keep. Try {_EXAMPLES}.')
        changes += read
    return changes


def _could_be_a_cast(change: Change, text: str) -> bool:
    match change:
        case Setting():
            # "Only push twice" and "d10 Gunpowder" amend a cast.
            return not as_words(phrases()["table_wide"]).search(folded(text))
        case WordRuling():
            return change.role in CATEGORIES
        case SpellRuling(fields={"banned": True}):
            return bool(pattern(phrases()["verb_as_name"]).fullmatch(text))
        case SpellRuling(fields={"banned": False}):
            return "ban" not in folded(text).replace(folded(change.name), "")
    return True


def likeness_to_ruling(text: str) -> Literal["only a ruling", "maybe a ruling"] | None:
    """Whether a text that was given as a cast reads as a ruling too, or as nothing else."""
    if not as_words(phrases()["cue"]).search(folded(text)):
        return None
    try:
        changes = read_rulings(text, by_gist=False)
    except AdjudicatorError:
        return None
    if any(isinstance(change, Withdrawal) for change in changes):
        return None
    declared = pattern(phrases()["declaration"]).match(folded(text))
    if declared or not ("," in text or any(_could_be_a_cast(change, text) for change in changes)):
        return "only a ruling"
    return "maybe a ruling"
