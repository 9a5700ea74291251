"""One value with many phrasings, and texts that must not parse."""

import pytest

from adjudicator import Scene, adjudicate


def steps(text):
    ruling = adjudicate(text)
    assert ruling.verdict == "legal", ruling.answer
    return tuple(ladder.pushes for ladder in ruling.ladders)


def notes(text, kind):
    return [note.words for note in adjudicate(text).notes if note.kind == kind]


@pytest.mark.parametrize(
    "pushes",
    [
        "push thrice",
        "x3",
        "rolled 4, 5, 6, stopping",
        "an' I'm a-pushin' the durn thing thrice",
        "not two pushes but three",
        "the dice gave me 7, then it was 4, after that 5 and lastly 2",
        "3 pushes",
        "triple push",
        "pushes: 3",
        "pushed it 3x",
        "with three good pushes",
        "push twice and then once more",
        "rolled 8 4 6 2",
        "rolled three fives and a 1",
        "push twice, no, three",
        "pushed four times but the fourth failed",
        "~~one push~~ three pushes",
        "pussh thre tiems",
        "rolled 6, 1, oops I misread, rolled 6, 7, 4, 1",
    ],
)
def test_three_pushes(pushes):
    assert steps(f"Ember Dart, {pushes}") == (3, 0, 0, 0)


@pytest.mark.parametrize(
    "spent",
    [
        "two on damage and one on duration",
        "3 pushes, one on duration, the rest on the die",
        "d8 for a minute",
        "push damage twice, duration once",
        "+2 dmg +1 dur",
        "3 pushes: damage, damage, duration",
        "rolled 5 5 5 2, sixty seconds",
        "1 min, 1d8",
        "push twice, then one more on duration",
        "for the damage two push, for the duration one push",
        "two pushes ta beef up the die an' one ta make 'er last",
        "with the die raised two steps and the duration raised one",
        "three pushes, 2 die 1 duration",
    ],
)
def test_two_on_the_die_and_one_on_duration(spent):
    assert steps(f"Ember Dart, {spent}") == (2, 1, 0, 0)


@pytest.mark.parametrize(
    "who",
    [
        "on three of us",
        "for me and two pals",
        "on Ada, Bo and me",
        "3 targets",
        "two extra targets",
        "covering 3 miners",
    ],
)
def test_three_targets(who):
    assert steps(f"Tin Ward {who}") == (0, 0, 2, 0)


@pytest.mark.parametrize(
    "size",
    ["barn-sized", "as big as a house", "size: building", "covering the saloon", "push size three times"],
)
def test_building_sized(size):
    assert steps(f"Mud Shaping, {size}") == (0, 0, 0, 3)


@pytest.mark.parametrize("verb", ["blanketing", "to envelop", "engulfing"])
def test_what_a_spell_fills_is_its_size(verb):
    assert steps(f"Mud Shaping {verb} the saloon") == (0, 0, 0, 3)


def test_a_pasted_colour_is_no_duration():
    assert steps("\x1b[32mMud Shaping\x1b[0m, \x1b[1;31mpush twice\x1b[0m") == (2, 0, 0, 0)


@pytest.mark.parametrize(
    "text", ["Salt Cure: no healing, it blinds her", "Sun Dart: no damage, it blinds her"]
)
def test_a_denial_in_prose_describes_the_spell(text):
    assert adjudicate(text).spell.category == "control"


@pytest.mark.parametrize(
    "text",
    [
        "Noon Lance",
        "Wagon Barrier",
        "Smoke and Mirrors",
        "Thanks for waiting, everyone. We were on the road for a week. I cast Ember Dart",
        "Ten Minute Hex",
        "wind push",
        "Ember Dart at Rustler 4",
        "Ember Dart from 60 feet",
        "Ember Dart with my d10 Gunpowder",
        "Ember Dart, not pushing",
        "we rode for two hours, then I cast Ember Dart",
        "I push the gate and cast Ember Dart",
        "last time I pushed it twice, but now just Ember Dart",
        "wait a minute. Ember Dart",
    ],
)
def test_costs_nothing(text):
    assert steps(text) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("i guess i'll cast gravel spray on him", "Gravel Spray"),
        ("two pushes on Crown of Wasps", "Crown of Wasps"),
        ("Can Moth Cloak last an hour?", "Moth Cloak"),
        ("Spell: Quorp\nPushes: 1", "Quorp"),
        ("Ada casts “Two Bit Trouble”, push once", "Two Bit Trouble"),
        ("Ice Dart, sorry, Ember Dart", "Ember Dart"),
        ("FROST NOVA X2", "Frost Nova"),
        ("Lightening Mule", "Lightning Mule"),
        ("Lightning Hose", "Lightning Hose"),
        ("Rust Ward", "Rust Ward"),
        ("Heatless Torch", "Heatless Torch"),
        ("Walk on Air", "Walk on Air"),
        ("Nougat: a sticky glaze keeps the rain off you", "Nougat"),
        ("Ada: Ember Dart, push twice", "Ember Dart"),
        ("Scorchin' Ray, push once", "Scorchin' Ray"),
        ("cast Go for the Throat at the sheriff, x2", "Go for the Throat"),
        ("sand in the eyes", "Sand in the Eyes"),
    ],
)
def test_names(text, name):
    assert adjudicate(text).spell.name == name


@pytest.mark.parametrize(
    ("text", "against"),
    [
        ("Tin Ward vs. bad luck, push once", "bad luck"),
        ("Quilt Ward keeps the cold off me", "cold"),
        ("Protection from Wolves", "wolves"),
        ("Rain Ward", "rain"),
        ("Tin Ward against force, 3 targets, 2 pushes", "force"),
        ("Tin Ward", None),
    ],
)
def test_what_a_ward_is_against(text, against):
    assert adjudicate(text).spell.against == against


@pytest.mark.parametrize(
    "text",
    [
        "",
        "   ",
        "?!",
        "qwrtp",
        "where did I park",
        "pass the chips please",
        "I saddle my mule",
        "push twice",
        "I shoot my rifle twice",
        "Ember Dart, 2 pushes, 3 pushes",
        "Ember Dart, push once, and five",
        "Ember Dart, pushed loads",
        "Tin Ward on the whole party",
        "Summon Mule for a good while",
        "x" * 2001,
    ],
)
def test_unclear_texts_get_one_short_question(text):
    ruling = adjudicate(text)
    assert ruling.verdict == "unclear"
    assert "?" in ruling.answer
    assert len(ruling.answer) < 130


def test_nothing_is_dropped_in_silence():
    assert notes("Ember Dart, psuh twice", "corrected") == ["psuh"]
    assert notes("Ember Dart for 3 rounds", "rounded") == ["for 3 rounds"]
    assert notes("Ember Dart, rolled 5, 2, 6", "ignored") == ["6"]
    assert notes("Ember Dart from 30 feet", "unpriced") == ["from 30 feet"]
    assert notes("Ember Dart under the bridge", "unpriced") == ["under the bridge"]


def test_people_are_not_typos():
    assert notes("Heal Wounds on Jeb", "corrected") == []


def test_spans_point_at_the_words_as_typed():
    text = "🔥 **Émber Dart** — d8, for an hour"
    spans = [(span.role, text[span.start : span.end]) for span in adjudicate(text).spans]
    assert spans == [("name", "Émber Dart"), ("die", "d8"), ("duration", "for an hour")]


def test_a_table_knows_its_people_and_party():
    scene = Scene(party_size=4, names=("Ash Hound 1", "Ash Hound 2"))
    assert adjudicate("Ember Dart at ash hound 1 and ash hound 2", scene=scene).spell.targets == 2
    assert adjudicate("Tin Ward on the whole party", scene=scene).spell.targets == 4


def test_a_change_of_mind_may_end_on_a_minute():
    assert steps("Ember Dart for ten minutes, no, make that a minute") == (0, 1, 0, 0)


def test_a_mistyped_number_of_people_is_mended():
    assert steps("ember dart at fuor deputies") == steps("ember dart on thre outlaws and me") == (0, 0, 3, 0)


def test_scenery_that_comes_and_goes_is_no_spell():
    assert adjudicate("The train pulls out in an hour.").verdict == "unclear"


@pytest.mark.parametrize(
    ("people", "count"),
    [("Doc, Hattie, Jeb and me", 4), ("me and Lance", 2), ("a couple of them", 2), ("tree of us", 3)],
)
def test_people_are_counted_whatever_their_names_mean(people, count):
    assert adjudicate(f"Fire Ward on {people}").spell.targets == count


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ice Lance at the drover who shoved me twice", (0, 0, 0, 0)),
        ("Ice Lance, first die 2", (0, 0, 0, 0)),
        ("Ice Lance at d10 after d8", (3, 0, 0, 0)),
        ("rain ward on 2 ppl 4 an hour", (0, 3, 1, 0)),
        ("My fingers tingle and I restore 3 HP to the scout", (2, 0, 0, 0)),
        ("I magically mend Hattie's torn shoulder for 2 HP", (1, 0, 0, 0)),
    ],
)
def test_a_number_counts_only_for_what_it_is_said_of(text, expected):
    assert steps(text) == expected


def test_most_of_a_crowd_is_no_number_of_targets():
    assert adjudicate("Dread on most of the mob").verdict == "unclear"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ice Lance, four pushes, pardon me, one", (1, 0, 0, 0)),
        ("Ice Lance. I shan't push it.", (0, 0, 0, 0)),
        ("Mud Shaping on the scale of a barn", (0, 0, 0, 3)),
        ("Mud Shaping: size, one push; duration, two pushes.", (0, 2, 0, 1)),
        ("what if summon mule lasted an hour, i have 3 pushes", (0, 3, 0, 0)),
        ("Ice Lance, 3 pushes, one on size, never you mind the other two", (2, 0, 0, 1)),
    ],
)
def test_formal_and_roundabout_wording(text, expected):
    assert steps(text) == expected


def test_two_dice_are_not_excused_by_the_one_they_resemble():
    assert adjudicate("Ice Lance for 2d6, practically a d12").verdict == "illegal"


@pytest.mark.parametrize("name", ["Anti-Arrow Bubble", "anti arrow shell"])
def test_a_ward_is_against_the_one_word_after_anti(name):
    assert adjudicate(name).spell.against == "arrow"


def test_a_pet_name_is_no_compound():
    assert adjudicate("Nettie: wait, is Ice Lance at d6 one push?").spell.name == "Ice Lance"


@pytest.mark.parametrize(
    "text",
    [
        "conjure mule, push twice, cheers",
        "Conjure Mule, push twice (next slide)",
        "Conjure Mule - look who's here",
    ],
)
def test_a_remark_after_a_name_is_no_description(text):
    spell = adjudicate(text).spell
    assert (spell.category, spell.description) == ("summon", None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rain Ward on three tired farm hands", (0, 0, 2, 0)),
        ("Ice Lance on one guard, not all four", (0, 0, 0, 0)),
        ("Mend Wounds, I'm at 2 of 9 HP, one push", (1, 0, 0, 0)),
        ("Ice Lance with my 10-gauge, push twice", (2, 0, 0, 0)),
        ("my grit is down to a d4, Ice Lance, two pushes", (2, 0, 0, 0)),
        ("owl sight for a minute actually no an hour", (0, 3, 0, 0)),
        ("Ice Lance, two pushes on size, hang on, on targets", (0, 0, 2, 0)),
    ],
)
def test_numbers_of_the_scene_are_not_priced(text, expected):
    assert steps(text) == expected


@pytest.mark.parametrize(
    ("verb", "spent"),
    [("broaden it", (0, 0, 0, 2)), ("draw it out", (0, 2, 0, 0)), ("intensify it", (2, 0, 0, 0))],
)
def test_a_verb_names_the_track(verb, spent):
    assert steps(f"Ember Dart, two pushes to {verb}") == spent


@pytest.mark.parametrize(
    "text",
    [
        "Three coyotes prowl the ridge and I cast Ember Dart at the nearest",
        "Ember Dart at the drunk in cell 2",
        "Ember Dart, I haven't pushed it",
        "Ember Dart at the bull that was stung twice",
        "usually I push Ember Dart twice but not tonight",
    ],
)
def test_numbers_of_the_scene_cost_nothing(text):
    assert steps(text) == (0, 0, 0, 0)


def test_a_past_cast_is_ruled_on_when_there_is_no_other():
    assert adjudicate("the other day Mae got Ember Dart at d12 with two pushes").verdict == "illegal"
    assert adjudicate("yesterday I cast Ember Dart at d8. Sand Ward please").spell.name == "Sand Ward"


@pytest.mark.parametrize("wish", ["nothing can ever harm us", "nothing of any sort gets in"])
def test_a_ward_that_lets_nothing_by_is_illegal(wish):
    assert adjudicate(f"Sand Ward so that {wish}").verdict == "illegal"


def test_what_a_spell_blocks_may_follow_its_target():
    spell = adjudicate("I cast a gleam around Otis that blocks knives").spell
    assert (spell.category, spell.against) == ("ward", "knives")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Pushing Hand, push twice", "Pushing Hand"),
        ("Pushing Ember Dart twice", "Ember Dart"),
        ("Dread Word: Flee, push twice", "Dread Word: Flee"),
        ("Glyph: Balm: Closes the wounds of one friend.", "Glyph: Balm"),
        ("Ember Rune: Explodes.", "Ember Rune"),
        ("Zorp: Restores 2 HP", "Zorp"),
        ("Zorp: mends", "Zorp"),
    ],
)
def test_a_name_is_told_from_the_verbs_beside_it(text, name):
    assert adjudicate(text).spell.name == name


def test_a_complaint_with_a_contraction_is_no_spell():
    assert adjudicate("my knee hasn't mended since friday").verdict == "unclear"


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Zorp: Inflicts 1d6 damage.", "damage"),
        ("Zorp, d8 damage", "damage"),
        ("Charm Person, deals 3 damage", "damage"),
        ("Charm Person, d8 damage", "control"),
        ("Summon Badger, does d6 damage", "summon"),
    ],
)
def test_an_amount_of_damage_describes_a_spell_that_may_deal_it(text, category):
    assert adjudicate(text).spell.category == category


def test_a_season_is_past_the_end_of_the_track():
    assert adjudicate("Summon Badger for the whole summer").verdict == "illegal"


@pytest.mark.parametrize(
    "text", ["Frost Lance: Heal 3 HP", "Frost Lance, heal 3 hp on Clem", "Frost Lance - heal for 3"]
)
def test_a_stated_amount_of_healing_overrules_the_name(text):
    ruling = adjudicate(text)
    assert (ruling.spell.name, ruling.spell.category, ruling.pushes.cost) == ("Frost Lance", "healing", 2)


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Frost Lance at the shaman that conjures snakes", "damage"),
        ("Frost Lance at the big ogre that heals every round, push once", "damage"),
        ("Frost Lance on the mule that heals him instead", "healing"),
        ("Frost Lance on Clem that heals", "healing"),
    ],
)
def test_what_the_target_does_is_not_what_the_spell_does(text, category):
    assert adjudicate(text).spell.category == category


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("Ember Dart: pass, pass, pass, fail", 3),
        ("Ember Dart, success then success then a miss", 2),
        ("Yesterday I had five pushes, today just two on Ember Dart", 2),
        ("Ember Dart flies at one bandit and deals d6 damage", 1),
        ("Pass, pass, fail, and that is it for Ember Dart", 2),
        ("Ember Dart, my d6 gave me 5, 4, 6, 1", 3),
        ("Summon Mule. First push: size. Second push: size.", 2),
        ("Ember Dart (3 pushes) -> damage +2, targets +1", 3),
        ("afk in 5 minutes so quickly: Ember Dart", 0),
        ("Briars coil round three of the deputies and hold them fast", 2),
        ("Sage Balm heals the three of them for 1 HP each", 2),
    ],
)
def test_passes_todays_pushes_and_targets_are_counted(text, cost):
    ruling = adjudicate(text)
    assert (ruling.verdict, ruling.pushes.cost) == ("legal", cost)


def test_long_enough_asks_for_no_ruling():
    assert adjudicate("Fog Veil, one push, just long enough to sneak past").kind == "cast"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Summon Raft, pushes -> duration 2, size 1", (0, 2, 0, 1)),
        ("Ice Lance, 2 target pushes, 1 duration push", (0, 1, 2, 0)),
        ("two pushes stretching Rain Ward to ten minutes and the other one on the die", (1, 2, 0, 0)),
        ("one push spreading Ice Lance to a second target, the other two on damage", (2, 0, 1, 0)),
        ("Needed a five, no luck. Ice Lance, rolled 6, 7, 1", (2, 0, 0, 0)),
        ("Ice Lance, push four times, scrap that, push once", (1, 0, 0, 0)),
        ("sleet ward till next noone", (0, 4, 0, 0)),
        ("I wave at the pond and a heron flaps up to help, two pushes", (2, 0, 0, 0)),
        ("I snap my fingers three times and a pony appears, one push", (1, 0, 0, 0)),
    ],
)
def test_only_what_is_asked_is_priced(text, expected):
    assert steps(text) == expected


@pytest.mark.parametrize("count", ["the same number of pushes as before", "my usual pushes"])
def test_pushes_told_by_another_cast_are_asked_for(count):
    ruling = adjudicate(f"Ice Lance with {count}")
    assert (ruling.verdict, ruling.spell.name) == ("unclear", "Ice Lance")


def test_a_ward_said_to_be_against_everything_is_illegal():
    assert adjudicate("our ward is against everything").verdict == "illegal"


def test_a_light_that_casts_shadows_casts_no_spell():
    assert adjudicate("the campfire casts a red glow over the rocks").spell is None


@pytest.mark.parametrize(
    ("text", "die", "targets", "duration"),
    [
        ("pushed on a d6 and got 5 4 1 for ember dart", 8, 1, "1 round"),
        ("Roll one was a 6, roll two was a 2. Ember Dart.", 6, 1, "1 round"),
        ("ember dart 2 pushes first one targets second one duration", 4, 2, "1 minute"),
        ("3 pushes on ember dart, targets gets 1 and die gets 2", 8, 2, "1 round"),
        ("got 2 on ember dart, all on targets", 4, 3, "1 round"),
        ("Ember Dart for one miserable hour", 4, 1, "1 hour"),
        ("Ember Dart, d8, and forget the d12", 8, 1, "1 round"),
        ("His shotgun does a d12, so Ember Dart, one push", 6, 1, "1 round"),
        ("Mae got four pushes on hers. I got two on Ember Dart.", 8, 1, "1 round"),
        ("table 2 here, ember dart pushed once", 6, 1, "1 round"),
        ("Point of order: can Ember Dart be a d6 with one push?", 6, 1, "1 round"),
    ],
)
def test_only_the_casters_own_numbers_are_priced(text, die, targets, duration):
    ruling = adjudicate(text)
    spell = ruling.spell
    assert (ruling.verdict, spell.name) == ("legal", "Ember Dart")
    assert (spell.die, spell.targets, spell.duration) == (die, targets, duration)
