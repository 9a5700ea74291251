"""Which rules answer a question: by its cues, and by its likeness to example questions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from adjudicator.language.topic_cues import Match, Question, features, matches, places_of, read_question
from adjudicator.language.weight_files import weight_rows

MOST_RULES = 4
CHATTER = "-"
"""What the examples give in place of a rule for table talk."""
_WEIGHTS = "topic_weights.txt"
_LIKENESS_WEIGHT = 0.025
_LIKENESS_ALONE = 1.8
"""The score that a rule needs where no cue leads to any, and twice that with no jargon to back it."""
_RUNNER_UP_SHARE = 0.7
_STRANGE_PER_WORD = 2


class Topics(NamedTuple):
    rules: tuple[str, ...] = ()
    pointed: bool = False
    """A cue of several words led to the first rule."""
    spare: frozenset[str] = frozenset()
    """The question's words that neither these rules nor the game at large account for."""


@cache
def _row(feature: str) -> list[tuple[str, int]]:
    cells = weight_rows(_WEIGHTS)[feature].split()
    return list(zip(cells[::2], map(int, cells[1::2]), strict=True))


def _likeness(question: Question) -> defaultdict[str, float]:
    tenths: defaultdict[str, int] = defaultdict(int)
    for feature in sorted(weight_rows(_WEIGHTS).keys() & features(question)):
        for rule, weight in _row(feature):
            tenths[rule] += weight
    return defaultdict(float, {rule: total * _LIKENESS_WEIGHT for rule, total in tenths.items()})


def _trusted(question: Question) -> list[Match]:
    """The cues to go by. With no jargon, that depends on how much else in the question is strange."""
    found = list(matches(question))
    jargon, everyday = places_of(question, "jargon"), places_of(question, "everyday")
    if places_of(question, "chatter"):
        return [match for match in found if jargon and len(match.places) > 1]
    if jargon:
        return found
    telling = set(range(len(question.words))) - places_of(question, "filler")
    unmatched = telling.difference(*(match.places for match in found))
    unknown = telling.difference(*question.found.values())

    def trusted(match: Match) -> bool:
        first, *others = match.places
        if match.section == "unknown" and question.words[min(match.places)] == "how":
            # "How does hunger work?" may be about the game, and "how does this lamp work?" is not.
            return telling == {min(match.places) + len(("how", "does"))}
        if not others and first in everyday:
            return not unmatched
        # Saying that no rule exists takes more certainty than showing one.
        return len(unknown) <= _STRANGE_PER_WORD * len(others) + (match.rules[0] != "silent")

    return list(filter(trusted, found))


def _scores(question: Question, cued: Mapping[str, Match]) -> dict[str, float]:
    """Each rule that may answer, and table talk as if it were one."""
    scores = _likeness(question)
    for rule, match in cued.items():
        scores[rule] += match.score
    if "silent" not in cued:
        # Likeness alone is no ground for saying that no rule exists.
        scores.pop("silent", None)
    jargon = places_of(question, "jargon")
    if not cued:
        # A cue too weak to trust alone still vouches for the examples.
        vouched = {CHATTER, *(match.rules[0] for match in matches(question))}
        least = inf if places_of(question, "chatter") else _LIKENESS_ALONE
        return {
            r: score for r, score in scores.items() if score >= least * (1 if jargon or r in vouched else 2)
        }
    if jargon and len(jargon | places_of(question, "filler")) == len(question.words):
        scores.pop(CHATTER, None)
    return scores


def look_up(words: Sequence[str]) -> Topics:
    question = read_question(words)
    trusted = sorted(_trusted(question), key=lambda match: match.score)
    cued = {match.rules[0]: match for match in trusted if match.section != "unknown"}
    scores = _scores(question, cued)
    ranked = sorted(scores, key=lambda rule: -scores[rule])
    if not ranked and trusted:
        return Topics(trusted[-1].rules, spare=frozenset(question.words))
    if not ranked or ranked[0] == CHATTER:
        return Topics()
    first = ranked[0]
    close = [rule for rule in ranked if scores[rule] >= _RUNNER_UP_SHARE * scores[first]]
    cue = cued.get(first, Match(0, (first,), frozenset(), "broad"))
    # A subject at large is best answered whole, in its own order.
    lead = cue.rules if cue.section == "broad" else cue.rules[:2]
    others = [rule for rule in close if rule not in ("silent", CHATTER)]
    rules = tuple(dict.fromkeys([*lead, *others, *cue.rules]))[:MOST_RULES]
    used = places_of(question, "jargon").union(
        places_of(question, "filler"), *(match.places for match in trusted if match.rules[0] in close)
    )
    spare = frozenset(word for place, word in enumerate(question.words) if place not in used)
    return Topics(rules, len(cue.places) > 1, spare)


def find_topics(words: Sequence[str]) -> tuple[str, ...]:
    """The ids of the rules that answer a question, best first, or none for chatter."""
    return look_up(words).rules
