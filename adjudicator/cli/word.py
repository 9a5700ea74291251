"""adjudicator word: what the lexicon knows of a word."""

import click

from adjudicator.cli.options import echo_json, json_option
from adjudicator.errors import AdjudicatorError

_LONGEST_WORD = 60


@click.command("word")
@click.argument("word", nargs=-1, required=True)
@json_option
def command(word: tuple[str, ...], as_json: bool) -> None:
    """Show what is known of a word: its role, and the spell that it makes alone.

    \b
    Examples:
      adjudicator word tumbleweed
      adjudicator word oakflesh
      adjudicator word second wind
    """
    from adjudicator.language.meaning.lookup import facts_about

    text = " ".join(word)
    if len(text) > _LONGEST_WORD or not any(character.isalpha() for character in text):
        raise AdjudicatorError(
            f"Give a word or short phrase of at most {_LONGEST_WORD} letters, such as: adjudicator word ember"
        )
    facts = facts_about(text)
    if as_json:
        echo_json(facts)
        return
    for part in facts["parts"]:
        form = f" (a form of {part['entry']})" if part["entry"] not in (None, part["word"]) else ""
        click.secho(part["word"] + form, bold=True)
        _row("role", f"{part['role']}: it {part['meaning']}")
        _row("control", part["control_kind"])
        _row("also", "; ".join(part["also"]))
        _row("size", part["size"])
        _row("side effect", part["side_effect"])
        _row("listed in", part["file"])
    doubt = "" if facts["sure"] else f", or perhaps {facts['runner_up']}"
    click.echo(f"As a whole name: {facts['category']} ({facts['confidence']:.0%}){doubt}")


def _row(label: str, value: str | None) -> None:
    if value:
        indent = f"  {label:<13}"
        click.echo(click.wrap_text(value, initial_indent=indent, subsequent_indent=" " * len(indent)))
