from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator import Conversation, HouseRules, adjudicate
from adjudicator.api import adjudicate_entry
from adjudicator.language.phrasebook import entries
from adjudicator.rules.dice import DICE
from adjudicator.rules.tracks import DURATIONS, SIZES

NAMES = [
    "Ember Dart", "Dust Ward", "Tin Ward against knives and snakes", "Iron Ward against everything",
    "Heal Wounds", "Lightning Horse", "Mud Shaping", "Force Push", "Ten Minute Egg", "Quorp", "Wall of Noon",
    "Hangman's Hello", "Old Blue: it heals wounds", "I conjure a mule made of smoke",
]  # fmt: skip
ASKS = [
    ["d6", "d12", "d20", "2d6", "4 HP", "9 HP", "two on the die"],
    ["for 3 rounds", "for an hour", "forever", "until noon", "five pushes on duration"],
    ["on three of us", "7 targets", "one extra target"],
    ["wagon-sized", "as big as a planet", "the rest on size"],
    ["no pushes", "push once", "x3", "11 pushes", "rolled 5 6 2", "rolled 1"],
]
casts = st.tuples(st.sampled_from(NAMES), *(st.sampled_from(["", *asks]) for asks in ASKS)).map(
    lambda parts: ", ".join(filter(None, parts))
)
houses = st.builds(HouseRules, max_pushes=st.none() | st.integers(0, 6))
pieces = st.sampled_from(
    [*entries(), *NAMES, "0", "1", "2", "5", "9" * 30, "d8", "d0", "\n", "~~", ",", "1.5"]
)
word_salad = st.lists(pieces, max_size=14).map(" ".join)


@settings(max_examples=300)
@given(casts)
def test_the_pushes_spent_equal_the_steps_taken(text):
    ruling = adjudicate(text)
    spell = ruling.spell
    time = 5 - spell.casting_rounds if spell.category == "healing" else DURATIONS.index(spell.duration)
    assert ruling.pushes.cost == DICE.index(spell.die) + time + spell.targets - 1 + SIZES.index(spell.size)
    if ruling.verdict == "legal" and ruling.pushes.available is not None:
        assert ruling.pushes.cost + ruling.pushes.unspent == ruling.pushes.available


@settings(max_examples=300)
@given(casts, houses)
def test_every_offer_is_legal_when_typed_back(text, house):
    ruling = adjudicate(text, house=house)
    assert ruling.verdict != "illegal" or ruling.counter_offers
    for offer in (*ruling.counter_offers, *ruling.alternatives):
        again = adjudicate(offer.text, house=house)
        assert (again.verdict, again.pushes.cost) == ("legal", offer.cost)
        assert (again.spell.name, again.spell.category) == (ruling.spell.name, ruling.spell.category)


@settings(max_examples=400)
@given(word_salad | st.text(st.characters(), max_size=60))
def test_any_text_gets_the_same_answer_twice(text):
    ruling = adjudicate(text, seed=1)
    assert ruling.model_dump_json() == adjudicate(text, seed=1).model_dump_json()
    assert all(ruling.text[span.start : span.end] == span.text for span in ruling.spans)


@given(casts, word_salad)
def test_any_follow_up_or_entry_gets_an_answer(cast, text):
    conversation = Conversation(seed=1)
    conversation.say(cast)
    assert conversation.say(text).answer
    assert adjudicate_entry(cast, text, {"die": text, "targets": text, "against": text}).answer
