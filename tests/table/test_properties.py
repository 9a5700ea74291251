"""Any run of sentences keeps the table in range, and undo restores it exactly."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from adjudicator.rules.dice import DICE
from adjudicator.table import Campaign

WIZARDS = st.sampled_from(["Opal", "Silas"])
FOES = st.sampled_from(["Hound 1", "Hound 2", "Hound 3"])
NUMBERS = st.sampled_from([0, 1, 1, 1, 2, 3, 4, 4, 6, 9])
SENTENCES = [
    "fight", "end fight", "next round", "wait {n} minutes", "everyone sleeps", "take a breather",
    "{w} tests Gunpowder, rolled {n}", "{w} tests Bone for initiative", "{w} shoots {f}",
    "{w} shoots {f} for {n}", "{f} bites {w}", "{f} bites {w} for {n}, ward rolled {m}",
    "{w} casts Fang Ward against bites on everyone", "{w} casts Fire Bolt at {f}, rolled {n} {m}",
    "{w} casts Healing Touch on Silas, push until I fail", "{w} casts Lightning Horse for a minute",
    "{f} bites the horse", "{w} spends {n} Fatigue", "{w} regains {n} HP", "set {f} HP to {n}",
    "{w} moves away from {f}", "{w} carries a Carbine", "{w} reloads", "remove {f}", "add another hound",
    "{w} stops casting", "overrule",
]  # fmt: skip


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.campaign = Campaign(Path(self.folder.name) / "game.db", seed=7)
        for sentence in ("new wizard Opal", "new wizard Silas", "add 2 Rail Hound: 6HP, Bite, 1d6 damage"):
            assert self.campaign.say(sentence).changed
        self.past, self.future = [], []

    def table(self):
        return self.campaign.snapshot()[0]

    @rule(sentence=st.sampled_from(SENTENCES), w=WIZARDS, f=FOES, n=NUMBERS, m=NUMBERS)
    def say(self, sentence, **slots):
        before = self.table()
        if self.campaign.say(sentence.format(**slots)).changed:
            self.past, self.future = [*self.past, before], []
        else:
            assert self.table() == before

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.future.append(self.table())
        self.campaign.say("undo")
        assert self.table() == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(self.table())
        self.campaign.say("redo")
        assert self.table() == self.future.pop()

    @invariant()
    def stays_in_range(self):
        table = self.table()
        assert all(0 <= body.hp <= body.max_hp for body in table.bodies())
        assert all(spell.die in DICE for spell in table.spells)
        for wizard in table.wizards:
            assert 0 <= wizard.fatigue <= wizard.max_fatigue
            assert all(die in DICE and die <= wizard.base_stats[stat] for stat, die in wizard.stats.items())

    def teardown(self):
        self.campaign.close()
        self.folder.cleanup()


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=20, stateful_step_count=30)
