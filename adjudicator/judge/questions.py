"""The one short question that an unclear text gets."""

from adjudicator.judge.pricing import MOST_PUSHES
from adjudicator.request import Request, Unknown
from adjudicator.rules.tracks import SIZES

EXAMPLE = "Lightning Horse, push twice"
NO_SPELL = f"What spell is that? Give its name or say what it does, like “{EXAMPLE}”."
WHICH_SPELL = f"Which spell is that for? Name it too, like “{EXAMPLE}”."
TOO_MANY = f"Is that number right? Nothing past {MOST_PUSHES} pushes or targets is priced."

_ASKED: dict[Unknown, str] = {
    "pushes": "How many pushes is “{}”?",
    "die": "How many HP is “{}”?",
    "duration": "How long is “{}”, in rounds, minutes or hours?",
    "targets": "How many targets is “{}”?",
    "size": "Which size is “{}”: " + ", ".join(SIZES[:-1]) + f" or {SIZES[-1]}?",
}


def open_question(request: Request, available: int | None) -> str | None:
    """A vague amount needs no question once the text has also given an exact one."""
    settled: set[Unknown] = {*request.wishes, *request.shares}
    if available is not None and (request.count or request.faces or request.roll):
        settled.add("pushes")
    if "size" in settled:
        settled.add("targets")
    if request.doubts and not request.faces:
        return request.doubts[0]
    if request.party and "targets" not in settled:
        return _ASKED["targets"].format(request.party.text)
    for unknown in request.unknowns:
        if unknown.value == "die" and not (request.meaning and request.meaning.category == "healing"):
            continue
        # "A few minutes or hours" unsettles what it follows.
        if unknown.value not in settled or unknown.span.text.lower().startswith("or "):
            return _ASKED[unknown.value].format(unknown.span.text)
    for said in request.shares.values():
        share = said.value
        if (share.half or (share.rest and not share.steps)) and "pushes" not in settled:
            return f"How many pushes are there in all, for “{said.span.text}”?"
    return None
