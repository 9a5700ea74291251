"""The runs of words that could be a spell's name, among those that no amount has taken."""

from collections.abc import Iterator, Mapping, Sequence

from adjudicator.language.capitals import is_hyphen
from adjudicator.language.grammar import Phrase
from adjudicator.language.name_shapes import has_name_shape, is_order
from adjudicator.language.passage import Token

_LONGEST_NAME = 7
_WAYS = frozenset({"under", "beneath", "across", "behind", "around", "between", "beside", "near", "past"})


class NameRuns:
    def __init__(
        self, tokens: Sequence[Token], phrase_at: Sequence[Phrase], titles: Mapping[int, Phrase]
    ) -> None:
        self._tokens = tokens
        self._phrase_at = phrase_at
        self._titles = titles

    def __iter__(self) -> Iterator[tuple[int, int]]:
        place = 1
        while place < len(self._tokens) - 1:
            end = place + 1
            if title := self._titles.get(place):
                end = title.end
                if title.has("NAMEPART") and self._is_free(place):
                    yield place, end
            elif self._is_word(place) and not self._tokens[place].has("USING", "SAYS"):
                end = self._run_end(place)
                yield place, end
            place = end

    def _is_free(self, place: int) -> bool:
        """What looks like one target may yet be the spell, as in "two pushes on Slumber"."""
        tags = self._phrase_at[place].tags
        return "DONE" not in tags or "SOMEONE" in tags

    def _is_word(self, place: int) -> bool:
        phrase, token = self._phrase_at[place], self._tokens[place]
        if "BREAK" in token.tags or not self._is_free(place) or place in self._titles:
            return False
        if token.word == "push":
            previous = self._tokens[place - 1]
            return self._is_word(place - 1) and (previous.has("MAGIC") or not previous.has("EFFECT"))
        is_cue = phrase.has("CAST", "CORRECTION", "THEN", "COST", "SOCIAL") and "CAP" not in token.tags
        is_vague = token.has("magically", "anything", "something") and "CAP" not in token.tags
        return "WORD" in token.tags and not (is_cue or is_vague)

    def _run_end(self, first: int) -> int:
        end = first + 1
        while end - first < _LONGEST_NAME:
            following = end + self._joiners(first, end)
            if (
                not self._is_word(following)
                or self._ends_name(first, following)
                or self._case_parts(first, end, following)
            ):
                break
            end = following + 1
        return end

    def _case_parts(self, first: int, end: int, following: int) -> bool:
        """A capital in the middle of a sentence sets a one-word name apart from its neighbours."""
        was_capital, is_capital = self._tokens[end - 1].has("CAP"), self._tokens[following].has("CAP")
        opens_sentence = self._tokens[first - 1].has("BREAK")
        is_owner = self._tokens[end - 1].word.endswith("'s")
        return was_capital != is_capital and (is_capital or not (opens_sentence or is_owner))

    def _joiners(self, first: int, place: int) -> int:
        """How many small words here belong inside the name."""
        token, previous = self._tokens[place], self._tokens[place - 1]
        if not self._is_free(place) or "END" in token.tags:
            return 0
        if token.word == "-":
            return is_hyphen(self._tokens, place)
        if token.has("of", "o") or ("INNER" in token.tags and previous.has("TAKES_INNER")):
            return 1 + self._tokens[place + 1].has("the", "a", "an")
        return place == first + 1 and "EFFECT" in previous.tags and token.has("a", "an", "the", "my")

    def _ends_name(self, first: int, place: int) -> bool:
        token, following = self._tokens[place], self._phrase_at[place + 1]
        if is_order(token, self._tokens[place + 1]) and not self._tokens[place - 1].has("PLAIN", "GOOD"):
            return True  # "keep summon bison"
        leads_on = (
            following.has("to") if token.has("down") else token.word in _WAYS and following.has("DET", "us")
        )
        if leads_on and place > first + 1:
            return True
        if token.has("thing", "stuff", "work", "works", "EVERYTHING"):
            return True
        if token.has("VERB", "SAYS", "ROLLED", "USING") or (
            token.has("STOPS") and self._tokens[place - 1].has("ward")
        ):
            # It may be the effect word itself, as in "time stop".
            return not (place == first + 1 and following.has("BREAK", "TOTAL", "ROLLS"))
        complete = place - first > 1 or self._tokens[first].has("EFFECT", "CAP")
        has_object = self._tokens[place + 1].has("DET", "ME", "up") or (
            following.has("TARGETS") and self._tokens[place + 1].has("NUM")
        )
        return (
            complete and has_object and ("PLURAL" in token.tags or has_name_shape(self._tokens[first:place]))
        )
