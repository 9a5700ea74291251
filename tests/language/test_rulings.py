import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.errors import AdjudicatorError
from adjudicator.language.rulings import (
    Setting,
    SpellRuling,
    Withdrawal,
    WordRuling,
    likeness_to_ruling,
    read_rulings,
)
from adjudicator.language.rulings.phrases import phrases
from adjudicator.language.vocabulary import TEACHABLE


def spell(name, **fields):
    return SpellRuling(name, fields)


WORDINGS = [
    (
        spell("Sand Veil", category="ward", against="sight"),
        [
            "Sand Veil is a ward against sight",
            "sand veil is a ward against sight.",
            "“Sand Veil” counts as a ward vs sight",
            "Sand Veil wards against sight",
            "Sand Veil protects from sight",
            "treat Sand Veil as a ward against sight from now on",
            "At my table, the spell Sand Veil is a ward that blocks sight",
            "I rule that Sand Veil is a ward spell against sight!",
            "Sand Veil is a ward (against sight)",
            "Sand Veil is a ward, and it stops sight",
            "Sand Veil only stops sight, not bullets",
            "Sand Veil = ward against sight",
            "Sand Veil: ward against sight",
            "I'm ruling that Sand Veil is a ward against sight",
            "Alright folks, Sand Veil is a ward, it keeps out sight",
            "Sand Veil gives protection from sight",
            "Sand Veil can only block sight",
        ],
    ),
    (
        spell("Remove Doubt", category="healing"),
        [
            "Remove Doubt is healing",
            "Remove Doubt is a healing spell, not control",
            "Remove Doubt isn't control, it's healing",
            "Remove Doubt heals",
            "make Remove Doubt a healing spell",
            "change Remove Doubt to healing",
            "Remove Doubt should be healing magic",
            "after some thought, put Remove Doubt under healing",
            "move Remove Doubt from control to healing",
            "Remove Doubt doesn't hurt, it heals",
            "Remove Doubt -> healing",
        ],
    ),
    (spell("Dust Devil", category="summon"), ["Dust Devil is a summon", "dust devil is a creature"]),
    (spell("Saint's Vest", category="ward"), ["Saint's Vest is a ward", "Saint's Vest's a ward"]),
    (spell("Veil", category="ward"), ["Veil is a ward", "veil is a ward spell"]),
    (
        spell("Heat Haze", category="control", control_kind="illusion"),
        ["Heat Haze is an illusion", "Heat Haze is control (illusion)", "Heat Haze is an illusion spell"],
    ),
    (
        spell("Doom Bolt", banned=True),
        [
            "Doom Bolt is banned",
            "Doom Bolt's banned",
            "Doom Bolt banned",
            "ban Doom Bolt",
            "Ban doom bolt please",
            "I'm banning Doom Bolt",
            "Doom Bolt is not allowed at this table",
            "Doom Bolt isn't allowed",
            "Doom Bolt is no longer legal",
            "nobody can cast Doom Bolt",
            "no more Doom Bolt",
            "ban the Doom Bolt spell",
            "Consider Doom Bolt banned",
            "Doom Bolt goes on the ban list. Sorry Hank.",
            "Doom Bolt is a no-go",
            "Doom Bolt is off the table",
            "stop casting Doom Bolt",
            "you guys can't cast doom bolt any more",
        ],
    ),
    (
        spell("Doom Bolt", banned=True, reason="it ends every fight"),
        ["ban Doom Bolt because it ends every fight", "Doom Bolt is banned (it ends every fight)"],
    ),
    (spell("Smoke and Mirrors", banned=True), ["ban Smoke and Mirrors", "Smoke and Mirrors is banned"]),
    (spell("All Guns Blazing", banned=True), ["ban All Guns Blazing"]),
    (
        spell("Doom Bolt", banned=False),
        [
            "unban Doom Bolt",
            "Doom Bolt is allowed again",
            "Doom Bolt is not banned",
            "Doom Bolt isn't banned anymore",
            "don't ban Doom Bolt",
            "lift the ban on Doom Bolt",
            "remove the ban from Doom Bolt",
            "I changed my mind, Doom Bolt is fine",
            "fine, you can cast Doom Bolt again",
        ],
    ),
    (
        WordRuling("tumbleweed", "creature"),
        [
            "tumbleweed is a creature",
            "A Tumbleweed is an animal",
            "tumbleweeds are creatures",
            "count tumbleweed as a creature",
            "tumbleweed is one of our animals",
            "I'm adding tumbleweed to the creatures",
        ],
    ),
    (
        WordRuling("veil", "ward"),
        [
            "veil is a ward",
            "Veil is a ward word",
            'the word "Veil" means ward',
            "any spell with Veil in its name is a ward",
        ],
    ),
    (
        Setting("max_pushes", 6),
        [
            "cap pushes at 6",
            "limit pushes to six",
            "max 6 pushes per spell",
            "no more than 6 pushes",
            "nobody can push more than six times",
            "the push cap is 6",
            "Pushes are capped at 6.",
            "max_pushes = 6",
            "let's limit everyone to six pushes a cast",
            "hard limit of 6 pushes, no exceptions",
        ],
    ),
    (Setting("max_pushes", 2), ["you can only push twice"]),
    (Setting("max_pushes", None), ["push as often as you like", "let's get rid of the push limit"]),
    (Setting("round_seconds", 10), ["rounds are 10 seconds, not 6"]),
    (Setting("party_size", 3), ["Hank left, so the party is down to 3"]),
    (Setting("assumed_order", ["duration", "targets", "die"]), ["unused pushes go to damage last"]),
    (
        Setting("assumed_order", ["size", "die", "duration", "targets"]),
        ["spare pushes go to the die after size"],
    ),
    (Setting("max_pushes", None), ["no cap on pushes", "pushes are unlimited"]),
    (Setting("round_seconds", 10), ["a round is 10 seconds", "rounds last ten seconds", "1 round = 10s"]),
    (Setting("party_size", 5), ["there are five of us", "the party is 5 wizards", "party size 5"]),
    (Setting("gunpowder", "d10"), ["default Gunpowder is d10", "assume D10 gunpowder"]),
    (
        Setting("assumed_order", ["duration", "die", "targets"]),
        ["assumed pushes go to duration first", "spend spare pushes on duration, then damage, then targets"],
    ),
    (Setting("assumed_order", ["size"]), ["assumed pushes go only to size"]),
    (Setting("assumed_order", []), ["don't assume pushes"]),
    (spell("Lead Coat", category="ward", against="bullets"), ["Lead Coat is a bullet ward"]),
    (
        spell("Doom Bolt", banned=True, reason="too strong"),
        ["Doom Bolt is too strong, so ban it", "Doom Bolt is banned: too strong"],
    ),
    (Withdrawal("Sand Veil"), ["withdraw Sand Veil", "forget the ruling on Sand Veil"]),
]


@pytest.mark.parametrize(("text", "change"), [(text, change) for change, texts in WORDINGS for text in texts])
def test_wordings(text, change):
    assert read_rulings(text) == [change]


@pytest.mark.parametrize(
    "text",
    [
        "ban Doom Bolt and Death Ray",
        "Doom Bolt and Death Ray are banned",
        "Doom Bolt is banned. Death Ray is banned too.",
        "Doom Bolt is banned and Death Ray is banned",
        "ban Doom Bolt; Death Ray is banned",
    ],
)
def test_several_at_once(text):
    assert read_rulings(text) == [spell("Doom Bolt", banned=True), spell("Death Ray", banned=True)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Sand Veil",
        "Sand Veil is not a ward",
        "is Doom Bolt banned?",
        "is Doom Bolt banned",
        "Doom Bolt is banned unless it is noon",
        "ban Doom Bolt for Hank",
        "ban Doom Bolt until Friday",
        "ban Doom Bolt sometimes",
        "Dust Ward also stops claws",
        "ban all healing spells",
        "healing is banned",
        "Sand Veil is a ward against sight and costs 2 pushes",
        "Sand Veil is a sandwich",
        "swamp gas is an element",
        "don't cap pushes at 6",
        "cap Doom Bolt at 3 pushes",
        "cap pushes at 6 or 7",
        "healing takes 3 rounds",
        "Doom Bolt is banned, except for Hank",
        "Doom Bolt is banned this session",
        "Doom Bolt can't be used on creatures",
        "Doom Bolt does double damage",
        "Doom Bolt is damage and healing",
        "Hank can't cast Doom Bolt",
        "maybe ban Doom Bolt",
        "wards last 10 seconds",
        "we need 3 more players",
        "ban " + "x" * 600,
    ],
)
def test_what_cannot_be_kept_whole_is_refused(text):
    with pytest.raises(AdjudicatorError):
        read_rulings(text)


@pytest.mark.parametrize(
    ("text", "likeness"),
    [
        ("ban Doom Bolt", "only a ruling"),
        ("Doom Bolt is banned", "only a ruling"),
        ("unban Doom Bolt", "only a ruling"),
        ("cap pushes at 6", "only a ruling"),
        ("tumbleweed is a creature", "only a ruling"),
        ("from now on Sand Veil is a ward", "only a ruling"),
        ("Sand Veil is a ward against sight", "maybe a ruling"),
        ("Ban Undead", "maybe a ruling"),
        ("outlaw blast", "maybe a ruling"),
        ("my gunpowder is d10", "maybe a ruling"),
        ("only push twice", None),
        ("Remove Curse", None),
        ("Doom Bolt is gone", None),
        ("it is a creature", None),
        ("ban undead, push twice", None),
        ("is Doom Bolt banned?", None),
        ("Lightning Horse, push twice", None),
    ],
)
def test_rulings_among_casts(text, likeness):
    assert likeness_to_ruling(text) == likeness


def test_every_teachable_role_has_a_wording():
    assert set(phrases()["roles"]) == set(TEACHABLE)


PIECES = "ban is are a ward against the word spell , ; ( ) because and Veil pushes cap 6 ² İ ' not creature"


@given(st.text() | st.lists(st.sampled_from(PIECES.split())).map(" ".join))
def test_any_text_is_read_or_refused(text):
    try:
        changes = read_rulings(text)
    except AdjudicatorError:
        return
    assert changes
