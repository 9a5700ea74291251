"""The one spaCy pipeline: tokens, then spelling and tags, then the listed phrases."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from threading import Lock

from spacy.language import Language
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from adjudicator.language.passage import Passage, Token
from adjudicator.language.phrasebook import Tagging, entries, tagging
from adjudicator.language.spelling import correction, is_suspect, plain_form
from adjudicator.language.tokens import folded, make_tokenizer, words
from adjudicator.ruling import Note

_MOST_STRINGS = 100_000
"""spaCy keeps every word that it sees, so a long-running server starts afresh past this."""
_KEPT_MARKS = frozenset(",.!?;:=-()[]{}/|+&#$%@>🎲")
_START = Token(frozenset({"BREAK", "START"}), {}, 0, 1, "", 0, 0)
_END = Tagging(frozenset({"BREAK", "PAUSE", "END"}), {})
_LINE = Tagging(frozenset({"BREAK", "PAUSE", "LINE", "STOP"}), {})
# In letters.
_SHORT_NAME, _SHORT_SPEAKER = 4, 5
_MOST_PIECES_OF_NAME = 6
_UNCAPITALISED = re.compile(r"(?<![^ ])[a-z]+\b")
_JOINERS = frozenset({"a", "an", "the", "and", "of", "on", "at", "in", "to", "into", "for", "from", "with"})
_CAST_TALK = frozenset({"PUSH", "DIGITS", "DIE", "QUERY", "ROLLED", "SIZED", "TARGET_WORD", "UNIT", "UNTIL"})
_OF_AMOUNTS = frozenset({"REPEAT", "NUM", "LASTING", "SIZE", "TRACK", "AGAINST", "EFFECT"})
_HYPHENED = re.compile(r"\b(\w+)-(\w+)")
_AFTER_PEOPLE = frozenset({"casts", "says", "claims", "rolled", "rolls", "pushes", "wants"})
_SPELL_WORDS = ("EFFECT", "MAGIC", "BEING")
_BEFORE_PEOPLE = frozenset({"on", "at", "and", "for", "to", "&", "n", "an'", "+"})


def _is_coined(text: str, start: int, stop: int) -> bool:
    """Initials are no typo, and nor is half of Yeth-Amun, whose other half is as strange."""
    if stop - start <= _SHORT_NAME and text[start:stop].isupper():
        return True
    if not text[start].isupper() or "-" not in text:
        return False
    pairs = (pair for pair in _HYPHENED.finditer(text) if pair.start() <= start < pair.end())
    return any(all(is_suspect(half.lower()) for half in pair.groups()) for pair in pairs)


def _is_sentence_in_capitals(text: str, pieces: Sequence[str]) -> bool:
    """Where Every Word Of A Cast Has A Capital, none marks a name."""
    if len(pieces) <= _MOST_PIECES_OF_NAME or not _JOINERS.issuperset(
        match[0] for match in _UNCAPITALISED.finditer(text)
    ):
        return False
    return any(not _CAST_TALK.isdisjoint(tagging(piece).tags) for piece in pieces)


class _Tagger:
    """Builds the passage of one text."""

    def __init__(self, text: str, heard: str, mend: bool, keep: Sequence[str]) -> None:
        self.passage = Passage(text)
        self.folded = folded(heard)
        self.places: list[int] = []
        """For each of spaCy's tokens, the passage's token that starts there."""
        self._mend = mend
        self._keep = keep
        self._opened: dict[str, int] = {}

    def read(self, pieces: list[str], starts: list[int]) -> list[str]:
        """Gives the pieces back with their typos mended."""
        text, tokens = self.passage.text, self.passage.tokens
        shouted, mended = text.isupper(), pieces
        is_flat = shouted or _is_sentence_in_capitals(text, pieces)
        places, mend = self.places, self._mend
        tokens.append(_START)
        for index, (piece, start) in enumerate(zip(pieces, starts, strict=True)):
            place, stop = len(tokens), start + len(piece)
            places.append(place)
            if not piece[0].isalnum():
                self._add_mark(piece, start, stop)
                continue
            capitalised = not is_flat and text[start].isupper() and not piece[-1].isdigit()
            if mend and is_suspect(piece) and (shouted or not _is_coined(text, start, stop)):
                following = pieces[index + 1] if index + 1 < len(pieces) else ""
                if meant := self._add_mended(piece, following, start, capitalised):
                    mended = [*mended[:index], " ".join(meant), *mended[index + 1 :]]
                    continue
            tags, values = tagging(piece, capitalised)
            if capitalised or "PASSED_OVER" not in tags:
                tokens.append(Token(tags, values, place, place + 1, piece, start, stop))
        self._add(_END, "", len(text), len(text))
        if mended is pieces:
            return pieces
        # The apostrophe of "speedin' it up" must not part a listed phrase.
        self.places = [place for place, piece in zip(self.places, mended, strict=True) if piece != "'"]
        return [piece for piece in mended if piece != "'"]

    def _add(self, tagged: Tagging, word: str, start: int, stop: int) -> None:
        place = len(self.passage.tokens)
        self.passage.tokens.append(Token(*tagged, place, place + 1, word, start, stop))

    def _mended(self, word: str, following: str, capitalised: bool) -> tuple[str, ...]:
        previous = self.passage.tokens[-1].word
        meant = correction(word, previous, following)
        if not meant or (self._keep and word in words(" ".join(self._keep))):
            return ()
        tags = tagging(meant[0]).tags
        may_be_coined = previous == "of" or (len(word) <= _SHORT_NAME and "PLAIN" in tags)
        if capitalised and may_be_coined and tags.isdisjoint(_SPELL_WORDS):
            return ()  # The Lantern of Elarion is a wizard's, and so may a short strange word be.
        is_listed = previous in ("and", ",") and self.passage.tokens[-2].has("me", "myself")
        if is_listed and len(word) <= _SHORT_SPEAKER and tags.isdisjoint(_CAST_TALK | _OF_AMOUNTS):
            return ()  # "on me, pilar and doc"
        is_speaker = following == ":" and len(word) <= _SHORT_SPEAKER
        if previous not in _BEFORE_PEOPLE and (previous or not (is_speaker or following in _AFTER_PEOPLE)):
            return meant
        # Here a strange word is most often somebody's name.
        is_name = capitalised or is_speaker or (len(word) <= _SHORT_NAME and meant[0] not in entries())
        is_short = len(word) <= _SHORT_NAME + (previous in ("on", "at"))
        return () if is_name and (is_short or "EFFECT" not in tags) else meant

    def _add_mended(self, word: str, following: str, start: int, capitalised: bool) -> tuple[str, ...]:
        """Add the words that were meant, if they are not the one typed."""
        stop = start + len(word)
        typed = self.passage.text[start:stop]
        clipped = following == "'"
        if (clipped or not capitalised) and (plain := plain_form(word, clipped)) != word:
            meant: tuple[str, ...] = (plain,)
        elif meant := self._mended(word, following, capitalised):
            message = f"Read “{typed}” as “{' '.join(meant)}”."
            self.passage.notes.append(Note(kind="corrected", message=message, words=typed))
        else:
            return ()
        cut = start + len(meant[0]) if len(meant) > 1 else stop
        self._add(tagging(meant[0], capitalised), meant[0], start, cut)
        for second in meant[1:]:
            self._add(tagging(second), second, cut, stop)
        return meant

    def _add_mark(self, mark: str, start: int, stop: int) -> None:
        if mark == "'" and mark not in self._opened and self._follows_figure(start):
            self._add(tagging("feet"), "feet", start, stop)
        elif mark in ('"', "'", "~~"):
            self._pair(mark, start)
        elif "\n" in mark:
            self._add(_LINE, "\n", start, stop)
        elif mark[-1].isdigit() or (mark == "." and self.passage.tokens[-1].has("ABBREVIATION")):
            return  # a calibre, or the stop in "vs."
        elif mark[0] in _KEPT_MARKS:
            mark = "..." if mark.startswith("..") else "->" if mark[-1] == ">" else mark
            self._add(tagging(mark), mark, start, stop)
        # A lone asterisk corrects or multiplies; a pair is Markdown, and one at the start a bullet.
        elif mark == "*" and start > 0 and self.passage.text.count("*") == 1:
            self._add(tagging(mark), mark, start, stop)

    def _follows_figure(self, start: int) -> bool:
        """As the foot mark does in 10', but not the apostrophe in "two 5's"."""
        last = self.passage.tokens[-1]
        return last.has("DIGITS") and last.stop == start and not self.folded.startswith("s", start + 1)

    def _pair(self, mark: str, start: int) -> None:
        passage, tokens = self.passage, self.passage.tokens
        if mark not in self._opened:
            # An apostrophe opens a quotation only before a capital: 'em and 'round open none.
            opens = mark != "'" or passage.text[start + 1 : start + 2].isupper()
            if mark == "~~" or (opens and not passage.text[start - 1 : start].isalnum()):
                self._opened[mark] = len(tokens)
            return
        first = min(self._opened.pop(mark), len(tokens))
        if mark != "~~":
            passage.quotes.append(range(first, len(tokens)))
        elif first < len(tokens):
            struck = passage.text[tokens[first].start : start]
            passage.notes.append(Note(kind="ignored", message=f"“{struck}” is struck out.", words=struck))
            passage.quotes = [quote for quote in passage.quotes if quote.stop <= first]
            self.places[:] = [0 if place >= first else place for place in self.places]
            del tokens[first:]


@Language.component("adjudicator_tagger")
def _tag(doc: Doc) -> Doc:
    tagger: _Tagger = doc.user_data["tagger"]
    pieces, starts = [], []
    for token in doc:
        pieces.append(token.text)
        starts.append(token.idx)
    mended = tagger.read(pieces, starts)
    return doc if mended is pieces else Doc(doc.vocab, words=mended, user_data=doc.user_data)


class _ListedPhrases:
    def __init__(self, vocab: Vocab) -> None:
        self._matcher = PhraseMatcher(vocab)
        self._phrases: dict[int, str] = {}
        for phrase in entries():
            if not phrase.isalpha() and len(parts := words(phrase)) > 1:
                self._matcher.add(phrase, [Doc(vocab, words=parts)])
                self._phrases[vocab.strings[phrase]] = phrase

    def __call__(self, doc: Doc) -> Doc:
        tagger: _Tagger = doc.user_data["tagger"]
        listed = tagger.passage.listed
        for key, begin, end in self._matcher(doc):
            if first := tagger.places[begin]:
                longest = (tagger.places[end - 1] + 1, self._phrases[key])
                listed[first] = max(listed.get(first, longest), longest)
        return doc


@Language.factory("adjudicator_phrases")
def _listed_phrases(nlp: Language, name: str) -> _ListedPhrases:
    return _ListedPhrases(nlp.vocab)


@cache
def _pipeline() -> tuple[Language, list[Callable[[Doc], Doc]]]:
    """With its components, since `nlp(doc)` spends longer listing them than a name takes to tag."""
    # A bare Vocab works out no lexical attributes, none of which are used here.
    nlp = Language(Vocab(), create_tokenizer=lambda nlp: make_tokenizer(nlp.vocab))
    return nlp, [nlp.add_pipe(name, validate=False) for name in ("adjudicator_tagger", "adjudicator_phrases")]


_in_use = Lock()


def passage_of(text: str, mend: bool = True, keep: Sequence[str] = (), heard: str = "") -> Passage:
    """`keep` holds the table's own names, which are never typos. `heard` is the text with parts blanked."""
    tagger = _Tagger(text, heard or text, mend, keep)
    with _in_use:
        nlp, components = _pipeline()
        doc = nlp.tokenizer(tagger.folded)
        doc.user_data["tagger"] = tagger
        for component in components:
            doc = component(doc)
        if len(nlp.vocab.strings) > _MOST_STRINGS:
            _pipeline.cache_clear()
    return tagger.passage
