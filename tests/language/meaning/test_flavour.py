import pytest

from adjudicator import adjudicate

LORE = [
    "Named for a colonel who lost the war and kept the hat.",
    "Every apprentice in the territory learns this in her first winter.",
    "The bishop has banned it twice, which only raised the price.",
]


@pytest.mark.parametrize("lore", LORE)
@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Summon Badger", "summon"),
        ("Cure Snakebite", "healing"),
        ("Arrow Ward", "ward"),
        ("Ember Dart", "damage"),
    ],
)
def test_lore_leaves_the_name_to_decide(name, category, lore):
    spell = adjudicate(f"{name}: {lore}").spell
    assert spell.category == category
    assert set(spell.decided_by) <= set(name.lower().split())


@pytest.mark.parametrize("lore", LORE)
def test_an_effect_after_the_lore_still_overrules_the_name(lore):
    text = f"Ember Dart: {lore} It closes the target's wounds and restores health."
    assert adjudicate(text).spell.category == "healing"


@pytest.mark.parametrize("told", ["this version actually hurts", "it burns"])
def test_a_verb_with_no_object_is_an_effect(told):
    assert adjudicate(f"Soothing Touch: {told}").spell.category == "damage"
