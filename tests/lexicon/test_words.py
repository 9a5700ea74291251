"""The word files agree with one another and with the code that reads them."""

import re
from collections import Counter
from importlib.resources import files

from adjudicator.language.roles import KINDS, ROLES, TAGS
from adjudicator.language.vocabulary import known_words, look_up, sections
from adjudicator.rules.tracks import SIZES

SECTIONS = list(sections())
WITH_ROLE = [section for section in SECTIONS if section.labels[0] in ROLES]


def repeated(words):
    return [word for word, count in Counter(words).items() if count > 1]


def test_there_are_at_least_six_thousand_words():
    assert len(known_words()) >= 6000


def test_headings_use_known_labels_and_every_role_has_words():
    used = {label for section in SECTIONS if section.words for label in section.labels}
    assert used == {*ROLES, *KINDS, *TAGS, *SIZES}


def test_a_word_has_one_role_and_one_size():
    assert repeated(word for section in WITH_ROLE for word in section.words) == []
    assert (
        repeated(word for section in SECTIONS if section.labels[0] in SIZES for word in section.words) == []
    )


def test_entries_are_words_or_hyphenated_phrases():
    odd = [
        word
        for section in SECTIONS
        for word in section.words
        if not re.fullmatch(r"[a-z]+([-'][a-z]+)*", word)
    ]
    assert odd == []


def test_control_words_name_their_kind():
    controlling = [
        section for section in WITH_ROLE if ROLES[section.labels[0]].family in ("control", "motion")
    ]
    assert controlling
    assert [section.labels for section in controlling if set(KINDS).isdisjoint(section.labels)] == []


def test_tagged_and_sized_words_have_a_role():
    assert [word for section in SECTIONS for word in section.words if not look_up(word)] == []


def test_side_effects_hang_on_known_words_once_each():
    text = (files("adjudicator.lexicon") / "side_effects.txt").read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in text.splitlines() if line and not line.startswith("#")]
    words = [word for row in rows for word in row[0].split()]
    assert {len(row) for row in rows} == {3}
    assert repeated(words) == []
    assert [word for word in words if not look_up(word)] == []
