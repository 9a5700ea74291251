import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from adjudicator.cli import root
from adjudicator.cli.line_editor import PhraseCompleter, _history, typed_lines


def piped(*lines, options=("--json",)):
    return CliRunner().invoke(root, options, input="\n".join(lines), catch_exceptions=False)


def answers(*lines):
    return [json.loads(line) for line in piped(*lines).stdout.splitlines()]


def test_follow_ups_amend_the_last_cast():
    rulings = answers(
        "\ufeffLightning Horse, push twice\r", "", "put them in duration instead", "push once more"
    )
    assert [(r["spell"]["name"], r["pushes"]["cost"]) for r in rulings] == [
        ("Lightning Horse", n) for n in (2, 2, 3)
    ]
    assert rulings[1]["spell"]["duration"] == "10 minutes"


def test_a_ruling_holds_from_the_next_line():
    lines = answers("ban Doom Bolt", "Doom Bolt", "rulings", "withdraw Doom Bolt", "Doom Bolt")
    assert lines[0]["message"] == "Ruled: Doom Bolt is banned."
    assert lines[2]["spells"]["Doom Bolt"]["banned"]
    assert (lines[1]["verdict"], lines[4]["verdict"]) == ("illegal", "legal")


def test_what_may_be_a_cast_is_kept_only_on_request():
    lines = answers("Fire Bolt is a ward against sight", "rulings", "rule", "Fire Bolt")
    assert lines[1]["spells"] == {}
    assert lines[3]["spell"]["against"] == "sight"


@pytest.mark.parametrize("name", ["Withdraw Poison", "Rule of Iron", "Ban Undead"])
def test_a_spell_may_open_with_a_word_of_the_prompt(name):
    assert answers(name)[0]["spell"]["name"] == name


def test_an_error_does_not_end_the_prompt():
    result = piped("rule the moon is cheese", "Fire Bolt")
    assert "not a ruling" in result.stderr
    assert json.loads(result.stdout)["verdict"] == "legal"
    assert result.exit_code == 2


def test_piped_lines_exit_with_the_worst_status():
    assert piped("Fire Bolt", "quit", "Fire Bolt, d20").exit_code == 0
    assert piped("Fire Bolt, d20", "Ice Bolt").exit_code == 1


def test_help_compare_and_markdown():
    output = piped("help", "Fire Bolt", "markdown", "compare Ice Bolt d8 | Ice Bolt d12", options=()).stdout
    assert all(part in output for part in ("Amend the last cast", "### Fire Bolt", "Mean damage"))


def test_bytes_that_are_no_text_do_not_stop_a_pipe():
    given = b"\xff\xfe\0\nFire Bolt\n"
    result = subprocess.run([sys.executable, "-m", "adjudicator", "--json"], input=given, capture_output=True)
    assert json.loads(result.stdout.splitlines()[-1])["spell"]["name"] == "Fire Bolt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_lines_may_be_saved_in_any_usual_way(encoding):
    result = CliRunner().invoke(root, ["--json"], input="Zoë’s Bolt\r\nIce Bolt".encode(encoding))
    names = [json.loads(line)["spell"]["name"] for line in result.stdout.splitlines()]
    assert (names[0][:3], names[1]) == ("Zoë", "Ice Bolt")


def test_odds_guns_enemies_and_rules_are_looked_up_and_not_cast():
    odds, gun, guns, enemy, rules = answers(
        "odds 2 pushes on d6", "gun revolver --armor heavy", "guns", 'enemy "Imp: 4HP"', "rules wards"
    )
    assert (odds["chance"], gun["reduction"], len(guns["guns"]), enemy["hp"]) == (0.25, 3, 8, 4)
    assert {rule["chapter"] for rule in rules["rules"]} == {"Wards"}


@pytest.mark.parametrize(
    "line", ["gun ward", "gun jam", "Gun Revolver", "enemy slow", "odds for Ice Bolt d8"]
)
def test_other_talk_may_open_with_the_name_of_a_look_up(line):
    assert answers(line)[0]["text"] == line


def test_a_look_up_takes_the_options_of_the_prompt(tmp_path):
    (house := tmp_path / "own.toml").write_text("max_pushes = 2")
    options = ("--json", "--gunpowder", "d12", "--house", str(house))
    first, second = map(json.loads, piped("odds", "odds d4", options=options).stdout.splitlines())
    assert (first["gunpowder"], first["max_pushes"], second["gunpowder"]) == (12, 2, 4)


def test_an_example_may_be_pasted_with_the_name_of_the_program():
    cast, odds = answers('adjudicator "Fire Bolt, push twice"', "adjudicator odds --pushes 1")
    assert (cast["text"], odds["chance"]) == ("Fire Bolt, push twice", 0.625)


@pytest.mark.parametrize(
    ("line", "cause"), [("gun bazooka --roll", "no gun called"), ("withdraw", "Say what")]
)
def test_a_faulty_command_is_not_cast(line, cause):
    result = piped(line)
    assert not result.stdout
    assert cause in result.stderr


def test_a_look_up_with_a_wrong_option_is_an_error_and_no_more():
    result = piped("odds --pushes many", "Fire Bolt")
    assert "many" in result.stderr
    assert json.loads(result.stdout)["verdict"] == "legal"


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("lightning h", "Lightning Horse"),
        ("Whiskey Tumblew", "Whiskey Tumbleweed"),
        ("Fire Bolt until ne", "Fire Bolt until next noon"),
        ("cast sand v", "cast Sand Veil"),
    ],
)
def test_completion(typed, finished):
    completions = PhraseCompleter(lambda: ["Sand Veil"]).get_completions(Document(typed), CompleteEvent())
    first = next(completions)
    assert typed[: first.start_position] + first.text == finished


def typed(keys):
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        return list(typed_lines("test", tuple, lambda: None))


def test_ctrl_c_drops_a_line_and_history_outlives_the_prompt():
    assert typed("oops\x03Fire Bolt\r\x04") == ["Fire Bolt"]
    assert list(_history("test").load_history_strings()) == ["Fire Bolt"]
