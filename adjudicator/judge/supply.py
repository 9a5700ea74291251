"""How many pushes the caster has: stated, rolled at the table, or rolled here."""

from typing import NamedTuple

from adjudicator.judge.findings import Findings
from adjudicator.request import Request, Scene
from adjudicator.rules.dice import DICE, Roller, push_die
from adjudicator.rules.house import HouseRules
from adjudicator.rules.pushes import PushRolls, count_pushes, roll_pushes
from adjudicator.rules.tracks import counted


class Supply(NamedTuple):
    available: int | None
    gunpowder: int
    modifier: int
    rolls: PushRolls | None = None


def _listed(faces: tuple[int, ...]) -> str:
    return ", ".join(map(str, faces))


def _real_rolls(
    request: Request, faces: tuple[int, ...], known: int | None, modifier: int, findings: Findings
) -> PushRolls:
    rolls = count_pushes(faces, known)
    die = push_die(known, modifier) if known else DICE[-1]
    if impossible := [face for face in rolls.faces if not 1 <= face <= (die or 0)]:
        which = f"A d{die}" if known else "No Gunpowder die"
        verb = "cannot roll" if known else "can roll"
        message = f"{which} {verb} {impossible[0]}." if die else "Below d4 a push fails with no roll."
        findings.problem("impossible roll", message, "pushing", str(impossible[0]))
    if rolls.ignored:
        message = (
            f"Pushing ended at the {rolls.faces[-1]}, so {_listed(rolls.ignored)} came too late to count."
        )
        findings.note("ignored", message, "rolled-pushes", _listed(rolls.ignored))
    if request.count and request.count.value != rolls.pushes:
        words = request.count.span.text
        findings.note(
            "ignored",
            f"The dice give {counted(rolls.pushes, 'push')}, not “{words}”.",
            "rolled-pushes",
            words,
        )
    return rolls


def _stated_count(request: Request) -> int | None:
    if request.count:
        return max(request.count.value + request.added, 0)
    shares = [said.value for said in request.shares.values()]
    if request.wishes.keys() - request.shares.keys() or not (shares or request.added > 0):
        return None
    return sum(share.steps for share in shares) + max(request.added, 0)


def supply(
    request: Request, house: HouseRules, scene: Scene, roller: Roller, wanted: int, findings: Findings
) -> Supply:
    """`wanted` is what the stated outcomes cost, at which a caster who was not told otherwise stops."""
    known = request.gunpowder.value if request.gunpowder else scene.gunpowder
    gunpowder, modifier = known or house.gunpowder, request.modifier + scene.modifier
    count = _stated_count(request)
    if request.faces:
        rolls = _real_rolls(request, request.faces.value, known, modifier, findings)
        return Supply(max(rolls.pushes + request.added, 0), gunpowder, modifier, rolls)
    if request.asks or not (request.roll or scene.roll):
        return Supply(count, gunpowder, modifier)
    if known is None:
        findings.note("assumed", f"Rolled on d{gunpowder} Gunpowder, since no die was named.", None)
    open_ended = request.roll or any(said.value.rest for said in request.shares.values())
    stop_at = request.count.value if request.count else None if open_ended else count or wanted or None
    limits = [limit for limit in (stop_at, house.max_pushes) if limit is not None]
    rolls = roll_pushes(gunpowder, roller, modifier, min(limits, default=None))
    return Supply(rolls.pushes, gunpowder, modifier, rolls)
