from pathlib import Path

import pytest

from adjudicator import api
from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew import check_list, checker
from adjudicator.homebrew.codes import CODES, codes_for
from adjudicator.render.report_data import json_chunks
from adjudicator.rules.house import HouseRules, SpellPrecedent

GRIMOIRE = Path(__file__).parents[2] / "corpus" / "grimoire.md"


def found(text, name="pasted", **options):
    return [finding.name for spell in check_list(text, name, **options).spells for finding in spell.findings]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Fire Bolt", []),
        ("Fire Bolt, 2 pushes", []),
        ("Fire Bolt (d8, 1 minute, 3 pushes): burns a foe", []),
        ("Quick Cure (3 HP, 3 rounds to cast, 4 pushes)", []),
        ("Fire Bolt (d12, 1 push)", ["short-of-pushes"]),
        ("Fire Bolt (d20)", ["past-the-track"]),
        ("Fire Bolt: burns a foe for 2d6 damage", ["past-the-track"]),
        ("Iron Ward (against everything)", ["ward-too-broad"]),
        ("Iron Ward (against bullets and claws)", ["ward-too-broad"]),
        ("Quick Cure (9 HP)", ["healing-limit"]),
        ("Fire Bolt: heals the wounds of a friend", ["mismatch"]),
        ("Kind Word (damage): heals the wounds of a friend", ["mismatch"]),
        ("Leech Bolt: burns the target and heals me", ["second-effect"]),
        ("Iron Ward", ["ward-against-nothing"]),
        ("Fire Bolt (d6, 3 pushes)", ["unused-pushes"]),
        ("Fire Bolt (targets: the whole party)", ["unclear"]),
        ("Zorbnik Blarp", ["doubtful-category"]),
        ("Fire Bolt (d12, 10 minutes)", []),
        ("Fire Bolt (d12, 1 hour)", ["out-of-reach"]),
        ("Fire Bolt: burns a foe who fails a Dexterity saving throw", ["other-game"]),
        ("Fire Bolt (size: purple)", ["unpriced"]),
        ("Fire Bolt (5 minutes)", ["rounded"]),
        ("Fire Bolt\nFIRE-BOLT", ["duplicate"]),
        ("Lightning Horse\nLightnig Horse", ["near-duplicate"]),
    ],
)
def test_each_fault_has_its_finding(line, expected):
    assert found(line) == expected


def test_a_finding_has_the_words_and_a_fix():
    (finding,) = check_list("Fire Bolt (d12, 1 push)").spells[0].findings
    assert (finding.code, finding.severity) == ("E101", "error")
    assert "d12" in finding.words
    assert finding.fix.startswith("Declare 4 pushes")


def test_house_rules_apply():
    house = HouseRules(max_pushes=2, spells={"Doom Bolt": SpellPrecedent(banned=True)})
    assert found("doom bolt\nFire Bolt (d10)", house=house) == ["banned", "over-the-cap"]


def test_the_example_grimoire_has_its_five_faults():
    report = check_list(GRIMOIRE.read_bytes(), GRIMOIRE.name)
    assert {
        spell.name: [one.code for one in spell.findings] for spell in report.spells if spell.findings
    } == {
        "Cactus Volley": ["E101"],
        "Falling Star": ["E102"],
        "Tin Star": ["E103"],
        "Lightning Horses": ["W206"],
        "Sawbones' Mercy": ["W204"],
    }
    assert report.summary.categories == {"damage": 4, "ward": 3, "summon": 3, "control": 3, "healing": 2}
    assert sum(report.summary.costs.values()) == report.summary.spells == 15


EXCEL = "Our spells;;\r\n;;\r\nSPELL;Die;Pushes\r\nSeñor’s Bolt;d12;1\r\n;;\r\nQuick Cure;d6;3\r\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", EXCEL.encode("cp1252")),
        ("a.txt", EXCEL.replace(";", "\t").encode("utf-16")),
        ("a.txt", "Señor’s Bolt - d12, 1 push\nQuick Cure - d6, 3 pushes\n"),
        ("a.md", "## Señor’s Bolt\nDie: d12\nPushes: 1\n## Quick Cure\nDie: d6\nPushes: 3\n"),
    ],
)
def test_the_same_list_saved_another_way_has_the_same_findings(name, content):
    spells = check_list(content, name).spells
    assert [(spell.name, [one.code for one in spell.findings]) for spell in spells] == [
        ("Señor’s Bolt", ["E101"]),
        ("Quick Cure", ["W204"]),
    ]


def test_an_entry_that_cannot_be_ruled_on_stops_nothing(monkeypatch):
    judge = api.judge
    monkeypatch.setattr(
        api, "judge", lambda asked, *rest: judge(asked, *rest) if "F" in asked.text else 1 / 0
    )
    assert found("Zap\nFire Bolt") == ["unclear"]


def test_workers_give_the_same_report(monkeypatch):
    monkeypatch.setattr(checker, "LONG_LIST", 2)
    monkeypatch.setattr(checker, "_BATCH", 2)
    monkeypatch.setattr(checker, "_LONG_FILE", 2)
    shared = checker.Checker(workers=2)
    shared.add(GRIMOIRE.read_bytes(), "a.md")
    assert list(json_chunks(shared)) == list(json_chunks(check_list(GRIMOIRE.read_bytes(), "a.md")))


def test_a_refusal_comes_back_from_the_reading_process(monkeypatch):
    monkeypatch.setattr(checker, "_LONG_FILE", 2)
    with pytest.raises(AdjudicatorError, match="is cut off"):
        checker.Checker(workers=2).add('[{"name": "Fire', "a.json")


def test_only_healing_pays_for_a_casting_time(xlsx):
    rows = [
        ["Name", "Duration", "Casting time"],
        ["Fire Bolt", None, "3 rounds"],
        ["Smoke Horse", "up to 1 minute", "3 rounds"],
        ["Cure Wounds", "instant", "3 rounds"],
    ]
    bolt, horse, cure = check_list(xlsx({"Spells": rows}), "a.xlsx").spells
    assert (bolt.ruling.spell.duration, bolt.ruling.pushes.cost) == ("1 round", 0)
    assert [(one.name, one.words) for one in bolt.findings] == [("unpriced", "3 rounds to cast")]
    assert horse.ruling.spell.duration == "1 minute"
    assert (cure.ruling.spell.casting_rounds, cure.findings) == (3, ())


def test_a_value_that_is_not_understood_gets_the_fix_for_its_field():
    (finding,) = check_list("name,category\nFire Bolt,Lesser", "a.csv").spells[0].findings
    assert finding.fix.startswith("Write damage, ward")


def test_a_list_with_no_spells_is_refused():
    with pytest.raises(AdjudicatorError, match="has no spells"):
        check_list("We will write these down when we have the time.")


def test_codes_are_chosen_by_code_prefix_name_or_severity():
    assert [code.code for code in codes_for(["e101, duplicate", "N305"])] == ["E101", "W205", "N305"]
    assert codes_for(["W"]) == codes_for(["warnings"])
    assert len(codes_for(["all"])) == len({code.code for code in CODES.values()})
    with pytest.raises(AdjudicatorError, match="no code 'e9'"):
        codes_for(["E9"])


def test_the_manual_lists_every_code():
    manual = (GRIMOIRE.parents[1] / "docs" / "checking.md").read_text(encoding="utf-8")
    assert [code.code for code in CODES.values() if f"| {code.code} | `{code.name}` |" not in manual] == []


@pytest.mark.parametrize("long_first", [True, False])
def test_a_name_repeats_between_a_long_file_and_a_short_one(monkeypatch, long_first):
    monkeypatch.setattr(checker, "_LONG_FILE", 20)
    files = ["Dust Ward\nFire Bolt\nNoon Beam\n", "Fire Bolt\n"]
    shared = checker.Checker(workers=2)
    for number, content in enumerate(files if long_first else reversed(files)):
        shared.add(content, f"{number}.txt")
    repeats = [(spell.file, one.name) for spell in shared.spells for one in spell.findings]
    assert repeats == [("1.txt", "duplicate")]
