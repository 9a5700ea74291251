import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.errors import AdjudicatorError
from adjudicator.language.enemies import read_enemy
from adjudicator.language.enemies.wording import LABELS, WORDS
from adjudicator.language.numbers import NUMBER_WORDS
from adjudicator.rules.dice import DICE, STATS
from adjudicator.rules.enemy import Ability, Attack, Defence, Enemy

BLOCKS = list(
    map(json.loads, Path(__file__).with_name("blocks.jsonl").read_text(encoding="utf-8").splitlines())
)
each_block = pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block["name"])


@each_block
def test_a_block_gives_its_numbers(block):
    enemy = read_enemy(block["text"])
    assert (enemy.name, enemy.hp, enemy.modifiers) == (block["name"], block["hp"], block["modifiers"])
    assert [attack.damage for attack in enemy.attacks if attack.damage] == block["damage"]


@each_block
def test_only_the_words_of_the_layout_are_left_out(block):
    layout = [*LABELS, *STATS, *NUMBER_WORDS, "none"]
    layout += (
        word for name in ("hp", "damage", "targets", "glue", "deals", "every_stat") for word in WORDS[name]
    )
    kept = read_enemy(block["text"]).model_dump_json() + " ".join(layout)
    assert set(re.findall("[a-z]{3,}", block["text"].lower())) <= set(re.findall("[a-z]{3,}", kept.lower()))


def test_every_part_of_a_block_in_the_books_style():
    assert read_enemy(
        "Cellar Imp: 4HP, Bone -1d, Keg diving (hides in any barrel), Sour Belch, 1d4 damage, "
        "queasy for 1 minute, one target, test Bone -1d to keep it down. "
        "Squat, damp thing. Paid in corks, mostly."
    ) == Enemy(
        name="Cellar Imp",
        hp=4,
        modifiers={"bone": -1},
        abilities=(Ability(name="Keg diving", text="hides in any barrel"),),
        attacks=(
            Attack(
                name="Sour Belch",
                damage="1d4",
                targets=1,
                effects=("queasy for 1 minute",),
                defence=Defence(text="test Bone -1d to keep it down", stat="bone", modifier=-1),
            ),
        ),
        description="Squat, damp thing. Paid in corks, mostly.",
    )


@given(
    name=st.sampled_from(["Bone Hag", "Mr. Grit", "Drone No. 7", "The Pale-Faced Moon", "Señor Sapo"]),
    hp=st.integers(1, 300),
    hp_form=st.sampled_from(["{}HP", "{} hp", "HP {}", "HP: {}", "{} hit points", "**HP** {}"]),
    modifiers=st.dictionaries(st.sampled_from(STATS), st.sampled_from([-2, -1, 1])),
    modifier_form=st.sampled_from(
        ["{stat} {n:+}d", "{n:+}d {stat}", "{stat}: {n:+}d", "{n:+}d to {stat} tests"]
    ),
    attacks=st.lists(
        st.tuples(st.sampled_from(["Bite", "Hot Breath", "Bone Club"]), st.sampled_from(DICE)), max_size=3
    ),
    attack_form=st.sampled_from(
        ["{}, 1d{} damage, two targets", "{}: d{} dmg", "{} (1d{})", "{} 1d{} damage"]
    ),
    mark=st.sampled_from([", ", "; ", " | ", " — ", " - ", "\n", "\n- ", "\r\n\r\n", ". ", "\t"]),
)
def test_the_layout_does_not_matter(name, hp, hp_form, modifiers, modifier_form, attacks, attack_form, mark):
    parts = [
        name,
        hp_form.format(hp),
        *(modifier_form.format(stat=stat.title(), n=n) for stat, n in modifiers.items()),
        "Night Eyes (sees, dimly, in the dark)",
        *(attack_form.format(*attack) for attack in attacks),
    ]
    enemy = read_enemy(mark.join(parts) + ". Hunts in packs of 2d4, at dusk.")
    assert (enemy.name, enemy.hp, enemy.modifiers) == (name, hp, modifiers)
    assert enemy.abilities == (Ability(name="Night Eyes", text="sees, dimly, in the dark"),)
    assert [(attack.name, attack.roll.sides) for attack in enemy.attacks] == attacks
    assert enemy.description == "Hunts in packs of 2d4, at dusk."


def test_a_full_stop_needs_no_space_after_it():
    assert read_enemy("Ox:9HP,Gore,1d6 damage.Pulls carts.").description == "Pulls carts."


@pytest.mark.parametrize(
    ("typed", "hp"),
    [
        ("twenty-two HP", 22),
        ("HP two hundred", 200),
        ("1,250 HP", 1250),
        ("HP 1.2E+01", 12),
        ("ＨＰ：１２", 12),
        ("2d6+1 HP", 8),
    ],
)
def test_hp_in_other_forms(typed, hp):
    assert read_enemy(f"Ox: {typed}").hp == hp


@pytest.mark.parametrize(
    ("typed", "roll"), [("d8", (1, 8, 0)), ("2D6 + 1", (2, 6, 1)), ("1d6-1", (1, 6, -1)), ("3", (0, 0, 3))]
)
def test_damage_can_be_rolled(typed, roll):
    assert read_enemy(f"Ox: 9 HP, Gore, {typed} damage").attacks[0].roll == roll


@pytest.mark.parametrize(
    ("rest", "note"),
    [
        ("Bone -1d, Bone -1d", "added up"),
        ("Grit -5d", "off the track"),
        ("Grit -1d at night", "every test"),
        ("Gore, 1d7 damage", "not on the die track"),
        ("1d6 damage", "no name"),
        ("Gore 1d6\nMule 5 HP", "another enemy"),
        ("Strength -1d", "not taken for a modifier"),
        ("Gore 1d6. If it falls on you, it does 2d6 damage.", "not taken for an attack"),
    ],
)
def test_what_is_odd_gets_a_note(rest, note):
    assert note in " ".join(read_enemy(f"Ox: 9 HP, {rest}").notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "name"),
        ("4 HP, Bite, 1d4 damage", "name"),
        ("Ox: Gore, 1d6 damage, heals 2 HP", "no HP"),
        ("Ox: 0 HP", "whole number"),
        ("Ox: -3 HP", "whole number"),
        ("Ox: 4-6 HP", "whole number"),
        ("Ox: HP 4–6", "whole number"),
        ("Ox: 2.5 HP", "whole number"),
        ("Ox: 4 HP\nMule: 5 HP", "two enemies"),
        ("Ox: 4 HP, Gore, 999999d6 damage", "Keep it"),
        ("Ox: 4 HP, Gore, 1d0 damage", "Keep it"),
        ("Ox: 4 HP. " + "Big. " * 2000, "10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_block_is_refused_with_its_cause(text, cause):
    with pytest.raises(AdjudicatorError, match=cause):
        read_enemy(text)


PIECES = sorted({piece for block in BLOCKS for piece in re.findall(r"\w+ ?|\W", block["text"])})


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30))
def test_any_text_gives_an_enemy_or_our_own_error(pieces):
    try:
        enemy = read_enemy("Ox: 4 HP " + "".join(pieces))
    except AdjudicatorError as error:
        assert str(error)
    else:
        assert Enemy.model_validate_json(enemy.model_dump_json()) == enemy


def test_a_modifier_takes_no_letters_from_the_next_word():
    assert read_enemy("Ox: 9 HP, Bone -1d stepladder 1d4").attacks[0].name == "stepladder"
