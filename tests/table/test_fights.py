"""Turns, range, shooting and enemies."""

import pytest


def test_a_turn_has_one_of_each_part(game):
    game.play("fight", "Opal moves toward Hound 1 and shoots Hound 1 for 2", "Opal slams the door")
    for again in (
        "Opal shoots Hound 2",
        "Opal casts Dust Ward",
        "Opal backs away",
        "Opal drinks from her flask",
    ):
        assert game.refusal(again) == "turn"
    game.play("next round", "Opal shoots Hound 1 for 1")
    assert game["Rail Hound 1"].hp == 14


def test_the_gm_overrules_the_last_refusal_or_in_advance(game):
    assert game.refusal("Opal shoots Hound 1 for 9") == "shooting"
    assert "Overruled" in game.play("overrule")
    game.play("overrule: Opal shoots Hound 1 for 6")
    assert game["Rail Hound 1"].hp == 2
    assert not game.say("overrule").changed


def test_a_refused_clause_takes_the_whole_sentence_with_it(game):
    game.refusal("Opal shoots Hound 1 for 2, then Silas shoots Hound 2 for 9")


@pytest.mark.parametrize(
    ("shot", "hp"),
    [
        ("at medium range for 3", 14),
        ("at far range, rolled 4, for 3", 14),
        ("at far range, rolled 3, for 3", 17),
        ("behind cover, Breath rolled 2, for 3", 17),
        ("behind cover at far range, rolled 9 and 2", 15),
    ],
)
def test_cover_and_far_range_take_one_breath_test(game, shot, hp):
    game.play(f"Opal shoots Hound 1 {shot}")
    assert game["Rail Hound 1"].hp == hp


def test_each_band_past_far_costs_a_die(game):
    game.play("Hound 1 is at far+2")
    assert "at -2d: 6 on a d6" in game.play("Opal shoots Hound 1, rolled 6, for 1")
    game.play("Opal moves closer to Hound 1")
    assert "at -1d" in game.play("Opal shoots Hound 1, rolled 6, for 1")
    assert "at -2d" in game.play("Silas shoots Hound 1, rolled 4, for 1")


def test_a_move_is_one_band_and_a_blow_needs_melee(game):
    game.play("fight", "the hounds are at far range")
    assert game.refusal("Opal runs to melee range of Hound 1") == "range"
    assert game.refusal("Opal punches Hound 1 for 1") == "range"


def test_magical_protection_names_its_test(game):
    game.play("add Mirror Man: 9HP, Gunpowder -1d, Glass Skin (test Gunpowder or bullets slide off)")
    assert "misses" in game.play("Opal shoots the Mirror Man, rolled 3, for 4")
    game.play("Opal shoots the Mirror Man, rolled 6, for 4")
    assert game["Mirror Man"].hp == 5
    game.play("Hound 1 has magical protection: test Bone")
    assert "Opal's Bone: 2 on a d6" in game.play("Opal shoots Hound 1, rolled 2")


def test_a_gaslamp_gun_brings_its_die_loading_shot_range_and_armor(game):
    game.play(
        "Opal carries a Blunderbuss with 2 shot", "Hound 1 has heavy armor", "Opal shoots Hound 1 for 6"
    )
    assert game["Rail Hound 1"].hp == 14
    assert game.refusal("Opal shoots Hound 1") == "gaslamp-loading"
    game.play("Opal reloads")
    assert game.refusal("Opal shoots Hound 1 at far range") == "gaslamp-wizards"
    game.play("Opal shoots Hound 1 for 2")
    assert game["Rail Hound 1"].hp == 13
    assert game.refusal("Opal reloads") == "gaslamp-wizards"


def test_a_repeating_gun_reloads_with_the_move(game):
    game.play("Opal buys a Revolver", *["Opal shoots Hound 1 for 1"] * 5, "fight", "Opal reloads")
    assert game["Opal"].gun == "Revolver (5 loaded, 5 shot)"
    assert game.refusal("Opal moves toward Hound 1") == "turn"


def test_an_enemys_damage_is_rolled_or_checked_against_its_die(game):
    assert game.refusal("Hound 1 bites Silas for 7") == "enemies"
    game.play("Hound 1 bites Silas")
    assert 4 <= game["Silas"].hp <= 9


def test_the_named_attack_is_used_and_its_defence_is_shown(game):
    game.play(
        "add Hangman: 9HP, Boot, 1d4 damage, Noose, 1d8 damage, held for 1 minute, test Bone to slip free"
    )
    assert "slip free" in game.play("the Hangman hits Silas with his Noose for 7")
    assert game.refusal("the Hangman hits Silas with his Boot for 7") == "enemies"


def test_whoever_is_down_does_nothing(game):
    game.play("Hound 1 bites Opal for 6")
    assert game["Opal"].conditions == ("down",)
    assert game.refusal("Opal shoots Hound 1") == "down"


def test_copies_are_numbered(game):
    game.play("add Crow: 2HP, Peck, 1d4 damage", "add another Crow", "add 1 more hound")
    names = [enemy.name for enemy in game.campaign.status().enemies]
    assert names == ["Rail Hound 1", "Rail Hound 2", "Crow 1", "Crow 2", "Rail Hound 3"]


def test_a_bestiary_is_read_only_where_files_are_allowed(game, tmp_path):
    path = tmp_path / "my beasts.txt"
    path.write_text("Salt Wasp: 2HP, Sting, 1d4 damage.\n\nMud Mule: 9HP, Kick, 1d6 damage.\n")
    assert game.say(f'load the bestiary "{path}"').outcome == "refused"
    assert game.say(f'load the bestiary "{path}"', files=True).changed
    game.play("add two salt wasps")
    assert game["Salt Wasp 2"].hp == 2


def test_words_that_were_not_used_are_shown(game):
    assert 'Passed over: "blindfolded"' in game.play("Opal shoots Hound 1 for 2, blindfolded")


@pytest.mark.parametrize(
    "sentence",
    [
        "Opal shoots Hound 1 for 2 or 3",
        "Opal shoots the hound",
        "Bob shoots Hound 1",
        "Opal yodels",
        "the of and",
    ],
)
def test_a_sentence_not_understood_changes_nothing_and_says_why(game, sentence):
    reply = game.say(sentence)
    assert (reply.outcome, reply.changed) == ("unclear", False)
    assert reply.lines


@pytest.mark.parametrize(
    ("defence", "face", "hp"),
    [
        ("to dodge", 6, 10),
        ("to dodge", 3, 5),
        ("for half", 6, 8),
        ("to resist", 6, 10),
        ("to pull free", 6, 5),
    ],
)
def test_a_defence_is_worth_what_its_words_say(game, defence, face, hp):
    game.play(f"add Drover: 9HP, Whip, 1d6 damage, test Grit {defence}")
    game.play(f"Drover whips Silas for 5, Silas rolls {face} to resist")
    assert game["Silas"].hp == hp


def test_harm_from_nobody_may_name_its_die(game):
    game.play("Silas takes 1d6 damage, rolled 5")
    assert game["Silas"].hp == 5
    assert game.say("Opal takes d4 damage, rolled 5").outcome == "refused"


def test_the_gm_gives_an_enemy_magical_protection(game):
    game.play("Hound 1 is magically protected: Bone test to hit", "Opal shoots Hound 1, rolled 3")
    assert game["Rail Hound 1"].hp == 17


def test_the_decider_die_settles_whether_a_shot_is_heard(game):
    assert "draws attention" in game.play("decider die, rolled 3")
    assert "unnoticed" in game.play("roll the decider: 4")
    assert game.refusal("decider die, rolled 7") == "gaslamp-decider"


def test_a_gaslamp_gun_takes_slots_and_can_be_given_up(game):
    assert "in 3 slots" in game.play("Opal carries a Stutzen")
    assert "casual search" in game.play("Opal carries a Gun-Cane")
    game.play("Opal sells the Gun-Cane")
    assert game["Opal"].gun is None


def test_the_bestiary_outlasts_its_enemies_but_not_an_undo(game):
    game.play("add Salt Wasp: 3HP", "remove the wasp", "add 2 wasps", "undo 3")
    assert not game.say("add 2 wasps").changed
    assert game.say("bestiary").lines == ("The bestiary holds Rail Hound.",)
