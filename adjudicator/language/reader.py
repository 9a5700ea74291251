"""Reads free text into a Request."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from adjudicator.language import describing
from adjudicator.language.amounts import AmountReader, is_push_talk
from adjudicator.language.grammar import Phrase, grammar
from adjudicator.language.meaning import classify, describes_magic
from adjudicator.language.naming import Name, NameFinder, display
from adjudicator.language.pipeline import Passage, passage_of
from adjudicator.language.scope import without_retractions
from adjudicator.language.spellhood import is_generic, is_spell
from adjudicator.language.threats import read_threats
from adjudicator.language.titles import find_titles
from adjudicator.language.tokens import words
from adjudicator.language.topics import find_topics
from adjudicator.request import Request, Said
from adjudicator.rules.house import HouseRules
from adjudicator.ruling import Note

_CAST_SIGNS = ("CAST", "DIE_WISH", "HP_WISH", "spell")
_WH_WORDS = ("how", "what", "what's", "whats", "why", "when", "which", "explain")


def read(text: str, house: HouseRules, people: Sequence[str] = ()) -> Request:
    return _Reader(text, house, people).read()


def wants_threats(request: Request, house: HouseRules) -> bool:
    precedent = house.precedent_for(request.name.value) if request.name else None
    said = request.category.value if request.category else request.meaning and request.meaning.category
    return ((precedent and precedent.category) or said) in ("ward", None)


def amounts_in(passage: Passage, titles: Mapping[int, Phrase]) -> list[Phrase]:
    return without_retractions(grammar("amounts").apply(passage.phrases(titles)))


class _Reader:
    def __init__(self, text: str, house: HouseRules, people: Sequence[str]) -> None:
        self._house = house
        self._passage = passage_of(text, keep=[*house.words, *house.spells, *people])
        self._titles = find_titles(self._passage, people, list(house.spells))
        self._phrases = amounts_in(self._passage, self._titles)
        self._request = Request(text, notes=list(self._passage.notes))
        self._name = range(0)
        self._description: Sequence[Phrase] = ()

    def read(self) -> Request:
        request = self._request
        name = NameFinder(self._passage, self._phrases, self._titles).best()
        self._read_asking(name)
        if self._read_lookup(name):
            return request
        if name and is_spell(name, self._passage, self._phrases, request.asks):
            self._read_named(name)
        else:
            self._read_nameless()
        AmountReader(self._passage, request).read([p for p in self._phrases if self._is_amount(p)])
        self._read_bare_push()
        used = set(self._name)
        if wants_threats(request, self._house):
            used |= read_threats(self._passage, self._phrases, request, self._name)
        self._report_leftovers(used)
        return request

    def _read_asking(self, name: Name | None) -> None:
        request, phrases = self._request, self._phrases
        # What follows "Name:" is the author's prose, whatever questions stand in it.
        if name and name.first == 1 and self._passage.tokens[name.end].word == ":" and name.announced:
            phrases = [phrase for phrase in phrases if phrase.has("QUERY")]
        tags = frozenset().union(*[phrase.tags for phrase in phrases])
        lead = next((p for p in phrases if not p.has("BREAK", "so", "and", "but", "ok", "hey", "gm")), None)
        inverted = lead is not None and lead.has("ASKING", "COST", "ODDS") and not lead.has("WORD", "do")
        pushy = any(map(is_push_talk, phrases))
        request.asks_odds = "ODDS" in tags and (pushy or "QUERY" in tags or inverted)
        claims = pushy and not tags.isdisjoint(("SAYS", "CHECKING"))
        request.asks = inverted or claims or request.asks_odds or "QUERY" in tags or "cost" in tags
        request.asks_cost = request.asks and "COST" in tags
        said = {token.word for token in self._passage.tokens}
        request.replaces = "instead" in said
        request.adds_shares = not said.isdisjoint(("more", "another", "add", "extra", "again", "+"))
        request.mentions_pushes = not said.isdisjoint(("push", "pushes", "pushing", "pushed", "spell"))

    def _read_lookup(self, name: Name | None) -> bool:
        tokens = self._passage.tokens
        if not (self._request.asks or any("RULE_WORD" in token.tags for token in tokens)):
            return False
        if any(p.has("TOTAL", "SHARE", "PART") and not p.has("NONE") for p in self._phrases):
            return False
        if any(p.has("AGAINST") for p in self._phrases) and tokens[1].word not in _WH_WORDS:
            return False
        if name and name.score > 0 and not is_generic(name, self._passage):
            return False
        priced = any(p.has("DIE_WISH", "HP_WISH", "TIME", "SIZE_WISH", "TARGETS") for p in self._phrases)
        if priced and (self._request.asks_cost or tokens[1].word not in _WH_WORDS):
            return False
        self._request.topics = find_topics(words(self._request.text))
        return bool(self._request.topics)

    def _read_named(self, name: Name) -> None:
        passage, request = self._passage, self._request
        self._name = range(name.first, name.end)
        span = passage.span(name.first, name.end, "name")
        request.name = Said(display(passage, name.first, name.end), span)
        request.spans.append(span)
        named = [word for word in passage.words(name.first, name.end) if word != "-"]
        after = [phrase for phrase in self._phrases if phrase.end >= name.end]
        description = describing.description_after(after)
        request.meaning = classify(named, describing.told_words(passage, description), self._house.words)
        if not description and not request.meaning.sure:
            # With a doubtful name, any other words are worth hearing.
            before = [phrase for phrase in self._phrases if phrase.end <= name.first]
            hints = describing.trimmed(after[1:-1])
            if not any(phrase.has("EFFECT", "AGAINST", "STOPS") and not phrase.has("DONE") for phrase in hints):
                hints = before if describes_magic(describing.told_words(passage, before)) else []
            if description := describing.trimmed(hints):
                request.meaning = classify(named, describing.told_words(passage, description), self._house.words)
        self._describe(description)

    def _read_nameless(self) -> None:
        description = describing.trimmed(self._phrases[1:-1])
        told = describing.told_words(self._passage, description)
        tags = frozenset().union(*[phrase.tags for phrase in self._phrases if not phrase.has("PAST")])
        is_cast = any(map(is_push_talk, self._phrases)) or not tags.isdisjoint(_CAST_SIGNS)
        has_effect = any(p.has("EFFECT", "MAGIC") and describing.says_something(p) for p in description)
        if told and (describes_magic(told) or (is_cast and has_effect)):
            self._request.meaning = classify((), told, self._house.words)
            self._describe(description)

    def _describe(self, description: Sequence[Phrase]) -> None:
        if description:
            self._description = description
            span = self._passage.span(description[0].first, description[-1].end, "description")
            self._request.description = " ".join(span.text.split())
            self._request.spans.append(span)

    def _is_described(self, phrase: Phrase) -> bool:
        told = self._description
        return bool(told) and told[0].first <= phrase.first < told[-1].end

    def _is_amount(self, phrase: Phrase) -> bool:
        """In a description, "until it wakes" is the story and not a duration to price."""
        if phrase.has("WEAK", "NO_TIME", "SOMEONE") and self._is_described(phrase):
            return False
        return phrase.has("DONE") and not (self._name and phrase.first <= self._name[-1] < phrase.end)

    def _read_bare_push(self) -> None:
        """A push with no number is one push, unless it is a door that is pushed."""
        request = self._request
        if any(map(is_push_talk, self._phrases)):
            return
        for phrase, following in zip(self._phrases, self._phrases[1:], strict=False):
            if not phrase.has("PUSH") or phrase.first in self._name or phrase.has("PAST"):
                continue
            narrated = self._is_described(phrase) or phrase.has("pushes")
            if narrated or not (following.has("BREAK", "it", "DONE") or following.first in self._name):
                continue
            if not (request.wishes or request.asks):
                span = self._passage.span(phrase.first, phrase.end, "pushes")
                request.count = Said(1, span)
                request.spans.append(span)
                message = f"“{span.text}” has no number, so it counts as one push."
                request.notes.append(Note(kind="assumed", message=message, words=span.text))
            return

    def _report_leftovers(self, used: set[int]) -> None:
        def is_free(phrase: Phrase) -> bool:
            return not (phrase.has("BREAK", "DONE") or phrase.first in used or self._is_described(phrase))

        left = []
        for free, run in groupby(self._phrases, is_free):
            telling = [phrase for phrase in run if describing.says_something(phrase)] if free else []
            if telling:
                left.append(self._passage.span(telling[0].first, telling[-1].end, "unpriced"))
        if left:
            self._request.spans += left
            quoted = ", ".join(f"“{span.text}”" for span in left)
            self._request.notes.append(Note(kind="unpriced", message=f"Not priced: {quoted}.", words=left[0].text))
