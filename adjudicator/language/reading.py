"""One reading of a text, from its tokens to a Request."""

from collections.abc import Mapping, Sequence

from adjudicator.language import second_look
from adjudicator.language.amounts import PUSH_TALK, AmountReader
from adjudicator.language.asking import read_asking
from adjudicator.language.bare_names import is_remark, whole_name
from adjudicator.language.bearing import Review, review
from adjudicator.language.describing import (
    description_after,
    is_idle,
    is_of_target,
    prose_after,
    stated_harm,
    stated_healing,
    told_words,
    trimmed,
)
from adjudicator.language.entry_prose import without_idle_amounts
from adjudicator.language.first_reading import amounts_in, is_all, likeliest_name
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.leftovers import Leftovers
from adjudicator.language.lookups import topics_asked
from adjudicator.language.meaning import classify, describes_magic
from adjudicator.language.naming import Name, display
from adjudicator.language.passage import Passage
from adjudicator.language.spell_forms import form_of
from adjudicator.language.spellhood import is_bare_name
from adjudicator.language.threats import read_threats
from adjudicator.request import Meaning, Request, Said
from adjudicator.rules.house import HouseRules

_NO_PHRASES = Phrases(())


def may_be_ward(request: Request, house: HouseRules) -> bool:
    """A follow-up has no category of its own, and may be about a ward."""
    precedent = house.precedent_for(request.name.value) if request.name else None
    said = request.category.value if request.category else request.meaning and request.meaning.category
    return ((precedent and precedent.category) or said) in ("ward", None)


class Reading:
    def __init__(self, passage: Passage, house: HouseRules) -> None:
        self._passage = passage
        self._house = house
        self.request = Request(passage.text, notes=passage.notes)
        self._phrases: Sequence[Phrase] = ()
        self._name = range(0)
        self._description = range(0)
        self.review: Review | None = None

    def read(self, titles: Mapping[int, Phrase]) -> None:
        passage, request = self._passage, self.request
        title = titles.get(1)
        if title and is_all(passage, title):
            # The commonest text has nothing but a name, and no need of the grammar.
            is_name = is_bare_name(passage.tokens[1:-1], titled=True)
            if is_name and not is_remark(passage, _NO_PHRASES, self._house):
                self._read_name_alone(title)
            return
        self._phrases = phrases = amounts_in(passage, titles)
        if title and title.has("HEADING"):
            self._phrases = phrases = without_idle_amounts(passage, phrases, title.end + 1)
            self._read_entry(title)
            if not PUSH_TALK.isdisjoint(phrases.tags):
                phrases = review(passage, phrases, Name(title.first, title.end, 0, True, True, True)).phrases
        else:
            name = likeliest_name(passage, phrases, titles)
            read_asking(request, passage, phrases, name)
            request.topics = topics_asked(request, passage, phrases, name)
            self.review = review(passage, phrases, name)
            if request.topics:
                return
            form = form_of(passage, phrases, name, request.asks, self._house)
            if form == "none" and (whole := whole_name(passage, phrases)):
                self._read_name_alone(whole)
                return
            form = second_look.reconsidered(passage, phrases, name, form, self._house, self.review.spell)
            if name and form == "named":
                self._read_named(name)
            elif form == "told":
                request.meaning = self._classify(trimmed(phrases[1:-1]))
            phrases = self.review.phrases
        AmountReader(passage, request).read([phrase for phrase in phrases if self._is_amount(phrase)])
        used = self._read_threats(self._phrases).union(self._name, self._description)
        Leftovers(passage, phrases, request, used).account_for()

    def _read_name_alone(self, title: Phrase) -> None:
        tokens = self._passage.tokens
        self._take_name(title.first, title.end)
        self.request.meaning = self._classify(())
        self._read_threats([tokens[0], title, tokens[-1]])

    def _read_entry(self, title: Phrase) -> None:
        """A name, a colon and its author's prose, whatever claims or questions stand in that."""
        self._take_name(title.first, title.end)
        after = [phrase for phrase in self._phrases if phrase.end >= title.end]
        if prose := prose_after(after):
            self.request.meaning = self._classify(prose, self._passage.words(prose[0].first, -1))
        else:
            self.request.meaning = self._classify(description_after(after))
        self._hear_amount(after)

    def _hear_amount(self, after: Sequence[Phrase]) -> None:
        """Where all that is said is "deals 1d6 damage" or "heal 3 HP", the amount is the description too."""
        meaning = self.request.meaning
        if not meaning or self._description:
            return
        stated = [] if meaning.category == "healing" else stated_healing(self._passage, after)
        if not stated and meaning.category != "damage" and (harm := stated_harm(self._passage, after)):
            # Players call any die "damage", and a summoned beast may deal it.
            is_meant = not meaning.sure or (meaning.category == "control" and harm[0].has("DEALS"))
            stated = harm if is_meant else []
        if stated:
            told = [word for word in told_words(self._passage, stated) if word.isalpha()]
            self.request.meaning = self._classify(stated, told)

    def _take_name(self, first: int, end: int) -> None:
        self._name = range(first, end)
        span = self._passage.span(first, end, "name")
        self.request.name = Said(display(self._passage, first, end), span)
        self.request.spans.append(span)

    def _classify(self, description: Sequence[Phrase], told: Sequence[str] = ()) -> Meaning:
        passage = self._passage
        name = [word for word in passage.words(self._name.start, self._name.stop) if word != "-"]
        if description:
            self._description = range(description[0].first, description[-1].end)
            span = passage.span(description[0].first, description[-1].end, "description")
            self.request.description = " ".join(span.text.split())
            self.request.spans.append(span)
            told = told or told_words(passage, description)
        return classify(name, told, self._house.words)

    def _read_named(self, name: Name) -> None:
        self._take_name(name.first, name.end)
        after = [phrase for phrase in self._phrases if phrase.end >= name.end]
        description = description_after(after)
        if not self._passage.tokens[name.end].has("COLON") and is_idle(self._passage, description):
            description = []
        if description and is_of_target(self._passage, description) and self._classify(()).sure:
            description = []
        if description and (description[0].has("STOPS", "VERB", "KEEPS") or after[1].has("AGAINST")):
            # What a ward stops is its threat, and no reason to doubt that it is a ward.
            self.request.meaning = self._classify(())
            if self.request.meaning.sure and self.request.meaning.category == "ward":
                return
        self.request.meaning = meaning = self._classify(description)
        invented = "EFFECT" not in tags_of(self._passage.tokens[name.first : name.end])
        if not description and (invented or not meaning.sure) and (hints := self._hints(name, after[1:-1])):
            self.request.meaning = self._classify(hints)
        self._hear_amount(after)

    def _hints(self, name: Name, after: Sequence[Phrase]) -> list[Phrase]:
        """With a doubtful name, any other words that tell of an effect are worth hearing."""
        if any(phrase.has("EFFECT", "AGAINST", "STOPS", "KEEPS") for phrase in after):
            return trimmed(after)
        before = trimmed([phrase for phrase in self._phrases if phrase.end <= name.first])
        return before if before and describes_magic(told_words(self._passage, before)) else []

    def _is_amount(self, phrase: Phrase) -> bool:
        if "DONE" not in phrase.tags or phrase.first <= self._name.stop - 1 < phrase.end:
            return False
        # In a description, "until it wakes" is the story and not a duration to price.
        return not (phrase.first in self._description and phrase.has("WEAK", "NO_TIME", "SOMEONE"))

    def _read_threats(self, phrases: Sequence[Phrase]) -> set[int]:
        if not may_be_ward(self.request, self._house):
            return set()
        return read_threats(self._passage, phrases, self.request, self._name)
