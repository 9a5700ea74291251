"""A list's report for the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from textwrap import fill
from typing import NamedTuple

from click import style

from adjudicator.homebrew.codes import Code
from adjudicator.homebrew.findings import Finding
from adjudicator.homebrew.report import CheckedSpell, Results, Summary, place_of
from adjudicator.render.report_view import bar, cost_counts, headline, left_out, stat_line
from adjudicator.render.stat_block import CATEGORY_COLOURS
from adjudicator.render.view import house_footer
from adjudicator.text import plain

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LOST = ("no name", "unreadable")
"""Rows that were probably meant as spells, so they are shown unasked."""
_FEWEST_FOLDED = 5
_FOLDED_SHARE = 1 / 3
_MOST_EXAMPLES = 4


class _Block(NamedTuple):
    """Lines of the report. Notes that differ only in the author's `words` have one `topic`."""

    text: str
    topic: str = ""
    words: str = ""


def _wrapped(text: str, width: int, indent: str = "  ") -> str:
    text = plain(text)
    if len(text) + len(indent) <= width:
        return f"{indent}{text}\n"
    return fill(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False) + "\n"


def _block(spell: CheckedSpell, finding: Finding, width: int) -> _Block:
    label = style(f"{finding.severity} {finding.code}", _COLOURS[finding.severity], bold=True)
    shown = finding.words == spell.name or finding.words.lower() in finding.message.lower()
    body = _wrapped(finding.message if shown else f"“{finding.words}”: {finding.message}", width)
    body += _wrapped(f"Fix: {finding.fix}", width)
    text = f"{plain(spell.place)}: {label} {style(plain(spell.name), bold=True)}\n{body}"
    if finding.severity != "note":
        return _Block(text)
    topic = finding.code + finding.message.replace(f"“{finding.words}”", "")
    return _Block(text, topic, "" if finding.words == spell.name else finding.words)


def _spell(width: int, verbose: bool, spell: CheckedSpell) -> tuple[str, list[_Block]]:
    blocks = [_block(spell, finding, width) for finding in spell.findings]
    if verbose:
        heading = f"{plain(spell.place)}: {style(plain(spell.name), bold=True)}\n"
        blocks.insert(0, _Block(heading + _wrapped(stat_line(spell.ruling), width)))
    return spell.file, blocks


def _folded(spells: Sequence[list[_Block]], width: int) -> Iterator[str]:
    """One file's findings. A note on a great part of the file is said once, ahead of the rest."""
    counts = Counter(topic for blocks in spells for topic in {block.topic for block in blocks} if topic)
    least = max(_FEWEST_FOLDED, len(spells) * _FOLDED_SHARE)
    common: dict[str, list[_Block]] = {topic: [] for topic, count in counts.items() if count >= least}
    rest: list[_Block] = []
    for block in chain.from_iterable(spells):
        common.get(block.topic, rest).append(block)
    for topic, (first, *later) in sorted(common.items()):
        others = list(dict.fromkeys(f"“{one.words}”" for one in later if one.words not in ("", first.words)))
        examples = f", with {', '.join(others[:_MOST_EXAMPLES])}" if others else ""
        more = " and others" if len(others) > _MOST_EXAMPLES else ""
        again = f"The same holds for {counts[topic] - 1:,} more spells{examples}{more}. See --verbose."
        yield first.text + _wrapped(again, width)
    yield from (block.text for block in rest)


def _findings(results: Results, width: int, verbose: bool) -> Iterator[str]:
    for _, in_file in groupby(results.each(partial(_spell, width, verbose)), key=itemgetter(0)):
        spells = map(itemgetter(1), in_file)
        if verbose:
            yield from (block.text for block in chain.from_iterable(spells))
        else:
            yield from _folded(list(spells), width)


def text_chunks(
    results: Results, width: int = 80, verbose: bool = False, quiet: bool = False
) -> Iterator[str]:
    """`verbose` adds every spell, note and line passed over; `quiet` leaves out the summary."""
    gap = ""
    for text in _findings(results, width, verbose):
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
