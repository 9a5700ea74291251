"""Sentences that hold a table word and give no order: a spell's name, or chatter."""

from itertools import pairwise

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.vocabulary import is_effect_word, is_magic_word

_MOST_STRAY_WORDS = 4
_SMALL_WORDS = frozenset(
    {"a", "an", "the", "of", "to", "in", "into", "on", "at", "by", "with", "and", "for", "from", "up"}
)
_COMMANDS = ("fight", "initiative", "next", "time", "topic", "wizard", "wizards", "fallen", "foes")


def _is_spell_word(word: str) -> bool:
    return is_effect_word(word) or is_magic_word(word)


def _has_title(clause: Clause) -> bool:
    """Whether two capitalised words look like a spell's name rather than a place's."""
    for first, second in pairwise(clause.cues):
        last = clause.beside(second, 1) if second.has("of", "article") else second
        is_title = all(clause.text[cue.start : cue.end].istitle() for cue in (first, last))
        is_spells = first.start == 0 or is_effect_word(last.word) or clause.find("me", "sides", "spellwork")
        if is_title and is_spells and (first.has("plain") or last.has("plain")):
            return True
    return False


def is_bare_cast(clause: Clause) -> bool:
    """Whether a sentence that names nobody at the table is about a spell, whatever else its words suggest."""
    if clause.find("name", "spell_name") or (clause.find("me") and len(clause.on_side("wizard")) == 1):
        return False
    if clause.find("undo") or any(cue.word.startswith("wait") for cue in clause.cues):
        return _has_title(clause)
    casts = any(cue.word.startswith(("cast", "magic")) for cue in clause.cues) or clause.find("push")
    return bool(casts or (clause.find("me") and clause.find("spell", "spellwork", "sides"))) or _has_title(
        clause
    )


def _is_title(text: str) -> bool:
    return text[0].isupper() and all(word.istitle() or word in _SMALL_WORDS for word in text.split())


def _is_command(cue: Cue) -> bool:
    """With a Hex Marshal at the table, "Remove Marshal" is one and "Remove Hex" is not."""
    if cue.has("name"):
        return not _is_spell_word(cue.word)
    return cue.has(*_COMMANDS) or "breather" in cue.word


def _is_flourish(cue: Cue) -> bool:
    """A word that a command passes over, but that makes an idiom: "Dirty Fighting", "Draw Out"."""
    return cue.has("filler") and cue.word not in _SMALL_WORDS


def could_be_spell_name(clause: Clause) -> bool:
    """Whether the whole sentence is written as a name is: "Sleep", "Dispel Barrier", "Make Camp"."""
    opener = clause.cues[0]
    if not _is_title(clause.text) or opener.word in ("add", "wait", "show") or opener.has("party", "new"):
        return False
    if clause.find("whole") or (clause.find("wizard", "wizards") and clause.find("add", "named", "random")):
        return False
    if len(clause.text.split()) == 1:
        return opener.word not in ("undo", "redo") and not _is_command(opener) and is_effect_word(opener.word)
    if all(cue.word in ("undo", "redo") or cue.has("filler", "last") for cue in clause.cues):
        return False
    if clause.find("plain", "ammunition", "foe") or any(map(_is_flourish, clause.cues)):
        return True
    return not (any(map(_is_command, clause.cues)) or (clause.find("roll") and clause.find("number")))


def is_only_talk(clause: Clause) -> bool:
    """Whether a word such as "sleep" or "fight", which a reader took, was only part of something else."""
    if any(cue.has("name") for cue in clause.cues):
        return False
    is_party = any(cue.has("party") for cue in clause.cues)
    # Sleep is also a spell, and camp a place.
    is_doubtful = not is_party and any(cue.has("sleep") for cue in clause.cues)
    is_personal = any(cue.has("me") or cue.word.startswith("i ") for cue in clause.cues)
    if is_doubtful and is_personal and len(clause.on_side("wizard")) > 1:
        return True
    stray = [
        cue for cue in clause.unread() if cue.has("plain", "element", "ward", "attack", "damage", "spell")
    ]
    stray = [cue for cue in stray if cue.start == 0 or not cue.word.endswith("ly")]
    touching = [cue for cue in stray if any(clause.beside(cue, side, ("of",)).used for side in (1, -1))]
    if any(_is_spell_word(cue.word) or clause.is_capital(cue) for cue in touching):
        return True
    # "Sleep dart" and "undo wounds" are two words, and only one of them was understood.
    is_terse = len(clause.cues) <= 3 and not any(cue.has("party", "time", "number") for cue in clause.cues)
    if is_terse and any(not cue.word.endswith("ly") or cue.start == 0 for cue in clause.unread()):
        return True
    return len(stray) > (1 if is_doubtful else _MOST_STRAY_WORDS)
