import pytest

from adjudicator.table import Campaign


class Game:
    """A campaign with two wizards and two enemies, and short ways to look at it."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.say = campaign.say
        self.play(
            "new wizard Opal: Breath d10, Bone d6, Gunpowder d8, Grit d8",
            "new wizard Silas: Breath d8, Bone d10, Gunpowder d6, Grit d8",
            "add 2 Rail Hound: 17HP, Grit -1d, Bite, 1d6 damage, one target",
        )

    def play(self, *sentences):
        for sentence in sentences:
            reply = self.say(sentence)
            assert reply.changed, (sentence, reply.lines)
        return " ".join(reply.lines)

    def refusal(self, sentence):
        """The id of the rule that refuses the sentence."""
        before = self.campaign.status()
        reply = self.say(sentence)
        assert reply.outcome == "refused", reply.lines
        assert self.campaign.status() == before
        return reply.rule.id

    @property
    def spells(self):
        return [spell.name for spell in self.campaign.status().spells]

    def __getitem__(self, name):
        status = self.campaign.status()
        return {piece.name: piece for piece in (*status.wizards, *status.enemies, *status.spells)}[name]


@pytest.fixture
def game(tmp_path):
    with Campaign(tmp_path / "game.db", seed=1) as campaign:
        yield Game(campaign)
