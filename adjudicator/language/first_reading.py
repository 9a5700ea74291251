"""What the grammar alone makes of a text: its phrases and its likeliest name."""

from collections.abc import Mapping
from typing import NamedTuple

from adjudicator.language import second_look
from adjudicator.language.asking import read_asking
from adjudicator.language.capitals import is_capitalised
from adjudicator.language.framed_names import whole_framed
from adjudicator.language.grammar import Phrase, Phrases, grammar
from adjudicator.language.lookups import topics_asked
from adjudicator.language.naming import Name, NameFinder
from adjudicator.language.passage import Passage
from adjudicator.language.pipeline import passage_of
from adjudicator.language.scope import without_retractions
from adjudicator.language.spell_forms import form_of
from adjudicator.language.titles import find_titles
from adjudicator.request import Request
from adjudicator.rules.house import HouseRules

_SHORT_NAME = 3


def amounts_in(passage: Passage, titles: Mapping[int, Phrase]) -> Phrases:
    return without_retractions(Phrases(grammar("amounts").apply(passage.phrases(titles))))


class FirstReading(NamedTuple):
    passage: Passage
    titles: Mapping[int, Phrase]
    phrases: Phrases
    name: Name | None


def first_reading(passage: Passage) -> FirstReading:
    titles = find_titles(passage, (), ())
    phrases = amounts_in(passage, titles)
    return FirstReading(passage, titles, phrases, likeliest_name(passage, phrases, titles))


def doubtful_signs(text: str) -> dict[str, float]:
    """What the second look weighs in a text, for training. It is empty if the grammar settles the text."""
    passage, titles, phrases, name = first_reading(passage_of(text))
    if 1 in titles and (titles[1].has("HEADING") or is_all(passage, titles[1])):
        return {}
    request, house = Request(text), HouseRules()
    read_asking(request, passage, phrases, name)
    form = form_of(passage, phrases, name, request.asks, house)
    is_weighed = second_look.is_in_doubt(passage, phrases, name, form, house)
    is_weighed &= not topics_asked(request, passage, phrases, name)
    return second_look.signs_of(passage, phrases, name, form) if is_weighed else {}


def likeliest_name(passage: Passage, phrases: Phrases, titles: Mapping[int, Phrase]) -> Name | None:
    return whole_framed(NameFinder(passage, phrases, titles).best(), passage, phrases)


def is_all(passage: Passage, title: Phrase) -> bool:
    """Whether the text is only a name. Many words in small letters may yet be a sentence."""
    is_whole = title.end == len(passage.tokens) - 1 and title.has("NAMEPART")
    return is_whole and (title.end - title.first <= _SHORT_NAME or is_capitalised(passage.tokens))
