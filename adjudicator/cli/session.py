"""What the bare `adjudicator` prompt does with each line."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.compare import compare_texts, split_readings
from adjudicator.cli.options import ONE_LINE
from adjudicator.cli.output import (
    COULD_NOT_RUN,
    Format,
    exit_status,
    print_change,
    print_ruling,
    print_rulings,
)
from adjudicator.cli.prompt import is_interactive, run_prompt
from adjudicator.cli.reference import consult
from adjudicator.errors import AdjudicatorError

if TYPE_CHECKING:
    from adjudicator.api import Conversation
    from adjudicator.request import Scene
    from adjudicator.rules.house import HouseRules
    from adjudicator.ruling import Ruling

_BANNER = """\
Wizards With Guns. Name a spell, such as
  Lightning Horse, push twice
Tab completes. Try "help" or "quit".
"""
_HELP = """\
Cast
  Lightning Horse, push twice
  Sunlight Beam, rolled 5, 6, 4, 8, 2
  Fire Bolt, push until I fail
Amend the last cast
  put them in duration instead
  push once more
Ask
  can Dust Ward stop claws?
  how does healing work?
  compare Ice Bolt d8 | Ice Bolt d12
Look up
  odds 3 pushes on d10
  gun revolver --armor heavy
  enemy Imp: 4HP, Bite, 1d4 damage
  rules wards
Rule, as the GM
  rule Sand Veil is a ward against sight
  ban Doom Bolt
  rulings
  withdraw Sand Veil
Show the last answer again
  markdown
  json
Tab completes, Up recalls, quit leaves."""
_WORDS = ("rule", "rulings", "withdraw", "compare", "odds", "rules", "markdown", "json", "help", "quit")
_COMMAND = re.compile(
    r"/?(?:(?i:(?P<alone>rulings|precedents|markdown|json|rule))|(?P<lacking>withdraw|compare)"
    r"|(?P<verb>(?i:rule|ruling|withdraw|compare))[:\s]\s*(?!of )(?P<rest>.+))"
)


class Session:
    """A conversation with the judge, under the house rules as the file has them at each line."""

    def __init__(
        self, house_path: Path, output: Format, *, roll: bool, gunpowder: int | None, seed: int | None
    ) -> None:
        self.house_path = house_path
        self.output = output
        self.roll, self.gunpowder, self.seed = roll, gunpowder, seed
        self.conversation: Conversation | None = None
        self.last: Ruling | None = None
        self.status = 0
        click.get_current_context().meta[ONE_LINE] = output == "json"

    def run(self) -> int:
        """The exit status: for piped lines, the worst of theirs."""
        refused = run_prompt(self.answer, banner=_BANNER, help_text=_HELP, completions=self._completions)
        if is_interactive():
            return 0
        return COULD_NOT_RUN if refused else self.status

    def answer(self, line: str) -> None:
        command = _COMMAND.fullmatch(line)
        if command and command["lacking"]:
            raise AdjudicatorError(f'Say what to {command["lacking"]}. "help" has an example.')
        if command and command["alone"]:
            self._obey_word(command["alone"].lower())
        elif not ((command and self._obey(command["verb"], command["rest"])) or self._consult(line)):
            self._judge(line)
        if self.output != "json" and not is_interactive():
            click.echo()

    def _consult(self, line: str, commands: Collection[str] = ("odds", "gun", "rules")) -> bool:
        standing = {
            "house_path": self.house_path,
            "gunpowder": self.gunpowder,
            "as_json": self.output == "json",
            "as_markdown": self.output == "markdown",
        }
        status = consult(line, commands, standing)
        self.status |= status or 0
        return status is not None

    def _house(self) -> "HouseRules":
        from adjudicator.precedent import load_house

        return load_house(self.house_path)

    def _completions(self) -> list[str]:
        house = self.conversation and self.conversation.house
        last = [self.last.spell.name] if self.last and self.last.spell else []
        return [*last, *(house.spells if house else ()), *_WORDS]

    def _obey_word(self, word: str) -> None:
        if word in ("rulings", "precedents"):
            print_rulings(self._house(), self.house_path, self.output)
        elif not self.last:
            raise AdjudicatorError(f'"{word}" works on the last answer, and there is none yet.')
        elif word == "rule":
            self._record(self.last.text)
        else:
            print_ruling(self.last, "json" if word == "json" else "markdown")

    def _obey(self, verb: str, rest: str) -> bool:
        from adjudicator.precedent import withdraw

        try:
            if verb.lower() == "compare":
                scene = self._scene()
                rulings = compare_texts(split_readings([rest]), self._house(), scene, self.seed, self.output)
                self.status |= exit_status(*rulings)
            elif verb.lower() == "withdraw":
                print_change(withdraw(self.house_path, rest.strip("\"'")), self.house_path, self.output)
            else:
                self._record(rest.strip("\"'") if rest[0] == rest[-1] else rest)
        except AdjudicatorError:
            # In capitals it may as well be a spell: Withdraw Poison.
            if verb.islower() or not rest.istitle():
                raise
            return False
        return True

    def _record(self, sentence: str) -> None:
        from adjudicator.precedent import record

        print_change(record(self.house_path, sentence), self.house_path, self.output)

    def _scene(self) -> "Scene":
        from adjudicator.request import Scene

        return Scene(gunpowder=self.gunpowder, roll=self.roll)

    def _judge(self, line: str) -> None:
        from adjudicator.api import Conversation
        from adjudicator.language.rulings import likeness_to_ruling

        # Not for every prompt: at the table, "enemy" may open a sentence of the fight.
        if self._consult(line, ("enemy",)):
            return
        likeness = likeness_to_ruling(line)
        if likeness == "only a ruling":
            self._record(line)
            return
        self.conversation = self.conversation or Conversation(scene=self._scene(), seed=self.seed)
        self.conversation.house = self._house()
        self.last = self.conversation.say(line)
        print_ruling(self.last, self.output)
        self.status |= exit_status(self.last)
        if likeness:
            click.secho('To keep that as a ruling, type "rule".', err=True, fg="yellow")
