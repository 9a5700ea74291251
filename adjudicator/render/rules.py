"""Rules in the terminal, and all of them as the page docs/rules.md."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from rich.console import Group

from adjudicator.render.figures import Page
from adjudicator.render.stat_block import show_section
from adjudicator.render.view import Line, Section
from adjudicator.rules.rulebook import Rule, rulebook


def _section(title: str, rules: Iterable[Rule]) -> Group:
    return show_section(Section(title, tuple(Line("", f"{r.title}: {r.text}", r.source) for r in rules)))


def show_cited(rule_ids: Iterable[str]) -> Group:
    return _section("Rules", (rulebook()[rule_id] for rule_id in rule_ids))


def show_rules(rules: Iterable[Rule]) -> Page:
    return Page([_section(chapter, group) for chapter, group in groupby(rules, attrgetter("chapter"))])


def rules_markdown(rules: Iterable[Rule]) -> str:
    chapters = (
        f"## {chapter}\n\n| Rule | Source | How we apply it |\n|---|---|---|\n"
        + "".join(f"| {rule.title} | {rule.source} | {rule.text} |\n" for rule in group)
        for chapter, group in groupby(rules, attrgetter("chapter"))
    )
    return "\n".join(chapters)
