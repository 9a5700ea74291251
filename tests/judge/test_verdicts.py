import pytest

from adjudicator import Conversation, HouseRules, Scene, adjudicate
from adjudicator.api import adjudicate_entry


def steps(ruling):
    return tuple(ladder.pushes for ladder in ruling.ladders)


def codes(text, **options):
    return [problem.code for problem in adjudicate(text, **options).problems]


def test_assumed_pushes_fill_die_then_duration_then_targets():
    ruling = adjudicate("Ember Dart, 10 pushes")
    assert steps(ruling) == (4, 4, 2, 0)
    assert [ladder.assumed for ladder in ruling.ladders] == [4, 4, 2, 0]


def test_assumed_pushes_skip_what_was_stated():
    assert steps(adjudicate("Ember Dart, d6, 3 pushes")) == (1, 2, 0, 0)


def test_pushes_with_nowhere_to_go_are_left_over():
    pushes = adjudicate("Ember Dart, d6, 1 minute, 2 targets, 5 pushes").pushes
    assert (pushes.cost, pushes.unspent) == (3, 2)


def test_assumed_pushes_come_with_the_other_ways_to_spend_them():
    labels = [offer.label for offer in adjudicate("Ember Dart, push twice").alternatives]
    assert labels == ["for 10 minutes", "3 targets", "wagon-sized", "d6, for 1 minute"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ember Dart, d10, 2 pushes", "short of pushes"),
        ("is Ember Dart d6 for free?", "short of pushes"),
        ("does Tin Ward cover my mule too, at base?", "short of pushes"),
        ("is 3 enough for a d12 Ember Dart?", "short of pushes"),
        ("can Ember Dart go higher than d12?", "past the track"),
        ("may I roll 4d6 for damage?", "past the track"),
        ("could anything be bigger than a mesa?", "past the track"),
        ("can I hit a second target with no pushes?", "short of pushes"),
        ("can spell damage go above d12", "past the track"),
        ("does a ward against teeth turn arrows too?", "ward too broad"),
        ("Ember Dart, d20", "past the track"),
        ("Ember Dart, 3d6", "past the track"),
        ("Ember Dart, 1d4+1", "past the track"),
        ("Summon Mule for two days", "past the track"),
        ("Mud Shaping, 5 pushes on size", "past the track"),
        ("Heal Wounds for 6 HP", "healing limit"),
        ("Heal Wounds instantly", "healing limit"),
        ("Tin Ward against anything", "ward too broad"),
        ("Tin Ward against knives and snakes", "ward too broad"),
        ("can my Tin Ward against knives stop snakes?", "ward too broad"),
        ("will Dust Ward stop a tomahawk?", "ward too broad"),
        ("Ember Dart, d6 Gunpowder, rolled 7, 2", "impossible roll"),
    ],
)
def test_illegal_spells(text, code):
    assert codes(text) == [code]


def test_a_short_spell_gets_what_the_pushes_buy_and_what_it_would_take():
    ruling = adjudicate("can Tin Ward cover three of us for an hour on 4 pushes?")
    assert ruling.answer.startswith("No.")
    assert [(offer.label, offer.more) for offer in ruling.counter_offers] == [
        ("for 1 hour, 2 targets", 0),
        ("for 10 minutes, 3 targets", 0),
        ("for 1 hour, 3 targets", 1),
    ]


@pytest.mark.parametrize("amount", ["201 pushes", "5000 targets", "9" * 40 + " pushes on targets"])
def test_an_absurd_number_gets_a_question(amount):
    assert adjudicate(f"Ember Dart, {amount}").verdict == "unclear"


def test_no_count_goes_below_nothing():
    assert adjudicate(f"Ember Dart, 2 pushes, {'9' * 40} pushes less").pushes.available == 0


def test_a_known_ward_stops_its_own_threat_unless_cast_against_another():
    offers = adjudicate("will Dust Ward stop arrows?").counter_offers
    assert [adjudicate(offer.text).spell.against for offer in offers] == ["bullets", "arrows"]
    assert codes("will Dust Ward stop buckshot?") == codes("can I cast Dust Ward against arrows?") == []


def test_a_claim_needs_no_spell():
    ruling = adjudicate("Ada says she gets d10 from 3 pushes")
    assert (ruling.kind, ruling.spell, ruling.pushes.cost) == ("question", None, 3)
    assert ruling.answer.startswith("Yes.")


def test_what_the_rules_do_not_price_is_left_to_the_gm():
    assert adjudicate("can Ember Dart open the safe?").answer.startswith("Yes, if the GM agrees")


def test_the_most_that_a_spell_can_be():
    assert adjudicate("how long can Tin Ward last on 3 pushes?").answer.startswith("Tin Ward, for 1 hour")
    assert steps(adjudicate("what's the longest Tin Ward can last?")) == (0, 4, 0, 0)
    assert steps(adjudicate("what's the biggest Mud Golem I get for 2 pushes?")) == (0, 0, 0, 2)


def test_a_time_between_cures_is_no_duration():
    assert adjudicate("does healing stack in one day?").rules[0].id == "healing-once-a-day"


def test_a_question_rolls_nothing():
    assert adjudicate("can Ember Dart reach d8?", scene=Scene(roll=True), seed=1).pushes.rolls is None


def test_a_seed_repeats_the_rolls():
    first, second = (adjudicate("Ember Dart, push until I fail with d12 Gunpowder", seed=5) for _ in range(2))
    assert first == second
    assert first.pushes.rolls.faces[-1] < 4
    assert first.pushes.available == len(first.pushes.rolls.faces) - 1


def test_the_caster_settles_the_category():
    spell = adjudicate("Sand Mule as a ward").spell
    assert (spell.category, spell.sure, spell.runner_up) == ("ward", True, None)


def test_the_gm_outranks_the_caster_and_is_cited():
    house = HouseRules(spells={"Sand Veil": {"against": "sight"}, "Doom Bolt": {"banned": True}})
    ruling = adjudicate("sand veil as a damage spell", house=house)
    assert (ruling.spell.category, ruling.spell.against) == ("ward", "sight")
    assert "precedent" in [note.rule.source for note in ruling.notes if note.rule]
    assert codes("Doom Bolt", house=house) == ["banned"]


def test_house_rules_change_the_arithmetic():
    house = HouseRules(assumed_order=("targets",), round_seconds=30, max_pushes=3)
    assert steps(adjudicate("Ember Dart x2", house=house)) == (0, 0, 2, 0)
    assert steps(adjudicate("Summon Mule for 3 rounds", house=house)) == (0, 2, 0, 0)
    assert codes("Ember Dart, d12", house=house) == ["over the cap"]
    lucky = adjudicate("Ember Dart, rolled 5 5 5 5 5 2", house=house)
    assert (lucky.verdict, lucky.pushes.cost, lucky.pushes.unspent) == ("legal", 3, 2)


@pytest.mark.parametrize("boast", ["Heals a friend to full HP.", "Heals 2 HP, as often as you like."])
def test_a_listed_cure_is_held_to_the_healing_rule(boast):
    assert [problem.code for problem in adjudicate_entry("Tonic", boast).problems] == ["healing limit"]


def test_only_healing_has_a_casting_time():
    assert steps(adjudicate("Ember Dart, takes 3 rounds to cast")) == (0, 0, 0, 0)
    assert steps(adjudicate("Heal Wounds, takes 3 rounds to cast")) == (0, 2, 0, 0)


def test_a_declared_list_of_threats_is_too_broad():
    ruling = adjudicate_entry("Tin Ward", "", {"against": "arrows, wolves"})
    assert [problem.code for problem in ruling.problems] == ["ward too broad"]


def test_a_declared_field_outranks_the_description():
    ruling = adjudicate_entry("Ember Dart", "Burns all foes for 1d6.", {"die": "10", "targets": "one foe"})
    assert (ruling.verdict, ruling.spell.die, ruling.spell.targets) == ("legal", 10, 1)


@pytest.mark.parametrize(
    ("follow_ups", "expected"),
    [
        (["put them in duration instead"], (0, 2, 0, 0)),
        (["push once more"], (3, 0, 0, 0)),
        (["one push fewer"], (1, 0, 0, 0)),
        (["one more on size"], (2, 0, 0, 1)),
        (["move one to targets"], (1, 0, 1, 0)),
        (["all on size", "move a push from size to duration"], (0, 1, 0, 1)),
        (["make it last a minute"], (1, 1, 0, 0)),
        (["what if it were d12?", "push again"], (3, 0, 0, 0)),
        (["anyone want pizza", "push again"], (3, 0, 0, 0)),
    ],
)
def test_follow_ups_amend_the_last_cast(follow_ups, expected):
    conversation = Conversation()
    *_, ruling = map(conversation.say, ["Lightning Horse, push twice", *follow_ups])
    assert (ruling.spell.name, steps(ruling)) == ("Lightning Horse", expected)


def test_a_what_if_keeps_what_the_cast_had_bought():
    conversation = Conversation()
    conversation.say("Lightning Horse, 3 pushes, all on duration")
    ruling = conversation.say("what if it were d8?")
    assert (ruling.verdict, steps(ruling)) == ("illegal", (2, 3, 0, 0))


def test_odds_are_for_the_die_that_is_named():
    assert adjudicate("what are the odds of 2 pushes on d10").pushes.chance == pytest.approx(0.49)


def test_an_offer_with_no_spell_can_be_asked_back():
    offers = adjudicate("can I get an hour from 2 pushes?").counter_offers
    assert [(adjudicate(offer.text).verdict, offer.cost) for offer in offers] == [("legal", 2), ("legal", 3)]


def test_a_claim_of_its_own_is_no_follow_up():
    conversation = Conversation()
    conversation.say("Lightning Horse for an hour")
    assert conversation.say("Ada says she gets d10 from 3 pushes").pushes.cost == 3
