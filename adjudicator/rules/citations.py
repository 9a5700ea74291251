"""Every rule in our own words, marked book or house."""

from typing import Literal

from adjudicator.rules.model import Model

Source = Literal["book", "house", "precedent"]


class Citation(Model):
    id: str
    source: Source
    title: str
    text: str


def cite(rule_id: str) -> Citation:
    return Citation(id=rule_id, source="book", title=rule_id, text=rule_id)
