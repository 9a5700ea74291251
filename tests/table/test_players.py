"""What a player may say, and what they are told."""

import pytest


@pytest.mark.parametrize(
    "sentence",
    [
        "overrule",
        "overrule: Opal shoots Hound 1 for 9",
        "Opal shoots Hound 1 for 9 anyway",
        "set Opal's HP to 50",
        "Hound 1 takes 10 damage",
        "add Crow: 2HP",
        "remove Hound 1",
        "Opal shoots Hound 1, then Hound 2 flees",
        "undo",
        "load bestiary beasts.txt",
        "export the log to log.md",
        "bestiary",
    ],
)
def test_the_gms_actions_are_refused(game, sentence):
    reply = game.say(sentence, player=True, files=True)
    assert (reply.outcome, reply.changed, reply.export_to) == ("refused", False, None)


def test_nothing_gives_away_an_enemys_hp(game):
    game.play("set Hound 2's HP to 31", "Silas shoots Hound 2 for 2, leaving it 29 HP")
    sentences = [
        "Opal shoots Hound 1 for 4",
        "status",
        "show Hound 1",
        "how much HP has Hound 2 left?",
        "log",
    ]
    sentences += ["Opal casts Healing Touch on Hound 1", "wait a minute"]
    told = [game.say(sentence, player=True) for sentence in sentences]
    told += [game.campaign.status(player=True), *game.campaign.log(player=True)]
    text = " ".join(model.model_dump_json() for model in told)
    assert "Rail Hound 1 takes 4" in text
    assert not [hp for hp in ("17", "13", "14", "31", "29") if hp in text]
