import json

import pytest
from click.testing import CliRunner

from adjudicator.cli import root
from adjudicator.precedent import record

FAULTY = "Fire Bolt (d20)\nIron Ward\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "faulty.txt").write_text(FAULTY)
    (tmp_path / "clean.md").write_text("# Spells\n- Dust Ward\n- Lightning Horse\n")
    return tmp_path


def check(*arguments, **options):
    return CliRunner().invoke(root, ["check", *arguments], catch_exceptions=False, **options)


def codes(result):
    return [one["code"] for spell in json.loads(result.stdout)["spells"] for one in spell["findings"]]


def test_a_clean_list_has_only_its_summary():
    result = check("clean.md")
    assert result.exit_code == 0
    assert result.stdout.startswith("Read 2 spells: no faults.\nPassed over 1 heading.")
    assert check("clean.md", "--quiet").output == ""


def test_errors_exit_1_with_their_place():
    result = check("faulty.txt")
    assert result.exit_code == 1
    assert result.stdout.startswith("faulty.txt:1: error E102 Fire Bolt\n")


def test_json_has_the_fixed_names_in_file_order():
    spells = json.loads(check("faulty.txt", "clean.md", "--format", "json").stdout)["spells"]
    assert [
        (spell["file"], spell["line"], spell["name"], spell["ruling"]["verdict"]) for spell in spells
    ] == [
        ("faulty.txt", 1, "Fire Bolt", "illegal"),
        ("faulty.txt", 2, "Iron Ward", "legal"),
        ("clean.md", 2, "Dust Ward", "legal"),
        ("clean.md", 3, "Lightning Horse", "legal"),
    ]


@pytest.mark.parametrize("arguments", [(), ("-",)])
def test_standard_input(arguments):
    assert codes(check(*arguments, "--json", input=FAULTY)) == ["E102", "W203"]


def test_select_and_ignore_decide_the_exit_status():
    ignored = check("faulty.txt", "--json", "--ignore", "E102")
    assert (codes(ignored), ignored.exit_code) == (["W203"], 0)
    assert codes(check("faulty.txt", "--json", "--select", "errors")) == ["E102"]
    assert check("faulty.txt", "--select", "X1").exit_code == 2


def test_explain():
    assert check("--explain", "e103").stdout.startswith("E103 ward-too-broad (error)")


def test_a_folder_is_searched_and_its_house_rules_apply(folder):
    record(folder / "house-rules.toml", "Dust Ward is banned")
    (folder / "README.md").write_text("These are the spells that we use at the table.\n")
    (folder / ".drafts").mkdir()
    (folder / ".drafts" / "old.txt").write_text("Iron Ward\n")
    assert codes(check(".", "--json", "--house", "house-rules.toml")) == ["E105", "E102", "W203"]


def test_a_missing_file_exits_2_and_the_rest_are_checked():
    result = check("gone.csv", "clean.md")
    assert result.exit_code == 2
    assert "gone.csv does not exist" in result.stderr
    assert "Read 2 spells" in result.stdout


def test_the_ending_of_the_output_picks_the_format(folder):
    check("clean.md", "-o", "book.html")
    check("clean.md", "-o", "list.csv")
    assert (folder / "book.html").read_text(encoding="utf-8").count("<article") == 2
    assert (folder / "list.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")


@pytest.mark.parametrize("source", ["faulty.txt", "."])
def test_an_input_is_never_overwritten(folder, source):
    result = check(source, "-o", str(folder / "faulty.txt"))
    assert result.exit_code == 2
    assert (folder / "faulty.txt").read_text() == FAULTY


def test_an_output_that_cannot_be_written_is_named():
    result = check("clean.md", "-o", "nowhere/book.html")
    assert result.exit_code == 2
    assert "book.html could not be written" in result.stderr


def test_verbose_shows_what_was_passed_over():
    assert "clean.md:1: passed over (heading): Spells" in check("clean.md", "-v").stdout
