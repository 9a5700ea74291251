"""Whatever goes wrong around a command: no traceback, no lost work, and the right exit status."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from adjudicator.cli import root
from adjudicator.cli.line_editor import _history

resource = pytest.importorskip("resource", reason="these mishaps are staged the Unix way")

PROGRAM = [sys.executable, "-m", "adjudicator"]
FULL_DISK = Path("/dev/full")
ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b"
needs_full_disk = pytest.mark.skipif(not FULL_DISK.exists(), reason="there is no /dev/full")


def spawn(*args, encoding="utf-8", **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    # A limit on file size would cut Python's own cache files short.
    environment = {**os.environ, "PYTHONIOENCODING": encoding, "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run([*PROGRAM, *args], env=environment, **settings)


def run(*args, **settings):
    return CliRunner().invoke(root, args, prog_name="adjudicator", catch_exceptions=False, **settings)


@pytest.fixture
def house():
    run("rule", "ban Doom Bolt")
    return Path(os.environ["ADJUDICATOR_HOUSE"])


@pytest.mark.parametrize("args", [["Fire Bolt"], ["--help"], ["gun", "--json"]])
def test_a_closed_pipe_is_quiet(args):
    reading, writing = os.pipe()
    os.close(reading)
    result = spawn(*args, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("stream", "args", "status"), [(0, ["enemy"], 2), (1, ["gun"], 0), (2, ["gun", "x1"], 2)]
)
def test_a_stream_that_was_never_open(stream, args, status):
    result = spawn(*args, preexec_fn=lambda: os.close(stream))
    assert result.returncode == status
    assert b"Traceback" not in result.stderr


@needs_full_disk
def test_a_full_disk_under_the_answer():
    with FULL_DISK.open("w") as full:
        result = spawn("odds", stdout=full)
    assert result.returncode == 2
    assert result.stderr == b"Error: The answer could not be finished: No space left on device.\n"


@needs_full_disk
@pytest.mark.parametrize("args", [["odds"], ["odds", "--pushes", "many"]])
def test_a_full_disk_under_the_error_too_is_not_an_illegal_spell(args):
    with FULL_DISK.open("w") as full:
        assert spawn(*args, stdout=full, stderr=full).returncode == 2


def test_a_full_disk_keeps_the_rulings(house):
    before = house.read_bytes()
    result = spawn(
        "rule", "ban Ice Bolt", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert (result.returncode, house.read_bytes()) == (2, before)
    assert b"Nothing was saved" in result.stderr


@needs_full_disk
def test_a_full_disk_under_the_history_keeps_the_line():
    history = _history("test")
    history.filename = FULL_DISK
    history.append_string("Fire Bolt")
    assert history.get_strings() == ["Fire Bolt"]


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_a_read_only_folder_keeps_the_rulings(house):
    house.parent.chmod(0o555)
    refused, listed = run("rule", "ban Ice Bolt"), run("rulings")
    house.parent.chmod(0o755)
    assert (refused.exit_code, listed.exit_code) == (2, 0)
    assert "Nothing was saved" in refused.stderr
    assert "Doom Bolt" in listed.stdout


@pytest.mark.parametrize("output", [[], ["--markdown"]])
def test_a_terminal_that_is_not_utf8_gets_look_alikes(output):
    result = spawn("Fire Bolt, rolled 5, 2", *output, encoding="latin-1")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"> 1 push" in result.stdout
    assert b"?" not in result.stdout


def test_a_name_that_the_terminal_cannot_show_is_still_kept_whole(tmp_path):
    campaign = ("--campaign", str(tmp_path / "table.db"))
    spawn("play", *campaign, input="new wizard Zoë火".encode(), encoding="ascii")
    assert b"Zo\xeb?" in spawn("status", "--log", *campaign, encoding="latin-1").stdout
    assert "Zoë火" in run("status", *campaign).stdout


@pytest.mark.parametrize(
    ("mishap", "status", "output"),
    [(KeyboardInterrupt, 130, ""), (MemoryError, 2, "Error: There is not enough memory for that.\n")],
)
def test_being_stopped_midway(monkeypatch, mishap, status, output):
    def stopped(*_args, **_settings):
        raise mishap

    monkeypatch.setattr("adjudicator.api.adjudicate", stopped)
    result = run("Fire Bolt")
    assert (result.exit_code, result.output) == (status, output)


@pytest.mark.parametrize(
    ("args", "given", "limit"),
    [
        (["enemy"], "a\n" * 500_001, "1 MB"),
        (["gun", "revolver " * 223], None, "2,000 characters"),
        (["gun", "1000 revolvers and a revolver"], None, "1,000 of one gun"),
        (["compare", "Ice Bolt, d6", "Ice Bolt, d8", "--hp", "1001"], None, "1 to 1000"),
    ],
    ids=["bestiary", "gun names", "copies", "hp"],
)
def test_just_past_a_limit(args, given, limit):
    result = run(*args, input=given)
    assert result.exit_code == 2
    assert limit in result.stderr


def test_a_line_with_no_end_is_refused():
    result = spawn(input=b"x" * 1_000_001)
    assert result.returncode == 2
    assert b"over the limit of 1 MB" in result.stderr


@pytest.mark.parametrize(
    "args",
    [
        [f"Fire {ESCAPES} Bolt"],
        ["compare", f"Fire {ESCAPES} Bolt", "Ice Bolt, d6"],
        ["enemy", f"Imp{ESCAPES}: 4HP"],
        ["enemy", "--file", ESCAPES],
        ["odds", ESCAPES],
        ["rulings", "--house", ESCAPES],
        ["status", "--log", ESCAPES],
        ["withdraw", ESCAPES],
    ],
    ids=lambda args: args[0][:4],
)
def test_terminal_escapes_are_never_passed_on(args):
    output = run(*args, color=True).output
    assert output
    assert not {"\x1b", "\x07", "\x9b"} & set(output)


def test_markup_in_an_error_stays_text():
    assert '"[red]Bolt[/blue]"' in run("withdraw", "[red]Bolt[/blue]").stderr


@pytest.mark.parametrize("args", [["gun"], ["rules"], ["odds", "3", "pushes", "on", "d8"]])
def test_look_ups_start_without_the_heavy_libraries(args):
    imports = subprocess.run([sys.executable, "-X", "importtime", *PROGRAM[1:], *args], capture_output=True)
    assert imports.returncode == 0
    assert not {b"spacy", b"pydantic"} & set(imports.stderr.split())
