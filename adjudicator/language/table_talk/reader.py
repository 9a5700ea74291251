"""A sentence to orders: part it into clauses, and give each to the first reader that knows it."""

import re
from collections.abc import Callable, Sequence

from adjudicator.language.table_talk import (
    attacks,
    bookkeeping,
    casts,
    deeds,
    gear,
    new_enemies,
    new_wizards,
    passing_time,
    removals,
    settings,
    stat_tests,
)
from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.idle_talk import could_be_spell_name, is_bare_cast, is_only_talk
from adjudicator.language.table_talk.names import cues_of
from adjudicator.language.table_talk.orders import Attack, Figure, NotUnderstoodError, Order, Reading
from adjudicator.language.table_talk.phrasing import NOT_HAPPENED
from adjudicator.language.table_talk.splitting import clauses_in

MAX_SENTENCE = 2000
MAX_CLAUSES = 12
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?!\d).*|(?<=\s\s)#.*")

Reader = Callable[[Clause], list[Order] | None]
_WHOLE_SENTENCE: tuple[Reader, ...] = (
    bookkeeping.read_file_job,
    gear.read_decider,
    new_wizards.read_new_wizards,
    new_wizards.read_new_wizard,
    new_enemies.read_new_enemies,
)
_QUESTION: tuple[Reader, ...] = (
    bookkeeping.read_show,
    stat_tests.read_question,
    bookkeeping.read_table_question,
)
_CLAUSE: tuple[Reader, ...] = (
    bookkeeping.read_show,
    bookkeeping.read_rewind,
    casts.read_healer,
    gear.read_engraving,
    casts.read_cast,
    deeds.read_fatigue,
    gear.read_gear,
    deeds.read_cover,
    attacks.read_attack,
    attacks.read_ward_test,
    stat_tests.read_side,
    settings.read_setting,
    stat_tests.read_test,
    passing_time.read_rest,
    removals.read_removal,
    passing_time.read_fight,
    deeds.read_move,
    passing_time.read_wait,
    stat_tests.read_attempt,
    deeds.read_maneuver,
    stat_tests.read_answer,
)


def _is_question(clause: Clause) -> bool:
    if clause.text.endswith("?"):
        return not clause.cues[0].has("polite")
    if any(cue.has("claim") and clause.beside(cue, 1).has("pronoun") for cue in clause.cues):
        return True
    openers = (cue for cue in clause.cues if cue.has("question") or not cue.has("filler", "separator"))
    first = next(openers, None)
    # "There are" and "that is" only state.
    return bool(
        first and first.has("question") and (first is clause.cues[0] or not first.has("is", "filler"))
    )


def _takes_overrule(clause: Clause) -> bool:
    """Take "overrule" from either end of the sentence. At the start, "anyway" is only talk."""
    words = [cue for cue in clause.cues if not cue.has("filler", "separator", "pronoun", "me", "party")]
    found = [cue for cue in words[:1] + words[-1:] if cue.has("overrule")]
    clause.cues = [cue for cue in clause.cues if cue not in found]
    return any(cue.start > 0 or not cue.word.startswith("any") for cue in found)


def _first_reading(clause: Clause, readers: Sequence[Reader], notes: list[str]) -> list[Order]:
    for reader in readers:
        # A reader that gives up may have taken cues on its way.
        trial = clause.copy()
        if orders := reader(trial):
            if readers is _CLAUSE and is_only_talk(trial):
                return []
            doubts = ("not", "hedge") if clause.find("number", "amount") else ("not", "hedge", "intent")
            if any(cue.has(*doubts) for cue in trial.unread()):
                raise NotUnderstoodError(NOT_HAPPENED)
            notes += [f'Passed over: "{words}".' for words in trial.passed_over()]
            return orders
    return []


def _carried_subject(whole: Clause) -> str | None:
    """Who "he" or "she" is, where the sentence before named one person and so leaves no doubt."""
    opener = next((cue for cue in whole.cues if not cue.has("filler", "then", "and", "separator")), None)
    if opener is None or opener.word not in ("he", "she") or len(whole.recent) != 1:
        return None
    (name,) = whole.recent
    return name if whole.side_of(name) and name not in whole.mentioned() else None


def _read_clauses(whole: Clause, notes: list[str]) -> list[Order]:
    if is_bare_cast(whole):
        return []
    clauses = [Clause(whole.text, cues, whole.roster) for cues in clauses_in(whole.cues) if cues]
    if len(clauses) > MAX_CLAUSES:
        raise NotUnderstoodError(f"That is over {MAX_CLAUSES} actions. Say them one at a time.")
    orders: list[Order] = []
    unread, subject, recent = [], _carried_subject(whole), whole.recent
    for clause in clauses:
        clause.subject, clause.recent = subject, recent
        found = _first_reading(clause, _CLAUSE, notes)
        actors = [who for order in found if isinstance(who := getattr(order, "who", None), str)]
        subject = next(iter((*actors, *clause.mentioned())), subject)
        recent = clause.mentioned() or recent
        orders += found
        unread += [] if found else [clause]
    for clause in unread if orders else ():
        if clause.find("number", "amount", "not", "hedge", "cast", "push"):
            raise NotUnderstoodError(
                f'I could not follow "{clause.said(clause.cues)}". Say one thing at a time.'
            )
        notes.append(f'Passed over: "{clause.said(clause.cues)}".')
    return orders


def _is_surely_a_name(whole: Clause, name: Cue) -> bool:
    """A part of a name may be a spell's word, but not in "the hound" or "Hound casts"."""
    return (
        not name.has("short") or whole.beside(name, -1, ()).word == "the" or whole.beside(name, 1).has("cast")
    )


def read_sentence(sentence: str, roster: tuple[Figure, ...], recent: tuple[str, ...] = ()) -> Reading:
    """Read one line. `recent` are those whom the line before mentioned.

    Raises NotUnderstoodError where the line is for the table but cannot be followed.
    """
    if len(sentence) > MAX_SENTENCE:
        raise NotUnderstoodError(f"That is over {MAX_SENTENCE:,} characters. Say one thing at a time.")
    reading = Reading(_COMMENT.sub("", sentence).strip())
    whole = Clause(reading.text, cues_of(reading.text, roster, reading.notes), roster, recent=recent)
    if not whole.cues:
        return reading
    wizards = (cue.figures[0].name for cue in whole.all("name") if cue.tags["name"] == "wizard")
    reading.speaker, reading.mentioned = next(wizards, None), whole.mentioned()
    if _is_question(whole):
        reading.orders = next(filter(None, (reader(whole.copy()) for reader in _QUESTION)), [])
        return reading
    if could_be_spell_name(whole) and not whole.find("overrule"):
        if whole.find("sleep"):
            reading.notes.append('To rest for the night, say "everyone sleeps".')
        return reading
    reading.overrule = _takes_overrule(whole)
    if not whole.cues or (reading.overrule and not whole.unread()):
        return reading
    notes = reading.notes
    reading.orders = _first_reading(whole, _WHOLE_SENTENCE, notes) or _read_clauses(whole, notes)
    meant = (name for order in reading.orders if isinstance(order, Attack) for name in order.targets)
    reading.mentioned = tuple(dict.fromkeys((*reading.mentioned, *meant)))
    if not reading.orders:
        named = any(_is_surely_a_name(whole, cue) for cue in whole.all("name"))
        reading.about_table, reading.overrule = reading.overrule or named, False
    return reading
