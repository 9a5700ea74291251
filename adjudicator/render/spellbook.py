"""A list as one self-contained page of cards to print."""

from collections.abc import Iterator
from functools import cache

from jinja2 import Environment

from adjudicator.homebrew.report import CheckedSpell, Results
from adjudicator.render.html import html_templates
from adjudicator.render.report_view import cost_counts, headline, left_out
from adjudicator.render.view import TrackView, card_of, chance_of, house_footer
from adjudicator.rules.tracks import LAST_STEP, counted


def pips(track: TrackView) -> str:
    """A chamber for each step of a track, loaded where a push went."""
    return ("●" * min(track.asked + track.assumed, LAST_STEP)).ljust(LAST_STEP, "○")


@cache
def _environment() -> Environment:
    helpers = (card_of, chance_of, cost_counts, counted, headline, house_footer, left_out, pips)
    return html_templates("adjudicator.render", helpers)


def _card(spell: CheckedSpell) -> str:
    return _environment().get_template("spellbook_card.html").render(spell=spell)


def spellbook_chunks(results: Results, title: str = "Spellbook") -> Iterator[str]:
    page = _environment().get_template("spellbook.html")
    return page.generate(results=results, cards=results.each(_card), title=title)
