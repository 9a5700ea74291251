"""The book's named spells and worked examples, through the whole product."""

from adjudicator import adjudicate


def at_base(spell):
    return (spell.die, spell.duration, spell.targets, spell.size) == (4, "1 round", 1, "person")


def test_sunlight_beam():
    spell = adjudicate("Sunlight Beam").spell
    assert (spell.category, spell.sure, spell.side_effect_suggested) == ("damage", True, False)
    assert "zenithshine" in spell.side_effect
    assert at_base(spell)


def test_stone_shaping():
    spell = adjudicate("Stone Shaping").spell
    assert (spell.category, spell.control_kind) == ("control", "shape")
    assert "person-sized amount of rock and stone" in spell.summary
    assert at_base(spell)


def test_lightning_horse():
    spell = adjudicate("Lightning Horse").spell
    assert (spell.category, spell.magic_word, spell.effect_word) == ("summon", "lightning", "horse")
    assert "1d4 HP" in spell.summary
    assert at_base(spell)


def test_dust_ward():
    spell = adjudicate("Dust Ward").spell
    assert (spell.category, spell.against) == ("ward", "bullets")
    assert at_base(spell)


def test_five_rolls_buy_four_improvements():
    ruling = adjudicate("Sunlight Beam, rolled 5,6,4,8,2: d8 damage, 1 minute, 2 targets")
    assert (ruling.verdict, ruling.pushes.available, ruling.pushes.cost) == ("legal", 4, 4)
    assert (ruling.spell.die, ruling.spell.duration, ruling.spell.targets) == (8, "1 minute", 2)


def test_pushing_a_ward_improves_its_resistance():
    assert adjudicate("Dust Ward, push the effect once").spell.die == 6


def test_three_duration_pushes_heal_in_two_rounds():
    spell = adjudicate("Whiskey Mending, push the duration three times").spell
    assert (spell.casting_rounds, spell.hp, spell.duration) == (2, 1, None)


def test_healing_gives_one_hp_a_die_size():
    assert [adjudicate(f"Heal Wounds, d{die}").spell.hp for die in (4, 6, 8, 10, 12)] == [1, 2, 3, 4, 5]
