"""A list as one self-contained page of cards to print."""

from collections.abc import Iterator
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from adjudicator.homebrew.report import Results
from adjudicator.render.report_view import cost_counts, headline, left_out
from adjudicator.render.view import TrackView, card_of, chance_of, house_footer
from adjudicator.rules.tracks import LAST_STEP, counted

_PIECES_IN_A_CHUNK = 200


def pips(track: TrackView) -> str:
    """A chamber for each step of a track, loaded where a push went."""
    return ("●" * min(track.asked + track.assumed, LAST_STEP)).ljust(LAST_STEP, "○")


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("adjudicator.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (card_of, chance_of, cost_counts, counted, headline, house_footer, left_out, pips)
    environment.globals.update({helper.__name__: helper for helper in helpers})
    return environment.get_template("spellbook.html")


def spellbook_chunks(results: Results, title: str = "Spellbook") -> Iterator[str]:
    stream = _template().stream(results=results, title=title)
    stream.enable_buffering(_PIECES_IN_A_CHUNK)
    return stream


def spellbook_html(results: Results, title: str = "Spellbook") -> str:
    return "".join(spellbook_chunks(results, title))
