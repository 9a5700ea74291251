import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from adjudicator import adjudicate
from adjudicator.cli import COMMANDS, root
from adjudicator.cli.routing import opens_a_spell
from adjudicator.rules.gaslamp import GUNS

PROGRAM = [sys.executable, "-m", "adjudicator"]


def run(*args, **settings):
    return CliRunner().invoke(root, args, prog_name="adjudicator", catch_exceptions=False, **settings)


def ruled(*args):
    return json.loads(run(*args).stdout)


@pytest.mark.parametrize(
    "args",
    [
        ["Lightning Horse, push twice", "--json"],
        ["--json", "Lightning", "Horse,", "push", "twice"],
        ["Lightning", "Horse,", "--json", "push", "twice"],
        ["cast", "Lightning Horse, push twice", "--json"],
        ["--json", "cast", "Lightning Horse, push twice"],
        ["--json", "--", "Lightning Horse, push twice"],
    ],
)
def test_every_way_of_casting_gives_what_the_library_gives(args):
    assert ruled(*args) == adjudicate("Lightning Horse, push twice").model_dump(mode="json")


@pytest.mark.parametrize(
    "text",
    [
        "Gun Ward",
        "gun ward",
        "Word of Death",
        "word of death",
        "odds of Fire Bolt",
        "Play Dead",
        "horse",
        "sword storm",
        "Fire Bolt -1d",
        "-1d Fire Bolt",
        "- heal me",
        "Fire Bolt --> d8",
    ],
)
def test_text_that_looks_like_a_command_or_an_option(text):
    assert ruled(*text.split(), "--json")["text"] == text


@pytest.mark.parametrize(
    ("args", "meant"),
    [
        (["chek", "spells.txt"], "check"),
        (["Check", "spells.txt"], "check"),
        (["stauts"], "status"),
        (["guns"], "gun"),
        (["odd", "--pushes", "3"], "odds"),
        (["hlep"], "help"),
    ],
)
def test_a_mistyped_command_is_no_spell(args, meant):
    result = run(*args)
    assert result.exit_code == 2
    assert f"Did you mean '{meant}'?" in result.stderr


def test_a_command_with_a_stray_word_says_how_to_cast_it():
    assert "put 'cast' before it" in run("play", "dead").stderr
    assert ruled("cast", "play", "dead", "--json")["text"] == "play dead"


@pytest.mark.parametrize(
    ("args", "status"),
    [
        (["Fire Bolt"], 0),
        (["Fire Bolt, d12, 2 pushes"], 1),
        ([""], 1),
        (["bolt " * 1000], 1),
        (["Fire Bolt", "--jsno"], 2),
        (["Fire Bolt", "--seed"], 2),
        (["Fire Bolt", "--gunpowder", "d7"], 2),
        (["Fire Bolt", "--json", "--markdown"], 2),
        (["Fire Bolt", "--house", "no-such-file.toml"], 2),
    ],
)
def test_exit_status(args, status):
    assert run(*args).exit_code == status


@pytest.mark.parametrize("die", ["d10", "D10", "10"])
def test_a_seed_repeats_the_rolls(die):
    def pushes(seed):
        return ruled("--seed", str(seed), "Fire Bolt", "--roll", "--gunpowder", die, "--json")["pushes"]

    assert pushes(7) == pushes(7)
    assert pushes(7)["gunpowder"] == 10
    assert len({str(pushes(seed)["rolls"]["faces"]) for seed in range(6)}) > 1


def test_piped_output_is_clean():
    output = run("Fire Bolt, d12, 2 pushes").stdout
    assert "\x1b" not in output
    assert output.splitlines() == [line.rstrip() for line in output.splitlines()]


def test_markdown():
    assert run("Fire Bolt", "--markdown").stdout.startswith("### Fire Bolt\n")


def test_help_and_version():
    assert all(f"\n  {name} " in run("--help").stdout for name in COMMANDS)
    assert run("help").stdout == run("--help").stdout
    assert run("help", "compare").stdout == run("compare", "-h").stdout
    assert run("--version").stdout.startswith("adjudicator 0.")


def test_help_loads_nothing_heavy():
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert not {"spacy", "pydantic", "rich"} & set(imports.stderr.split())


@pytest.mark.parametrize(
    ("line", "offered"),
    [("ru", "rulings"), ("--gunpowder d1", "d10"), ("Fire Bolt --ma", "--markdown"), ("compare --h", "--hp")],
)
def test_shell_completion(line, offered):
    request = {"COMP_WORDS": f"adjudicator {line}", "COMP_CWORD": str(len(line.split()))}
    assert f"plain,{offered}\n" in run(env={"_ADJUDICATOR_COMPLETE": "bash_complete", **request}).stdout


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_script(shell):
    assert f"_ADJUDICATOR_COMPLETE={shell}_complete" in run("completion", shell).stdout


def test_no_gun_is_taken_for_a_spell():
    names = [word for gun in GUNS for word in gun.name.split()]
    assert [name for name in names if opens_a_spell(["gun", name])] == []


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "ruling.schema.json"
    assert json.loads(published.read_text()) == ruled("schema"), (
        "adjudicator schema > docs/ruling.schema.json"
    )


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("3", "--pushes 3"),
        ("d10 3", "--gunpowder d10 --pushes 3"),
        ("of at least three pushes on a D10 at -1d?", "--gunpowder d10 --pushes 3 --modifier -1d"),
        ("ward d8 against 4 hits", "--ward d8 --hits 4"),
        ("d6 damage, 5hp --gunpowder d4", "--damage d6 --hp 5 --gunpowder d4"),
    ],
)
def test_odds_takes_words_for_its_options(words, options):
    assert ruled("odds", *words.split(), "--json") == ruled("odds", *options.split(), "--json")


@pytest.mark.parametrize(
    ("words", "culprit"), [("3 4", '"4"'), ("d7", "d7"), ("3 moons", "moons"), ("-g d6", "-g")]
)
def test_odds_drops_no_word(words, culprit):
    result = run("odds", *words.split())
    assert result.exit_code == 2
    assert culprit in result.stderr


def test_a_chance_names_its_modifier():
    assert "49% on d8 Gunpowder at +1d" in run("Fire Bolt, push twice at +1d").stdout


def test_compare_gives_the_risk_of_a_lost_step():
    readings = ruled("compare", "Ice Bolt, d4", "Ice Bolt, d6", "Ice Bolt, d8 at -1d", "--json")["readings"]
    # A 1 on the first test, or a pass and then a 1.
    assert [reading["risk_of_lost_step"] for reading in readings] == [0, 1 / 8, 1 / 6 + 3 / 6 * 1 / 6]


def test_compare_gives_cost_chance_and_worth():
    first, second = ruled("compare", "Fire Bolt, d10", "Fire Bolt, 4 targets", "--hp", "4", "--json")[
        "readings"
    ]
    assert first["gives"] == {"mean_damage": 5.5, "mean_damage_in_all": 5.5, "chance_to_drop": 0.7}
    assert second["gives"] == {"mean_damage": 2.5, "mean_damage_in_all": 10, "chance_to_drop": 0.25}
    assert first["ruling"]["pushes"]["cost"] == second["ruling"]["pushes"]["cost"] == 3


@pytest.mark.parametrize(
    "args",
    [
        ["Dust Ward, push twice", "put them in duration instead"],
        ["Dust Ward vs claws, d8 | Dust Ward for 10 minutes"],
        ["Dust", "Ward", "d8", "vs", "Dust", "Ward", "for", "10", "minutes"],
    ],
)
def test_compare_takes_its_readings_in_several_forms(args):
    readings = ruled("compare", *args, "--json")["readings"]
    assert [reading["gives"]["mean_hits_stopped"] for reading in readings] == [9, 1]
    assert readings[1]["ruling"]["spell"]["duration"] == "10 minutes"


def test_compare_marks_the_better_of_legal_readings():
    result = run("compare", "Fire Bolt, d4", "Fire Bolt, d8", "Fire Bolt, d12, 1 push", "--markdown")
    assert "| Mean damage | 2.5 | **4.5** | 6.5 |" in result.stdout
    assert result.exit_code == 1


def test_compare_fits_40_columns():
    texts = [
        "Dust Ward until next noon",
        "Healing Touch, push twice",
        "Stone Shaping",
        "Ice Bolt, push it a bunch",
    ]
    output = run("compare", *texts, env={"COLUMNS": "40"}).stdout
    assert max(map(len, output.splitlines())) <= 40
    assert all(label in output for label in ("Hits stopped", "Healed in all", "Passes a test", "unclear"))


def test_compare_needs_two_readings():
    assert run("compare", "Fire Bolt").exit_code == 2


def test_a_precedent_holds_in_a_new_process_until_withdrawn():
    assert run("rule", "Fire Bolt is a ward against sight").stdout.startswith("Ruled: ")
    ruling = json.loads(subprocess.check_output([*PROGRAM, "Fire Bolt", "--json"]))
    assert (ruling["spell"]["category"], ruling["spell"]["against"]) == ("ward", "sight")
    assert ruling["house_rules"] == os.environ["ADJUDICATOR_HOUSE"]
    assert adjudicate("Fire Bolt").spell.category == "damage"
    assert "Fire Bolt is a ward against sight." in run("rulings").stdout
    run("withdraw", "fire", "bolt")
    assert ruled("Fire Bolt", "--json")["spell"]["category"] == "damage"


def test_a_ruling_given_as_a_cast_saves_nothing():
    assert 'put "rule" before it' in run("Doom Bolt is banned").stderr
    assert ruled("rulings", "--json")["spells"] == {}


def test_which_file_is_in_force(tmp_path, monkeypatch):
    def cap(*options):
        return ruled("rulings", "--json", *options)["max_pushes"]

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ADJUDICATOR_HOUSE")
    run("rule", "cap pushes at 1")
    assert (cap(), list(tmp_path.iterdir())) == (1, [])
    for number, name in enumerate(["house-rules.toml", "variable.toml", "option.toml"], 2):
        Path(name).write_text(f"max_pushes = {number}")
    assert cap() == 2
    monkeypatch.setenv("ADJUDICATOR_HOUSE", "variable.toml")
    assert cap() == 3
    assert cap("--house", "option.toml") == 4


def test_a_broken_house_file_stops_a_cast():
    Path(os.environ["ADJUDICATOR_HOUSE"]).write_text("version = 1\nmax_pushes = many\n")
    result = run("Fire Bolt")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2" in result.stderr
