import pytest

from adjudicator.rules.clock import HOUR, clock_face, length_in_words, spell_end, waking_time


@pytest.mark.parametrize(("now", "ends"), [(8, "day 1, 12:00"), (11.5, "day 1, 12:30"), (12, "day 2, 12:00")])
def test_until_next_noon_lasts_at_least_an_hour(now, ends):
    assert clock_face(spell_end(int(now * HOUR), "until next noon", 6)) == ends


@pytest.mark.parametrize(("now", "wakes"), [(15, "day 2, 06:00"), (23, "day 2, 07:00"), (3, "day 1, 11:00")])
def test_a_night_ends_at_dawn_but_is_never_short(now, wakes):
    assert clock_face(waking_time(now * HOUR)) == wakes


@pytest.mark.parametrize(
    ("seconds", "words"), [(6, "1 round"), (45, "45 seconds"), (90, "1 minute 30 seconds"), (7205, "2 hours")]
)
def test_lengths_of_time_are_short_to_read(seconds, words):
    assert length_in_words(seconds, 6) == words
