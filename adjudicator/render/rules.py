"""Rules in the terminal, and all of them as the page docs/rules.md."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from adjudicator.render.layout import Page, ShownSection
from adjudicator.render.view import Section, rule_line
from adjudicator.rules.rulebook import Rule, rulebook


def _section(title: str, rules: Iterable[Rule]) -> ShownSection:
    return ShownSection(Section(title, tuple(map(rule_line, rules))))


def show_cited(rule_ids: Iterable[str]) -> ShownSection:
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
