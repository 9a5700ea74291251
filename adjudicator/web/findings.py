"""A checked list as the page shows it."""

from collections import Counter
from collections.abc import Iterator

from adjudicator.homebrew.checker import Checker
from adjudicator.homebrew.report import place_of
from adjudicator.web.templating import template

MOST_SHOWN = 1_000
"""Of the spells with findings, and again of those with none. A phone would stall on many more."""


def findings_chunks(checker: Checker) -> Iterator[str]:
    seen: Counter[bool] = Counter()
    shown = []
    for spell in checker.spells:
        seen[bool(spell.findings)] += 1
        if seen[bool(spell.findings)] <= MOST_SHOWN:
            shown.append(spell)
    page = template("parts/findings.html")
    return page.generate(spells=shown, summary=checker.summary, place_of=place_of, MOST_SHOWN=MOST_SHOWN)
