import json

import pytest
from click.testing import CliRunner

from adjudicator.cli.word import command
from adjudicator.errors import AdjudicatorError


def run(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False).output


def test_it_shows_the_role_size_and_file_of_a_word():
    shown = run("Coyotes")
    for fact in ("a form of coyote", "creature", "person", "lexicon/words/creatures.txt", "summon"):
        assert fact in shown


def test_a_compound_is_shown_by_halves():
    parts = json.loads(run("oakflesh", "--json"))["parts"]
    assert [(part["word"], part["role"]) for part in parts] == [("oak", "hard"), ("flesh", "body")]


def test_an_unknown_word_says_so():
    assert "not in the lexicon" in run("zorblax")


@pytest.mark.parametrize("text", ["", "123", "a" * 61])
def test_what_is_no_word_is_refused(text):
    with pytest.raises(AdjudicatorError, match="adjudicator word ember"):
        run(text)
