"""Parting a sentence into clauses, one for each action."""

from collections.abc import Iterator, Sequence

from adjudicator.language.table_talk.cues import Cue

# The tags that can head a clause, in the order tried, and the kind of action that each is.
_KINDS = {
    "cast": "cast", "attack": "attack", "hide": "deed", "move": "move", "reload": "deed", "search": "deed",
    "engrave": "deed", "maneuver": "deed", "sleep": "rest", "breather": "rest", "leave": "leave",
    "test": "test", "initiative": "test", "deed": "gesture", "undo": "undo", "fight": "fight",
    "peace": "fight", "end": "fight", "spellwork": "cast", "wait": "wait", "spend": "deed",
    "remove": "leave", "set": "set", "start": "fight",
}  # fmt: skip
_ANY = frozenset(
    {"cast", "attack", "move", "deed", "gesture", "rest", "wait", "fight", "leave", "test", "set"}
)
# What may follow each kind as a new action, after only "and" or a comma and with no new subject.
# Anything else goes on describing the same action: "shoots and hits", "casts a ward that moves with her".
_MAY_FOLLOW = {
    "cast": {"move", "deed"},
    "attack": {"move", "deed", "gesture", "rest", "fight"},
    "move": {"cast", "attack", "deed", "gesture", "test", "fight"},
    "deed": {"cast", "attack", "move", "deed", "gesture", "rest"},
    "gesture": {"cast", "attack", "move", "deed"},
    "fight": {"rest", "wait"},
    "wait": {"rest", "fight"},
    "rest": {"deed", "leave"},
    "leave": {"fight"},
}
_LOOK_AHEAD = 8
_LOOK_BACK = 40


def _kind(cues: Sequence[Cue]) -> str | None:
    for cue in cues:
        if cue.has("ward") and cue is not cues[0]:
            continue
        if cue.tags.get("unit") == "round":
            return "wait"
        if kind := next((kind for tag, kind in _KINDS.items() if cue.has(tag)), None):
            return kind
    return (
        "attack" if any(cue.has("amount") for cue in cues) and any(cue.has("name") for cue in cues) else None
    )


def _starts_time(cues: Sequence[Cue]) -> bool:
    """As "next round" and "ten minutes pass" do."""
    return (
        len(cues) > 1
        and cues[0].has("next", "time")
        and (cues[1].tags.get("unit") == "round" or cues[1].has("wait"))
    )


def _opens_clause(left: Sequence[Cue], joint: Cue, right: Sequence[Cue]) -> bool:
    rest = [cue for cue in right if not cue.has("filler", "separator", "and", "then") or cue.has("name")]
    if not rest or (before := _kind(left)) is None:
        return False
    if all(cue.has("maneuver", "filler", "for") for cue in left):
        # "As a maneuver, Mae..." only labels what follows.
        return False
    if _starts_time(rest):
        return before != "wait"
    named = rest[0].has("name", "party", "foes") and not rest[0].has("owner")
    verb = rest[1:2] if named or rest[0].has("pronoun", "me") else rest[:1]
    if not verb or (verb[0].has("ward", "suffer") and not verb[0].has("attack")):
        return False
    kind = _kind(verb)
    if kind not in _ANY or (kind == "test" and before in ("test", "attack", "cast")):
        return False
    # "Mae draws her gun and fires" is no maneuver.
    if (
        before == "gesture"
        and kind == "attack"
        and (len(left) <= 2 or any(cue.has("gun", "gaslamp_gun", "gun_type") for cue in left))
    ):
        return False
    if named:
        return True
    firm = joint.has("then") or joint.tags.get("separator") == "hard"
    if firm and not rest[0].has("pronoun") and kind != before and (before, kind) != ("cast", "attack"):
        return before != "undo"
    return kind in _MAY_FOLLOW.get(before, ()) and (
        before != "cast" or not (rest[0].has("pronoun") or joint.has("separator"))
    )


def clauses_in(cues: Sequence[Cue]) -> Iterator[list[Cue]]:
    start = 0
    for place, cue in enumerate(cues):
        if place == start + 2 and cue.has("name") and cues[start].has("next") and _starts_time(cues[start:]):
            # "Next round Mae shoots" needs no comma.
            yield list(cues[start:place])
            start = place
        joins = cue.has("and", "then", "separator") and place > start
        if joins and _opens_clause(
            cues[start : min(place, start + _LOOK_BACK)], cue, cues[place + 1 : place + 1 + _LOOK_AHEAD]
        ):
            yield list(cues[start:place])
            start = place + 1
    yield list(cues[start:])
