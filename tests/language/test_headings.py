import pytest

from adjudicator import adjudicate


@pytest.mark.parametrize(
    ("name", "description", "category"),
    [
        ("Skillet Time", "A cast iron pot appears beside the fire.", "summon"),
        ("Thaw", "Restores a little health. Cannot be cast indoors.", "healing"),
        ("Mules!", "Summon a pair of sturdy mules.", "summon"),
        ("Who Goes There?", "You learn the true name of anyone you see.", "control"),
        ("Sit Down, Clem", "The target is paralyzed where it stands.", "control"),
        ("Nope", "The next bullet that would hit you is deflected.", "ward"),
        ("Up-and-Over", "Lifts you into the air and over a wall.", "control"),
        ("Cast Off", "Ropes and chains fall from whoever you touch.", "control"),
        ("Parasol", "Blocks Sun and Fire damage for the bearer.", "ward"),
        ("Riddle", "Why bother with a gun? Flames burn the victim to ash.", "damage"),
        ("cinderspit", "You spit hot coals that burn one enemy.", "damage"),
        ("Strength", "The target can lift a loaded wagon.", "control"),
        ("wall of the deep", "Blocks every bullet fired at you.", "ward"),
        ("Ember", "Evocation Cantrip. Range: 30 feet. A spark burns one foe.", "damage"),
        ("Reel", "1st-Level Charm Casting Time: 1 action Range: 10 feet. One foe grows dizzy.", "control"),
        ("quiet feet", "Muffles every step that you take.", "control"),
    ],
)
def test_what_stands_before_prose_and_a_colon_is_the_name(name, description, category):
    spell = adjudicate(f"{name}: {description}").spell
    assert (spell.name.lower(), spell.category) == (name.lower(), category)
    assert spell.description


@pytest.mark.parametrize(
    "text",
    [
        "Clem: Fire Bolt at the deputy, push twice",
        "clem: fire bolt at the deputy, push twice",
        "Clem: I cast fire bolt at the deputy, push twice",
        "quick one: does fire bolt reach d8 on two pushes?",
        "Spell: Fire Bolt with two pushes on the die",
    ],
)
def test_a_speaker_or_a_label_is_not_the_name(text):
    ruling = adjudicate(text)
    assert (ruling.spell.name, ruling.spell.die) == ("Fire Bolt", 8)


@pytest.mark.parametrize(
    ("text", "pushes"),
    [
        ("Riposte: Once before dusk, a blade that would cut you is turned aside.", 0),
        ("Riposte: A blade that would cut you is turned aside. Push twice.", 2),
        ("Riposte: 2 steps of die, 1 step of duration", 3),
    ],
)
def test_a_count_in_prose_is_pushes_only_where_it_says_so(text, pushes):
    assert adjudicate(text).pushes.cost == pushes


def test_a_clipped_word_in_a_name_stays_as_typed():
    assert adjudicate("Cat-o'-Nine: Lashes one foe with barbed cords.").spell.name == "Cat-o'-Nine"


@pytest.mark.parametrize("text", ["Josie: haha that went badly", "Boone: I holster my gun and order a beer"])
def test_a_speakers_chatter_is_no_spell(text):
    assert adjudicate(text).verdict == "unclear"


def test_a_speaker_may_have_a_long_name():
    spell = adjudicate("One-Eyed Pete: Frost Ward, push once").spell
    assert (spell.name, spell.against) == ("Frost Ward", "frost")


@pytest.mark.parametrize(("lead", "name"), [("Respite", "Respite"), ("Clem", "Restore")])
def test_a_short_order_to_heal_keeps_a_heading_that_is_no_speaker(lead, name):
    ruling = adjudicate(f"{lead}: Restore 3 HP")
    assert (ruling.spell.name, ruling.spell.category, ruling.pushes.cost) == (name, "healing", 2)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Nora: Cinders x2", "Cinders"),
        ("gus: mend bones, rolled 5, 6, 1", "Mend Bones"),
        ("kip: storm pony, rolled 2 lol", "Storm Pony"),
        ("Doc: Soothing Touch, 3 pushes", "Soothing Touch"),
        ("Ravi: Dust Storm buries the whole street", "Dust Storm"),
        ("Etta: Jackrabbit for an hour", "Jackrabbit"),
        ("Gerald: Summons a tired butler.", "Gerald"),
        ("Gerald: A tired butler appears beside you.", "Gerald"),
        ("Mayhem: Black Thorn sends her wisp to sting whoever is near.", "Mayhem"),
        ("Mark: Brand one enemy so that you can follow it.", "Mark"),
        ("Wade: Walk through deep water at full speed.", "Wade"),
        ("Blessing: Call on the saints to steady a friend.", "Blessing"),
        ("Curse: Weaken, slow and blind one enemy.", "Curse"),
        ("Polymorph: Toad", "Polymorph: Toad"),
        ("Curse: Hiccups on the mayor", "Curse: Hiccups"),
    ],
)
def test_a_speaker_is_told_from_a_heading(text, name):
    assert adjudicate(text).spell.name == name


def test_a_colon_may_end_the_text():
    assert adjudicate("Mayhem:").spell.name == "Mayhem"
