import pytest

from adjudicator.language.near_names import Twin, find_twins


@pytest.mark.parametrize(
    "names",
    [
        ("Fire Ball", "Fireball"),
        ("Fire Bolt", "Bolt of Fire"),
        ("Cure Wound", "Cure Wounds"),
        ("Lightning Horse", "Lightnign Horse"),
        ("Lightning Horse", "Lightening Horse"),
        ("Dsut Ward", "Dust Ward"),
        ("Zorbnikar Bolt", "Zorbnikor Bolt"),
    ],
)
def test_one_spell_written_twice_is_near(names):
    assert find_twins(names) == {1: Twin(0, exact=False)}


@pytest.mark.parametrize(
    "names",
    [
        ("Dust Ward", "Rust Ward"),
        ("Lightning Horse", "Lightning Hose"),
        ("Stone to Flesh", "Flesh to Stone"),
        ("Summon Beast II", "Summon Beast III"),
        ("Bolt 1", "Bolt 2"),
        ("Zobi", "Zoba"),
        ("🔥", "🐴"),
    ],
)
def test_different_spells_are_not(names):
    assert find_twins(names) == {}


def test_repeats_point_at_the_first():
    assert find_twins(["The Hangman's Knot", "Zap", "hangman’s knot", "HANGMANS KNOT"]) == {
        2: Twin(0, exact=True),
        3: Twin(0, exact=True),
    }
