"""Keeps lexicon/grammar/ consistent: a slip there would otherwise only make a rule never match."""

import re
from pathlib import Path

import pytest

from adjudicator import language
from adjudicator.language.phrasebook import entries, grammar_file

RULE_FILE = grammar_file("rules.toml")
RULES = [*RULE_FILE["amounts"], *RULE_FILE["threats"]]
PHRASE_FILE = grammar_file("phrases.toml")
SOURCE = " ".join(path.read_text(encoding="utf-8") for path in Path(language.__file__).parent.glob("*.py"))
IN_CODE = set(re.findall(r'"([A-Z_]+)"', SOURCE))
MADE = {tag for rule in RULES for tag in rule["makes"].split()}
LISTED = {*PHRASE_FILE["tags"], *PHRASE_FILE["values"]}


def names_in(text):
    return {name for piece in text.split() for name in piece.lstrip("!").rstrip("?*+").split("|")}


def named_by(rule):
    return names_in(" ".join([*rule["match"], rule.get("needs", ""), rule.get("unless_before", "")]))


NAMED = set().union(*map(named_by, RULES), *map(names_in, RULE_FILE["shorthand"].values()))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["name"])
def test_a_rule_names_only_tags_and_phrases_that_exist(rule):
    named = named_by(rule)
    assert {name for name in named if name.isupper()} <= MADE | LISTED | IN_CODE | set(RULE_FILE["shorthand"])
    assert {name.replace("_", " ") for name in named if name.islower() and "_" in name} <= set(entries())


def test_every_listed_tag_is_used():
    assert LISTED <= NAMED | IN_CODE
