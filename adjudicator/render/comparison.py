"""Readings side by side: what each costs, its chance and what it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, NamedTuple

from rich import box
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table

from adjudicator.render.layout import ShownSection, shown
from adjudicator.render.markdown import escaped, section_markdown
from adjudicator.render.stat_block import VERDICT_MARKS
from adjudicator.render.view import Line, Section, at_modifier, card_of, house_footer, percent
from adjudicator.rules import odds
from adjudicator.ruling import Pushes, Ruling, Spell

_ABSENT = "-"
_NARROWEST_COLUMN = 12
_LABELS = {
    "risk_of_lost_step": "Risk of a 1",
    "mean_damage": "Mean damage",
    "mean_damage_in_all": "Damage in all",
    "chance_to_drop": "Drops {hp} HP",
    "chance_to_stop": "Stops a hit",
    "mean_hits_stopped": "Hits stopped",
    "mean_hp": "Mean HP",
    "chance_to_pass": "Passes a test",
    "hp_healed_in_all": "Healed in all",
}
_GLOSSES = {
    "risk_of_lost_step": "The chance that the push tests cost a Gunpowder step.",
    "mean_damage_in_all": "The mean over all of its targets together.",
    "mean_hits_stopped": "The mean number before the ward breaks, if it lasts that long.",
}


class _Cell(NamedTuple):
    text: str
    merit: float | None = None
    """Higher is better."""


def gives(spell: Spell, hp: int | None = None) -> dict[str, float]:
    """What a spell is worth, in its category's terms. `hp` is that of a target to drop."""
    roll = odds.die_weights(spell.die)
    mean = float(odds.mean_damage(roll))
    passes = float(odds.chance_of_test(spell.die))
    match spell.category:
        case "damage":
            drops = {"chance_to_drop": float(odds.chances_to_drop(roll, hp)[0])} if hp else {}
            return {"mean_damage": mean, "mean_damage_in_all": mean * spell.targets, **drops}
        case "ward":
            return {"chance_to_stop": passes, "mean_hits_stopped": odds.ward_lifetime(spell.die)}
        case "summon":
            return {"mean_hp": mean}
        case "control":
            return {"chance_to_pass": passes}
        case "healing":
            return {"hp_healed_in_all": (spell.hp or 0) * spell.targets}


def _risk(pushes: Pushes) -> float | None:
    """The chance of a 1 for a caster who stops at the pushes that the spell needs."""
    if not pushes.cost:
        return 0
    if pushes.gunpowder is None:
        return None
    return float(odds.risk_of_lost_step(pushes.gunpowder, pushes.cost, pushes.modifier))


def comparison_data(rulings: Sequence[Ruling], hp: int | None = None) -> dict[str, Any]:
    return {
        "readings": [
            {
                "ruling": ruling.model_dump(mode="json"),
                "gives": gives(ruling.spell, hp) if ruling.spell else {},
                "risk_of_lost_step": _risk(ruling.pushes) if ruling.spell else None,
            }
            for ruling in rulings
        ]
    }


def _cells(ruling: Ruling, hp: int | None) -> Iterator[tuple[int, str, _Cell]]:
    """Each row's rank, label and cell for one reading."""
    yield 0, "Verdict", _Cell(ruling.verdict)
    if not (ruling.spell and (card := card_of(ruling))):
        return
    # What is not legal is never the better choice.
    legal = ruling.verdict == "legal"
    pushes = ruling.pushes
    yield 1, "Category", _Cell(card.kind)
    for rank, track in enumerate(card.tracks, 2):
        yield rank, track.label, _Cell(track.value)
    if ruling.spell.against:
        yield 6, "Against", _Cell(ruling.spell.against)
    yield 7, "Pushes", _Cell(str(pushes.cost), -pushes.cost if legal else None)
    if not pushes.cost:
        yield 8, "Chance", _Cell("no roll", 1 if legal else None)
    elif pushes.chance is not None:
        chance = f"{percent(pushes.chance)} on d{pushes.gunpowder}{at_modifier(pushes.modifier)}"
        yield 8, "Chance", _Cell(chance, pushes.chance if legal else None)
    if (risk := _risk(pushes)) is not None:
        yield 9, _LABELS["risk_of_lost_step"], _Cell(percent(risk), -risk if legal else None)
    for key, value in gives(ruling.spell, hp).items():
        text = percent(value) if key.startswith("chance") else f"{value:g}"
        yield 10, _LABELS[key].format(hp=hp), _Cell(text, value if legal else None)


def _rows(rulings: Sequence[Ruling], hp: int | None) -> dict[str, list[_Cell]]:
    rows: dict[tuple[int, str], list[_Cell]] = {}
    for place, ruling in enumerate(rulings):
        for rank, label, cell in _cells(ruling, hp):
            rows.setdefault((rank, label), [_Cell(_ABSENT)] * len(rulings))[place] = cell
    ranked = {label: rows[rank, label] for rank, label in sorted(rows, key=lambda row: row[0])}
    if ranked.get(_LABELS["mean_damage_in_all"]) == ranked.get(_LABELS["mean_damage"]):
        ranked.pop(_LABELS["mean_damage_in_all"], None)
    return ranked


def _leads(cell: _Cell, row: list[_Cell]) -> bool:
    merits = {other.merit for other in row if other.merit is not None}
    return len(merits) > 1 and cell.merit == max(merits)


def _remarks(rulings: Sequence[Ruling]) -> Iterator[Line]:
    letters: dict[str, list[str]] = {}
    for letter, ruling in zip(ascii_uppercase, rulings, strict=False):
        faults = [] if ruling.verdict == "legal" else [ruling.answer]
        for remark in (*faults, *(note.message for note in ruling.notes)):
            letters.setdefault(remark, []).append(letter)
    yield from (Line(", ".join(whose), remark) for remark, whose in letters.items())


def _closing(rulings: Sequence[Ruling], rows: dict[str, list[_Cell]]) -> list[Section]:
    glosses = (Line(_LABELS[key], gloss) for key, gloss in _GLOSSES.items() if _LABELS[key] in rows)
    sections = (Section("Notes", tuple(_remarks(rulings))), Section("Key", tuple(glosses)))
    return [section for section in sections if section.lines]


def _texts(rulings: Sequence[Ruling]) -> Section:
    return Section("Readings", tuple(map(Line, ascii_uppercase, (ruling.text for ruling in rulings))))


@dataclass
class _Comparison:
    rulings: Sequence[Ruling]
    rows: dict[str, list[_Cell]]

    def _table(self, places: range) -> Table:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column(style="dim", no_wrap=True)
        for place in places:
            table.add_column(ascii_uppercase[place], overflow="fold")
        for label, row in self.rows.items():
            cells = []
            for place in places:
                style = "bold green" if _leads(row[place], row) else ""
                if label == "Verdict":
                    style = VERDICT_MARKS[self.rulings[place].verdict][1]
                cells.append(shown(row[place].text, style))
            if any(row[place].text != _ABSENT for place in places):
                table.add_row(label, *cells)
        return table

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield ShownSection(_texts(self.rulings))
        count = len(self.rulings)
        abreast = max(2, options.max_width // _NARROWEST_COLUMN - 1)
        for start in range(0, count, abreast):
            yield from ("", self._table(range(start, min(start + abreast, count))))
        for section in _closing(self.rulings, self.rows):
            yield from ("", ShownSection(section))
        if source := self.rulings[0].house_rules:
            yield from ("", shown(house_footer(source), "dim"))


def show_comparison(rulings: Sequence[Ruling], hp: int | None = None) -> RenderableType:
    return _Comparison(rulings, _rows(rulings, hp))


def comparison_markdown(rulings: Sequence[Ruling], hp: int | None = None) -> str:
    rows = _rows(rulings, hp)
    table = [["", *ascii_uppercase[: len(rulings)]], ["---"] * (len(rulings) + 1)]
    for label, row in rows.items():
        cells = (f"**{escaped(cell.text)}**" if _leads(cell, row) else escaped(cell.text) for cell in row)
        table.append([label, *cells])
    blocks = [section_markdown(_texts(rulings)), "\n".join(f"| {' | '.join(row)} |" for row in table)]
    blocks += map(section_markdown, _closing(rulings, rows))
    if source := rulings[0].house_rules:
        blocks.append(f"*{escaped(house_footer(source))}*")
    return "\n\n".join(blocks) + "\n"
