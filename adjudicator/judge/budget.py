"""Holds what a spell costs against the pushes in hand and the GM's cap."""

from adjudicator.judge.findings import Findings, precedent
from adjudicator.judge.spending import Spending
from adjudicator.judge.wording import listed
from adjudicator.rules.tracks import TRACKS, Category, counted, track_title


def _note_assumed(spending: Spending, category: Category, findings: Findings) -> None:
    shares = {
        track_title(track, category): spending.assumed[track] for track in TRACKS if spending.assumed[track]
    }
    if shares:
        where = listed(
            [f"{title} ({count})" for title, count in shares.items()] if len(shares) > 1 else shares
        )
        pushes = counted(sum(shares.values()), "push")
        findings.note("assumed", f"{pushes} had no stated use and went to {where}.", "assumed-pushes")


def check_budget(
    spending: Spending, available: int | None, cap: int | None, category: Category, findings: Findings
) -> None:
    cost = spending.cost
    takes = f"That takes {counted(cost, 'push')}"
    if available is not None and cost > available:
        had = "are none" if not available else "is only 1" if available == 1 else f"are only {available}"
        findings.problem("short of pushes", f"{takes}, and there {had}.", "pushing")
    if cap is not None and cost > cap:
        rule = precedent("Cap on pushes", f"The GM allows at most {counted(cap, 'push')} on a spell.")
        findings.problem("over the cap", f"{takes}, and the GM's cap is {cap}.", rule)
    _note_assumed(spending, category, findings)
    if available is not None and cost < available and not findings.problems:
        findings.note("unspent", f"{counted(available - cost, 'push')} left over.", "assumed-pushes")
