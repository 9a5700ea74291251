"""The four spells that the book describes."""

from typing import NamedTuple

from adjudicator.rules.tracks import Category


class NamedSpell(NamedTuple):
    category: Category
    subject: str | None = None
    """What the spell summons or shapes."""
    side_effect: str | None = None
    against: str | None = None


NAMED_SPELLS = {
    "sunlight beam": NamedSpell("damage", side_effect="bathed in anti-magical zenithshine"),
    "stone shaping": NamedSpell("control", "rock and stone"),
    "lightning horse": NamedSpell("summon", "a horse-shaped elemental of electricity"),
    "dust ward": NamedSpell("ward", against="bullets"),
}
