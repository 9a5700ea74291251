"""The rule that an answer rests on, marked book or house."""

from functools import cache
from typing import Literal

from adjudicator.rules.model import Model
from adjudicator.rules.rulebook import rulebook

Source = Literal["book", "house", "precedent"]


class Citation(Model):
    id: str
    source: Source
    title: str
    text: str


@cache
def cite(rule_id: str) -> Citation:
    rule = rulebook()[rule_id]
    return Citation(id=rule.id, source=rule.source, title=rule.title, text=rule.text)
