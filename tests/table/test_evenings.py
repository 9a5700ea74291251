"""Whole evenings in many voices. The first lines of each file in evenings/ say how it is read."""

import shutil
from pathlib import Path

import pytest

from adjudicator.table import Campaign

EVENINGS = sorted(Path(__file__).with_name("evenings").glob("*.txt"))


def seen(campaign):
    status = campaign.status().model_dump(exclude={"revision"})
    for spell in status["spells"]:
        spell["targets"] = sorted(spell["targets"])
    return status


def misses(evening, folder):
    """Each line that does not do what it should, with the reply that it got."""
    main, before, trial = folder / "main.db", folder / "before.db", folder / "trial.db"
    with Campaign(main) as campaign:
        for line in evening.read_text("utf-8").splitlines():
            if line.startswith("#"):
                continue
            if line.startswith("="):
                shutil.copy(main, before)
                if not (reply := campaign.say(line[1:])).changed:
                    yield line, reply
                continue
            shutil.copy(before, trial)
            with Campaign(trial, seed=1) as other:
                reply = other.say(line.removeprefix("!"))
                if reply.changed if line.startswith("!") else seen(other) != seen(campaign):
                    yield line, reply


@pytest.mark.parametrize("evening", EVENINGS, ids=lambda path: path.stem)
def test_every_wording_of_an_action_has_the_same_effect(evening, tmp_path):
    assert [(line, reply.lines) for line, reply in misses(evening, tmp_path)] == []
