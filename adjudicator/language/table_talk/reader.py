"""A sentence to orders: part it into clauses, and give each to the first reader that knows it."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy

from adjudicator.language.table_talk import arrivals, attacks, bookkeeping, casts, deeds, passing_time, settings, stat_tests
from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue
from adjudicator.language.table_talk.names import cues_of
from adjudicator.language.table_talk.orders import Figure, NotUnderstoodError, Order, Reading
from adjudicator.language.vocabulary import is_effect_word, is_magic_word

MAX_SENTENCE = 2000
MAX_CLAUSES = 12
# With more stray words than this, "fight" or "sleep" is more likely talk than an order.
_MOST_STRAY_WORDS = 4
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?!\d).*|(?<=\s\s)#.*")

Reader = Callable[[Clause], list[Order] | None]
_WHOLE_SENTENCE: tuple[Reader, ...] = (bookkeeping.read_file_job, arrivals.read_new_wizard, arrivals.read_new_enemies)
_CLAUSE: tuple[Reader, ...] = (
    bookkeeping.read_show,
    bookkeeping.read_rewind,
    casts.read_healer,
    deeds.read_engraving,
    deeds.read_gear,
    casts.read_cast,
    deeds.read_cover,
    attacks.read_attack,
    attacks.read_ward_test,
    stat_tests.read_side,
    settings.read_setting,
    stat_tests.read_test,
    passing_time.read_rest,
    settings.read_removal,
    passing_time.read_fight,
    deeds.read_move,
    passing_time.read_wait,
    stat_tests.read_attempt,
    deeds.read_maneuver,
    stat_tests.read_answer,
)
# Each kind of verb that can head a clause. Two verbs of one kind with one subject are one action.
_HEADS = (
    "cast", "attack", "hide", "move", "reload", "search", "engrave", "maneuver", "deed", "sleep", "breather",
    "leave", "test", "spend", "fight", "peace", "wait", "spellwork", "dismiss", "end", "undo", "remove", "set",
)  # fmt: skip
_NEEDS_NOBODY = ("sleep", "breather", "fight", "peace", "wait", "next", "end", "undo", "start")


def without_comment(sentence: str) -> str:
    return _COMMENT.sub("", sentence).strip()


def _head(cues: Sequence[Cue]) -> str | None:
    for cue in cues:
        if kind := next((kind for kind in _HEADS if cue.has(kind)), None):
            return kind
        if cue.has("amount", "initiative") or cue.tags.get("unit") == "round":
            return "attack" if cue.has("amount") else "test" if cue.has("initiative") else "wait"
    return None


def _opens_clause(left: Sequence[Cue], joint: Cue, right: Sequence[Cue]) -> bool:
    rest = [cue for cue in right if not cue.has("filler", "separator", "and", "then") or cue.has("name", *_HEADS)]
    before = _head(left)
    if not rest or before is None:
        return False
    named = rest[0].has("name", "party", "foes") and not rest[0].has("owner")
    verbs = rest[1:2] if named or rest[0].has("pronoun", "me") else rest[:1]
    if not verbs or verbs[0].has("ward", "amount") or any(cue.has("ward") for cue in rest[:3] if before == "attack"):
        return False
    kind = _head(verbs)
    if verbs[0].has("next", "time") and len(rest) > 1:
        return before != "wait" and (rest[1].tags.get("unit") == "round" or rest[1].has("wait"))
    if kind is None or verbs[0].has("suffer") and kind == "wait":
        return False
    if kind == "test":
        return before not in ("test", "attack", "cast")
    if named:
        return True
    firm = joint.has("then") or joint.tags.get("separator") == "hard"
    if before in ("cast", "spellwork"):
        return (firm or joint.has("and")) and kind in ("move", "hide", "deed", "maneuver", "cast") and not rest[0].has("pronoun") or (firm and verbs[0].has(*_NEEDS_NOBODY))
    if kind == before or (before == "test" and not firm):
        return firm and kind == "attack" and verbs[0].tags["attack"] != "any" and any(cue.has("amount") for cue in left)
    if verbs[0].has(*_NEEDS_NOBODY) and not verbs[0].has("move", "attack"):
        return before not in ("sleep", "breather", "end", "peace", "fight", "undo") and (kind != "undo" or before != "wait") or (firm and kind != "end") or kind in ("sleep", "breather") and before in ("end", "fight", "peace")
    return before not in ("fight", "wait", "sleep", "undo", "end", "set") and not (before == "deed" and kind == "attack" and len(left) <= 2)


def _clauses(cues: Sequence[Cue]) -> Iterator[list[Cue]]:
    start = 0
    for place, cue in enumerate(cues):
        if cue.has("and", "then", "separator") and not cue.has("colon") and _opens_clause(cues[start:place], cue, cues[place + 1 : place + 9]):
            yield list(cues[start:place])
            start = place + 1
    yield list(cues[start:])


def _is_question(clause: Clause) -> bool:
    first = next((cue for cue in clause.cues if cue.has("question") or not cue.has("filler", "separator")), None)
    polite = clause.cues[0].word in ("can you", "could you", "would you", "can we", "could we")
    if clause.text.rstrip().endswith("?") and not polite:
        return True
    claims = any(cue.word in ("says", "claims") and clause.beside(cue, 1).has("pronoun") for cue in clause.cues)
    return claims or bool(first and first.has("question") and not first.has("topic") and first.word not in ("says",))


def _looks_like_spell(clause: Clause) -> bool:
    """Whether words such as "sleep" and "fight" are only part of a bare spell or of talk."""
    if any(cue.has("name") for cue in clause.cues):
        return False
    stray = [cue for cue in clause.unread() if cue.has("plain", "element", "ward", "attack", "push", "cast")]
    touching = [cue for cue in stray if clause.beside(cue, 1, ("of",)).used or clause.beside(cue, -1, ("of",)).used]
    magical = any(
        is_effect_word(cue.word) or is_magic_word(cue.word) or (cue.start > 0 and clause.text[cue.start].isupper() and not clause.text.isupper())
        for cue in touching
    )
    return magical or len(stray) > _MOST_STRAY_WORDS or any(cue.has("push", "cast") for cue in stray)


def _first_reading(clause: Clause, readers: Sequence[Reader], notes: list[str]) -> list[Order]:
    for reader in readers:
        # A reader that gives up may have taken cues on its way.
        trial = copy(clause)
        trial.cues = [Cue(cue.word, cue.start, cue.end, dict(cue.tags), cue.figures, cue.parts, cue.used) for cue in clause.cues]
        if orders := reader(trial):
            if readers is _CLAUSE and _looks_like_spell(trial):
                return []
            if any(cue.has("not", "hedge") for cue in trial.unread()):
                raise NotUnderstoodError("That has not happened, so the table stays as it is.")
            notes += [f'Passed over: "{words}".' for words in trial.passed_over()]
            return orders
    return []


def read_sentence(sentence: str, roster: tuple[Figure, ...]) -> Reading:
    """Read one line. Raises NotUnderstoodError where it is for the table but cannot be followed."""
    reading = Reading(text := without_comment(sentence))
    if len(text) > MAX_SENTENCE:
        raise NotUnderstoodError(f"That is over {MAX_SENTENCE:,} characters. Say one thing at a time.")
    whole = Clause(text, cues_of(text, roster, reading.notes), roster)
    if not whole.cues:
        return reading
    wizards = [cue.figures[0].name for cue in whole.all("name") if cue.tags["name"] == "wizard"]
    reading.speaker = next(iter(wizards), None)
    if _is_question(whole):
        reading.orders = _first_reading(whole, (bookkeeping.read_show,), []) or bookkeeping.read_table_question(whole) or []
        return reading
    edges = [cue for cue in whole.cues if not cue.has("filler", "separator", "pronoun", "me", "party")]
    overrules = [cue for cue in edges[:1] + edges[-1:] if cue.has("overrule") and not (cue.word.startswith("any") and cue is whole.cues[0])]
    reading.overrule = bool(overrules)
    if overrules and all(cue.has("overrule") for cue in edges):
        return reading
    whole.cues = [cue for cue in whole.cues if not cue.has("overrule")]
    if not whole.cues:
        return reading
    reading.orders = _first_reading(whole, _WHOLE_SENTENCE, reading.notes) or _read_clauses(whole, reading.notes)
    if not reading.orders and (reading.overrule or (whole.find("name") and not whole.find("push"))):
        reading.overrule = False
        reading.about_table = True
    return reading


def _read_clauses(whole: Clause, notes: list[str]) -> list[Order]:
    clauses = [cues for cues in _clauses(whole.cues) if cues]
    if len(clauses) > MAX_CLAUSES:
        raise NotUnderstoodError(f"That is over {MAX_CLAUSES} actions. Say them one at a time.")
    orders: list[Order] = []
    subject = None
    for place, cues in enumerate(clauses):
        found = _first_reading(Clause(whole.text, cues, whole.roster, subject), _CLAUSE, notes)
        if not found and (orders or (place + 1 < len(clauses) and whole.find("name"))):
            if any(cue.has("number", "amount", "not", "hedge") for cue in cues):
                raise NotUnderstoodError(f'I could not follow "{whole.said(cues)}". Say one thing at a time.')
            notes.append(f'Passed over: "{whole.said(cues)}".')
            named = [cue for cue in cues if len(cue.figures) == 1 and cue.has("name")]
            subject = named[0].figures[0].name if named else subject
        elif not found:
            return []
        actors = [who for order in found if isinstance(who := getattr(order, "who", None), str)]
        subject = actors[0] if actors else subject
        orders += found
    return orders
