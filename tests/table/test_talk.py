"""What a sentence must not do, and what it may leave unsaid."""

from pathlib import Path

import pytest

from adjudicator.language.table_talk.orders import NotUnderstoodError, Show
from adjudicator.language.table_talk.reader import read_sentence
from adjudicator.table.roster import roster_of

NAME_LISTS = Path(__file__).parents[2] / "corpus" / "names"


def orders_in(sentence, roster):
    try:
        return read_sentence(sentence, roster).orders
    except NotUnderstoodError:
        return []


def test_no_spell_name_does_more_than_look(game):
    game.play("add Hex Marshal: 9HP", "Opal casts Iron Ward against bites, push twice")
    roster = roster_of(game.campaign.snapshot()[0])
    paths = NAME_LISTS.glob("batch*.tsv")
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines()[1:])
    names = {line.partition("\t")[0] for line in lines}
    assert len(names) > 3000
    assert [name for name in names for order in orders_in(name, roster) if not isinstance(order, Show)] == []


@pytest.mark.parametrize(
    "name", ["Gone by Sundown", "Dirty Fighting", "Monster of the Week", "Zero Point", "Back to Square One"]
)
def test_an_idiom_in_capitals_is_no_command(game, name):
    assert orders_in(name, roster_of(game.campaign.snapshot()[0])) == []


@pytest.mark.parametrize("name", ["Rewind", "Sleep", "Slumber Dart", "dispel barrier"])
def test_a_spell_that_sounds_like_a_command_gets_a_ruling(game, name):
    game.play("Opal casts Iron Ward against bites, push twice")
    reply = game.say(name)
    assert not reply.changed
    assert reply.ruling.spell.name == name.title()


@pytest.mark.parametrize(
    "command",
    ["Undo", "Fight", "Next Round", "Everyone Sleeps", "Take a Breather", "sleep", "we sleep soundly"],
)
def test_a_command_works_in_any_case(game, command):
    assert game.say(command).changed


@pytest.mark.parametrize(
    "sentence",
    [
        "Silas loses 5 dollars",
        "Silas is dead wrong",
        "Silas is down at the creek",
        "Silas is behind Opal",
        "Opal is close to Silas",
        "Silas gives Opal 2 HP",
        "Silas mends his boots",
        "Silas carves a whistle",
        "Silas holds the gate for 3 rounds",
        "Silas fires up the forge",
        "Hound 1 leaves a mess",
        "Opal is about to shoot Hound 1",
        "Opal is worried Hound 1 will bite her",
        "Opal will shoot Hound 1 next round",
        'Opal yells "shoot Hound 1"',
        "Silas sees Hound 1 bite the mule",
        "Opal passes her Bone test",
        "Opal tests Bone, rolled -2",
        "Hound 1 bites Opal for 2 but the ward holds",
        "undo wounds",
        "I need some sleep",
        "back in 5 minutes",
        "hold on a minute",
        "nice fight, folks",
    ],
)
def test_talk_that_only_sounds_like_an_action_changes_nothing(game, sentence):
    assert not game.say(sentence).changed


@pytest.mark.parametrize(
    "sentence",
    [
        "Silas kicks the gate open",
        "Silas cuts the reins",
        "Silas lights a fire",
        "Silas draws his pistol",
        "As a maneuver, Silas kicks gravel at Hound 1",
    ],
)
def test_a_deed_done_to_the_scenery_is_a_maneuver(game, sentence):
    assert "makes a maneuver" in game.play(sentence)


@pytest.mark.parametrize("ending", ["but he dodges", "but gets nothing", "and misses"])
def test_an_attack_that_is_said_to_fail_does_no_harm(game, ending):
    game.play(f"Hound 1 bites at Silas {ending}")
    assert game["Silas"].hp == 10


def test_a_pronoun_reaches_back_one_sentence(game):
    game.play("Opal shoots Hound 2 for 1", "Silas shoots it too for 2", "the other hound bites Silas for 3")
    assert (game["Rail Hound 1"].hp, game["Rail Hound 2"].hp) == (17, 14)
    assert game.campaign.log(1)[0].lines[0] == "Rail Hound 1 attacks Silas with Bite."
    game.play("Silas tests Grit, rolled 5", "he tests Bone, rolled 1")
    assert game["Silas"].stats["bone"] == 8


def test_a_pronoun_that_could_be_either_of_two_is_asked_about(game):
    game.play("Silas shoots Hound 1 for 1")
    assert not game.say("he backs away").changed


def test_a_round_may_open_a_sentence(game):
    game.play("fight", "Opal shoots Hound 1 for 1", "next round Opal shoots Hound 1 for 2")
    assert (game.campaign.status().round, game["Rail Hound 1"].hp) == (2, 14)


@pytest.mark.parametrize("aside", ["before it can dodge", "which is blocking the gate"])
def test_a_dodge_that_is_only_mentioned_spoils_no_shot(game, aside):
    game.play(f"Opal shoots Hound 1, {aside}, for 4")
    assert game["Rail Hound 1"].hp == 13
