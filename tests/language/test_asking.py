import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator import adjudicate
from adjudicator.api import Conversation


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("how long is a round", "round-length"),
        ("who shoots first", "initiative"),
        ("do we track ammo", "ammunition"),
        ("tell me about wards", "ward"),
        ("I don't understand wards", "ward"),
        ("How Does Healing Work?", "healing-amount"),
        ("how do I heal someone", "healing-amount"),
        ("how long does it take to cast a heal", "healing-time"),
        ("how much does a d10 heal", "healing-amount"),
        ("if my ward rolls a 1 do I lose a stat die", "ward-roll"),
        ("rolled a 1, now what", "critical-failure"),
        ("if I fail the third push do I lose the first two", "failed-push"),
        ("what happens to pushes I don't assign", "assumed-pushes"),
        ("can one ward cover two different threats", "ward-one-thing"),
        ("does whiskey restore fatigue?", "breather"),
        ("how much is silver shot", "gaslamp-shot"),
        ("could my ward get destroyed", "ward-roll"),
        ("is opening a door free", "turn"),
        ("what does Grit cover", "grit"),
        ("which stat do I roll to juggle", "breath"),
        ("does calling it Giant Fireball make it bigger", "name-words"),
        ("can I grapple the bandit", "silent"),
        ("how does fishing work", "silent"),
    ],
)
def test_a_question_on_the_rules_gets_its_rule_and_no_spell(text, rule):
    ruling = adjudicate(text)
    assert (ruling.kind, ruling.spell, ruling.rules[0].id) == ("lookup", None, rule)


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("how much damage does lightning bolt do?", "damage"),
        ("can I cast fireball?", "damage"),
        ("can dust ward stop claws?", "ward"),
        ("does Magic Armor stop bullets?", "ward"),
        ("can I summon a horse?", "summon"),
        ("I summon a wolf, which should last a minute", "summon"),
    ],
)
def test_a_question_on_one_spell_gets_that_spell(text, category):
    assert adjudicate(text).spell.category == category


@pytest.mark.parametrize(
    ("text", "verdict", "cost"),
    [
        ("how many pushes for an hour?", "legal", 3),
        ("what does wagon size cost?", "legal", 2),
        ("can one ward cover claws and fire?", "illegal", 0),
    ],
)
def test_amounts_and_threats_are_ruled_on(text, verdict, cost):
    ruling = adjudicate(text)
    assert (ruling.kind, ruling.verdict, ruling.pushes.cost) == ("question", verdict, cost)


def test_a_case_put_after_a_cast_is_about_that_cast():
    conversation = Conversation()
    conversation.say("Fire Bolt")
    assert conversation.say("what about 3 targets?").spell.targets == 3


@pytest.mark.parametrize(
    "text",
    ["who ate the last slice", "what a great fight", "how does this lamp work", "where's my character sheet"],
)
def test_table_talk_gets_no_rule(text):
    ruling = adjudicate(text)
    assert (ruling.verdict, ruling.rules) == ("unclear", ())


PIECES = "how what if can I ward heal push d8 Bone ? , rules"


@given(st.lists(st.sampled_from(PIECES.split())).map(" ".join))
def test_a_look_up_always_has_a_rule(text):
    ruling = adjudicate(text)
    assert ruling.kind != "lookup" or ruling.rules
