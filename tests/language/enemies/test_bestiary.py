import pytest

from adjudicator.errors import AdjudicatorError
from adjudicator.language.enemies import read_bestiary

HOUND_AND_CRAB = [("Ash Hound", 5, {"bone": -1}, ["1d4"]), ("Salt Crab", 3, {}, ["1d6"])]
LAYOUTS = {
    "lines": "Ash Hound: 5HP, Bone -1d, Bite, 1d4 damage. Smoky.\nSalt Crab (3 HP) Pinch 1d6",
    "numbered": "My critters\n\n1. Ash Hound - 5 HP - Bone -1d - Bite 1d4\n2. Salt Crab - 3 HP - Pinch 1d6",
    "paragraphs": "Ash Hound\nSmells of smoke.\nHP 5\nBone -1d\nBite 1d4\n\nSHORE\n\n"
    "Salt Crab\nHP 3\nPinch 1d6",
    "no gaps": "Ash Hound\nHP 5\nBone -1d\nRegrowth (regains 2 HP)\nBite 1d4\n"
    "Salt Crab\nHP 3\nFlight\nPinch 1d6",
    "double spaced": "Ash Hound\n\nHP 5\n\nBone -1d\n\nFlight\n\nBite 1d4\n\nSalt Crab\n\n3 HP\n\nPinch 1d6",
    "headings": "# Beasts\n## Ash Hound\n5 HP, Bone -1d\n### Attacks\nBite 1d4\n\n"
    "---\n## Salt Crab\n**HP** 3\n\nPinch 1d6",
    "labels": "Name: Ash Hound\nHP: 5\nPenalties: Bone -1d\nAttack: Bite, 1d4\n"
    "Name: Salt Crab\nHP: 3\nAttack: Pinch, d6",
    "hp on the next line": "Ash Hound\nHP\n5\nBone -1d\nBite 1d4\n\nSalt Crab\nHP:\n3\nPinch 1d6",
    "table": "| Name | HP | Mods | Attack |\n|--|--|--|--|\n"
    "| Ash Hound | 5 | Bone -1d | Bite 1d4 |\n| Salt Crab | 3 | - | Pinch 1d6 |",
    "csv": "Beasts,,\n\nDamage,Attack,HP,NAME,Bone\n1d4,Bite,5,Ash Hound,-1d\n,,,,\n"
    'd6,"Pinch",3,Salt Crab,\n',
    "semicolons": "Name;Hit points;Bone;Attack;Damage\r\nAsh Hound;5;-1;Bite;1d4\r\n"
    "Salt Crab;3;0;Pinch;1d6\r\nTotal;8;;;",
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_gives_the_same_enemies(text):
    entries = read_bestiary(text).entries
    assert [entry.error for entry in entries] == [None, None]
    enemies = [entry.enemy for entry in entries]
    assert [(e.name, e.hp, e.modifiers, [a.damage for a in e.attacks]) for e in enemies] == HOUND_AND_CRAB


@pytest.mark.parametrize(
    "middle",
    [
        "Ghost Cow: Gore, 1d6 damage",
        "Ghost Cow: Grit -1d",
        "\nGhost Cow\nGore, 1d6 damage",
        "## Ghost Cow\nGrit -1d",
    ],
)
def test_an_entry_with_no_hp_is_reported_and_the_rest_are_read(middle):
    bestiary = read_bestiary(f"Ox: 4 HP\n{middle}\nMule: 5 HP")
    assert [(enemy.name, enemy.attacks, enemy.modifiers) for enemy in bestiary.enemies] == [
        ("Ox", (), {}),
        ("Mule", (), {}),
    ]
    assert "Ghost Cow has no HP" in bestiary.entries[1].error


def test_lines_repeats_and_what_was_passed_over():
    bestiary = read_bestiary("# Beasts\n\nOx: 4 HP\n\nIt is large.\n\n## Town\nox: 5 HP")
    assert [(entry.line, entry.enemy.notes) for entry in bestiary.entries] == [
        (3, ()),
        (8, ("Line 3 has the same name.",)),
    ]
    assert bestiary.enemies[0].description == "It is large."
    assert [(passed.line, passed.text) for passed in bestiary.passed_over] == [(1, "Beasts"), (7, "Town")]


def test_json_is_refused_rather_than_misread():
    with pytest.raises(AdjudicatorError, match="JSON"):
        read_bestiary('[{"name": "Ox", "hp": 4}]')


@pytest.mark.parametrize(
    "line",
    [
        '"Salt Wasp: 3HP","Breath -1d","Sting","1d4 damage. Angry."',
        '"Salt Wasp: 3HP, Breath -1d, Sting, 1d4 damage. Angry."',
        "Salt Wasp: 3HP,Breath -1d,Sting,1d4 damage. Angry.,,",
        '<p class="foe"><b>Salt&nbsp;Wasp</b>: 3HP, Breath -1d, <i>Sting</i>, 1d4 damage. Angry.</p>',
    ],
)
def test_a_spreadsheets_quotes_and_a_pages_tags_are_no_part_of_a_block(line):
    clean = read_bestiary("Salt Wasp: 3HP, Breath -1d, Sting, 1d4 damage. Angry.")
    assert read_bestiary(line).enemies == clean.enemies


def test_a_nickname_keeps_its_quotes():
    assert read_bestiary('Sam "Doc" Pruitt: 5HP').enemies[0].name == 'Sam "Doc" Pruitt'
