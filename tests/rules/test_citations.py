import re
from pathlib import Path

import pytest

from adjudicator.render.rules import rules_markdown
from adjudicator.rules.citations import cite
from adjudicator.rules.gaslamp import GUNS
from adjudicator.rules.rulebook import rulebook

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("gun", GUNS, ids=lambda gun: gun.name)
def test_the_rule_on_weapons_agrees_with_the_gun_table(gun):
    name, cost, die, *_ = gun
    assert f"{name} ({cost}g, d{die}" in cite("gaslamp-weapons").text


def test_a_citation_carries_its_rule():
    assert (cite("ward-roll").source, cite("round-up").source) == ("book", "house")
    assert "4 or more" in cite("ward-roll").text


@pytest.mark.parametrize("rule", rulebook().values(), ids=rulebook())
def test_a_rule_is_short_and_says_when_the_book_is_silent(rule):
    assert 1 <= len(re.findall(r"\.(?: |$)", rule.text)) <= 2
    assert ("silent" in rule.text) == (rule.source == "house")


def test_no_id_stands_in_two_chapters():
    headers = re.findall(r"(?m)^\[", (ROOT / "adjudicator/rules/rulebook.toml").read_text(encoding="utf-8"))
    assert len(headers) == len(rulebook())


def test_the_manual_lists_the_same_rules():
    page = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert page.endswith(rules_markdown(rulebook().values())), "paste in `adjudicator rules --markdown`"
