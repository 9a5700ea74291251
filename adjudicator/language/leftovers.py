"""Accounts for the words that no rule took, so that none is dropped in silence."""

from collections.abc import Collection
from itertools import groupby, pairwise

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrase, Phrases
from adjudicator.language.passage import Passage
from adjudicator.request import Request, Said
from adjudicator.ruling import Note


class Leftovers:
    def __init__(self, passage: Passage, phrases: Phrases, request: Request, used: Collection[int]) -> None:
        """`used` holds the tokens of the name, the description and any threat."""
        self._passage = passage
        self._phrases = phrases
        self._request = request
        self._used = used

    def account_for(self) -> None:
        tags = self._phrases.tags
        if "PUSH" in tags and PUSH_TALK.isdisjoint(tags) and not (self._request.wishes or self._request.asks):
            self._count_bare_push()
        if "ONES" in tags and self._request.meaning:
            self._ask_about_numbers()
        self._note_unpriced()

    def _is_free(self, phrase: Phrase) -> bool:
        return phrase.first not in self._used and "BREAK" not in phrase.tags and "DONE" not in phrase.tags

    def _count_bare_push(self) -> None:
        """A push with no number is one push, unless it is a door that is pushed."""
        for phrase, following in pairwise(self._phrases):
            ends_there = following.has("BREAK", "it", "DONE") or following.first in self._used
            if (
                phrase.has("PUSH")
                and self._is_free(phrase)
                and ends_there
                and not phrase.has("PAST", "pushes")
            ):
                span = self._passage.span(phrase.first, phrase.end, "pushes")
                message = f"“{span.text}” has no number, so it counts as one push."
                self._request.count = Said(1, span)
                self._request.spans.append(span)
                self._request.notes.append(Note(kind="assumed", message=message, words=span.text))
                return

    def _is_explained(self, previous: Phrase, number: Phrase, following: Phrase) -> bool:
        tokens, count = self._passage.tokens, self._request.count
        is_pronoun = number.has("one") and (
            previous.has("DET", "WORD", "ALL") or following.has("SMALL", "WORD", "NAMEPART", "DONE")
        )
        is_label = previous.has("CAP", "NAMEPART", "BEING", "NUMBERED")
        is_part_of_word = tokens[number.first - 1].stop == tokens[number.first].start
        spent = sum(share.value.steps for share in self._request.shares.values())
        is_the_count = number.numbers("NUM") == [count.value if count else spent]
        is_set_aside = previous.has("NEG", "other") or number.has("PAST")
        return (
            is_pronoun
            or is_label
            or is_part_of_word
            or is_the_count
            or is_set_aside
            or following.has("PLAIN")
        )

    def _ask_about_numbers(self) -> None:
        """A small number that counts nothing known is more likely misread than idle."""
        phrases = self._phrases
        for previous, number, following in zip(phrases, phrases[1:], phrases[2:], strict=False):
            if (
                number.has("ONES")
                and self._is_free(number)
                and not self._is_explained(previous, number, following)
            ):
                typed = self._passage.span(number.first, number.end, "unpriced").text
                self._request.doubts.append(f"What does the “{typed}” count?")

    def _note_unpriced(self) -> None:
        runs = [
            list(filter(says_something, run)) for free, run in groupby(self._phrases, self._is_free) if free
        ]
        if left := [self._passage.span(run[0].first, run[-1].end, "unpriced") for run in runs if run]:
            message = "Not priced: " + ", ".join(f"“{span.text}”" for span in left) + "."
            self._request.spans += left
            self._request.notes.append(Note(kind="unpriced", message=message, words=left[0].text))
