import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len
from rich.console import Console

from adjudicator import HouseRules, Scene, adjudicate
from adjudicator.render.markdown import escaped, ruling_markdown
from adjudicator.render.stat_block import show_ruling
from adjudicator.render.view import percent, settler, view_of
from adjudicator.rules.tracks import CATEGORIES
from adjudicator.text import plain

TEXTS = [
    "Lightning Horse, push twice",
    "Dust Ward, d12, until next noon, 12 targets, mesa sized",
    "Mend Flesh, rolled 5, 6, 4, 1",
    "Fire Bolt, d12, 2 pushes",
    "can Dust Ward cover three of us for an hour on 4 pushes?",
    "how does healing work?",
    "",
]


def drawn(ruling, width=80):
    console = Console(width=width, file=io.StringIO())
    console.print(show_ruling(ruling))
    return console.file.getvalue()


def renamed(name):
    ruling = adjudicate("Fire Bolt")
    return ruling.model_copy(update={"spell": ruling.spell.model_copy(update={"name": name})})


def words_of(text):
    return re.findall(r"\w+", text)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("width", [40, 80, 200])
def test_it_fits_and_cuts_nothing(text, width):
    ruling = adjudicate(text)
    output = drawn(ruling, width)
    assert max(map(cell_len, output.splitlines())) <= min(width, 80)
    headline = ruling.spell.summary if ruling.spell else ruling.answer
    assert " ".join(words_of(headline)) in " ".join(words_of(output))
    assert "…" not in output


@pytest.mark.parametrize("text", TEXTS)
def test_markdown_says_what_the_terminal_says(text):
    ruling = adjudicate(text)
    assert set(words_of(drawn(ruling).lower())) == set(words_of(ruling_markdown(ruling).lower()))


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Sunlight Beam, d6", r"Damage +d6"),
        ("Dust Ward", r"Resistance +d4"),
        ("Dust Ward", r"Against +bullets"),
        ("Lightning Horse", r"HP +d4"),
        ("Stone Shaping", r"Test die +d4"),
        ("Stone Shaping", r"Control \(shape\)"),
        ("Healing Touch", r"HP healed +1 HP"),
        ("Healing Touch", r"Casting time +5 rounds"),
    ],
)
def test_the_die_is_in_the_terms_of_the_category(text, row):
    assert re.search(row, drawn(adjudicate(text)))


def test_asked_and_assumed_pushes_are_drawn_apart():
    ruling = adjudicate("Fire Bolt, 3 pushes, one on duration")
    assert re.search(r"Damage +d8 +━◐━◐─○─○ +2 pushes, assumed", drawn(ruling))
    assert re.search(r"Duration +1 minute +━●─○─○─○ +1 push ", drawn(ruling))
    assert re.search(r"Damage +d8 +◐◐○○ \+2", drawn(ruling, 40))


def test_rolls_show_every_face_and_the_lost_step():
    output = drawn(adjudicate("Fire Bolt, rolled 5, 6, 1", scene=Scene(gunpowder=8)))
    assert "5, 6, 1 (fails) → 2 pushes" in output
    assert "drops it to d6" in output
    assert "39.1% on d8" in output


def test_a_question_leads_with_its_answer_and_prices_each_purchase():
    output = drawn(adjudicate("can Dust Ward cover three of us for an hour on 4 pushes?"))
    assert output.startswith("✘ No")
    assert re.search(r"1 round → 1 hour: 3 pushes \[book\]", output)
    assert re.search(r"1 target → 3 targets: 2 pushes \[book\]", output)
    assert re.search(r"Total +5 pushes, with 4 in hand", output)


def test_a_claim_with_no_spell_in_it_still_has_its_arithmetic():
    assert "d4 → d12: 4 pushes [book]" in drawn(adjudicate("Hank says he gets d12 from 3 pushes"))


def test_a_doubt_shows_the_runner_up_and_how_to_settle_it():
    ruling = adjudicate("Fire Bolt")
    doubtful = ruling.spell.model_copy(update={"sure": False, "runner_up": "ward"})
    output = drawn(ruling.model_copy(update={"spell": doubtful}))
    assert "Damage, or perhaps ward" in output
    assert "add “as a ward”" in output


def test_the_file_in_force_is_named():
    ruling = adjudicate("Fire Bolt", house=HouseRules(source="thursday.toml"))
    assert view_of(ruling).footer == "House rules: thursday.toml"


@pytest.mark.parametrize("category", CATEGORIES)
def test_the_words_offered_to_settle_a_doubt_do_settle_it(category):
    spell = adjudicate(f"Sand Veil {settler(category)}").spell
    assert (spell.category, spell.sure) == (category, True)


def test_a_name_stays_text():
    output = drawn(renamed("[red]Hex[/] :fire: \x1b[2J\x1b]0;title\x07Bolt"))
    assert "[red]Hex[/] :fire: Bolt" in output
    assert "\x1b" not in output


def test_a_name_too_long_for_the_border_is_shown_whole():
    name = "The Very Long And Winding Name Of A Most Peculiar Bolt"
    assert name in " ".join(words_of(drawn(renamed(name), 40)))


@settings(max_examples=300)
@given(st.text(alphabet="a1 *_`[]()<>#-+.!\\&;~|=\n", min_size=1) | st.text())
def test_escaped_text_renders_as_itself(text):
    tokens = MarkdownIt().enable("strikethrough").parse(escaped(text))
    parts = [part for token in tokens for part in token.children or ()]
    assert {token.type for token in [*tokens, *parts]} <= {
        "paragraph_open",
        "inline",
        "paragraph_close",
        "text",
    }
    assert "".join(part.content for part in parts) == " ".join(plain(text).split())


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0.390625, "39.1%"),
        (0.0625, "6.3%"),
        (0.5, "50%"),
        (1e-9, "under 0.1%"),
        (0.99999, "over 99.9%"),
        (0, "0%"),
    ],
)
def test_percent(chance, text):
    assert percent(chance) == text
