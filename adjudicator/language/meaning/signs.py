"""What the network is told of a sentence: the signs of each term, and the setting that it stands in."""

from collections.abc import Sequence

from adjudicator.language.meaning.descriptions import CLAUSE_ENDS, DENIALS, SENTENCE_ENDS
from adjudicator.language.meaning.terms import Term

_CONDITIONS = frozenset({"if", "unless", "until", "when", "whenever", "while", "after", "once"})
SCOPES = _STATED, _DENIED, _SUPPOSED = range(3)
_SCOPE_AFTER = (
    dict.fromkeys(CLAUSE_ENDS, _STATED)
    | dict.fromkeys(DENIALS, _DENIED)
    | dict.fromkeys(_CONDITIONS, _SUPPOSED)
)
# A page of rules has said what it does by then.
_MOST_TERMS = 120
# The first sentence is told apart by how far in a term stands; the later ones only by their number.
_OPENING = (0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 5)
PLACES = range(_OPENING[-1] + 4)
_ENDINGS = ("ing", "ed", "s")


def heard(terms: Sequence[Term]) -> Sequence[Term]:
    """The terms that are weighed. A final full stop is not one of them."""
    end = min(len(terms), _MOST_TERMS)
    while end > 1 and terms[end - 1].text in SENTENCE_ENDS:
        end -= 1
    return terms[:end]


def word_of(term: Term) -> str:
    """One spelling for all numbers, one for a lone die, which is often a mere rider, and one for dice."""
    if term.text[-1:].isdigit():
        count, is_die, _ = term.text.partition("d")
        return "NUMBER" if not is_die else "DIE" if count in ("", "1") else "DICE"
    return term.text if term.family in ("grammar", "mark") else term.word


def signs_of(term: Term) -> tuple[str, ...]:
    """Its word, then three signs of its role, then its form."""
    ending = next(filter(term.text.endswith, _ENDINGS), "") if term.text != term.base else ""
    form = "owner" if term.owner else ending
    return word_of(term), f"sense:{term.sense}", f"role:{term.role}", f"family:{term.family}", f"form:{form}"


def settings_of(terms: Sequence[Term]) -> list[int]:
    """For each term, its place in the text times the number of scopes, plus its scope."""
    settings = []
    sentences, scope = 0, _STATED
    for at, term in enumerate(terms):
        place = (
            min(_OPENING[-1] + sentences, PLACES[-1]) if sentences or at >= len(_OPENING) else _OPENING[at]
        )
        settings.append(place * len(SCOPES) + scope)
        if term.text in _SCOPE_AFTER:
            scope = _SCOPE_AFTER[term.text]
            sentences += term.text in SENTENCE_ENDS
        elif scope == _DENIED and term.text == "it":
            scope = _STATED  # "Doesn't hurt it heals": a new clause may come with no comma.
    return settings
