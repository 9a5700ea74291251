"""A stat block as a row of clauses, whatever marks its writer put between them."""

import html
import itertools
import re
from enum import IntEnum
from typing import NamedTuple

from adjudicator.language.enemies.facts import STEPS, find_damage, find_hp, is_stats
from adjudicator.language.enemies.wording import (
    ASIDE,
    LABELS,
    NUMBER,
    STAT,
    any_of,
    only,
    outside_asides,
    pattern,
)


class Link(IntEnum):
    """What parts a clause from the one before, weakest first."""

    COMMA = 0
    COLON = 1
    DASH = 2
    SECTION = 3
    STOP = 4
    LINE = 5


class Clause(NamedTuple):
    text: str
    link: Link
    mark: str = ""
    """The punctuation after it, as typed."""
    label: str | None = None
    """The part of the block that it announces, if it is a label."""

    @property
    def head(self) -> str:
        return self.split_aside()[0]

    def split_aside(self) -> tuple[str, str | None]:
        """Burrow (sand) gives Burrow and sand."""
        aside = ASIDE.search(self.text)
        if aside and aside.start() and aside.end() == len(self.text):
            return self.text[: aside.start()].strip(), aside[0][1:-1].strip()
        return self.text, None


_WRAPPED_LINE = 60
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_TIDYING = (
    (r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\ud800-\udfff]", ""),
    (r"(?i)</?(?:[abiup]|em|strong|span|font|div|li|[uo]l|h[1-6])(?:\s[^<>]{0,200})?>", ""),
    # The quotes that a spreadsheet puts around a cell, and its empty cells at the end of a row.
    (r'(?m)^"([^"]{1,2000})"(?=[,;\t])|(?<=[,;\t])"([^"]{1,2000})"(?=[,;\t]|$)', r"\1\2"),
    (r'(?m)^"([^"\n]{1,80}\d[^"]{0,2000})"$', r"\1"),
    (r"(?m)(?<=[.!?])[,;\t]++$", ""),
    (r"[^\S\n\t]+", " "),
    (r"(?m)^[ \t]*+(?:(?:[>#]++|[-*+•·▪◦–—](?=\s)|•|\d{1,4}[.)](?=\s))[ \t]*+)*+|(?<![ \t])[ \t]++$", ""),
    (r"(?m)^[-=_*~`|: ]{3,}$", ""),
    # A run-in heading: "**Keen Nose.** Tracks by smell."
    (r"(?m)^[*_]{2,3}([^*_\n]{1,40})\.[*_]{2,3}(?= \S)", r"\1:"),
    (r"[*`]+|(?<!\w)_+|(?<!_)_++(?!\w)", ""),
    (r"<br ?/?>", "; "),
    (r"(?<=[a-z]{3}\.)(?=[A-Z][a-z])", " "),
    (rf"(?im)^({any_of('hp')})\n+(?=\d)", r"\1 "),
    (r"(?<=[^\W\d])=(?=\d*d\d)", ": "),
    # Average HP with its dice, as d20 games write it: "7 (2d6) HP".
    (r"(?i)\b(\d{1,6}) (\(\d{1,3}d[\d +-]{1,12}\)) (hp|hit points)\b", r"\1 \3 \2"),
    (r"[−‐‑]|[–—](?= ?\d? ?[dD]\b)|(?<![\w.)])[–—](?=\d\b)", "-"),
    (r"(?i:\bminus )(?=\d ?[dD]\b)", "-"),
    (r"(?i:\bplus )(?=\d ?[dD]\b)", "+"),
)
_LABELLED_NUMBER = pattern(
    rf"(?<!\w)({any_of('hp', 'damage')}|targets?)(?: ?[:=|\t] ?| [-–—] |\.{{2,}} ?)\s*+(?=-?d?\d|{NUMBER})"
    rf"(?!\d+ ?{any_of('hp')})|\b({STAT})(?: ?[:=|\t]\s?)(?=[+-] ?\d(?!d? (?:to )?{STAT}(?! ?:)))"
)
_SEPARATOR = pattern(
    r"(?P<LINE>\n)|(?P<SECTION>[;|\t•·]| /+ )|(?P<DASH>—| [-–]+ (?!\d? ?d\b)|--| [-=]?> | → )"
    r"|(?P<COLON>:(?!\d\d\b(?! ?h))| = )|(?P<COMMA>,(?!(?<=\d,)\d{3}\b))|(?P<STOP>[.!?…]++[\"”’']?(?=\s|$))"
)
_ABBREVIATION = re.compile(rf"(?:(?<!\w)(?i:{any_of('abbreviations')})|(?<![\w'’])[A-Z]|(?i:h\.p))$")
_UNMARKED_LABEL = pattern(
    r"(?m)^(?:\| )?(name|description|abilities|ability|attacks?|penalties|modifiers|defen[cs]e)"
    r"(?: [-–—] |\t| \| )"
)
_RUN_ON_ATTACK = pattern(r"(?:\(\w+ damage\) ?)?(?:(?:to )?\w+ targets? )?(?=.)")


def tidy(text: str) -> str:
    """The text without Markdown, HTML, bullets and odd spacing, and with each number beside its label."""
    text = "\n".join(html.unescape(text).translate(_FULL_WIDTH).splitlines())
    for old, new in _TIDYING:
        text = re.sub(old, new, text)
    text = _UNMARKED_LABEL.sub(r"\1: ", text)
    return _LABELLED_NUMBER.sub(lambda found: f"{found[1] or found[2]} ", text).strip()


def _unwrapped(text: str) -> str:
    """Join the lines that an editor broke in mid-sentence."""
    lines = text.split("\n")
    joined = lines[:1]
    for above, line in itertools.pairwise(lines):
        broken = len(above) >= _WRAPPED_LINE and (above[-1].isalnum() or above[-1] == "-")
        runs_on = line[:1].islower() or line[:1] == "(" or line[:1].isdigit()
        labelled = line.partition(":")[0].lower() in LABELS
        joined.append((" " if above.endswith(",") or (broken and runs_on and not labelled) else "\n") + line)
    return ASIDE.sub(lambda aside: aside[0].replace("\n", " "), "".join(joined))


def _opened(text: str) -> str:
    """Take the brackets off HP, modifiers and damage, which are no asides."""
    hp = find_hp(text)

    def open_up(aside: re.Match[str]) -> str:
        inner = aside[0][1:-1].strip()
        parts = [part.strip() for part in re.split("[,;]", inner)]
        if STEPS.fullmatch(inner):
            return inner
        if hp and 0 <= aside.start() - hp.end() <= 1 and find_damage(inner):
            return f", HP dice {aside[0]}"
        holds_hp = hp and aside.start() < hp.start() < aside.end()
        damage = any((found := find_damage(part)) and only("deals", found.before) for part in parts)
        if holds_hp or damage or (is_stats(inner) and not find_hp(inner)):
            return f", {', '.join(parts)},"
        return aside[0]

    text = ASIDE.sub(open_up, text)
    if hp := find_hp(outside_asides(text)):
        text = f"{text[: hp.start()]}, {hp[0]},{text[hp.end() :]}"
    return text


def _split(text: str) -> list[Clause]:
    clauses: list[Clause] = []
    start, link = 0, Link.LINE
    masked = outside_asides(text) + "\n"
    for mark in _SEPARATOR.finditer(masked):
        if mark[0] == "." and _is_abbreviated(masked, mark.start()):
            continue
        next_link = Link[str(mark.lastgroup)]
        if words := text[start : mark.start()].strip():
            clauses.append(Clause(words, link, mark[0]))
            link = next_link
        else:
            link = max(link, next_link)
            if clauses and next_link == Link.STOP:
                clauses[-1] = clauses[-1]._replace(mark=mark[0])
        start = mark.end()
    return clauses


def _is_abbreviated(text: str, stop: int) -> bool:
    found = _ABBREVIATION.search(text, max(0, stop - 8), stop)
    return found is not None and (found[0].lower() != "no" or text[stop + 2 : stop + 3].isdigit())


def _labelled(clause: Clause) -> Clause:
    alone = clause.link == Link.LINE and clause.mark == "\n"
    if clause.mark.strip() in (":", "=") or alone:
        return clause._replace(
            label=LABELS.get(clause.text.lower().rstrip("0123456789 #").removesuffix("(s)"))
        )
    return clause


def _one_attack_each(clause: Clause) -> list[Clause]:
    """Part "Bite 1d4 and Claw 1d6" in two."""
    parts = []
    while (first := find_damage(clause.text)) and (second := find_damage(first.after)):
        between = _RUN_ON_ATTACK.match(first.after)
        rest = first.after[between.end() if between else 0 :]
        if only("glue", second.before) or not rest or not clause.text.endswith(rest):
            break
        parts.append(clause._replace(text=clause.text.removesuffix(rest).strip(), mark=""))
        clause = clause._replace(text=rest, link=Link.COMMA)
    return [*parts, clause]


def clauses_of(text: str) -> list[Clause]:
    clauses = _split(_opened(_unwrapped(tidy(text))))
    return [part for clause in clauses for part in _one_attack_each(_labelled(clause))]
