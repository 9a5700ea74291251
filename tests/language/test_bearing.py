import numpy as np
import pytest

from adjudicator import adjudicate
from adjudicator.language.bearing import network
from adjudicator.language.bearing.asides import without
from adjudicator.language.first_reading import first_reading
from adjudicator.language.pipeline import passage_of
from adjudicator.language.sign_vectors import Trained


def stats(text):
    ruling = adjudicate(text)
    assert ruling.verdict == "legal", ruling.answer
    return ruling.spell.die, ruling.spell.duration, ruling.spell.targets, ruling.spell.size


@pytest.mark.parametrize(
    ("text", "aside"),
    [
        ("The wendigo has 18 HP and claws for d10. Ember Dart, two pushes.", "The wendigo has 18 HP"),
        ("ember dart, two pushes. the ferry leaves in an hour so hurry", "the ferry leaves in an hour"),
        ("I got a 7 on my Brains test, and now Ember Dart, pushed twice", "I got a 7 on my Brains test"),
        ("that bull is as big as a barn, so ember dart with two pushes", "that bull is as big as a barn"),
        ("Ember Dart, two pushes. The other twelve passengers are hiding.", "The other twelve passengers"),
        ("Lena's Frost Ward has a d12, but I cast Ember Dart with two pushes", "Frost Ward has a d12"),
    ],
)
def test_what_is_said_of_the_scene_is_not_priced_and_is_shown(text, aside):
    ruling = adjudicate(text)
    assert (ruling.spell.name, *stats(text)) == ("Ember Dart", 8, "1 round", 1, "person")
    assert any(note.kind == "ignored" and aside in note.words for note in ruling.notes)
    assert all(text[span.start : span.end] == span.text for span in ruling.spans)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Summon Badger. He has d8 HP and stays for ten minutes.", (8, "10 minutes", 1, "person")),
        ("I cast Drowsy Hex. All three clerks doze for a minute.", (4, "1 minute", 3, "person")),
        ("My rolls were 6, 5 and 2. I want Ember Dart to be a d8.", (8, "1 round", 1, "person")),
        ("Ember Dart, four pushes. Oh, sorry, I meant one push.", (6, "1 round", 1, "person")),
    ],
)
def test_a_cast_may_run_over_several_sentences(text, expected):
    assert stats(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ember Dart, three pushes: two so it bites deeper, one to catch his brother too",
            (8, "1 round", 2, "person"),
        ),
        (
            "Opal puts both her pushes into how long Summon Badger sticks around",
            (4, "10 minutes", 1, "person"),
        ),
        (
            "two of my three pushes on drowsy hex go to extra targets, the last to duration",
            (4, "1 minute", 3, "person"),
        ),
        (
            "Ember Dart with three pushes, and it hits two more rustlers with the rest on the die",
            (6, "1 round", 3, "person"),
        ),
        ("Ember Dart, 3 pushes. Die gets two and duration gets one.", (8, "1 minute", 1, "person")),
        ("Ember Dart, five pushes, fill up the die and the rest on size", (12, "1 round", 1, "horse")),
        ("dump both into duration, summon badger", (4, "10 minutes", 1, "person")),
        (
            "Summon Badger, four pushes: an hour of duration and the rest on the die",
            (6, "1 hour", 1, "person"),
        ),
    ],
)
def test_pushes_go_where_their_purpose_says(text, expected):
    assert stats(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Ember Dart, two pushes, two on damage and one on size",
        "one push keeps my Summon Badger here for an hour, right?",
        "Summon Badger, and I sink all five pushes into its duration",
    ],
)
def test_too_much_is_not_bent_to_fit_the_pushes(text):
    assert adjudicate(text).verdict == "illegal"


@pytest.mark.parametrize(
    ("text", "pushes"),
    [
        ("Ember Dart, d12 Gunpowder, -1d, rolled 7, 4, 3, 20 yards off: it singes the hair", 2),
        ("first die 7, second die 4, third die 1, that was for ember dart", 2),
        ("ember dart. passed with a 5, then failed with a 3", 1),
        ("Ember Dart: 7, 6, 4, and I'm quitting while I'm ahead", 3),
        ("ember dart, i push and get a 6, push again and get a 2", 1),
        ("Two fives in a row and then a 1 on Ember Dart", 2),
    ],
)
def test_rolls_are_counted_however_they_are_told(text, pushes):
    assert adjudicate(text).pushes.available == pushes


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("frost ward went 5 6 1", "Frost Ward"),
        ("wait is wither beam on six targets even allowed", "Wither Beam"),
        ("how come my clover heal can't do 7 hp", "Clover Heal"),
    ],
)
def test_a_name_in_small_letters_is_taken_whole_and_alone(text, name):
    assert adjudicate(text).spell.name == name


@pytest.mark.parametrize(
    "text", ["Ember Dart, and I push it loads of times", "push ember dart as many times as i can manage"]
)
def test_a_vague_count_is_asked_about_wherever_the_name_stands(text):
    assert adjudicate(text).verdict == "unclear"


@pytest.mark.parametrize(
    ("text", "aside", "left"),
    [
        ("he has 9 hp, so zap", range(15), "                zap"),
        ("zap (he has 9 hp) twice", range(5, 16), "zap,              twice"),
        ("zap, he has 9 hp?", range(5, 16), "zap?             "),
    ],
)
def test_an_aside_leaves_every_other_word_in_its_place(text, aside, left):
    assert without(text, [aside]) == left


@pytest.mark.parametrize("file", ["bearings.npz", "network.npz"])
def test_a_network_has_one_vector_for_each_sign(file):
    trained = Trained(file)
    assert sorted(trained._rows.values()) == list(range(len(trained._vectors)))


def plain_pass(words, inputs, biases, loops, loop_biases):
    """One direction of a GRU, as its equations are usually written."""
    state, states = np.zeros(len(loops)), []
    for word in words:
        own, looped = np.split(word @ inputs + biases[0], 3), np.split(state @ loops + loop_biases[0], 3)
        reset, update = (1 / (1 + np.exp(-own[gate] - looped[gate])) for gate in (0, 1))
        states.append(state := (1 - update) * np.tanh(own[2] + reset * looped[2]) + update * state)
    return np.array(states)


def test_both_directions_at_once_equal_each_alone():
    parts = [network.trained().arrays[f"{part}0"] for part in ("inputs", "biases", "loops", "loop_biases")]
    words = np.random.default_rng(0).normal(size=(7, parts[0].shape[1])).astype(np.float32)
    forward = plain_pass(words, *(part[0] for part in parts))
    backward = plain_pass(words[::-1], *(part[1] for part in parts))[::-1]
    assert network._both_ways(words, 0) == pytest.approx(np.hstack([forward, backward]), abs=1e-4)


def test_every_token_has_its_bearings():
    passage, _, phrases, name = first_reading(passage_of("Ember Dart\nrolled 5, 2 🎲"))
    assert {*map(len, network.bearings_of(passage, phrases, name.tokens))} == {len(passage.tokens)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ember Dart, a push for the die and a push for his partner", (6, "1 round", 2, "person")),
        ("ember dart: 2 dmg, 1 dur", (8, "1 minute", 1, "person")),
        ("Ember Dart, half of my four pushes on the die and half on size", (8, "1 round", 1, "wagon")),
        ("Tin Ward: first roll was a 5, second was a 2. Rats.", (6, "1 round", 1, "person")),
        ("d6 fang ward on me, pilar and the doc", (6, "1 round", 3, "person")),
        ("keep the blizzard ward up for an hour", (4, "1 hour", 1, "person")),
    ],
)
def test_terse_and_sideways_wordings(text, expected):
    assert stats(text) == expected


@pytest.mark.parametrize(
    "entry",
    [
        "Stone Skin: Untested above level 9.",
        "Pick Lock: Sweet-talk a lock. On a 9+ it gives in.",
        "Dread Glare: Fills the target with terror until it flees.",
    ],
)
def test_an_entry_is_neither_talk_nor_a_count_of_pushes(entry):
    ruling = adjudicate(entry)
    assert (ruling.spell.name, ruling.pushes.cost) == (entry.partition(":")[0], 0)


def test_a_share_that_is_inferred_says_so():
    notes = adjudicate("Ember Dart, two pushes, one so it bites deeper and one on size").notes
    assert "“one so it bites deeper” is taken to put 1 push on the die." in [note.message for note in notes]
