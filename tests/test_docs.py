"""Runs the examples in the README and docs/. A line of "..." in their output stands for any lines."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from adjudicator.cli import root

PROJECT = Path(__file__).parent.parent
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
CONSOLE_BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def pages_with(fence):
    pages = [page for page in PAGES if f"```{fence}" in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    """Examples may write files."""
    for folder in ("corpus", "docs"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


def output_of(command):
    words, _, source = command.partition(" < ")
    program, *arguments = shlex.split(words)
    assert program == "adjudicator"
    given = Path(source).read_bytes() if source else None
    return CliRunner().invoke(root, arguments, input=given, catch_exceptions=False).output


@pages_with("console")
def test_console_examples(page):
    for block in CONSOLE_BLOCK.findall(page.read_text(encoding="utf-8")):
        for command, shown in COMMAND.findall(block):
            output = output_of(command)
            pattern = "".join(
                "(?:.*\n)*?" if line == "...\n" else re.escape(line) for line in shown.splitlines(True)
            )
            assert re.fullmatch(pattern, output), f"$ {command}\n{output}"


@pages_with("pycon")
def test_python_examples(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
