"""What is a spell and what is not, and files that cannot be read."""

import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew import readers
from adjudicator.homebrew.entry import Entry
from adjudicator.homebrew.readers import read_list, workbook_size


def spells(content, name="pasted", **options):
    return [found for found in read_list(content, name, **options) if isinstance(found, Entry)]


def names(content, name="pasted", **options):
    return [spell.name for spell in spells(content, name, **options)]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", "Ember Lash", ["Ember Lash"]),
        ("a.txt", "Ember Lash\ntin halo\n", ["Ember Lash", "tin halo"]),
        ("a.txt", "ember lash d8 2 pushes\nmend - 2hp\n", ["ember lash", "mend"]),
        (
            "a.txt",
            "Ember Lash burns a foe for d6 damage\nTin Halo stops bullets\n",
            ["Ember Lash", "Tin Halo"],
        ),
        ("a.txt", "St. Elmo's Fire: glows\nX-Ray Eyes: sees bones\n", ["St. Elmo's Fire", "X-Ray Eyes"]),
        (
            "a.txt",
            "Detect Monsters\nDeflect Spells\nParty Cure\n",
            ["Detect Monsters", "Deflect Spells", "Party Cure"],
        ),
        (
            "a.txt",
            "Ward Against Wolves\nFill Him with Holes\n",
            ["Ward Against Wolves", "Fill Him with Holes"],
        ),
        (
            "a.txt",
            "Zap: it stings\nResistance: you shrug it off\nMend: it knits\n",
            ["Zap", "Resistance", "Mend"],
        ),
        ("a.txt", "The riders came down from the hills.\nNobody knew what they wanted.\n", []),
        ("a.md", "1. Zap\n\n   Stings.\n\n2. Ward\n\n   Guards.\n\n3. TODO\n", ["Zap", "Ward"]),
        ("a.md", "**Glow** *Cantrip*\nIt shines.\n\n**Porter**\nIt helps.\n- Load 3\n", ["Glow", "Porter"]),
        ("a.md", "# Zap\nStings.\n# Web\nSticks.\n# Sniff\nPick a scent:\n- Gold\n", ["Zap", "Web", "Sniff"]),
        (
            "a.md",
            "## Mood\nGrim.\n## Mishaps\nOuch.\n## Fire\nThey burn.\n" + "- Zap: hot\n" * 5,
            ["Zap"] * 5,
        ),
        (
            "a.md",
            "### Zap\n**R:** 50' **T:** foe\n\nStings.\n### Web\nR: touch T: door\nSticks.",
            ["Zap", "Web"],
        ),
        ("a.md", "|Level|Spells|\n|-|-|\n|1|Glow, Doze|\n|2|Unlatch|\n", ["Glow", "Doze", "Unlatch"]),
        (
            "a.md",
            "|Term|Meaning|\n|-|-|\n|Far|A long way off|\n|Near|Within your own reach|\n\n- Zap",
            ["Zap"],
        ),
        ("a.md", "---\nname: Ember Lash\ndie: d6\n---\n# Ember Lash\nBurns a foe.\n", ["Ember Lash"]),
        ("a.csv", "Heal,healing,d4\nZap,damage,d6\n", ["Heal", "Zap"]),
        ("a.csv", "Name,Zap,Mend\nEffect,It stings.\n", ["Zap", "Mend"]),
        ("a.csv", "```csv\nname,die\nZap,d6\n```\n", ["Zap"]),
        ("a.txt", "Tin \x1b[1mHalo\x1b[0m - it shines\n", ["Tin Halo"]),
        ("a.md", "#### Zap\n*Evocation (fire)*\n\n**Duration:** 1 hour\n\nIt stings.\n", ["Zap"]),
        ("a.txt", "Zap\nTurn the Table\nLevel 2\nMend\nGlow\n", ["Zap", "Turn the Table", "Mend", "Glow"]),
        ("a.csv", "Zap,damage\nHeal,healing\n", ["Zap", "Heal"]),
        (
            "a.json",
            '{"zap": {"mana": 3, "sfx": "a.wav"}, "ice_lash": {"mana": 1, "sfx": "b"}}',
            ["zap", "ice lash"],
        ),
        (
            "a.json",
            '{"Hex": "It brings bad luck", "Zap": "It stings", "Zap": "Twice"}',
            ["Hex", "Zap", "Zap"],
        ),
        ("a.json", '[{"pk": 1, "fields": {"name": "Zap"}}, 42, null, {"die": "d6"}]', ["Zap"]),
        ("a.json", '{"name": ["Zap", "Mend"], "die": ["d6", "d8"]}', ["Zap", "Mend"]),
        ("a.yaml", "title: Mine\ndescription: Some\nlist:\n  - name: Zap\n  - name: Off\n", ["Zap", "Off"]),
        ("a.toml", 'title = "Mine"\n[one]\nname = "Zap"\n[two]\nname = "Mend"\n', ["Zap", "Mend"]),
    ],
)
def test_spells_are_told_from_the_rest(name, text, expected):
    assert names(text, name) == expected


def test_a_wrapped_description_stays_with_its_spell():
    text = (
        "Ember Lash - A whip of coals uncoils from the barrel and wraps around\nthe nearest foe.\n"
        "Tin Halo - Bullets that are aimed at the wearer swerve off toward the\nhills and far away.\n"
    )
    assert [spell.description[-13:] for spell in spells(text)] == [" nearest foe.", "and far away."]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "## Damage\n- Zap\n## Wards\n- Halo\n- Mend (healing)\n"),
        ("a.txt", "Damage:\nZap\n\nWards:\nHalo\nMend - healing\n"),
        ("a.csv", "Damage,Wards,Healing\nZap,Halo,Mend\n"),
        ("a.yaml", "damage: [Zap]\nwards:\n  Halo: {}\n  Mend: {type: healing}\n"),
    ],
)
def test_a_heading_declares_a_category_unless_the_spell_does(name, text):
    assert [spell.declared["category"] for spell in spells(text, name)] == ["damage", "ward", "healing"]


def test_bare_stats_are_known_by_their_look():
    (spell,) = spells(
        "Tin Halo (ward, against bullets, claws and rain, d8, 1 hour, 2 targets, 6 pushes): shines"
    )
    assert spell.description == "shines"
    assert spell.declared == {
        "category": "ward",
        "against": "bullets, claws and rain",
        "die": "d8",
        "duration": "1 hour",
        "targets": "2 targets",
        "pushes": "6 pushes",
    }


def test_a_sentence_keeps_words_that_look_like_stats():
    text = "Brings a wolf, horse, or bear that bites for d4, d6, or more."
    (spell,) = spells(f"Call Beast: {text}")
    assert (spell.description, spell.declared) == (text, {})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "## Zap\n**Glyph:** Ignis\n\nIt stings.\n## Mend\n**Glyph:** Vita\n\nIt knits.\n"),
        ("a.md", "- Zap\n  - Glyph: Ignis\n- Mend\n  - Glyph: Vita\n"),
        ("a.txt", "Zap\nGlyph: Ignis\nIt stings.\n\nMend\nGlyph: Vita\nIt knits.\n"),
        ("a.yaml", "Zap:\n  glyph: Ignis major\nMend:\n  glyph: Vita minor\n"),
    ],
)
def test_a_label_of_the_authors_own_is_no_spell(name, text):
    assert names(text, name) == ["Zap", "Mend"]


def test_another_games_cost_is_no_number_of_pushes():
    (spell,) = spells("name,cost,range\nZap,5 MP,30 ft\n", "a.csv")
    assert (spell.declared, spell.other) == ({}, {"cost": "5 MP", "range": "30 ft"})


@pytest.mark.parametrize("number", ["3", "3.0", "3.00E+00", "３"])
def test_a_number_is_read_however_a_spreadsheet_wrote_it(number):
    assert spells(f"name,pushes\nZap,{number}\n", "a.csv")[0].declared == {"pushes": "3"}


def test_yaml_merges_shared_stats():
    found = spells("defaults: &d {die: d6}\nZap: {<<: *d}\nBoom: {<<: *d, die: d8}\n", "a.yaml")
    assert [(spell.name, spell.declared["die"]) for spell in found] == [("Zap", "d6"), ("Boom", "d8")]


def test_bad_rows_stop_nothing_and_are_reported():
    text = 'name,text,die\nZap,stings, then smokes,d6\n"Chill,cools,d8\n'
    text += 'Mend,"knits,\nslowly",d4\n,orphan,\nGlow\n'
    found = read_list(text, "a.csv")
    assert [(item.line, getattr(item, "name", None) or item.reason) for item in found] == [
        (2, "Zap"),
        (3, "Chill"),
        (4, "Mend"),
        (6, "no name"),
        (7, "Glow"),
    ]
    assert (found[0].description, found[0].declared) == ("stings, then smokes", {"die": "d6"})


def test_a_bad_json_line_stops_nothing():
    found = read_list('{"name": "Zap"}\n{"name": \n{"name": "Mend"}\n', "a.jsonl")
    assert [(item.line, isinstance(item, Entry)) for item in found] == [(1, True), (2, False), (3, True)]


def test_columns_can_be_named():
    text = "name,alias,power\nzap_01,Ember Lash,8\n"
    for columns in ({"name": "ALIAS", "die": "power"}, {"name": "2", "die": "3"}):
        (spell,) = spells(text, "a.csv", columns=columns)
        assert (spell.name, spell.declared) == ("Ember Lash", {"die": "8"})
    assert names('[{"name": "z", "alias": "Zap"}]', "a.json", columns={"name": "alias"}) == ["Zap"]
    with pytest.raises(AdjudicatorError, match=r"no column 'nick'.*name, alias, power"):
        spells(text, "a.csv", columns={"name": "nick"})


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_every_sheet_is_read(kind, request):
    sheets = {
        "Read me": [["Ask Hank"]],
        "Wards": [["Our wards"], [None], [None, "Spell", "Pushes"], [None, "Tin Halo", 3]],
        "Blank": [],
        "More": [["Zap", "It stings a foe."]],
    }
    found = spells(request.getfixturevalue(kind)(sheets), f"a.{kind}")
    assert [(spell.sheet, spell.line, spell.name, spell.declared) for spell in found] == [
        ("Wards", 4, "Tin Halo", {"pushes": "3", "category": "ward"}),
        ("More", 1, "Zap", {}),
    ]


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
ALIAS_CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "is empty"),
        ("a.xlsx", b"", "is empty"),
        ("a.txt", b"\x89PNG\0\0", "is binary"),
        ("a.pdf", b"%PDF-1.7", "is a PDF"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1", "old or password-protected"),
        ("a.html", "<!DOCTYPE html><p>Zap", "is HTML"),
        ("a.xlsx", "name\nZap\n", "not a workbook"),
        ("a.json", '[{"name": "Zap"},\n{"name": "Me', "cut off at line 2"),
        ("a.json", '[{"name": "Zap"} {}]', "not valid JSON at line 1"),
        ("a.yaml", '- name: "Za', "cut off"),
        ("a.yaml", "a: b\nc: d: e\n", "not valid YAML at line 2"),
        ("a.toml", 'spells = ["Zap", ', "cut off"),
        ("a.csv", 'name,text\nZap,"It sti', "cut off.*line 2"),
        ("a.json", "[" * 51 + "]" * 51, "nested over 50"),
        ("a.json", "[" * 100_000, "nested over 50"),
        ("a.yaml", "[" * 100_000, "nest"),
        ("a.toml", "a = " + "[" * 100_000, "nested over 50"),
        ("a.toml", "a." * 100_000, "nested over 50"),
        ("a.md", ">" * 500 + " Zap", "nested over 50"),
        ("a.yaml", ALIAS_BOMB, "aliases"),
        ("a.yaml", ALIAS_CHAIN, "nested over 50"),
        ("a.csv", "x," * 1001, "over 1,000 columns"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_file_that_cannot_be_read_names_the_cause(name, content, cause):
    with pytest.raises(AdjudicatorError, match=f"{name} .*{cause}"):
        read_list(content, name)


def test_a_long_run_of_brackets_is_no_spell():
    assert names("(" * 120_000 + "x", "a.yaml") == []


def test_too_many_spells_are_refused(monkeypatch):
    monkeypatch.setattr(readers, "MAX_SPELLS", 2)
    assert names("Zap\nMend\n") == ["Zap", "Mend"]
    with pytest.raises(AdjudicatorError, match="over 2 spells"):
        names("Zap\nMend\nGlow\n")


def test_damaged_and_foreign_archives_are_refused(xlsx, zipped):
    with pytest.raises(AdjudicatorError, match="cut off"):
        read_list(xlsx({"A": [["Zap"]]})[:900], "a.xlsx")
    with pytest.raises(AdjudicatorError, match="not an xlsx or ods"):
        read_list(zipped({"word/document.xml": "<a/>"}), "a.docx")


def test_a_small_workbook_that_spans_a_vast_area_is_refused(xlsx, ods):
    with pytest.raises(AdjudicatorError, match="spans over"):
        read_list(xlsx({"A": [["Zap"]]}, {"XFD1048576": "x"}), "a.xlsx")
    with pytest.raises(AdjudicatorError, match="spans over"):
        read_list(ods({"A": [["Zap"]]}, ' table:number-rows-repeated="9000000"'), "a.ods")


def test_a_workbook_that_unpacks_too_far_is_refused(xlsx, zipped, monkeypatch):
    monkeypatch.setattr(workbook_size, "MAX_UNPACKED_BYTES", 100_000)
    with pytest.raises(AdjudicatorError, match="unpacks to over"):
        read_list(zipped({"xl/workbook.xml": " " * 100_001}), "a.xlsx")
    one_text_many_times = xlsx({"A": [["x" * 5000]] * 30})
    assert (
        sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(one_text_many_times)).infolist()) < 200_000
    )
    with pytest.raises(AdjudicatorError, match="unpacks to over"):
        read_list(one_text_many_times, "a.xlsx")


PIECES = [
    "\n",
    "\n\n",
    " ",
    "  ",
    "\t",
    ",",
    ";",
    ":",
    ": ",
    " - ",
    "- ",
    "1. ",
    "# ",
    "## ",
    "**",
    "*",
    "|",
    "---",
    '"',
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "```",
    "> ",
    "name",
    "Name",
    "die",
    "d8",
    "Spells",
    "Zap",
    "Tin Halo",
    "it burns.",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["", ".md", ".csv", ".yaml", ".json"]))
def test_any_text_gives_named_spells_or_a_clear_error(pieces, suffix):
    text = "".join(pieces)
    with suppress(AdjudicatorError):
        assert all(
            spell.name and 1 <= spell.line <= text.count("\n") + 1 for spell in spells(text, "a" + suffix)
        )


def test_a_line_break_in_a_cell_is_a_space():
    (spell,) = spells("name,description\nTin Halo,Stops bullets.<br>Hums<BR />loudly.\n", "a.csv")
    assert spell.description == "Stops bullets. Hums loudly."
