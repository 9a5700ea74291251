import runpy
import tomllib
from importlib.resources import files
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from adjudicator.language.tokens import words
from adjudicator.language.topics import CHATTER, MOST_RULES, find_topics
from adjudicator.rules.rulebook import rulebook

TRAINER = runpy.run_path(str(Path(__file__).parents[2] / "corpus" / "train_topics.py"))
EXAMPLES = TRAINER["examples"]()


def test_the_examples_lead_with_their_rules():
    missed = [text for rules, text in EXAMPLES if (find_topics(words(text)) or [CHATTER])[0] not in rules]
    # Some examples are there for their words, and have a neighbouring rule that answers them nearly as well.
    assert len(missed) < 0.06 * len(EXAMPLES), missed


def test_the_weights_are_those_of_the_examples():
    shipped = TRAINER["WEIGHTS"].read_text(encoding="utf-8")
    assert shipped.splitlines() == TRAINER["weights_text"](EXAMPLES).splitlines(), (
        "Run corpus/train_topics.py"
    )


def test_the_examples_name_only_rules():
    assert {rule for rules, _ in EXAMPLES for rule in rules} <= {*rulebook(), CHATTER}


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
