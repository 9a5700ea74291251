"""What every action works with: the table, the dice, and the lines that tell what happened."""

import re
from dataclasses import dataclass, field
from random import Random

from adjudicator.language.table_talk.orders import NotUnderstoodError
from adjudicator.rules.citations import Citation, cite
from adjudicator.rules.house import HouseRules
from adjudicator.ruling import Ruling
from adjudicator.table.bestiary import Bestiary
from adjudicator.table.reply import Line
from adjudicator.table.state import Body, Foe, Table, Wizard

_ADVICE = re.compile(r'(?<=\.) (Say )?".*')


class RefusalError(Exception):
    """The rules forbid the action. The GM may overrule."""

    def __init__(self, message: str, rule: Citation) -> None:
        super().__init__(message)
        self.rule = rule


@dataclass
class Sitting:
    """One sentence being played out on a copy of the table, which is thrown away if it is refused."""

    table: Table
    bestiary: Bestiary
    house: HouseRules
    random: Random
    overrule: bool = False
    lines: list[Line] = field(default_factory=list)
    ruling: Ruling | None = None
    idle: bool = True
    """Nothing has been told that belongs in the log."""
    dice_rolled: int = 0

    def tell(self, text: str, public: str | None = None) -> None:
        self.lines.append(Line(text, text if public is None else public))
        self.idle = False

    def remark(self, text: str) -> None:
        """Say something that is no event, and so nothing to undo."""
        self.lines.append(Line(text, text))

    def refuse(self, message: str, rule: str | Citation) -> None:
        """Stop the action, unless the GM has overruled, in which case it goes on."""
        if not self.overrule:
            raise RefusalError(message, cite(rule) if isinstance(rule, str) else rule)
        self.tell(f"Overruled: {_ADVICE.sub('', message)}")

    def roll(self, sides: int) -> int:
        self.dice_rolled += 1
        return self.random.randint(1, sides)

    def face(self, sides: int, typed: int | None, what: str, rule: str) -> int:
        """The roll that was typed in, if the die has that face, or else a fresh one."""
        if typed is None:
            return self.roll(sides)
        if not 1 <= typed <= sides:
            self.refuse(f"{what} is a d{sides}, which cannot roll {typed}.", rule)
        return typed

    def body(self, name: str) -> Body:
        if (body := self.table.find(name)) is None:
            raise NotUnderstoodError(f"{name} is no longer at the table.")
        return body

    def wizard(self, name: str) -> Wizard:
        if not isinstance(body := self.body(name), Wizard):
            raise NotUnderstoodError(f"Only a wizard can do that, and {name} is not one.")
        return body

    def foe(self, name: str) -> Foe:
        if not isinstance(body := self.body(name), Foe):
            raise NotUnderstoodError(f"That is for enemies, and {name} is not one.")
        return body
