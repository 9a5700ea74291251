"""A campaign's log as Markdown."""

from collections.abc import Iterable
from itertools import groupby

from adjudicator.render.markdown import escaped
from adjudicator.table import Entry

LOG_HEADING = "# Campaign log\n"


def _entry(entry: Entry) -> str:
    time = entry.time.partition(", ")[2]
    return "\n".join(
        [
            f"- **{time}** {escaped(entry.sentence)}".rstrip(),
            *(f"  - {escaped(line)}" for line in entry.lines),
        ]
    )


def log_markdown(entries: Iterable[Entry]) -> str:
    days = groupby(entries, lambda entry: entry.time.partition(",")[0].capitalize())
    return LOG_HEADING + "".join(
        f"\n## {day}\n\n" + "\n".join(map(_entry, those)) + "\n" for day, those in days
    )
