"""A text as tagged tokens, each with its place in the text as typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from adjudicator.language.grammar import Phrase
from adjudicator.language.phrasebook import tagging
from adjudicator.ruling import Note, Role, Span


@dataclass(slots=True)
class Token(Phrase):
    """A phrase of one word or mark, which stands at `text[start:stop]`."""

    word: str
    """In lower case, with any typo mended."""
    start: int
    stop: int


@dataclass(slots=True)
class Passage:
    """Markup and emoji are left out of the tokens, and one empty token stands at each end."""

    text: str
    tokens: list[Token] = field(default_factory=list)
    listed: dict[int, tuple[int, str]] = field(default_factory=dict)
    """The longest listed phrase of several words that starts at a token, with its end."""
    quotes: list[range] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def span(self, first: int, end: int, role: Role) -> Span:
        start, stop = self.tokens[first].start, self.tokens[end - 1].stop
        return Span(start=start, end=stop, text=self.text[start:stop], role=role)

    def words(self, first: int, end: int) -> list[str]:
        return [token.word for token in self.tokens[first:end]]

    def phrases(self, titles: Mapping[int, Phrase]) -> list[Phrase]:
        """The tokens as the grammar first sees them: titles and listed phrases whole, the rest one by one."""
        found: list[Phrase] = []
        place = 0
        for first in sorted({*titles, *self.listed}):
            whole = titles.get(first)
            if whole is None:
                end, listed = self.listed[first]
                whole = Phrase(*tagging(listed), first, end)
            if first >= place and titles.keys().isdisjoint(range(first + 1, whole.end)):
                found += self.tokens[place:first]
                found.append(whole)
                place = whole.end
        found += self.tokens[place:]
        return found
