"""The one thing that a ward stops."""

from typing import NamedTuple

from adjudicator.judge.findings import Findings
from adjudicator.judge.wording import listed
from adjudicator.request import Request


class Warding(NamedTuple):
    against: str | None
    choices: tuple[str, ...] = ()
    """What it could legally stop instead, where more was asked of it."""


def _distinct(threats: list[str]) -> list[str]:
    """A bullet, bullets and silver bullets are one thing."""
    kept: list[str] = []
    for threat in threats:
        stems = {word.removesuffix("s") for word in threat.lower().split()[-1:]}
        if not any(stems & {word.removesuffix("s") for word in other.lower().split()} for other in kept):
            kept.append(threat)
    return kept


def warding(request: Request, name: str, ruled: str | None, usual: str | None, findings: Findings) -> Warding:
    """`ruled` is the GM's threat for this ward, and `usual` the book's or the name's."""
    standing = ruled or (usual if request.tests_threat else None)
    threats = _distinct([*filter(None, [standing]), *(said.value for said in request.against)])
    choices = (ruled,) if ruled else tuple(threats)
    if everything := request.against_everything:
        message = "A ward stops just one named thing."
        findings.problem("ward too broad", message, "ward-one-thing", everything.text)
        return Warding(threats[0] if threats else usual, choices or (usual or "bullets",))
    if len(threats) > 1:
        message = f"A ward stops one named thing, so choose between {listed(threats)}."
        if standing:
            remedy = "" if ruled else f" Cast it against {threats[1]} and it stops that instead."
            message = f"{name} is against {standing}, and a ward stops one named thing.{remedy}"
        findings.problem("ward too broad", message, "ward-one-thing", request.against[-1].span.text)
    if threats:
        return Warding(threats[0], choices)
    if usual:
        findings.note("assumed", f"Against {usual}, since nothing else was named.", "ward-default")
    else:
        findings.note(
            "no threat", f"What does {name} stop? Name one thing, such as “against bullets”.", "ward"
        )
    return Warding(usual)
