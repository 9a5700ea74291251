import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.homebrew import check_list
from adjudicator.homebrew.report import Report
from adjudicator.render.report_data import csv_chunks, json_chunks, markdown_chunks
from adjudicator.render.report_text import text_chunks
from adjudicator.render.spellbook import spellbook_chunks

GRIMOIRE = (Path(__file__).parents[2] / "corpus" / "grimoire.md").read_text(encoding="utf-8")
AWKWARD = json.dumps(
    [
        {"name": "=cmd|' /C calc'!A0", "description": "+1d to | all *tests* & <b>more</b>", "die": "-2"},
        {"name": "<script>alert(1)</script>", "description": 'says "hi", then \\ [leaves](x)'},
        {"name": "\x1b[31mRed\x1b]0;title\x07 Bolt", "description": "d8"},
        {"name": "Wards"},
        {"name": "Fire Bolt: The Sequel (d8)"},
    ]
)
WRITERS = {"a.json": json_chunks, "a.csv": csv_chunks, "a.md": markdown_chunks}


def spells_of(report):
    return [(spell.name, spell.description, spell.declared, spell.ruling) for spell in report.spells]


@pytest.mark.parametrize("name", [*WRITERS, "stdin.json", "stdin.csv"])
@pytest.mark.parametrize("source", [GRIMOIRE, AWKWARD, "Zap"], ids=["grimoire", "awkward", "one name"])
def test_what_is_written_reads_back(source, name):
    report = check_list(source)
    written = "".join(WRITERS[name.replace("stdin", "a")](report))
    assert spells_of(check_list(written, "stdin" if "stdin" in name else name)) == spells_of(report)


WORDS = st.lists(st.sampled_from([*"|*_\\\"',;:#=-<>&[]() ", "Zap", "name", "d8", "1. "]), max_size=6).map(
    "".join
)


@settings(max_examples=60)
@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=3), st.sampled_from(list(WRITERS)))
def test_any_text_reads_back(pairs, name):
    report = check_list(json.dumps([{"name": f"{one}Bolt", "description": other} for one, other in pairs]))
    assert spells_of(check_list("".join(WRITERS[name](report)), name)) == spells_of(report)


def test_streamed_json_is_the_report_model():
    report = check_list(GRIMOIRE)
    assert Report.model_validate_json("".join(json_chunks(report))) == report


def test_no_csv_cell_is_a_formula():
    rows = list(csv.reader(io.StringIO("".join(csv_chunks(check_list(AWKWARD, "=a.json"))))))
    assert rows[1][3].startswith("'=cmd")
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_a_name_cannot_command_the_terminal():
    text = "".join(text_chunks(check_list(AWKWARD), verbose=True))
    assert "Bolt" in text
    assert "\x1b[31mRed" not in text and "\x1b]" not in text and "\x07" not in text


def test_the_spellbook_has_a_card_for_each_spell_and_needs_nothing_else():
    page = "".join(spellbook_chunks(check_list(GRIMOIRE), "Dry Gulch"))
    assert page.count("<article") == 15
    assert page.count(">Outlawed<") == 3
    assert not any(outside in page for outside in ("http:", "https:", "src=", "<link", "<script", "url("))


def test_users_text_stays_text_in_the_spellbook():
    page = "".join(spellbook_chunks(check_list(AWKWARD), "</title><script>"))
    assert "<script" not in page and "<b>more" not in page
    assert "&lt;script&gt;alert(1)" in page


def test_a_note_on_much_of_a_file_is_said_once():
    names = ["Fire Bolt", "Ice Spear", "Acid Dart", "Stone Fist", "Sun Blast", "Star Lance"]
    rows = (f"{name},{'Lesser' if n else 'Greater'},d20\n" for n, name in enumerate(names))
    report = check_list("name,category,die\n" + "".join(rows), "a.csv")
    text = "".join(text_chunks(report, width=200))
    assert (text.count("note N304"), text.count("error E102")) == (1, 6)
    assert "The same holds for 5 more spells, with “Lesser”." in text
    assert "".join(text_chunks(report, verbose=True)).count("note N304") == 6
    assert "".join(json_chunks(report)).count('"N304"') == 6
