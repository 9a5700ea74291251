import pytest

from adjudicator.language import vocabulary
from adjudicator.language.roles import ROLES


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("mules", "mule"),
        ("ponies", "pony"),
        ("hangman's", "hangman"),
        ("lawmen", "lawman"),
        ("stabbing", "stab"),
        ("scaring", "scare"),
        ("scarred", "scar"),
        ("scorchin", "scorch"),
        ("petrified", "petrify"),
        ("zapper", "zap"),
        ("levitations", "levitation"),
    ],
)
def test_a_word_is_found_through_its_ending(word, base):
    assert vocabulary.look_up(word).base == base


@pytest.mark.parametrize(
    ("word", "parts"),
    [("oakflesh", ("oak", "flesh")), ("fireball", ("fire", "ball")), ("carpet", ("carpet",)), ("xyzzy", ())],
)
def test_compounds_split_but_listed_words_stay_whole(word, parts):
    assert vocabulary.parts_of(word) == parts


@pytest.mark.parametrize("word", ["consent", "tenant", "rotor", "firebal", "sheild", "lightnig"])
def test_syllables_and_typos_are_not_taken_for_known_words(word):
    assert not vocabulary.is_known(word)


@pytest.mark.parametrize(
    ("word", "parts"),
    [("psybeam", ("psy", "beam")), ("unpoison", ("undo", "poison")), ("zorblax", ("zorblax",))],
)
def test_a_coinage_is_cut_around_its_telling_word(word, parts):
    assert vocabulary.guessed_parts(word) == parts


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        (
            vocabulary.is_effect_word,
            "bolt ward summon heal shaping invisibility Fireball",
            "table sheriff dust",
        ),
        (vocabulary.is_magic_word, "lightning whiskey stars spectral", "bolt sheriff xyzzy"),
        (vocabulary.is_creature, "coyotes golem stormcrow", "wagon sheriff"),
        (vocabulary.is_threat, "bullet bullets rain claws poison curses", "iron glass dust"),
    ],
)
def test_questions_about_a_word(question, yes, no):
    assert [word for word in yes.split() if not question(word)] == []
    assert [word for word in no.split() if question(word)] == []


def test_sizes_are_rounded_up():
    sizes = [vocabulary.size_of(word) for word in ("cat", "bison", "stagecoach", "barns", "mountain", "luck")]
    assert sizes == ["person", "horse", "wagon", "building", "mesa", None]


def test_only_countable_threats_become_plural():
    assert [vocabulary.as_threat(word) for word in ("bullet", "rain", "claws")] == [
        "bullets",
        "rain",
        "claws",
    ]


def test_known_words_are_single_words():
    assert "ember" in vocabulary.known_words()
    assert all(word.replace("'", "").isalpha() for word in vocabulary.known_words())


def test_every_teachable_name_is_a_role():
    assert set(vocabulary.TEACHABLE.values()) <= set(ROLES)
