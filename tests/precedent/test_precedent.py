import os
import subprocess
import sys
from pathlib import Path

import pytest

from adjudicator.errors import AdjudicatorError
from adjudicator.precedent import listing, load_house, record, withdraw
from adjudicator.rules.house import HouseRules, SpellPrecedent

VERSION_1 = Path(__file__).with_name("version-1.toml").read_text()


@pytest.fixture
def new(tmp_path):
    return tmp_path / "rules" / "house.toml"


@pytest.fixture
def kept(tmp_path):
    path = tmp_path / "thursday.toml"
    path.write_text(VERSION_1)
    return path


def rules_in(path):
    return load_house(path).model_dump(exclude={"source"})


def test_a_version_1_file_opens(kept):
    assert load_house(kept) == HouseRules(
        source=str(kept),
        max_pushes=6,
        assumed_order=("duration", "die", "targets"),
        round_seconds=10,
        party_size=4,
        gunpowder=10,
        spells={
            "Sand Veil": SpellPrecedent(category="ward", against="sight"),
            "Heat Haze": SpellPrecedent(category="control", control_kind="illusion"),
            "Doom Bolt": SpellPrecedent(banned=True, reason="it ends every fight"),
        },
        words={"tumbleweed": "creature"},
    )


def test_no_file_is_the_defaults(new):
    assert load_house(new) == HouseRules()
    assert not new.parent.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_and_keeps_its_line_ends(kept, encoding):
    expected = rules_in(kept)
    kept.write_bytes(f"# Café\n{VERSION_1}".replace("\n", "\r\n").encode(encoding))
    assert rules_in(kept) == expected
    record(kept, "ban Death Ray")
    saved = kept.read_bytes()
    assert saved.startswith("# Café\r\n".encode())
    assert saved.count(b"\n") == saved.count(b"\r\n")


def test_values_may_be_in_any_case(new, tmp_path):
    path = tmp_path / "typed.toml"
    path.write_text('gunpowder = "D6"\nspells.Veil.category = "Ward"\nwords.Cactus = "Creature"')
    house = load_house(path)
    assert (house.gunpowder, house.words) == (6, {"cactus": "creature"})
    assert house.precedent_for("the VEIL").category == "ward"


def test_the_listing_typed_back_makes_the_same_rules(kept, new):
    record(kept, "ban Sand Veil; veil is a ward word")
    for entry in listing(load_house(kept)):
        record(new, entry.sentence)
    assert rules_in(new) == rules_in(kept)


def test_a_change_says_what_stood_before(kept):
    message = record(kept, "sand veil is a summon")
    assert message == "Changed: Sand Veil is a summon.\nIt was: Sand Veil is a ward against sight."
    assert load_house(kept).spells["Sand Veil"] == SpellPrecedent(category="summon")


def test_a_ban_and_a_category_stand_apart(kept):
    record(kept, "ban Sand Veil because it slows play")
    record(kept, "unban Sand Veil; unban Doom Bolt")
    house = load_house(kept)
    assert house.precedent_for("Sand Veil") == SpellPrecedent(category="ward", against="sight")
    assert house.precedent_for("Doom Bolt") is None


def test_a_ruling_that_already_stands_writes_nothing(kept):
    assert record(kept, "cap pushes at 6") == "That already stands: Pushes are capped at 6."
    assert kept.read_text() == VERSION_1


def test_changes_keep_every_comment(kept):
    record(kept, "cap pushes at 3; Sand Veil is a ward against heat; Doom Bolt is damage; ban Death Ray")
    comments = [line[line.index("#") :] for line in VERSION_1.splitlines() if "#" in line]
    assert [comment for comment in comments if comment not in kept.read_text()] == []
    assert load_house(kept).precedent_for("Death Ray").banned


def test_withdrawing_everything_keeps_the_comment_lines(kept):
    for entry in listing(load_house(kept)):
        assert withdraw(kept, entry.name) == f"Withdrawn: {entry.sentence}"
    assert rules_in(kept) == HouseRules().model_dump(exclude={"source"})
    comment_lines = [line for line in VERSION_1.splitlines() if line.startswith("#")]
    assert [line for line in kept.read_text().splitlines() if line.startswith("#")] == comment_lines


@pytest.mark.parametrize(
    "layout",
    [
        'spells.Veil.category = "ward"\nspells.Veil.against = "rain"\nwords.cactus = "object"',
        'spells = { Veil = { against = "rain" } }\nwords = { cactus = "object" }',
        '[spells.Veil]\nagainst = "rain"\n[words]\ncactus = "object"\n[spells.Gale]\nbanned = true',
        '[spells.Veil]\nagainst = "rain"',
    ],
)
def test_any_toml_layout_can_be_changed(kept, layout):
    kept.write_text(layout)
    record(kept, "Veil is healing; ban Doom Bolt; dune is a creature; cap pushes at 2")
    house = load_house(kept)
    assert house.spells["Veil"] == SpellPrecedent(category="healing")
    assert (house.spells["Doom Bolt"].banned, house.words["dune"], house.max_pushes) == (True, "creature", 2)
    withdraw(kept, "veil")
    assert "Veil" not in load_house(kept).spells


def test_withdrawing_by_an_everyday_name(kept):
    withdraw(kept, "the push cap")
    record(kept, "forget the round length")
    assert (load_house(kept).max_pushes, load_house(kept).round_seconds) == (None, 6)


def test_withdrawing_what_was_never_ruled_suggests_a_name(kept):
    with pytest.raises(AdjudicatorError, match='Did you mean "Sand Veil"'):
        withdraw(kept, "Sand Viel")


@pytest.mark.parametrize("sentence", ["ban Death Ray; a round is 90 seconds", "default gunpowder is d20"])
def test_a_value_out_of_range_saves_nothing(kept, sentence):
    with pytest.raises(AdjudicatorError, match="cannot be"):
        record(kept, sentence)
    assert kept.read_text() == VERSION_1


@pytest.mark.parametrize(
    ("good", "bad", "complaint"),
    [
        ("version = 1", "version = 2", "line 2: .*newer"),
        ("max_pushes = 6", "max_pushes = ", "line 3: .*not valid TOML"),
        ("max_pushes = 6", "max_push = 6", "line 3: .*Did you mean max_pushes"),
        ("max_pushes = 6", "max_pushes = true", "line 3: .*whole number"),
        ('"die", ', '"dice", ', "line 4: assumed_order cannot be 'dice'"),
        ("party_size = 4", 'source = "x"', "line 6: .*not a known key"),
        ('"d10"', '"d7"', "line 7: .*d4, d6"),
        ('"ward"', '"damage"', "line 11: .*against goes only with"),
        ('"illusion"', '"trick"', "line 12: control_kind"),
        ('"Heat Haze"', '"sand veil"', "line 12: .*twice"),
        ("reason =", "reasons =", "line 16: .*Did you mean reason"),
        ('"creature"', '"plant"', "line 20: .*one of creature"),
        ('tumbleweed = "creature"', "party_size = 3", "line 20: .*top of the file"),
    ],
)
def test_a_broken_file_names_its_line_and_is_left_alone(kept, good, bad, complaint):
    broken = VERSION_1.replace(good, bad)
    kept.write_text(broken)
    for attempt in (load_house, lambda path: record(path, "ban Gale"), lambda path: withdraw(path, "cap")):
        with pytest.raises(AdjudicatorError, match=f"thursday.toml, {complaint}"):
            attempt(kept)
    assert kept.read_text() == broken


@pytest.mark.parametrize("content", [b"\x89PNG\x00\x00\x01", b"a = " + b"[" * 5000, b"#" * 1_000_001])
def test_what_is_no_house_file_is_left_alone(kept, content):
    kept.write_bytes(content)
    with pytest.raises(AdjudicatorError, match=r"thursday\.toml"):
        record(kept, "ban Gale")
    assert kept.read_bytes() == content


def test_a_full_disk_loses_nothing(kept, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(AdjudicatorError, match="No space left"):
        record(kept, "ban Gale")
    assert kept.read_text() == VERSION_1
    assert not list(kept.parent.glob("*.new"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")
def test_a_link_and_the_mode_survive(kept, tmp_path):
    kept.chmod(0o640)
    link = tmp_path / "link.toml"
    link.symlink_to(kept)
    record(link, "ban Gale")
    assert link.is_symlink()
    assert kept.stat().st_mode & 0o777 == 0o640
    assert "Gale" in load_house(kept).spells


def test_two_processes_lose_no_ruling(new):
    script = (
        "import sys, pathlib; from adjudicator.precedent import record\n"
        "for n in range(25): record(pathlib.Path(sys.argv[1]), f'ban {sys.argv[2]} Bolt {n}')"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, new, name]) for name in ("Red", "Blue")]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(load_house(new).spells) == 50
