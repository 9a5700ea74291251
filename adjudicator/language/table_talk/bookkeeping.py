"""Undo and redo, looking at the table, and the sentences that name a file."""

import re

from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.orders import NotUnderstoodError, Order, Rewind, Show, UseFile

_PATH = re.compile(r"""["'“](?P<quoted>[^"'“”]+)["'”]\s*$|(?P<bare>\S*[/\\]\S+|\S+\.[A-Za-z]{2,8})\.?\s*$""")
_ABOUT_SOMEONE = (
    "hp", "fatigue", "stat", "condition", "topic", "ammunition", "engravings", "range", "far", "left",
)  # fmt: skip


def read_file_job(clause: Clause) -> list[Order] | None:
    found = _PATH.search(clause.text)
    lead = [cue for cue in clause.cues if not found or cue.end <= found.start()]
    path = (found["quoted"] or found["bare"]) if found else ""
    verb = next((cue for cue in lead if not cue.has("filler", "separator")), None)
    if verb is None:
        return None
    if verb.has("export") and (verb.word == "export" or any(cue.tags.get("topic") == "log" for cue in lead)):
        if not path:
            raise NotUnderstoodError('To which file? Say "export the log to evening.md".')
        clause.use(clause.cues)
        return [UseFile("export", path)]
    if (
        path
        and verb.has("import", "bestiary")
        and (len(lead) <= 2 or any(cue.has("bestiary") for cue in lead))
    ):
        clause.use(clause.cues)
        return [UseFile("bestiary", path)]
    return None


def read_rewind(clause: Clause) -> list[Order] | None:
    verb = clause.find("undo", "redo")
    if verb is None or (verb.word != "undo" and clause.find("name", "far")):
        return None
    if verb.word == "undo" and clause.beside(verb, -1).has("separator"):
        # What comes first is the reason.
        clause.use(clause.before(verb))
    times = clause.value("times")
    count = int(times) if times else clause.number("number")
    clause.use(
        [*clause.all("undo", "redo", "last", "wait", "not"), *(cue for cue in clause.cues if cue.word == "x")]
    )
    if len(clause.cues) > 2:
        clause.take_all("attack", "cast", "spell", "test")
    return [Rewind(not verb.has("redo"), 1 if count is None else count)]


def read_show(clause: Clause) -> list[Order] | None:
    """A request made only of names and topics: "status", "show Mae", "Jeb's sheet"."""
    unread = clause.unread()
    if clause.find("condition") or not all(
        cue.has("topic", "show", "name", "foes", "hp", "spell", "clock") for cue in unread
    ):
        return None
    topic = next((cue.tags["topic"] for cue in clause.all("topic")), None)
    for cue in clause.all("name"):
        cue.tags["plural"] = ""
    who = clause.everyone_in(clause.all("name"))
    if not (topic or who or clause.find("show", "foes", "hp")):
        return None
    clause.use(clause.cues)
    return [Show("sheet" if who and topic != "log" else topic or "status", tuple(who))]


def read_table_question(clause: Clause) -> list[Order] | None:
    """A question that a look at the table answers: "how much HP has Jeb got?"."""
    if clause.find("cast", "push") or (clause.find("spellwork") and not clause.find("left")):
        return None
    for cue in clause.all("name"):
        cue.tags["plural"] = ""
    if (
        clause.find("name")
        and (clause.find(*_ABOUT_SOMEONE) or len(clause.unread()) <= 3)
        and not any(cue.word != "shot" or clause.beside(cue, -1).has("name") for cue in clause.all("attack"))
    ):
        return [Show("sheet", tuple(clause.everyone_in(clause.all("name"))))]
    if clause.find("topic") or (clause.find("left") and clause.find("spell_name", "ward", "foes", "party")):
        return [Show(clause.value("topic") or "status")]
    return None
