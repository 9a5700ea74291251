"""The GM's rulings in the terminal."""

from pathlib import Path

from rich.console import Group, RenderableType

from adjudicator.precedent import listing
from adjudicator.render.layout import ShownSection, shown
from adjudicator.render.view import Line, Section, house_footer
from adjudicator.rules.house import HouseRules

_TITLES = {"setting": "Table", "spell": "Spells", "word": "Words"}


def show_rulings(house: HouseRules, path: Path) -> RenderableType:
    entries = listing(house)
    sections = (
        Section(title, tuple(Line("", entry.sentence) for entry in entries if entry.kind == kind))
        for kind, title in _TITLES.items()
    )
    blocks: list[RenderableType] = [Group(ShownSection(section), "") for section in sections if section.lines]
    if not blocks:
        blocks = [shown('No rulings yet. Make one with: rule "Sand Veil is a ward against sight"')]
    return Group(*blocks, _footer(path))


def show_change(message: str, path: Path) -> RenderableType:
    return Group(shown(message), _footer(path))


def _footer(path: Path) -> RenderableType:
    return shown(house_footer(str(path)) + ("" if path.exists() else " (not written yet)"), "dim")
