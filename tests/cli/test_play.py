import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from adjudicator.cli import root

OPENING = """\
# Session one
new wizard Opal: Breath d10, Bone d6, Gunpowder d8, Grit d8   # 6 HP
add 2 Rail Hound: 6HP, Bite, 1d6 damage
Opal casts Dust Ward for a minute, rolled 5 6 1
Opal shoots Hound #2 for 4
"""


@pytest.fixture
def run(tmp_path):
    def run(*arguments, lines=None):
        return CliRunner().invoke(root, [*arguments, "--campaign", str(tmp_path / "game.db")], input=lines)

    return run


def test_status_shows_what_was_played(run):
    assert run("play", lines=OPENING).exit_code == 0
    status = json.loads(run("status", "--json").stdout)
    assert [(wizard["name"], wizard["hp"], wizard["stats"]["gunpowder"]) for wizard in status["wizards"]] == [
        ("Opal", 6, 6)
    ]
    assert [(enemy["name"], enemy["hp"]) for enemy in status["enemies"]] == [
        ("Rail Hound 1", 6),
        ("Rail Hound 2", 2),
    ]
    assert [(spell["name"], spell["die"]) for spell in status["spells"]] == [("Dust Ward", 6)]
    assert "Gunpowder d6 (of d8)" in run("status").stdout


def test_a_refusal_shows_its_rule_and_play_goes_on(run):
    result = run("play", lines=OPENING + "Opal shoots Hound 1 for 5\nshow Opal\n")
    assert result.exit_code == 0
    assert "Refused" in result.stdout and "[book]" in result.stdout and "Fatigue" in result.stdout


def test_a_ruling_made_at_the_table_holds(run):
    assert (
        "Refused"
        in run("play", lines=OPENING + "rule Doom Bolt is banned\nOpal casts Doom Bolt at Hound 1\n").stdout
    )


def test_status_makes_no_campaign(run, tmp_path):
    assert run("status").exit_code == 2
    assert not (tmp_path / "game.db").exists()


def test_the_log_exports_as_markdown_over_nothing_but_a_log(run, tmp_path):
    log, notes = tmp_path / "log.md", tmp_path / "notes.md"
    notes.write_text("mine")
    result = run("play", lines=OPENING + "".join(f"export the log to {path}\n" for path in (log, log, notes)))
    assert log.read_text() == run("status", "--log").stdout
    assert "- **08:00** Opal shoots Hound \\#2 for 4\n  - Opal shoots Rail Hound 2.\n" in log.read_text()
    assert (result.exit_code, notes.read_text()) == (2, "mine")


def test_names_stay_text(run):
    result = run("play", lines="new wizard Red\x1b[31m<b>eye\nstatus\n")
    assert "joins" in result.stdout and "\x1b" not in result.stdout
    assert "<b>" not in run("status", "--log").stdout


def test_status_does_not_import_spacy(run, tmp_path):
    run("play", lines=OPENING)
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "adjudicator",
        "status",
        "--campaign",
        tmp_path / "game.db",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Opal" in result.stdout and "spacy" not in result.stderr


def test_a_ban_at_the_table_is_kept(run):
    run("play", lines="ban Doom Bolt\n")
    assert CliRunner().invoke(root, ["Doom Bolt"]).exit_code == 1
