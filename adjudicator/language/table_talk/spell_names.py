"""Telling "Mae hits it with Fire Bolt" from "Mae hits it with a chair"."""

from itertools import pairwise, takewhile

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.vocabulary import is_creature, is_effect_word, is_magic_word, parts_of

_NOT_IN_A_NAME = (
    "separator", "and", "then", "at", "to", "for", "with", "against", "by", "amount", "number", "time",
    "push", "article", "party", "self", "pronoun", "far", "modifier", "initiative", "sides", "not", "test",
    "is",
)  # fmt: skip
_NO_LAST_WORD = ("gun", "gaslamp_gun", "gun_type", "name", "stat", "cover", "hp", "fatigue", "topic")
_LONGEST_NAME = 4
_MOST_STRAY_WORDS = 4


def is_person(cue: Cue) -> bool:
    return cue.tags.get("name") in ("wizard", "enemy") and not cue.has("short", "owner")


def _sounds_like_spell(run: list[Cue]) -> bool:
    said = [word for cue in run for word in cue.word.split()]
    if run[-1].has("ammunition", "roll"):
        return False
    if len(said) > 1 and is_magic_word(said[0]) and (is_effect_word(said[1]) or is_creature(said[1])):
        return True
    return any(map(is_effect_word, said)) and not any(cue.has("attack", "hide", "move") for cue in run)


def names_spell(clause: Clause, lead: Cue) -> bool:
    """Whether a spell's name comes straight after this cue."""
    first = clause.beside(lead, 1, ("article", "colon", "dash", "quote"))
    if first not in clause.cues or lead.tags.get("name") == "enemy":
        return False
    if first.has("spell_name") or first.tags.get("name") == "summon":
        # A spell in force may be a target, or be rolled, rather than be cast again.
        is_sent_off = clause.beside(first, 1).tags.get("way") == "away"
        return lead.has("wield", "with", "name") and not (lead.has("attack", "owner") or is_sent_off)
    row = [first, *clause.after(first)]
    run = list(takewhile(lambda cue: not cue.has(*_NOT_IN_A_NAME) and not is_person(cue), row))[
        :_LONGEST_NAME
    ]
    if not run or run[-1].has(*_NO_LAST_WORD):
        return False
    typed = clause.said(run).strip("\"'*_“”").split()
    # After "shoots", capitals are as likely a stranger's name, unless a target follows.
    aimed = not lead.has("attack", "by") or clause.beside(run[-1], 1).has("at")
    if aimed and len(typed) > 1 and all(word.istitle() for word in typed[:2]):
        return True
    if lead.has("name") and not lead.has("owner") and first.word.split()[0].endswith(("s", "ed")):
        return False
    # One plain word is a spell only in "uses invisibility" or "throws a shield", never in "Mae's eyes".
    article = clause.beside(first, -1, ())
    is_wielded = lead.has("wield") and (article is lead or article.word in ("a", "an"))
    is_lone = len(typed) == 1 and len(parts_of(first.word)) < 2 and not clause.is_capital(first)
    return (is_wielded or not is_lone) and _sounds_like_spell(run)


def spell_name_in(clause: Clause) -> Cue | None:
    """The start of a capitalised name with an effect word in it, wherever it stands: "Fire Bolt from Mae"."""
    for first, second in pairwise(clause.cues):
        typed = clause.said([first, second]).split()
        unnamed = not any(cue.has(*_NOT_IN_A_NAME, "name", "spell_name", "stat") for cue in (first, second))
        if unnamed and len(typed) > 1 and all(map(str.istitle, typed)) and is_effect_word(second.word):
            return first
    return None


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


def is_only_talk(clause: Clause) -> bool:
    """Whether a word such as "sleep" or "fight", which a reader took, was only part of something else."""
    if any(cue.has("name") for cue in clause.cues):
        return False
    stray = [cue for cue in clause.unread() if cue.has("plain", "element", "ward", "attack", "damage")]
    touching = [cue for cue in stray if any(clause.beside(cue, side, ("of",)).used for side in (1, -1))]
    if any(is_effect_word(cue.word) or is_magic_word(cue.word) or clause.is_capital(cue) for cue in touching):
        return True
    # Sleep is also a spell, and camp a place.
    is_doubtful = any(cue.has("sleep") for cue in clause.cues) and not any(
        cue.has("party") for cue in clause.cues
    )
    return len(stray) > (1 if is_doubtful else _MOST_STRAY_WORDS) or (bool(stray) and clause.text.istitle())
