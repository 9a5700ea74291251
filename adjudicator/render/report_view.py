"""The wording that every format of a list's report shares."""

from collections import Counter
from collections.abc import Iterator

from adjudicator.homebrew.report import FileSummary, Summary
from adjudicator.render.view import kind_of
from adjudicator.rules.tracks import counted
from adjudicator.ruling import Ruling

_LAST_BAR = 10
_BAR_LENGTH = 30
_MOST_LABELS = 12
_PASSED = {
    "heading": "heading",
    "prose": "prose line",
    "contents": "contents line",
    "placeholder": "placeholder",
    "other data": "other item",
    "no name": "nameless row",
    "unreadable": "unreadable line",
}


def headline(summary: Summary) -> str:
    counts = {"error": summary.errors, "warning": summary.warnings, "note": summary.notes}
    found = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    files = f" in {counted(len(summary.files), 'file')}" if len(summary.files) > 1 else ""
    return f"Read {counted(summary.spells, 'spell')}{files}: {found or 'no faults'}."


def left_out(summary: Summary) -> Iterator[str]:
    """What the files held besides the spells."""
    reasons = Counter(passed.reason for file in summary.files for passed in file.passed_over)
    if reasons:
        kinds = (counted(count, _PASSED[reason]) for reason, count in reasons.items())
        yield f"Passed over {', '.join(kinds)}."
    if labels := _unread_labels(summary.files):
        more = f" and {len(labels) - _MOST_LABELS} more" if len(labels) > _MOST_LABELS else ""
        yield f"These labels are not priced: {', '.join(labels[:_MOST_LABELS])}{more}."


def _unread_labels(files: tuple[FileSummary, ...]) -> list[str]:
    """Each once, whatever its case. A "#" over the row numbers is not worth a mention."""
    labels = (label for file in files for label in file.unread_labels if label != "#")
    return list({label.casefold(): label for label in labels}.values())


def cost_counts(summary: Summary) -> list[tuple[str, int]]:
    """The spells at each cost from none to the highest, with the dearest in one row."""
    counts: Counter[int] = Counter()
    for cost, count in summary.costs.items():
        counts[min(cost, _LAST_BAR)] += count
    return [
        (f"{cost}+ pushes" if cost == _LAST_BAR else counted(cost, "push"), counts[cost])
        for cost in range(max(counts, default=-1) + 1)
    ]


def bar(count: int, most: int, length: int = _BAR_LENGTH) -> str:
    return "█" * (count if most <= length else -(-count * length // most))


def stat_line(ruling: Ruling) -> str:
    """A stat block in one line."""
    spell = ruling.spell
    if not spell:
        return ruling.answer
    kind = f"ward against {spell.against}" if spell.against else kind_of(spell)
    die = f"{spell.hp} HP" if spell.hp else f"d{spell.die}"
    time = spell.duration or f"{counted(spell.casting_rounds or 0, 'round')} to cast"
    targets, cost = counted(spell.targets, "target"), counted(ruling.pushes.cost, "push")
    return f"{kind}, {die}, {time}, {targets}, {spell.size}-sized, {cost}"
