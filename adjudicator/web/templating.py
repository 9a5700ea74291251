"""The templates, and the wording from `render` that they lay out."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, Template
from starlette.responses import HTMLResponse

from adjudicator.render.enemy import enemy_rows
from adjudicator.render.html import html_templates
from adjudicator.render.report_view import cost_counts, headline, left_out, stat_line
from adjudicator.render.table_status import spell_row
from adjudicator.render.view import capitalized, house_footer, percent, settler, view_of
from adjudicator.rules.dice import DICE
from adjudicator.rules.tracks import counted
from adjudicator.table import SpellStatus


def query(**values: object) -> str:
    return "?" + urlencode({key: value for key, value in values.items() if value is not None})


def spell_lines(spell: SpellStatus) -> list[str]:
    """What an active spell does, then its time left and caster."""
    return spell_row(spell)[1].plain.splitlines()


@cache
def _environment() -> Environment:
    helpers = (
        capitalized, cost_counts, counted, headline, house_footer, left_out, percent, query, settler,
        spell_lines, stat_line, view_of,
    )  # fmt: skip
    return html_templates("adjudicator.web", helpers, DICE=DICE, enemy_rows=enemy_rows)


def template(name: str) -> Template:
    return _environment().get_template(name)


def html(name: str, **values: Any) -> HTMLResponse:
    return HTMLResponse(template(name).render(values))
