"""Game time, in seconds since the midnight that began day 1."""

from adjudicator.rules.tracks import DAY_SECONDS, DURATIONS, Duration, counted, duration_seconds

HOUR = 3600
DAWN = 6 * HOUR
NOON = 12 * HOUR
FIRST_MORNING = 8 * HOUR
BREATHER_SECONDS = HOUR // 2
SHORTEST_NIGHT = 8 * HOUR


def next_time(now: int, time_of_day: int) -> int:
    """The first moment from now on at which the clock shows that time."""
    return now + (time_of_day - now) % DAY_SECONDS


def spell_end(now: int, duration: Duration, round_seconds: int) -> int:
    if duration == "until next noon":
        return max(next_time(now + 1, NOON), now + HOUR)
    return now + duration_seconds(round_seconds)[DURATIONS.index(duration)]


def waking_time(now: int) -> int:
    return max(next_time(now, DAWN), now + SHORTEST_NIGHT)


def clock_face(now: int) -> str:
    day, seconds = divmod(now, DAY_SECONDS)
    return f"day {day + 1}, {seconds // HOUR:02}:{seconds % HOUR // 60:02}"


def length_in_words(seconds: int, round_seconds: int) -> str:
    """Whole rounds under a minute, and otherwise the two largest units."""
    if seconds < 60 and seconds % round_seconds == 0:
        return counted(seconds // round_seconds, "round")
    parts = []
    for unit, length in (("day", DAY_SECONDS), ("hour", HOUR), ("minute", 60), ("second", 1)):
        number, seconds = divmod(seconds, length)
        parts.append(counted(number, unit) if number else "")
    largest = next(place for place, part in enumerate(parts) if part)
    return " ".join(parts[largest : largest + 2]).strip()
