"""Reads what a ward is against."""

from collections.abc import Sequence

from adjudicator.language.grammar import Phrase, grammar
from adjudicator.language.passage import Passage
from adjudicator.language.phrasebook import tagging
from adjudicator.request import Request, Said

_NOT_IN_THREAT = ("VERB", "LASTING", "SPEND", "ROLLED", "SAYS", "CHECKING", "STOPS", "KEEPS")
_LONGEST_THREAT = 3
_VAGUE = frozenset({"harm", "damage", "thing", "things", "stuff", "danger"})


def _word_by_word(passage: Passage, phrases: Sequence[Phrase]) -> list[Phrase]:
    """Capitalised names taken apart again, so that Protection from Fire names its threat."""
    found = []
    for phrase in phrases:
        if phrase.has("NAMEPART"):
            places = range(phrase.first, phrase.end)
            found += [Phrase(*tagging(passage.tokens[place].word), place, place + 1) for place in places]
        else:
            found.append(phrase)
    return found


def _threat_end(passage: Passage, phrase: Phrase) -> int:
    """A threat is a noun phrase: it stops at a plural or before a verb."""
    tokens, end = passage.tokens, phrase.first + 1
    while end < min(phrase.end, phrase.first + _LONGEST_THREAT):
        is_verb = not tokens[end].tags.isdisjoint(_NOT_IN_THREAT) and "PLURAL" not in tokens[end].tags
        if is_verb or "PLURAL" in tokens[end - 1].tags:
            break
        end += 1
    return end


def _names_threat(passage: Passage, phrase: Phrase, request: Request, name: range) -> bool:
    lead = passage.tokens[phrase.first - 1]
    if phrase.first in name:
        return lead.has("AGAINST", "from", "AND", "DASH")
    # In "stops bullets from hitting me" and "stops knives and other harm", only the first is a threat.
    before = passage.words(max(phrase.first - 2, 0), phrase.first)
    is_elaboration = passage.tokens[phrase.first].word in _VAGUE or ("from" in before and "and" not in before)
    return not (request.against and is_elaboration)


def read_threats(passage: Passage, phrases: Sequence[Phrase], request: Request, name: range) -> set[int]:
    """Fill in the request's threats, and give the tokens that named them."""
    used: set[int] = set()
    for phrase in grammar("threats").apply(_word_by_word(passage, phrases)):
        if phrase.has("ALL_THREATS"):
            end = phrase.end
            span = request.against_everything = passage.span(phrase.first, end, "against")
        elif phrase.has("THREAT") and _names_threat(passage, phrase, request, name):
            end = _threat_end(passage, phrase)
            span = passage.span(phrase.first, end, "against")
            if not request.against:
                between = passage.tokens[name.stop : phrase.first]
                request.tests_threat = (
                    request.asks and bool(between) and not between[0].has("AGAINST", "COMMA")
                )
            is_gunfire = request.tests_threat and passage.tokens[end - 1].has("GUNFIRE")
            request.against.append(
                Said("bullets" if is_gunfire else " ".join(passage.words(phrase.first, end)), span)
            )
        else:
            continue
        used.update(range(phrase.first - 1, end))
        if end - 1 not in name:
            request.spans.append(span)
    return used
