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


def read_threats(passage: Passage, phrases: Sequence[Phrase], request: Request, name: range) -> set[int]:
    """Fill in the request's threats, and give the tokens that named them."""
    used: set[int] = set()
    for phrase in grammar("threats").apply(_word_by_word(passage, phrases)):
        if phrase.has("ALL_THREATS"):
            request.against_everything = passage.span(phrase.first, phrase.end, "against")
            used.update(range(phrase.first, phrase.end))
            if phrase.end - 1 not in name:
                request.spans.append(request.against_everything)
        elif phrase.has("THREAT"):
            in_name = phrase.first in name
            if in_name and passage.tokens[phrase.first - 1].tags.isdisjoint(
                ("AGAINST", "from", "AND", "DASH")
            ):
                continue
            # In "stops bullets from hitting me", the hitting is no second threat.
            if (
                request.against
                and passage.tokens[phrase.first].word.endswith("ing")
                and passage.tokens[phrase.first - 1].word == "from"
            ):
                continue
            end = _threat_end(passage, phrase)
            threat = " ".join(passage.words(phrase.first, end))
            stems = {said.value.rstrip("s") for said in request.against}
            used.update(range(phrase.first - 1, end))
            if threat.rstrip("s") not in stems and not (stems and threat in _VAGUE):
                request.against.append(Said(threat, passage.span(phrase.first, end, "against")))
                if not in_name:
                    request.spans.append(request.against[-1].span)
    return used
