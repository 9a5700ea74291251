"""Sets aside what the caster took back, or said of another time."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.language.grammar import Phrase

_AMOUNTS = ("TOTAL", "SHARE", "SHARES", "ROLLS", "TARGETS", "DIE_WISH", "HP_WISH", "TIME", "ROUNDS", "SIZE_WISH")
_PAST = frozenset({"PAST"})
_DECLINED = frozenset({"DECLINED", "DONE"})
_SCALED = ("TOTAL", "TARGETS", "HP_WISH", "ROUNDS", "SHARE", "DIE_WISH")


def _set_aside(phrases: list[Phrase], places: range) -> None:
    for place in places:
        phrase = phrases[place]
        phrases[place] = replace(phrase, tags=_DECLINED if phrase.has("DONE") else phrase.tags | _PAST)


def _past_talk(phrases: Sequence[Phrase], at: int) -> range:
    """The clause around "last time": it ends at "but", "now", or the first pause after an amount."""
    if phrases[at - 1].has("like", "as", "from", "than"):
        return range(0)
    first = at
    if phrases[at + 1].has("BREAK", "NOW") and not phrases[at - 1].has("BREAK"):
        while not phrases[first - 1].has("BREAK", "NOW"):
            first -= 1
    has_amount = any(phrase.has(*_AMOUNTS) for phrase in phrases[first:at])
    for end in range(at + 1, len(phrases)):
        if phrases[end].has("NOW", "STOP", "END") or (has_amount and phrases[end].has("BREAK")):
            return range(first, end)
        has_amount |= phrases[end].has(*_AMOUNTS)
    return range(0)


def _idle_talk(phrases: Sequence[Phrase], at: int) -> range:
    """As in "I could push three times, but I won't"."""
    for end in range(at + 1, len(phrases) - 2):
        if phrases[end].has("STOP"):
            break
        if phrases[end].has("but"):
            after = phrases[end + 1 + phrases[end + 1].has("SUBJECT")]
            return range(at, end) if after.has("NEG", "NONE") else range(0)
    return range(0)


def is_change_of_mind(phrases: Sequence[Phrase], place: int) -> bool:
    phrase = phrases[place]
    after_pause = phrases[place - 1].has("BREAK", "DONE")
    return phrase.has("CORRECTION", "STAR") or (phrase.has("no", "nah") and after_pause)


def _amended(earlier: Phrase, later: Phrase) -> Phrase | None:
    """The earlier amount, with the bare number or track that corrects it."""
    tag = next((tag for tag in _SCALED if tag in earlier.tags), "")
    numbers = later.numbers("NUM")
    tracks = later.labels("TRACK") or later.labels("USE_FOR")
    if tag and numbers:
        values = (*numbers, *earlier.labels(tag))
    elif tag == "SHARE" and tracks:
        values = (*earlier.numbers(tag), *(label for label in earlier.labels(tag) if label == "rest"), *tracks)
    elif earlier.has("TIME") and numbers:
        seconds = earlier.numbers("TIME")[0]
        values = (numbers[0] * next(unit for unit in (86400, 3600, 60, 1) if seconds >= unit or unit == 1),)
    else:
        return None
    return Phrase(earlier.tags, dict.fromkeys(earlier.tags, values), later.first, later.end)


def _take_back(phrases: list[Phrase], at: int) -> None:
    """What follows a change of mind replaces the last amount of its own kind."""
    before = [place for place in range(at) if phrases[place].has(*_AMOUNTS)]
    following = (p for p in range(at + 1, len(phrases)) if phrases[p].has("DONE", "NUM", "USE_FOR", "WORD"))
    after = next((place for place in following if not phrases[place].has("CORRECTION", "FILLER")), None)
    if not before or after is None:
        return
    later = phrases[after]
    if not later.has("DONE") and (amended := _amended(phrases[before[-1]], later)):
        later = phrases[after] = amended
    kind = later.tags.intersection(_AMOUNTS)
    same = [place for place in before if not kind.isdisjoint(phrases[place].tags)]
    if later.has("SHARE") and "rest" not in later.labels("SHARE"):
        same = same[-1:]
    for place in same:
        phrases[place] = replace(phrases[place], tags=_DECLINED)


def without_retractions(phrases: Sequence[Phrase]) -> list[Phrase]:
    """The same phrases, with each amount that does not stand retagged as DECLINED."""
    kept = list(phrases)
    for place, phrase in enumerate(phrases):
        if phrase.tags.isdisjoint(("THEN", "MIGHT", "CORRECTION", "STAR", "no", "nah")):
            continue
        if phrase.has("THEN"):
            _set_aside(kept, _past_talk(kept, place))
        elif phrase.has("MIGHT"):
            _set_aside(kept, _idle_talk(kept, place))
        elif is_change_of_mind(kept, place):
            # "Push three times... two, sorry" puts the apology last.
            trailing = kept[place + 1].has("END", "STOP") and kept[place - 1].has("DONE", "NUM")
            _take_back(kept, place - 2 if trailing else place)
    return kept
