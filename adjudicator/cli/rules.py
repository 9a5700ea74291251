"""`adjudicator rules`: the rules as we apply them, all or on one topic."""

from typing import TYPE_CHECKING

import click

from adjudicator.cli.options import TextCommand, echo_json, json_option, markdown_option
from adjudicator.cli.output import chosen_format, print_markdown, print_rich

if TYPE_CHECKING:
    from adjudicator.rules.rulebook import Rule

_LONGEST_TOPIC = 2000


def _rules_on(topic: str) -> list["Rule"]:
    from adjudicator.rules.rulebook import rulebook

    rules = rulebook()
    key = topic.lower().strip()
    if whole := [rule for rule in rules.values() if key in ("", "all", rule.source, rule.chapter.lower())]:
        return whole
    from adjudicator.language.topics import find_topics

    named = [rule.id for rule in rules.values() if key in (rule.id, rule.title.lower())]
    found = () if named and not key.isalpha() else find_topics(["rules", *key[:_LONGEST_TOPIC].split()])
    return [rules[rule_id] for rule_id in dict.fromkeys([*named, *found])]


@click.command("rules", cls=TextCommand)
@click.argument("topic", nargs=-1)
@json_option
@markdown_option
@click.pass_context
def command(ctx: click.Context, topic: tuple[str, ...], as_json: bool, as_markdown: bool) -> None:
    """Look up a rule, or list them all, each marked book or house.

    TOPIC is a word, a question, a chapter, or "book" or "house".

    \b
    Examples:
      adjudicator rules
      adjudicator rules healing
      adjudicator rules "what happens on a 1?"
      adjudicator rules house
    """
    output = chosen_format(as_json, as_markdown)
    rules = _rules_on(" ".join(topic))
    if output == "json":
        echo_json({"rules": [rule._asdict() for rule in rules]})
    elif not rules:
        click.echo(
            "No rule was found on that. Try a word such as wards, rest or cover, or no topic for them all."
        )
    else:
        from adjudicator.render.rules import rules_markdown, show_rules

        if output == "markdown":
            print_markdown(rules_markdown(rules))
        else:
            print_rich(show_rules(rules))
    ctx.exit(0 if rules else 1)
