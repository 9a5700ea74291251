"""Spells at the table."""

import pytest

from adjudicator.rules.house import HouseRules, SpellPrecedent


def test_pushes_are_rolled_on_the_casters_current_gunpowder(game):
    game.play("Opal casts Dust Ward, rolled 8 1")
    assert (game["Dust Ward"].die, game["Opal"].stats["gunpowder"]) == (6, 6)
    assert game.refusal("Opal casts Dust Ward, rolled 8 2")


def test_the_whole_party_is_everyone_at_the_table(game):
    game.play("Opal casts Dust Ward on the whole party, push once")
    assert (game["Dust Ward"].targets, game["Dust Ward"].die) == (("Opal", "Silas"), 4)


@pytest.mark.parametrize(("faces", "die", "targets"), [((5, 5, 5), 8, 2), ((5, 5, 2), 6, 2), ((2,), 4, 1)])
def test_an_outcome_is_rolled_for_and_goes_off_with_the_pushes_made(game, monkeypatch, faces, die, targets):
    dice = iter(faces)
    monkeypatch.setattr(game.campaign.random, "randint", lambda *_: next(dice))
    game.play("Opal casts Dust Ward on Opal and Silas, d8")
    assert (game["Dust Ward"].die, len(game["Dust Ward"].targets)) == (die, targets)


def test_overruling_a_refusal_gives_no_free_pushes(game, monkeypatch):
    monkeypatch.setattr(game.campaign.random, "randint", lambda *_: 2)
    game.play("fight", "Opal shoots Hound 1", "overrule: Opal casts Dust Ward, d12")
    assert game["Dust Ward"].die == 4


def test_a_one_round_ward_covers_the_enemies_next_turn(game):
    game.play(
        "Opal goes first", "Silas goes last", "Opal casts Rain Ward", "Silas casts Dust Ward", "next round"
    )
    assert game.spells == ["Dust Ward"]
    game.play("Silas shoots Hound 1")
    assert game.spells == []


@pytest.mark.parametrize(("start", "seconds"), [("9 am", 3 * 3600), ("11:45", 3600), ("1 pm", 23 * 3600)])
def test_until_next_noon_follows_the_clock(game, start, seconds):
    game.play(f"wait until {start}", "Opal casts Dust Ward until next noon, 4 pushes")
    assert game["Dust Ward"].seconds_left == seconds


def test_a_shared_ward_shrinks_and_breaks_but_no_stat_does(game):
    stats = game["Silas"].stats
    game.play(
        "Opal casts Fang Ward against bites on everyone, push twice",
        "Hound 1 bites Opal for 1, ward rolled 1",
    )
    assert game["Fang Ward"].die == 4
    game.play("Hound 1 bites Silas for 2, ward rolled 4", "Hound 2 bites Silas for 3, ward rolled 1")
    assert (game.spells, game["Silas"].hp, game["Silas"].stats) == ([], 7, stats)


def test_a_ward_stops_only_its_own_thing(game):
    game.play(
        "Opal casts Dust Ward",
        "Hound 1 bites Opal for 2, ward rolled 4",
        "Silas shoots Opal for 3, ward rolled 4",
    )
    assert game["Opal"].hp == 4


def test_a_ward_is_tested_by_weather_too(game):
    game.play("Opal casts Rain Ward", "it rains on Opal, ward rolled 1")
    assert game.spells == []


def test_a_ward_that_counts_as_a_stat_takes_the_enemys_modifier(game):
    game.play("Opal casts Fang Ward against bites, using Grit, push once")
    assert "at -1d: 4 on a d4" in game.play("Hound 1 bites Opal for 2, ward rolled 4")


def test_a_summon_has_hp_and_goes_when_they_do(game):
    game.play("Opal casts Lightning Horse with 5 HP, push once", "Hound 1 bites the horse for 2")
    assert game["Lightning Horse"].hp == 3
    game.play("Hound 2 bites Lightning Horse for 3")
    assert game.spells == []


def test_a_spell_hits_each_of_its_targets(game):
    game.play("Opal casts Fire Bolt at both hounds, rolled 5 6 2, for 6")
    assert [game[f"Rail Hound {copy}"].hp for copy in (1, 2)] == [11, 11]


def test_healing_takes_the_casters_action_until_it_lands(game):
    game.play(
        "Silas takes 5 damage", "fight", "Opal casts Healing Touch on Silas, push twice", "wait 4 rounds"
    )
    assert game["Silas"].hp == 5
    assert game.refusal("Opal shoots Hound 1") == "healing-action"
    game.play("next round")
    assert game["Silas"].hp == 8


def test_healing_works_once_between_sleeps_and_never_above_full(game):
    game.play("Silas takes 1 damage", "Opal casts Healing Touch on Silas, push twice", "wait a minute")
    assert game["Silas"].hp == 10
    assert game.refusal("Silas casts Healing Touch") == "healing-once-a-day"
    game.play("everyone sleeps", "Silas casts Healing Touch")


@pytest.mark.parametrize("interruption", ["Opal stops casting", "Hound 1 bites Opal for 6"])
def test_healing_that_is_broken_off_heals_nothing(game, interruption):
    game.play("Silas takes 5 damage", "Opal casts Healing Touch on Silas", interruption, "wait a minute")
    assert (game["Silas"].hp, game["Silas"].conditions) == (5, ())


def test_house_rules_hold_at_the_table(game):
    house = HouseRules(round_seconds=10, spells={"Doom Bolt": SpellPrecedent(banned=True)})
    assert game.say("Opal casts Doom Bolt at Hound 1", house).outcome == "refused"
    game.say("Opal casts Dust Ward for a minute, push once", house)
    game.say("wait 5 rounds", house)
    assert game["Dust Ward"].seconds_left == 10


@pytest.mark.parametrize(
    "text", ["Lightning Horse, push twice", "how does healing work?", "can Opal cast Dust Ward on the party?"]
)
def test_a_bare_cast_or_a_question_gets_a_ruling_and_changes_nothing(game, text):
    revision = game.campaign.revision()
    assert game.say(text).ruling is not None
    assert game.campaign.revision() == revision


@pytest.mark.parametrize(
    "sentence",
    [
        "Opal casts Fire Bolt at both hounds, d10, rolled 5 1, and deals 3",
        "Opal casts Dust Ward on the party for an hour, rolled 5 6 2",
        "Opal casts Whiskey Mending on Silas, 6 HP, push once",
        "Opal casts Lightning Horse for a week, +1d, rolled 9 3",
    ],
)
def test_each_counter_offer_can_be_said_at_the_table(game, sentence):
    offers = game.say(sentence).ruling.counter_offers
    assert offers
    for offer in offers:
        reply = game.say(offer.text)
        assert reply.changed, (offer.text, reply.lines)
        assert reply.ruling.pushes.cost == offer.cost
        game.play("undo")


def test_a_counter_offer_keeps_the_target_the_dice_and_the_damage(game):
    refusal = game.say("Opal casts Fire Bolt at Hound 2, d12, rolled 5 1, and deals 6")
    game.play(refusal.ruling.counter_offers[0].text)
    assert (game["Rail Hound 2"].hp, game["Opal"].stats["gunpowder"]) == (11, 6)


@pytest.mark.parametrize("use", ["tests with Stone Shaping", "uses Stone Shaping to raise a wall"])
def test_a_spell_in_force_is_tested_and_not_cast_again(game, use):
    game.play("Opal casts Stone Shaping for a minute, push twice")
    assert "1 on a d6" in game.play(f"Opal {use}, rolled 1")
    assert game["Opal"].stats["gunpowder"] == 8


def test_a_ward_against_two_things_is_refused_whomever_it_is_on(game):
    assert game.say("Opal casts Moon Ward against bites and claws on Silas").outcome == "refused"
