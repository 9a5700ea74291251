"""Nothing that was acknowledged is lost, and nothing that is not ours is touched."""

import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from adjudicator.errors import AdjudicatorError
from adjudicator.table import Campaign

VERSION_1 = Path(__file__).with_name("fixtures") / "version-1.db"


def play(path, lines, folder):
    script = folder / "script.txt"
    script.write_text(lines)
    command = [sys.executable, "-m", "adjudicator", "play", "--json", "--campaign", path]
    with script.open() as stdin:
        return subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, text=True)


def test_undo_and_redo_cover_a_whole_action(game):
    before = game.campaign.snapshot()[0]
    game.play("Opal casts Fire Bolt at Hound 1 for a minute, rolled 5 6 1, and deals 6")
    after = game.campaign.snapshot()[0]
    game.play("undo")
    assert game.campaign.snapshot()[0] == before
    game.play("redo")
    assert game.campaign.snapshot()[0] == after


def test_a_new_action_replaces_what_was_undone(game):
    game.play("Opal takes 1 damage", "Opal takes 2 damage", "undo twice", "Silas takes 3 damage")
    assert not game.say("redo").changed
    assert [entry.sentence for entry in game.campaign.log()[3:]] == ["Silas takes 3 damage"]


def test_a_killed_process_loses_nothing_that_it_acknowledged(game, tmp_path):
    game.play("set Hound 1's HP to 9000")
    with play(game.campaign.store.path, "Opal shoots Hound 1 for 1\n" * 5000, tmp_path) as process:
        acknowledged = [process.stdout.readline() for _ in range(25)]
        process.kill()
        acknowledged += process.stdout.readlines()
    saved = len(game.campaign.log(None)) - 4
    assert 25 <= len(acknowledged) <= saved <= len(acknowledged) + 1
    assert game["Rail Hound 1"].hp == 9000 - saved


def test_two_processes_lose_none_of_each_others_actions(game, tmp_path):
    game.play("set Hound 1's HP to 500")
    folders = [tmp_path / "a", tmp_path / "b"]
    for folder in folders:
        folder.mkdir()
    processes = [
        play(game.campaign.store.path, "Opal shoots Hound 1 for 1\n" * 60, folder) for folder in folders
    ]
    assert [process.communicate()[0].count('"changed": true') for process in processes] == [60, 60]
    assert game["Rail Hound 1"].hp == 380


def test_threads_share_one_campaign(game):
    with ThreadPoolExecutor(4) as pool:
        assert all(reply.changed for reply in pool.map(game.say, ["Opal shoots Hound 1 for 1"] * 12))
    assert game["Rail Hound 1"].hp == 5


def test_a_version_1_file_opens_and_plays_on(tmp_path):
    with Campaign(shutil.copy(VERSION_1, tmp_path)) as campaign:
        status = campaign.status()
        assert [(wizard.name, wizard.hp) for wizard in status.wizards] == [("Opal", 6), ("Silas", 7)]
        assert [(spell.name, spell.die) for spell in status.spells] == [("Iron Ward", 4)]
        assert campaign.say("redo").changed
        assert campaign.status().enemies[0].hp == 1
        assert campaign.say("undo 100").changed
        assert campaign.status().wizards == ()


def foreign_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")


def newer_campaign(path):
    with closing(sqlite3.connect(shutil.copy(VERSION_1, path))) as database:
        database.execute("PRAGMA user_version = 2")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path.write_text("Dear diary"), "not a campaign"),
        (foreign_database, "not a campaign"),
        (newer_campaign, "newer"),
        (lambda path: path.write_bytes(VERSION_1.read_bytes()[:5000]), "could not be read"),
    ],
)
def test_other_files_are_refused_untouched(tmp_path, make, message):
    make(path := tmp_path / "other.db")
    before = path.read_bytes()
    with pytest.raises(AdjudicatorError, match=message), Campaign(path) as campaign:
        campaign.say("fight")
    assert path.read_bytes() == before
    assert list(tmp_path.glob("other*")) == [path]


def test_a_full_disk_is_an_error_that_changes_nothing(game):
    before = game.campaign.status()
    game.campaign.store._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(AdjudicatorError, match=r"nothing has changed.*full"):
        game.say("add 150 more hounds")
    assert game.campaign.status() == before


def test_a_file_that_cannot_be_written_still_answers_questions(game):
    game.campaign.store._db.execute("PRAGMA query_only = true")
    with pytest.raises(AdjudicatorError, match="could not be saved"):
        game.say("fight")
    assert game.say("status").status.round is None


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="permissions do not bind this user")
def test_a_read_only_folder_is_named(tmp_path):
    (folder := tmp_path / "locked").mkdir(0o500)
    with pytest.raises(AdjudicatorError, match="cannot be opened"):
        Campaign(folder / "game.db")
