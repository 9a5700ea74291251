"""A ruling as Markdown for chat. It uses no tables, since most chats do not draw them."""

import re
from collections.abc import Iterator

from adjudicator.render.view import Card, Line, Section, View, view_of
from adjudicator.ruling import Ruling
from adjudicator.text import plain


def _one_line(text: str) -> str:
    return " ".join(plain(text).split())


def escaped(text: str) -> str:
    """The text on one line, with nothing in it that Markdown would take for markup."""
    text = re.sub(r"[\\`*_\[\]<>|~&@#]", r"\\\g<0>", _one_line(text))
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+]+(?: |$)))", r"\1\\", text)


def _code(text: str) -> str:
    text = _one_line(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"`{text}`" if len(fence) == 1 else f"{fence} {text} {fence}"


def _aside(text: str | None) -> str:
    return f" *({text})*" if text else ""


def _bullet(line: Line) -> str:
    label = f"**{escaped(line.label)}:** " if line.label else ""
    text = _code(line.cast) if line.cast else escaped(line.text)
    return f"- {label}{text}{_aside(line.aside)}{_aside(line.source)}"


def section_markdown(section: Section) -> str:
    return "\n".join([f"**{escaped(section.title)}**", *map(_bullet, section.lines)])


def _card(view: View, card: Card) -> Iterator[str]:
    doubt = f", or perhaps {card.runner_up}" if card.runner_up else ""
    yield f"### {escaped(card.name)}\n*{card.kind}{doubt}* · **{view.verdict}**"
    yield escaped(card.summary)
    tracks = (
        Line(track.label, f"{track.value} ({track.story})" if track.story else track.value)
        for track in card.tracks
    )
    yield "\n".join(map(_bullet, (*tracks, *card.facts)))


def _blocks(view: View) -> Iterator[str]:
    if view.answer_leads:
        yield f"**{escaped(view.answer)}**{_aside(view.answer_source)}"
    yield from map(section_markdown, view.before)
    if view.card:
        yield from _card(view, view.card)
    yield from map(section_markdown, view.after)
    if view.footer:
        yield f"*{escaped(view.footer)}*"


def ruling_markdown(ruling: Ruling) -> str:
    return "\n\n".join(_blocks(view_of(ruling))) + "\n"
