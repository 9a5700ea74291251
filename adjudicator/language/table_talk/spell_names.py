"""Telling "Mae hits it with Fire Bolt" from "Mae hits it with a chair"."""

from itertools import pairwise, takewhile

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.lexicon import threats_in
from adjudicator.language.vocabulary import is_creature, is_effect_word, is_magic_word, parts_of

_NOT_IN_A_NAME = (
    "separator", "and", "then", "at", "to", "for", "with", "against", "by", "amount", "number", "time",
    "push", "article", "party", "self", "pronoun", "far", "modifier", "initiative", "sides", "not", "test",
    "is",
)  # fmt: skip
_NO_LAST_WORD = ("gun", "gaslamp_gun", "gun_type", "name", "stat", "cover", "hp", "fatigue", "topic")
_LONGEST_NAME = 4
_SHOT_BY_MAGIC = frozenset({"fire", "cold", "lightning", "poison"})


def is_person(cue: Cue) -> bool:
    return cue.tags.get("name") in ("wizard", "enemy") and not cue.has("short", "owner")


def _sounds_like_spell(run: list[Cue]) -> bool:
    said = [word for cue in run for word in cue.word.split()]
    if run[-1].has("ammunition", "roll"):
        return False
    if len(said) > 1 and is_magic_word(said[0]) and (is_effect_word(said[1]) or is_creature(said[1])):
        return True
    return any(map(is_effect_word, said)) and not any(cue.has("attack", "hide", "move") for cue in run)


def is_put_to_work(clause: Clause, spell: Cue) -> bool:
    """Whether a spell in force is tested, as in "uses Stone Shaping to raise a wall"."""
    purpose = clause.beside(spell, 1)
    has_task = purpose.word == "to" and not clause.beside(purpose, 1).has("name", "party", "spellwork")
    return not clause.find("push") and (has_task or bool(clause.find("test")))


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
    if first.has("stat") and lead.has("owner"):
        return False
    if lead.tags.get("attack") == "shot" and threats_in(typed) & _SHOT_BY_MAGIC:
        return clause.beside(run[-1], 1).has("at")
    # One plain word is a spell only in "uses invisibility" or "throws a shield", never in "Mae's eyes".
    article = clause.beside(first, -1, ())
    if lead.has("attack") and article.word == "the" and not clause.is_capital(first):
        return False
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
