"""Finds a name that no capitals mark: "frost ward went 5 6 1", "bump dust ward to a d6"."""

from itertools import groupby

from adjudicator.language.bearing.network import Bearings
from adjudicator.language.grammar import tags_of
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage

# In log odds: how sure it must be of each word that it takes into the name, and of each that it leaves out.
_NAMED, _UNNAMED = 2.5, -2.0
# Whoever uses capitals would likely have given the name some.
_NAMED_AMID_CAPITALS = 5.0
_NEVER_NAMED = ("AGAINST", "perma", "perm", "permanent")


def other_name(passage: Passage, name: Name | None, bearings: Bearings) -> str:
    """Its words, if the network is sure of just one name. Capitals and quotes are never overruled."""
    tokens, odds = passage.tokens, bearings.named
    runs = [
        [*run] for is_named, run in groupby(tokens[1:-1], lambda token: odds[token.first] > 0) if is_named
    ]
    if len(runs) != 1 or (name and name.titled and (passage.quotes or tokens[name.end - 1].has("CAP"))):
        return ""
    run, least = runs[0], _NAMED if passage.text.islower() else _NAMED_AMID_CAPITALS
    is_whole = len(run) > 1 and run[-1].has("WORD") and not run[-1].word.endswith("'s")
    if (
        not is_whole
        or not tags_of(run).isdisjoint(_NEVER_NAMED)
        or any(odds[token.first] < least for token in run)
    ):
        return ""
    is_sure = all(odds[place] >= _NAMED or odds[place] <= _UNNAMED for place in (name.tokens if name else ()))
    return " ".join(token.word for token in run) if is_sure else ""
