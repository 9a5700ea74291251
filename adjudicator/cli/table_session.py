"""What `adjudicator play` does with each line."""

from pathlib import Path

import click

from adjudicator.cli.options import echo_json
from adjudicator.cli.output import COULD_NOT_RUN, Format
from adjudicator.cli.prompt import is_interactive, run_prompt
from adjudicator.cli.session import Session
from adjudicator.errors import AdjudicatorError
from adjudicator.files import replacing
from adjudicator.render.campaign_log import LOG_HEADING, log_markdown
from adjudicator.render.console import make_console
from adjudicator.render.table_reply import show_reply
from adjudicator.table import Campaign
from adjudicator.text import plain

_HELP = """\
Set up
  new wizard Mae / two random wizards
  add 2 Goblin: 4HP, Bite, 1d4 damage
  load bestiary monsters.md
Fight
  fight / next round / end fight
  Mae tests Grit for initiative
  Mae casts Dust Ward on the party
  Mae shoots Goblin 1 for 3
  Goblin 2 bites Mae, ward rolled 4
  Mae moves away from Goblin 2
Between fights
  Mae tries to lift the wagon
  wait 10 minutes
  take a breather / everyone sleeps
Look
  status / show Mae / log
  export the log to evening.md
As the GM
  set Mae's HP to 5 / remove Goblin 1
  overrule / undo / redo
  rule Sand Veil is a ward against sight
Add "rolled 5" for a real die, or leave
it out to have it rolled. quit leaves."""
_PHRASES = (
    "new wizard", "add", "fight", "next round", "end fight", "casts", "shoots", "tests", "for initiative",
    "rolled", "ward rolled", "wait", "take a breather", "everyone sleeps", "status", "log", "overrule",
    "undo", "redo", "help", "quit",
)  # fmt: skip


def _export(campaign: Campaign, path: Path) -> str:
    """Write the log. The only file that it will replace is an earlier log."""
    try:
        if path.exists() and not (path.is_file() and _is_log(campaign, path)):
            raise AdjudicatorError(f"{path} exists and is not a campaign log. Choose another name.")
        with replacing(path) as file:
            file.write(log_markdown(campaign.log(None)).encode())
    except (OSError, ValueError) as error:
        raise AdjudicatorError(f"{path} cannot be written: {getattr(error, 'strerror', error)}.") from None
    return f"The log is in {path}."


def _is_log(campaign: Campaign, path: Path) -> bool:
    return not path.samefile(campaign.store.path) and path.read_text("utf-8", "replace").startswith(
        LOG_HEADING
    )


class TableSession(Session):
    """The ordinary prompt, rulings and all, with every other line said at the table."""

    def __init__(self, campaign: Campaign, house_path: Path, output: Format) -> None:
        super().__init__(house_path, output, roll=False, gunpowder=None, seed=None)
        self.campaign = campaign

    def run(self) -> int:
        """A refusal is part of play, so only a file that could not be read or saved is a failure."""
        status = self.campaign.status()
        seated = ", ".join(wizard.name for wizard in status.wizards)
        opening = f"{status.time.capitalize()}, with {seated}." if seated else 'Start with "new wizard Mae".'
        banner = plain(f"Campaign: {self.campaign.store.path}\n{opening}\nTab completes; help; quit.\n")
        failed = run_prompt(
            self.answer, label="play", banner=banner, help_text=_HELP, completions=self._completions
        )
        return COULD_NOT_RUN if failed and not is_interactive() else 0

    def answer(self, line: str) -> None:
        if not line.startswith("#"):
            super().answer(line)

    def _completions(self) -> list[str]:
        status = self.campaign.status()
        named = [piece.name for group in (status.wizards, status.enemies, status.spells) for piece in group]
        return [*named, *(spell for wizard in status.wizards for spell in wizard.engraved), *_PHRASES]

    def _judge(self, line: str) -> None:
        from adjudicator.language.rulings import likeness_to_ruling

        reply = self.campaign.say(plain(line), self._house(), files=True)
        if not reply.changed and reply.outcome != "refused" and likeness_to_ruling(line) == "only a ruling":
            self._record(line)
            return
        if reply.export_to:
            reply = reply.model_copy(
                update={"lines": (_export(self.campaign, Path(reply.export_to).expanduser()),)}
            )
        self.last = reply.ruling or self.last
        if self.output == "json":
            echo_json(reply.model_dump(mode="json"), None)
            return
        if not is_interactive():
            click.echo(f"> {plain(line)}")
        make_console().print(show_reply(reply))
