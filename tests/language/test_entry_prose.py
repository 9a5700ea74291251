import pytest

from adjudicator import adjudicate
from adjudicator.language.meaning.stat_lines import without_stat_lines
from adjudicator.language.tokens import words


@pytest.mark.parametrize(
    "prose",
    [
        "Whenever you roll for a lie, you may take the better result.",
        "Your cards turn lucky, and you win on a roll of 5 or 6 at any table.",
        "A mule of yours gains +2 to its hauling and walks faster.",
        "You are nimble, with advantage on all Dexterity checks.",
        "You can hear through a wall, as long as you keep an ear to it.",
        "A bell tolls in the distance. All other creatures hear it as birdsong.",
    ],
)
def test_rules_prose_spends_no_pushes_and_raises_no_question(prose):
    ruling = adjudicate(f"Odd Knack: {prose}")
    assert (ruling.verdict, ruling.pushes.cost, ruling.pushes.rolls) == ("legal", 0, None)


@pytest.mark.parametrize("dice", ["Rolls: 5, 6, 2", "I rolled 5, 6, 2", "5, 6, 2"])
def test_the_casters_dice_still_count_after_prose(dice):
    assert adjudicate(f"Cinderspit: Hot coals burn one enemy. {dice}").pushes.cost == 2


def test_a_crowd_in_prose_is_still_asked_about():
    assert "How many targets" in adjudicate("Lull: Puts a drowse on all creatures in the room.").answer


@pytest.mark.parametrize("gap", [" ", "\n", ". "])
def test_another_games_stat_lines_are_no_part_of_the_effect(gap):
    lines = [
        "3rd-level evocation (ritual)",
        "Casting Time: 1 reaction, which you take when fire burns you",
        "Range: Self (10-foot radius)",
        "Components: V, S, M (a live coal and a dagger)",
        "Duration: Concentration, up to 10 minutes",
        "You grow wings.",
    ]
    assert without_stat_lines(words(gap.join(lines))) == words("You grow wings.")


def test_dice_after_a_stat_line_are_kept():
    assert without_stat_lines(words("Range: 30 feet 2d6 fire damage")) == words("2d6 fire damage")


def test_with_the_casters_dice_every_amount_stands():
    spell = adjudicate("Lull: I rolled 7, 5, 1, and both successes go to duration").spell
    assert (spell.die, spell.duration) == (4, "10 minutes")


@pytest.mark.parametrize(
    "prose",
    [
        "A leech of smoke settles on the foe and feeds.",
        "A whip of sand cracks out. On a miss, the target is only dusty.",
        "You keep your footing on mud, scree and wet planks.",
        "A tombstone answers four questions about its owner.",
        "His boots shrink two sizes and pinch.",
        "Fists and clubs do 3 less damage to the wearer.",
        "A silver dart that deals double damage to werewolves.",
        "The victim ages thirty years on the spot.",
        "You hear whatever was said here in the last hour.",
        "A bottle bursts in a 15' radius of stinging fumes.",
        "Wakes a man who has been dead for less than an hour.",
    ],
)
def test_an_entrys_own_numbers_and_lists_cost_nothing(prose):
    ruling = adjudicate(f"Odd Knack: {prose}")
    assert (ruling.verdict, ruling.pushes.cost) == ("legal", 0)


@pytest.mark.parametrize(
    ("prose", "targets", "duration"),
    [
        ("Lays a hush on me and my mule.", 2, "1 round"),
        ("Rusts three guns for an hour.", 3, "1 hour"),
        ("Lets you question the dead for ten minutes.", 1, "10 minutes"),
    ],
)
def test_an_entrys_targets_and_duration_still_count(prose, targets, duration):
    spell = adjudicate(f"Odd Knack: {prose}").spell
    assert (spell.targets, spell.duration) == (targets, duration)


def test_a_foot_mark_is_a_measure():
    spell = adjudicate("Ice Lance at the guard 20' off, 10' radius, push once").spell
    assert (spell.die, spell.targets, spell.size) == (6, 1, "person")
