"""odds, gun, enemy and rules: the commands that read no spell."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from adjudicator.cli import root
from adjudicator.rules.rulebook import rulebook


def run(*args, **options):
    return CliRunner().invoke(root, args, catch_exceptions=False, **options)


def data(*args):
    return json.loads(run(*args, "--json").stdout)


def test_the_chance_of_pushes():
    assert data("odds", "--gunpowder", "d8", "--pushes", "3")["chance"] == 0.244140625
    assert (
        data("odds", "--gunpowder", "D6", "--pushes", "2", "--modifier", "+2d", "--modifier", "-1d")["exact"]
        == "25/64"
    )


def test_the_house_gunpowder_is_the_default(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text("version = 1\ngunpowder = 12\n")
    assert data("odds", "--pushes", "1", "--house", str(house))["chance"] == 0.75


def test_odds_keep_to_the_cap_on_pushes(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text("version = 1\nmax_pushes = 2\n")
    asked = ("odds", "--gunpowder", "d6", "--pushes", "3", "--damage", "d4", "--house", str(house))
    odds = data(*asked)
    assert (odds["chance"], odds["max_pushes"], odds["at_least"][:4]) == (0, 2, [1, 1 / 2, 1 / 4, 0])
    assert (odds["expected_pushes"], odds["risk_of_lost_step"]) == (1 / 2 + 1 / 4, 1 / 6 + 1 / 12)
    assert odds["damage"]["pushed_mean"] == 2.5 / 2 + 3.5 / 4 + 4.5 / 4
    assert "cap of 2 pushes" in run(*asked).stdout


def test_ward_and_damage_odds():
    odds = data("odds", "--ward", "d8", "--damage", "d6", "--hp", "5", "--hits", "2")
    assert (odds["ward"]["stops_before_breaking"], odds["ward"]["stops_all"]) == (9, 25 / 64)
    assert odds["damage"]["chance_to_drop_by_hit"] == [1 / 3, 5 / 6]


def test_bars_are_as_long_as_the_chance():
    one, two = (line.count("█") for line in run("odds", "--gunpowder", "d6").stdout.splitlines()[1:3])
    assert one // 2 == two > 0


def test_the_longest_odds_are_not_shown_as_impossible():
    assert "under 0.1%" in run("odds", "--gunpowder", "d4", "--pushes", "1000").stdout.splitlines()[0]


@pytest.mark.parametrize(("armor", "expected"), [("heavy", (12, 0.6, 3.1)), ("Magical", (17, 0.35, 5.5))])
def test_a_guns_odds(armor, expected):
    gun = data("gun", "rifle", "musket", "--ac", "17", "--dex", "2", "--armor", armor, "--bonus", "3")
    assert (gun["target"], gun["chance"], gun["damage_on_hit"]) == expected


def test_guns_are_listed_and_compared():
    assert len(data("gun")["guns"]) == 8
    assert [gun["name"] for gun in data("gun", "stutzen", "carbine")["guns"]] == ["Stutzen", "Carbine"]


def test_a_typed_shot_and_its_noise():
    args = (
        "gun",
        "revolver",
        "--rolled",
        "9",
        "--dex",
        "-1",
        "--damage",
        "5",
        "--armor",
        "light",
        "--decider",
        "3",
    )
    assert (data(*args)["shot"]["damage"], data(*args)["noise"]["draws_attention"]) == (4, True)
    assert "hits for 4" in run(*args).stdout


def test_a_seed_repeats_a_shot():
    shots = [data("gun", "carbine", "--roll", "--seed", str(seed))["shot"]["face"] for seed in (1, 1, 2, 3)]
    assert shots[0] == shots[1]
    assert len(set(shots)) > 1


def test_a_load_out():
    assert "717g and 6 slots" in run("gun", "2 revolvers, stutzen", "--shot", "115", "--silver", "10").stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("odds --pushes 1001", "range"),
        ("odds --gunpowder d20", "d12"),
        ("odds --modifier lots", "+1d"),
        ("odds --hits 3", "--ward"),
        ("gun bazooka", "Stutzen"),
        ("gun carbine --armor magical", "--ac"),
        ("gun carbine --rolled 21", "range"),
        ("gun carbine --rolled 15 --damage 9", "cannot show 9"),
        ("gun --roll", "one gun"),
        ("gun --price", "what to buy"),
        ("enemy Ox", "no HP"),
        ("enemy missing.md", "does not exist"),
        ("enemy", "no stat block"),
    ],
)
def test_bad_input_names_its_cause(args, cause):
    result = run(*args.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_an_enemy_as_json_with_or_without_quotes():
    block = "Ox: 9 HP, Bone -1d, Gore, 1d6 damage"
    enemy = data("enemy", block)
    assert (enemy["name"], enemy["hp"], enemy["modifiers"]) == ("Ox", 9, {"bone": -1})
    assert enemy["attacks"][0]["damage"] == "1d6"
    assert data("enemy", *block.split()) == enemy


def test_an_enemys_text_stays_text():
    shown = run("enemy", "[red]Ox[/red]\x1b[2J: 9 HP. Says :smile: a lot.").stdout
    assert "[red]Ox[/red]" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_bestiary_is_checked_entry_by_entry(tmp_path, encoding):
    path = tmp_path / "my beasts.txt"
    path.write_text("Café Ghoul: 4 HP\nOx: Bone -1d\n", encoding=encoding)
    assert run("enemy", str(path)).exit_code == 1
    first, second = data("enemy", str(path))["entries"]
    assert (first["enemy"]["name"], second["line"], second["enemy"]) == ("Café Ghoul", 2, None)


def test_a_clean_bestiary_on_standard_input():
    result = run("enemy", input="Ox: 4 HP\nMule: 5 HP\n")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "2 enemies read, 0 errors.")


@pytest.mark.parametrize(
    ("topic", "first"),
    [
        ("cover", "hard-shots"),
        ("ward-stat", "ward-stat"),
        ("Time", "sleep"),
        ("healing", "healing-amount"),
        ("grappling", "silent"),
    ],
)
def test_rules_on_a_topic(topic, first):
    assert data("rules", topic)["rules"][0]["id"] == first


def test_all_rules_or_none():
    assert len(data("rules")["rules"]) == len(rulebook())
    assert {rule["source"] for rule in data("rules", "house")["rules"]} == {"house"}
    assert run("rules", "xyzzy").exit_code == 1


def test_none_of_them_imports_spacy():
    script = """
import sys
from adjudicator.cli import root
for args in (["odds"], ["gun", "carbine"], ["enemy", "Ox: 4 HP"], ["rules"], ["rules", "cover"]):
    root(args, standalone_mode=False)
sys.exit("spacy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
