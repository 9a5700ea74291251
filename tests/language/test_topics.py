import tomllib
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.language.tokens import words
from adjudicator.language.topics import MOST_RULES, find_topics
from adjudicator.rules.rulebook import rulebook

LINES = Path(__file__).with_name("rules_questions.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(": ", 1) for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("answers", "question"), CASES)
def test_a_question_leads_with_its_rule(answers, question):
    first, *_ = find_topics(words(question)) or ["-"]
    assert first in answers.split()


def test_the_cues_lead_to_every_rule_and_to_no_other_id():
    data = tomllib.loads((files("adjudicator.lexicon") / "topics.toml").read_text(encoding="utf-8"))
    answers = (answer for section in ("cues", "silent", "broad", "unknown") for answer in data[section])
    assert {rule for answer in answers for rule in answer.split()} == set(rulebook())


def test_a_broad_question_gets_the_whole_subject():
    assert {"healing-amount", "healing-time", "healing-once-a-day"} <= set(
        find_topics(words("How does healing work?"))
    )


def test_a_slip_in_a_long_game_word_is_forgiven():
    assert find_topics(words("explain initative"))[0] == "initiative"


@given(st.lists(st.text() | st.sampled_from(["ward", "heal", "1", "d", "how", "many", "push", "ing"])))
def test_any_words_give_a_few_known_rules(question):
    found = find_topics(question)
    assert len(found) <= MOST_RULES
    assert set(found) <= set(rulebook())
