"""Names in a list that are probably one spell written twice, found in linear time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from adjudicator.language.spelling import correction, is_english
from adjudicator.rules.house import name_key

_FILLERS = frozenset({"of", "the", "a", "an"})
_SHORTEST_SLIP = 4
_SHORTEST_INVENTED = 7
"""Short invented words differ by one letter on purpose."""
_LONGEST_WORD = 24
_MOST_WORDS = 8
_MOST_NEIGHBOURS = 8


class Twin(NamedTuple):
    """The place in the list of the earlier name."""

    place: int
    exact: bool


def find_twins(names: Sequence[str]) -> dict[int, Twin]:
    """For each name that repeats an earlier one or nearly does, by its place, that earlier one."""
    twins: dict[int, Twin] = {}
    firsts: dict[str, int] = {}
    alike: dict[str, int] = {}
    for place, name in enumerate(names):
        key = name_key(name) or name
        if (first := firsts.setdefault(key, place)) != place:
            twins[place] = Twin(first, exact=True)
        elif (first := min(alike.setdefault(form, place) for form in _forms(key))) != place:
            twins[place] = Twin(first, exact=False)
    for first, second in _slips(firsts):
        twins.setdefault(second, Twin(first, exact=False))
    return twins


def _forms(key: str) -> tuple[str, str]:
    """The name without its spaces, and with its words in a fixed order. Neither has plurals."""
    words = [_singular(word) for word in key.split()]
    if len(words) == 3 and words[1] == "of":
        words.reverse()
    words = [word for word in words[:-1] if word not in _FILLERS] + words[-1:]
    # "Stone to Flesh" is not "Flesh to Stone", and "Bolt 1 2" is not "Bolt 12".
    joined = "".join(f"{word} " if word.isdigit() else word for word in words)
    return joined, " ".join(sorted(words) if len(words) == 2 else words)


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] != "s" else word


def _slips(places: dict[str, int]) -> Iterator[tuple[int, int]]:
    """Pairs of names that differ in one word, by one letter, where that is not two real words."""
    neighbours = _neighbours({word for key in places for word in key.split()})
    for key, place in places.items():
        words = key.split()
        for index, word in enumerate(words[:_MOST_WORDS]):
            for other in neighbours.get(word, ()):
                first = places.get(" ".join([*words[:index], other, *words[index + 1 :]]), place)
                if first < place and _is_slip(word, other, "".join(words[index + 1 : index + 2])):
                    yield first, place


def _neighbours(words: Iterable[str]) -> dict[str, list[str]]:
    """Words one edit apart share a form with one letter left out, so no word meets every other."""
    sharing: defaultdict[str, list[str]] = defaultdict(list)
    neighbours: defaultdict[str, list[str]] = defaultdict(list)
    for word in sorted(words):
        if not (word.isalpha() and _SHORTEST_SLIP - 1 <= len(word) <= _LONGEST_WORD):
            continue
        met: dict[str, None] = {}
        for form in dict.fromkeys([word, *(word[:cut] + word[cut + 1 :] for cut in range(len(word)))]):
            met.update(dict.fromkeys(sharing[form][-_MOST_NEIGHBOURS:]))
            sharing[form].append(word)
        for other in met:
            if OSA.distance(word, other, score_cutoff=1) == 1:
                neighbours[word].append(other)
                neighbours[other].append(word)
    return neighbours


def _is_slip(one: str, other: str, following: str) -> bool:
    real = is_english(one) + is_english(other)
    if real == 2:
        # "Lightening" is a word, and a known slip.
        return (other,) == correction(one, following=following) or (one,) == correction(
            other, following=following
        )
    return max(len(one), len(other)) >= (_SHORTEST_SLIP if real else _SHORTEST_INVENTED)
