"""A text of many stat blocks: where each begins, and what it holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.errors import AdjudicatorError
from adjudicator.language.enemies import facts
from adjudicator.language.enemies.block import MAX_BLOCK_CHARACTERS, read_enemy
from adjudicator.language.enemies.clauses import tidy
from adjudicator.language.enemies.tables import header_of, rows_of
from adjudicator.language.enemies.wording import LABELS, WORDS, could_be_name, is_title, only, without_last
from adjudicator.rules.enemy import Enemy
from adjudicator.rules.model import Model

MAX_BESTIARY_BYTES = 1_000_000
_HEADING = re.compile(r"[> ]*#{1,6}\s")
_FORGOT_HP = re.compile(r"[^:,]{1,60}: (?:[^\d,]+, \d*d\d|[A-Za-z]+ [+-]\d|[+-]\dd)")
"""A name, and then at once a modifier or an attack."""
_TOTAL_ROW = re.compile(r"(?i)[\w ]+: (?:sum|totals?)\n")
_FIRST_WORDS = re.compile(r"[^:,;|\t(\[—]*")


class BestiaryEntry(Model):
    """An enemy, or the reason why its block could not be read."""

    line: int
    enemy: Enemy | None = None
    error: str | None = None


class PassedOver(Model):
    """A title, or prose that belongs to no enemy."""

    line: int
    text: str


class Bestiary(Model):
    entries: tuple[BestiaryEntry, ...]
    passed_over: tuple[PassedOver, ...]

    @property
    def enemies(self) -> tuple[Enemy, ...]:
        return tuple(entry.enemy for entry in self.entries if entry.enemy)


class _Line(NamedTuple):
    number: int
    raw: str
    text: str
    after_gap: bool
    heading: bool
    label: str | None
    has_hp: bool
    has_stats: bool
    """HP or a modifier."""
    has_damage: bool
    name: str
    """The words before its HP or first modifier, if they could be an enemy's name."""

    @property
    def has_numbers(self) -> bool:
        return self.has_stats or self.has_damage


@dataclass
class _Block:
    number: int
    lines: list[str] = field(default_factory=list)
    heading: bool = False
    has_hp: bool = False
    has_numbers: bool = False
    one_line: bool = False
    """Its name and HP share a line."""


def _line(number: int, raw: str, after_gap: bool) -> _Line:
    text = tidy(raw[:MAX_BLOCK_CHARACTERS])
    first_words = _FIRST_WORDS.match(text.lstrip("| "))
    opening = first_words[0].strip() if first_words else ""
    label = LABELS.get(opening.lower())
    hp, modifier = facts.find_hp(text), facts.MODIFIER.search(text)
    name = ""
    if starts := [found.start() for found in (hp, modifier) if found]:
        name = without_last("glue", opening[: min(starts)].strip(" -–."))
        name = re.split(r" [-–] |(?<=\w{4})\. ", name)[0]
        # "Swarm (splits in two at 3 HP)" and "It has 4 HP" name nobody.
        in_aside = "(" in text[: min(starts)] and re.search(r"\([^)]*[a-z]{2}[^),;]*$", text[: min(starts)])
        if (
            label
            or in_aside
            or only("glue", name)
            or not (could_be_name(name) or text.startswith(f"{name}:"))
        ):
            name, hp = "", None if in_aside else hp
    damage = any(facts.find_damage(part.strip()) for part in re.split(r"[,;|()]|\.(?!\d)", text))
    stats = bool(hp or modifier)
    heading = bool(_HEADING.match(raw)) and not label
    return _Line(number, raw, text, after_gap, heading, label, bool(hp), stats, damage, name)


def _is_bare_name(line: _Line) -> bool:
    name = line.text.rstrip(":")
    plain = not (line.has_numbers or line.label or ":" in name or name.endswith((".", "!", "?")))
    return plain and (could_be_name(name) or is_title(name.partition("(")[0]))


def _name_opens(line: _Line, block: _Block, numbers: _Line | None, adjacent: bool) -> bool:
    """Whether a few bare words name the next enemy, or an ability of this one, by the numbers that follow."""
    if adjacent and numbers and numbers.has_hp and not numbers.name:
        return block.has_hp or not (block.heading or (block.has_numbers and not line.after_gap))
    if not line.after_gap or block.heading:
        return False
    if numbers is None or numbers.has_stats:
        return block.has_hp or not block.has_numbers
    # An attack with no HP above it: an entry that forgot its HP, unless these words are the attack's name.
    attack = facts.find_damage(numbers.text)
    return adjacent and not numbers.after_gap and block.has_hp and (attack is None or bool(attack.before))


def _opens(line: _Line, block: _Block, numbers: _Line | None, adjacent: bool) -> bool:
    """Whether a line starts a new entry. `numbers` is the next line that has any."""
    if line.heading or (line.label == "name" and not (block.heading and len(block.lines) == 1)):
        return True
    if line.has_hp:
        if line.name:
            return (
                block.has_hp or line.after_gap or is_title(line.name) or line.text.startswith(f"{line.name}:")
            )
        hp = facts.find_hp(line.text)
        return block.has_hp and hp is not None and hp.start() == 0
    if line.has_numbers:
        return block.one_line and not line.label and bool(_FORGOT_HP.match(line.text))
    return _is_bare_name(line) and _name_opens(line, block, numbers, adjacent)


def _blocks(lines: Sequence[_Line]) -> Iterator[_Block]:
    upcoming: list[_Line | None] = [None] * len(lines)
    for place in range(len(lines) - 2, -1, -1):
        upcoming[place] = lines[place + 1] if lines[place + 1].has_numbers else upcoming[place + 1]
    block = None
    for place, line in enumerate(lines):
        adjacent = place + 1 < len(lines) and lines[place + 1] is upcoming[place]
        if block is None or _opens(line, block, upcoming[place], adjacent):
            if block:
                yield block
            block = _Block(line.number, heading=line.heading, one_line=bool(line.name))
        block.lines.append(line.raw)
        block.has_hp |= line.has_hp
        block.has_numbers |= line.has_numbers or line.label is not None
    if block:
        yield block


def _all_blocks(text: str) -> Iterator[_Block]:
    raws = re.split(r"\r\n?|\n", text)
    lines: list[_Line] = []
    place, after_gap = 0, True
    while place < len(raws):
        raw = raws[place]
        place += 1
        if place < len(raws) and raw.strip("*#: ").lower() in WORDS["hp"]:
            raws[place] = f"{raw} {raws[place]}"
        elif header := header_of(raw):
            yield from _blocks(lines)
            lines = []
            for last, row in rows_of(header, raws, place):
                if row:
                    yield _Block(place + 1, [row], has_numbers="\n" in row and not _TOTAL_ROW.match(row))
                place = last + 1
        elif re.search(r"[^\W_]", raw) and (line := _line(place, raw, after_gap)).text:
            lines.append(line)
            after_gap = False
        else:
            after_gap = True
    yield from _blocks(lines)


def read_bestiary(text: str) -> Bestiary:
    """Every stat block in a text, in order. One that cannot be read never stops the rest."""
    if re.match(r"\s*(?:\[\s*)?\{\s*\"", text):
        raise AdjudicatorError("This is JSON. A bestiary is stat blocks as text, Markdown or a CSV table.")
    entries, passed_over = [], []
    first_lines: dict[str, int] = {}
    for block in _all_blocks(text):
        if not block.has_numbers:
            passed_over.append(
                PassedOver(line=block.number, text=tidy(" ".join(block.lines)[:MAX_BLOCK_CHARACTERS]))
            )
            continue
        try:
            enemy = read_enemy("\n".join(block.lines))
        except AdjudicatorError as error:
            entries.append(BestiaryEntry(line=block.number, error=str(error)))
            continue
        first = first_lines.setdefault(enemy.name.casefold(), block.number)
        if first != block.number:
            enemy = enemy.model_copy(update={"notes": (*enemy.notes, f"Line {first} has the same name.")})
        entries.append(BestiaryEntry(line=block.number, enemy=enemy))
    return Bestiary(entries=tuple(entries), passed_over=tuple(passed_over))
