"""Wizards, their tests and their rest."""

import pytest


def test_hp_and_fatigue_come_from_bone_and_breath(game):
    assert (game["Opal"].hp, game["Opal"].fatigue) == (6, 5)


def test_a_random_wizard_has_the_usual_spread_an_element_and_a_gun(game):
    game.play("roll up a random wizard named Old Tom")
    assert sorted(game["Old Tom"].stats.values()) == [6, 8, 8, 10]
    assert game["Old Tom"].element and game["Old Tom"].gun


def test_another_spread_is_accepted_with_a_note(game):
    told = game.play(
        "new wizard Whiskey Jack: Breath d12, Bone d12, Gunpowder d4, Grit d4, Stars, shotgun, HP 9"
    )
    jack = game["Whiskey Jack"]
    assert "usual spread" in told
    assert (jack.element, jack.gun, jack.hp) == ("Stars", "shotgun", 9)


@pytest.mark.parametrize(
    "sentence", ["new wizard opal", "new wizard Ada: Breath d7, Bone d8, Gunpowder d8, Grit d8"]
)
def test_a_taken_name_or_an_odd_die_makes_no_wizard(game, sentence):
    assert game.say(sentence).outcome == "unclear"


@pytest.mark.parametrize(
    ("face", "result", "die"), [(1, "critical failure", 6), (3, ", failure", 8), (4, "success", 8)]
)
def test_only_a_one_costs_a_die_step(game, face, result, die):
    assert result in game.play(f"Opal tests Grit, rolled {face}")
    assert game["Opal"].stats["grit"] == die


def test_modifiers_add_up_with_the_enemys(game):
    assert game.refusal("Opal tests Grit against Rail Hound 1, rolled 7") == "modifiers"
    assert "7 on a d8" in game.play("Opal tests Grit at +1d against Rail Hound 1, rolled 7")


def test_a_one_lowers_the_stat_whatever_die_was_rolled(game):
    game.play("Opal tests Grit +2d, rolled 1")
    assert game["Opal"].stats["grit"] == 6


def test_off_the_track_nothing_is_rolled(game):
    assert "success, with no roll" in game.play("Opal tests Breath +2d")
    assert "failure, with no roll" in game.play("Opal tests Bone -2d")


def test_exhaustion_lasts_a_minute(game):
    game.play("Opal tests Bone, rolled 1", "Opal tests Bone, rolled 1", "wait 54 seconds")
    assert game.refusal("Opal tests Bone") == "exhaustion"
    game.play("wait 1 round", "Opal tests Bone, rolled 4")


def test_spent_gunpowder_empties_the_gun_but_base_spells_work(game):
    game.play("Silas tests Gunpowder, rolled 1", "Silas tests Gunpowder, rolled 1")
    assert game.refusal("Silas shoots Hound 1") == "ammunition"
    assert game.refusal("Silas casts Dust Ward, rolled 4 2") == "exhaustion"
    game.play("Silas casts Dust Ward", "Silas searches his pockets", "Silas shoots Hound 1 for 2")
    assert game["Rail Hound 1"].hp == 15


@pytest.mark.parametrize(
    ("task", "stat"),
    [
        ("haul the safe upstairs", "bone"),
        ("pick the lock", "breath"),
        ("read the runes", "gunpowder"),
        ("bluff the marshal", "grit"),
    ],
)
def test_a_task_suggests_its_stat_and_a_roll_settles_it(game, task, stat):
    before = game["Opal"].stats[stat]
    reply = game.say(f"Opal tries to {task}")
    assert (reply.changed, reply.rule.id) == (False, stat)
    game.play("rolled 1")
    assert game["Opal"].stats[stat] == before - 2


def test_several_wizards_test_at_once(game):
    game.play("initiative on Grit: Opal 2, Silas 6")
    assert game.campaign.status().order == ("Silas", "the enemies", "Opal")


def test_a_breather_restores_only_fatigue(game):
    game.play("Opal spends 3 Fatigue", "Opal takes 2 damage", "rest for 10 minutes")
    assert game["Opal"].fatigue == 2
    game.play("take a breather")
    assert (game["Opal"].fatigue, game["Opal"].hp, game.campaign.status().time) == (5, 4, "day 1, 08:40")


def test_sleep_restores_everything_and_sleepers_share_a_night(game):
    game.play("Opal takes 6 damage", "Silas tests Grit, rolled 1", "Opal sleeps", "Silas sleeps")
    assert (game["Opal"].hp, game["Silas"].stats["grit"], game.campaign.status().time) == (
        6,
        8,
        "day 2, 06:00",
    )


def test_engravings_are_cleared_only_at_a_nights_sleep(game):
    game.play("Opal engraves Cinder Bolt on her gun")
    assert game["Opal"].engraved == ("Cinder Bolt",)
    assert game.refusal("Opal clears her engravings") == "engraving"
    game.play("everyone sleeps", "Opal clears her engravings")
    assert game["Opal"].engraved == ()


def test_the_gm_sets_any_value(game):
    game.play(
        "set Opal's Gunpowder to d4",
        "set Opal's max HP to 12",
        "Opal's Bone is exhausted",
        "rename Opal to Pearl",
    )
    pearl = game["Pearl"]
    assert (pearl.stats["gunpowder"], pearl.base_stats["gunpowder"], pearl.max_hp) == (4, 8, 12)
    assert game.refusal("Pearl tests Bone") == "exhaustion"
    game.play("Pearl is no longer exhausted", "Pearl tests Bone", "set the time to 7:15 am")
    assert game.campaign.status().time == "day 1, 07:15"


@pytest.mark.parametrize(
    ("sentence", "named", "count"),
    [
        ("two random wizards", [], 2),
        ("make 3 wizards", [], 3),
        ("new wizards Ann, Bo and Cy", ["Ann", "Bo", "Cy"], 3),
        ("roll up two characters named Ann and Bo", ["Ann", "Bo"], 2),
    ],
)
def test_several_wizards_are_dealt_at_once(game, sentence, named, count):
    game.play(sentence)
    made = game.campaign.status().wizards[2:]
    assert len(made) == count
    assert [wizard.name for wizard in made[: len(named)]] == named
    assert all(sorted(wizard.stats.values()) == [6, 8, 8, 10] for wizard in made)


def test_a_new_wizard_may_bring_engravings(game):
    game.play("new wizard Ann: d6 d8 d8 d10, Stars, engraved: Dust Ward, Salt and Iron Bolt")
    assert (game["Ann"].element, game["Ann"].engraved) == ("Stars", ("Dust Ward", "Salt and Iron Bolt"))


def test_the_gm_moves_a_stat_by_steps(game):
    game.play("Opal loses two steps of Breath")
    assert game["Opal"].stats["breath"] == 6
    game.play("Opal's Breath goes down to d4")
    assert (game["Opal"].stats["breath"], game["Opal"].hp) == (4, 6)
    game.play("restore Opal's Breath")
    assert game["Opal"].stats["breath"] == 10


def test_a_signed_number_is_a_modifier_and_a_fumble_is_a_one(game):
    assert "5 on a d6" in game.play("Opal tests Grit -1, rolled 5")
    game.play("Opal critically fails a Grit test")
    assert game["Opal"].stats["grit"] == 6


def test_whoever_keeps_watch_does_not_sleep(game):
    game.play("everyone takes 2 damage", "we sleep while Silas keeps watch")
    assert (game["Opal"].hp, game["Silas"].hp) == (6, 8)


def test_one_wizard_may_be_counted_and_may_take_a_gun(game):
    game.play("add one new wizard called Ann", "Ann takes a Revolver")
    assert game["Ann"].gun == "Revolver (5 loaded, 10 shot)"
