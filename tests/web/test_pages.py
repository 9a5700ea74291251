import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator import adjudicate
from adjudicator.rules.house import HouseRules
from adjudicator.web.findings import MOST_SHOWN
from adjudicator.web.handbill import Handbill, steps_of
from adjudicator.web.templating import html

MARKUP = "</textarea><em onclick='x'>"
BOOK = HouseRules()


def test_users_text_stays_text_everywhere(client):
    cast = f'"Fire {MARKUP} Bolt", d20: it burns {MARKUP}'
    client.post("/api/precedents", json={"text": f"ban Doom Bolt because {MARKUP}"})
    for text in ("new wizard Mae", f"add Crow: 2HP, Caw ({MARKUP})"):
        client.post("/api/table", json={"text": text})
    files = {"files": (f"{MARKUP}.csv", f"name,description\nBolt {MARKUP},{MARKUP}")}
    pages = [
        client.get("/", params={"q": cast}),
        client.get("/settle", params={"q": cast}),
        client.post("/parts/reply", json={"text": f"Mae maneuvers: {MARKUP}"}),
        client.get("/table"),
        client.post("/check/findings", files=files),
        client.post("/check/cards", files=files),
    ]
    for page in pages:
        assert "&lt;" in page.text and "<em" not in page.text


@pytest.mark.parametrize("text", ["ban Doom Bolt", "rule Sand Veil is a ward", "new wizard Mae", "undo"])
def test_typing_or_opening_a_link_changes_nothing(client, text):
    before = client.get("/api/changes").json()
    for path in ("/", "/settle", "/table"):
        assert client.get(path, params={"q": text}).status_code == 200
    assert client.post("/parts/ruling", json={"text": text, "seed": 1, "page": "settle"}).status_code == 200
    assert client.get("/api/changes").json() == before


@pytest.mark.parametrize("path", ["/", "/settle"])
def test_every_example_gets_a_clear_answer(client, path):
    examples = re.findall(r"</b> <span>(.+?)</span></a>", client.get(path).text)
    assert len(examples) >= 4
    assert "unclear" not in {adjudicate(unescape(text)).verdict for text in examples}


@pytest.mark.parametrize("seed", range(5))
def test_a_links_seed_rolls_as_the_command_lines_does(seed):
    text = "Fire Bolt, push until I fail with d12 Gunpowder"
    bill = Handbill(text, seed, BOOK, "cast")
    assert bill.rolled and bill.ruling == adjudicate(text, seed=seed)
    assert not Handbill("Fire Bolt, rolled 5, 2", seed, BOOK, "cast").rolled


_WORDS = st.sampled_from(
    ["Dust Ward", "can", "d20", "40 targets", "push twice", "it heals", "🔥", ":", "?", "\n"]
)


@given(st.lists(_WORDS | st.text(max_size=6), max_size=8).map(" ".join), st.sampled_from(["cast", "settle"]))
def test_any_text_is_drawn_and_its_marks_spell_it_out(text, page):
    bill = Handbill(text, 1, BOOK, page)
    assert "".join(mark.text for mark in bill.marks) == text
    assert b'id="result"' in html("parts/ruling.html", bill=bill).body


def test_the_odds_follow_the_casters_die_and_modifier():
    odds = Handbill("Fire Bolt, d10 Gunpowder, +1d", 1, BOOK, "cast").odds
    assert re.findall(r"<td>([\d.]+%)", odds)[-2:] == ["56.3%", "75%"]


def test_the_targets_ladder_climbs_past_five():
    ladder = adjudicate("Fire Bolt, 9 targets").ladders[2]
    steps = list(steps_of(ladder, "damage"))
    assert [step.label.split()[0] for step in steps] == ["10", "9", "8", "7", "1"]
    assert [step.label for step in steps if step.current] == ["9 targets"]


def test_one_bad_file_does_not_stop_the_rest(client):
    files = [("files", ("a.pdf", b"%PDF-1.7")), ("files", ("b.txt", b"Fire Bolt"))]
    page = client.post("/check/findings", files=files, data={"text": "Dust Ward"}).text
    assert "a.pdf is a PDF" in page and "Read 2 spells in 2 files" in page


def test_a_long_list_says_how_much_of_it_is_shown(client):
    page = client.post(
        "/check/findings", data={"text": "name,die\n" + "Fire Bolt,d20\n" * (MOST_SHOWN + 5)}
    ).text
    assert "Shown: 1,000 of 1,005 spells" in page
