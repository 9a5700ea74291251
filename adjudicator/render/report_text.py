"""A list's report for the terminal. It is written a spell at a time, since a list may be very long."""

from collections.abc import Iterable, Iterator
from functools import partial
from textwrap import fill

from click import style

from adjudicator.homebrew.codes import Code
from adjudicator.homebrew.findings import Finding
from adjudicator.homebrew.report import CheckedSpell, Results, Summary, place_of
from adjudicator.render.console import plain
from adjudicator.render.report_view import bar, cost_counts, headline, left_out, stat_line
from adjudicator.render.stat_block import CATEGORY_COLOURS
from adjudicator.render.view import house_footer

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LOST = ("no name", "unreadable")
"""Rows that were probably meant as spells, so they are shown unasked."""


def _wrapped(text: str, width: int, indent: str = "  ") -> str:
    text = plain(text)
    if len(text) + len(indent) <= width:
        return f"{indent}{text}\n"
    return fill(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False) + "\n"


def _finding(spell: CheckedSpell, finding: Finding, width: int) -> str:
    label = style(f"{finding.severity} {finding.code}", _COLOURS[finding.severity], bold=True)
    shown = finding.words == spell.name or finding.words.lower() in finding.message.lower()
    return (
        f"{plain(spell.place)}: {label} {style(plain(spell.name), bold=True)}\n"
        + _wrapped(finding.message if shown else f"“{finding.words}”: {finding.message}", width)
        + _wrapped(f"Fix: {finding.fix}", width)
    )


def _spell(width: int, verbose: bool, spell: CheckedSpell) -> str:
    findings = "".join(_finding(spell, finding, width) for finding in spell.findings)
    if not verbose:
        return findings
    heading = f"{plain(spell.place)}: {style(plain(spell.name), bold=True)}\n"
    return heading + _wrapped(stat_line(spell.ruling), width) + findings


def text_chunks(
    results: Results, width: int = 80, verbose: bool = False, quiet: bool = False
) -> Iterator[str]:
    """`verbose` adds every spell and all that was passed over; `quiet` leaves out the summary."""
    gap = ""
    for text in filter(None, results.each(partial(_spell, width, verbose))):
        gap = "\n"
        yield text
    summary = results.summary
    for file in summary.files:
        for passed in file.passed_over:
            if verbose or passed.reason in _LOST:
                gap = "\n"
                place = place_of(file.file, passed.sheet, passed.line)
                yield plain(f"{place}: passed over ({passed.reason}): {passed.text}\n")
    if not quiet:
        yield gap
        yield from _summary(summary, width, verbose)


def _summary(summary: Summary, width: int, verbose: bool) -> Iterator[str]:
    yield style(headline(summary), bold=True) + "\n"
    for sentence in left_out(summary):
        hint = " See --verbose." if sentence.startswith("Passed") and not verbose else ""
        yield _wrapped(sentence + hint, width, "")
    if summary.house_rules:
        yield plain(house_footer(summary.house_rules)) + "\n"
    categories = [(name, count, CATEGORY_COLOURS[name]) for name, count in summary.categories.items()]
    costs = [(label, count, "yellow") for label, count in cost_counts(summary)]
    digits = len(str(summary.spells))
    for rows in (categories, costs):
        yield "\n"
        most = max((count for _, count, _ in rows), default=0)
        for label, count, colour in rows:
            drawn = bar(count, most, max(min(30, width - 15 - digits), 1))
            yield f"  {label:<10} {count:>{digits}}{' ' + style(drawn, colour) if drawn else ''}\n"


def explanation(codes: Iterable[Code], width: int = 80) -> str:
    return "\n".join(
        f"{style(code.code, _COLOURS[code.severity], bold=True)} {code.name} ({code.severity})\n"
        + _wrapped(code.explanation, width)
        + _wrapped(f"Fix: {code.fix}", width)
        for code in codes
    )
