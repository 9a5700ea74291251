"""The one spaCy pipeline: tokens, then spelling, then the listed phrases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from threading import Lock

from spacy.language import Language
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from adjudicator.language.grammar import Phrase
from adjudicator.language.phrasebook import entries, tagging
from adjudicator.language.spelling import correction
from adjudicator.language.tokens import folded, make_tokenizer, words
from adjudicator.ruling import Note, Role, Span

_MOST_LEXEMES = 100_000
"""spaCy keeps every word that it sees, so a long-running server starts afresh past this."""
_KEPT_MARKS = frozenset(",.!?;:=-()[]{}/|+&#$%@>🎲")
_LINE = frozenset({"BREAK", "PAUSE", "LINE", "STOP"})
_BEFORE_PEOPLE = frozenset({"on", "at", "and", "for", "to", "&"})


@dataclass(slots=True)
class Token:
    word: str
    """In lower case, with any typo mended."""
    start: int
    end: int
    tags: frozenset[str]


@dataclass(slots=True)
class Passage:
    """A text as tokens. Markup and emoji are left out, and one empty token stands at each end."""

    text: str
    tokens: list[Token] = field(default_factory=list)
    listed: dict[int, tuple[int, str]] = field(default_factory=dict)
    """The longest listed phrase of several words that starts at a token, with its end."""
    quotes: list[range] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def span(self, first: int, end: int, role: Role) -> Span:
        start, stop = self.tokens[first].start, self.tokens[end - 1].end
        return Span(start=start, end=stop, text=self.text[start:stop], role=role)

    def words(self, first: int, end: int) -> list[str]:
        return [token.word for token in self.tokens[first:end]]

    def phrases(self, names: Mapping[int, Phrase]) -> list[Phrase]:
        """The tokens as the grammar first sees them: names and listed phrases whole, the rest one by one."""
        found: list[Phrase] = []
        place = 0
        while place < len(self.tokens):
            token = self.tokens[place]
            end, listed = self.listed.get(place, (0, ""))
            if place in names:
                found.append(names[place])
            elif listed and names.keys().isdisjoint(range(place, end)):
                found.append(Phrase(*tagging(listed), place, end))
            else:
                found.append(Phrase(token.tags, tagging(token.word).values, place, place + 1))
            place = found[-1].end
        return found


class _Speller:
    """Builds the passage, and gives back a Doc of its mended words for the matcher."""

    def __init__(self, text: str, mend: bool, keep: Sequence[str]) -> None:
        self.passage = Passage(text, [Token("", 0, 0, frozenset({"BREAK", "START"}))])
        self._mend = mend
        self._keep = keep
        self._shouted = text.isupper()
        self._opened: dict[str, int] = {}

    def read(self, pieces: list[tuple[str, int]]) -> Passage:
        tokens, text = self.passage.tokens, self.passage.text
        for (word, start), (following, _) in zip(pieces, [*pieces[1:], ("", 0)], strict=False):
            end = start + len(word)
            if word[0].isalnum():
                self._add_word(word, following, start, end)
            elif word in ('"', "'", "~~"):
                self._pair(word, start, end)
            elif "\n" in word:
                tokens.append(Token("\n", start, end, _LINE))
            elif word[0] in _KEPT_MARKS or (word == "*" and self._is_correction(start)):
                mark = "..." if word.startswith("..") else "->" if word[-1] == ">" else word
                tokens.append(Token(mark, start, end, tagging(mark).tags))
        tokens.append(Token("", len(text), len(text), frozenset({"BREAK", "PAUSE", "END"})))
        return self.passage

    def _is_correction(self, start: int) -> bool:
        """A lone asterisk corrects or multiplies; a pair is Markdown, and one before a space a bullet."""
        return self.passage.text.count("*") == 1 and start > 0

    def _add_word(self, word: str, following: str, start: int, end: int) -> None:
        tokens, typed = self.passage.tokens, self.passage.text[start:end]
        capitalised = typed[0].isupper() and not self._shouted and word.isalpha() | ("'" in word)
        meant = correction(word, following) if self._mend else ()
        is_person = capitalised and (tokens[-1].word in _BEFORE_PEOPLE or following in ("casts", "says"))
        if meant and (
            (is_person and "EFFECT" not in tagging(meant[0]).tags) or word in words(" ".join(self._keep))
        ):
            meant = ()
        if meant:
            message = f"Read “{typed}” as “{' '.join(meant)}”."
            self.passage.notes.append(Note(kind="corrected", message=message, words=typed))
        for part in meant or (word,):
            stop = start + len(part) if len(meant) > 1 else end
            tokens.append(Token(part, start, stop, tagging(part, capitalised).tags))
            start, capitalised = stop, False

    def _pair(self, mark: str, start: int, end: int) -> None:
        tokens, text = self.passage.tokens, self.passage.text
        if mark not in self._opened:
            if mark == "~~" or not text[start - 1 : start].isalnum():
                self._opened[mark] = len(tokens)
            return
        first = min(self._opened.pop(mark), len(tokens))
        if mark != "~~":
            self.passage.quotes.append(range(first, len(tokens)))
        elif first < len(tokens):
            struck = text[tokens[first].start : start]
            self.passage.notes.append(Note(kind="ignored", message=f"“{struck}” is struck out.", words=struck))
            self.passage.quotes = [quote for quote in self.passage.quotes if quote.stop <= first]
            del tokens[first:]


@Language.component("adjudicator_spelling")
def _spelling(doc: Doc) -> Doc:
    pieces = [(token.text, token.idx) for token in doc]
    passage = doc.user_data["speller"].read(pieces)
    mended = Doc(doc.vocab, words=[token.word or " " for token in passage.tokens])
    mended.user_data["passage"] = passage
    return mended


class _ListedPhrases:
    def __init__(self, vocab: Vocab) -> None:
        self._matcher = PhraseMatcher(vocab)
        for phrase in entries():
            if not phrase.isalpha() and len(parts := words(phrase)) > 1:
                self._matcher.add(phrase, [Doc(vocab, words=parts)])

    def __call__(self, doc: Doc) -> Doc:
        listed = doc.user_data["passage"].listed
        for key, first, end in self._matcher(doc):
            listed[first] = max(listed.get(first, (0, "")), (end, doc.vocab.strings[key]))
        return doc


@Language.factory("adjudicator_phrases")
def _listed_phrases(nlp: Language, name: str) -> _ListedPhrases:
    return _ListedPhrases(nlp.vocab)


@cache
def _pipeline() -> Language:
    # A bare Vocab works out no lexical attributes, none of which are used here.
    nlp = Language(Vocab(), create_tokenizer=lambda nlp: make_tokenizer(nlp.vocab))
    nlp.add_pipe("adjudicator_spelling", validate=False)
    nlp.add_pipe("adjudicator_phrases", validate=False)
    return nlp


_in_use = Lock()


def passage_of(text: str, mend: bool = True, keep: Sequence[str] = ()) -> Passage:
    """`keep` holds the table's own names, which are never typos."""
    with _in_use:
        if len(_pipeline().vocab.strings) > _MOST_LEXEMES:
            _pipeline.cache_clear()
        nlp = _pipeline()
        doc = nlp.make_doc(folded(text))
        doc.user_data.update(speller=_Speller(text, mend, keep))
        passage: Passage = nlp(doc).user_data["passage"]
    return passage
