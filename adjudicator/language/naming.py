"""Picks the spell's name from the words that no amount has taken."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from adjudicator.language.grammar import Phrase, tags_of
from adjudicator.language.passage import Passage
from adjudicator.language.titles import is_hyphen

_LONGEST_NAME = 7
_CLAUSE = 4
_SOFT_WORDS = ("DET", "COLON", "DASH", "me", "us", "good", "ol", "old", "trusty", "spell")
_NAME_VERBS = ("speak", "talk", "commune", "meld", "flesh", "stone", "turn", "water", "lead", "dust", "ashes")
_BEFORE_NAME = ("BREAK", "DONE", "CAST", "SAYS", "COST", "CORRECTION", "STAR", "ODDS")
_AFTER_NAME = (
    "thing",
    "stuff",
    "AGAINST",
    "TARGETING",
    "RELATIVE",
    "STOPS",
    "VERB",
    "LASTING",
    "PUSH",
    "ASIDE",
    "KEEPS",
    "from",
)


class Name(NamedTuple):
    first: int
    end: int
    score: float
    announced: bool
    """A word such as "cast" or "called", quotes or a colon say that this is the name."""
    titled: bool
    alone: bool
    """Nothing but small words and amounts shares its clause."""


class NameFinder:
    def __init__(self, passage: Passage, phrases: Sequence[Phrase], titles: Mapping[int, Phrase]) -> None:
        self._tokens = passage.tokens
        self._titles = titles
        self._phrase_at = [phrase for phrase in phrases for _ in range(phrase.first, phrase.end)]

    def best(self) -> Name | None:
        names: list[Name] = []
        for first, end in self._candidates():
            name = self._scored(first, end)
            if names and self._corrects(name, max(names, key=lambda other: other.score)):
                name = name._replace(score=max(other.score for other in names) + 1)
            names.append(name)
        return max(names, key=lambda name: name.score, default=None)

    def _is_free(self, place: int) -> bool:
        tags = self._phrase_at[place].tags
        return "DONE" not in tags or "SOMEONE" in tags

    def _is_word(self, place: int) -> bool:
        phrase, token = self._phrase_at[place], self._tokens[place]
        if not self._is_free(place) or place in self._titles:
            return False
        if token.word == "push":
            previous = self._tokens[place - 1]
            return self._is_word(place - 1) and (previous.has("MAGIC") or not previous.has("EFFECT"))
        is_cue = phrase.has("CAST", "CORRECTION", "THEN", "COST") and "CAP" not in token.tags
        return "WORD" in token.tags and not is_cue and token.word != "magically"

    def _candidates(self) -> Iterator[tuple[int, int]]:
        place = 1
        while place < len(self._tokens) - 1:
            title, end = self._titles.get(place), place + 1
            if title:
                end = title.end
                if title.has("NAMEPART") and self._is_free(place):
                    yield place, end
            elif self._is_word(place):
                end = self._run_end(place)
                opens_with_verb = self._tokens[place].has("USING", "SAYS") and end > place + 1
                if opens_with_verb:
                    end = place + 1
                else:
                    yield place, end
            place = end

    def _run_end(self, first: int) -> int:
        tokens, end = self._tokens, first + 1
        while end - first < _LONGEST_NAME:
            following = end + self._joiners(first, end)
            if not self._is_word(following) or self._ends_name(first, following):
                break
            # A capital in the middle of a sentence sets a one-word name apart from its neighbours.
            if ("CAP" in tokens[following].tags) != ("CAP" in tokens[end - 1].tags) and not (
                "BREAK" in tokens[first - 1].tags and "CAP" not in tokens[following].tags
            ):
                break
            end = following + 1
        return end

    def _joiners(self, first: int, place: int) -> int:
        """How many small words here belong inside the name."""
        token, previous = self._tokens[place], self._tokens[place - 1]
        if not self._is_free(place) or "END" in token.tags:
            return 0
        article = self._tokens[place + 1].has("the", "a", "an")
        if token.word == "-":
            return int(is_hyphen(self._tokens, place))
        if token.has("of", "o") or ("INNER" in token.tags and previous.has(*_NAME_VERBS)):
            return 1 + article
        if token.word == "from":
            return int(previous.has("protection", "freedom"))
        return int(place == first + 1 and "EFFECT" in previous.tags and token.has("a", "an", "the", "my"))

    def _ends_name(self, first: int, place: int) -> bool:
        token = self._tokens[place]
        if token.has("thing", "stuff"):
            return True
        if token.has("VERB", "SAYS", "ROLLED", "USING"):
            # It may be the effect word itself, as in "time stop".
            return not (place == first + 1 and self._phrase_at[place + 1].has("BREAK", "TOTAL", "ROLLS"))
        complete = place - first > 1 or self._tokens[first].has("EFFECT", "CAP")
        is_verb = "PLURAL" in token.tags and (
            self._tokens[place + 1].has("DET", "ME", "up") or self._phrase_at[place + 1].has("TARGETS")
        )
        return complete and is_verb

    def _before(self, first: int, *skipped: str) -> Phrase:
        place = first - 1
        while place > 0 and self._phrase_at[place].has(*skipped) and not self._phrase_at[place].has("CAST"):
            place = self._phrase_at[place].first - 1
        return self._phrase_at[place]

    def _is_announced(self, first: int) -> bool:
        previous = self._tokens[first - 1]
        is_label = previous.has("COLON", "DASH") and self._phrase_at[first - 2].has("LABEL")
        is_spell = previous.word == "spell" and "CAP" in self._tokens[first].tags
        quoted = first in self._titles and self._titles[first].has("QUOTED")
        return is_label or is_spell or quoted or self._before(first, *_SOFT_WORDS, "DONE").has("CAST")

    def _is_target(self, first: int, lead: Phrase) -> bool:
        """What follows "on" is a target, except in "two pushes on Dust Ward"."""
        preposition = self._phrase_at[first] if self._phrase_at[first].has("SOMEONE") else lead
        if self._tokens[preposition.first].has("on", "for") and self._phrase_at[preposition.first - 1].has(
            "TOTAL", "ROLLS", "ROLLED", "SHARE"
        ):
            return False
        return lead.has("on", "at", "against", "from", "STOPS") or self._phrase_at[first].has("SOMEONE")

    def _is_aside(self, first: int) -> bool:
        """As in "after Jeb casts Fire Bolt, I ...", which is about another spell."""
        clause = takewhile(lambda token: "BREAK" not in token.tags, reversed(self._tokens[:first][-_CLAUSE:]))
        return any("ASIDE" in token.tags for token in clause)

    def _scored(self, first: int, end: int) -> Name:
        tokens, following = self._tokens[first:end], self._phrase_at[end]
        tags = tags_of(tokens)
        lead = self._before(first, "DET")
        titled = first in self._titles or ("CAP" in tokens[0].tags and len(tokens) == 1)
        opens = self._before(first, "SMALL", "USE", "PUSH", "CHATTER").has(*_BEFORE_NAME)
        closes = following.has("BREAK", "DONE", "SMALL", *_AFTER_NAME)
        announced = self._is_announced(first) or (tokens[-1].word == "ward" and following.has("AGAINST"))
        heads = first == 1 and following.has("COLON", "DASH", "OPEN")
        spell_like = "EFFECT" in tags or (len(tokens) > 1 and (titled or "MAGIC" in tags))
        evidence = (
            (5, announced),
            (3, "EFFECT" in tags),
            (1.5, "MAGIC" in tags),
            (4, first in self._titles),
            (-4, len(tokens) > 1 and tokens[-1].word.endswith("'s")),
            (3 if "EFFECT" in tags else 1.5, titled and "BREAK" not in self._tokens[first - 1].tags),
            (1.5, following.has("DONE") and not following.has("SOMEONE", "NOISE", "FILLER")),
            (
                -4,
                len(tokens) == 1
                and tokens[0].word.endswith(("ing", "in"))
                and following.has("on", "up", "DET"),
            ),
            (-4, self._phrase_at[first].has("CHATTER")),
            (1, opens),
            (1, closes),
            (1, len(tokens) > 1),
            (2, first == 1),
            (7 if spell_like else 2, heads and not tokens[-1].has("SAYS")),
            (-2, not (titled or announced or (opens and closes))),
            (-8, self._is_aside(first)),
            (-5, lead.has("AGAINST", "STOPS") and not titled),
            (-4, self._is_target(first, lead)),
            (-9, following.has("SAYS", "casts", "cast", "uses", "rolls") and not announced),
            (
                -9,
                following.has("COLON")
                and all(token.has("LABEL", "TRACK", "DESCRIPTION_LABEL") for token in tokens),
            ),
            (-4 if len(tokens) == 1 else -2, tags.isdisjoint(("PLAIN", "EFFECT"))),
            (
                -6,
                self._phrase_at[first].has("PAST")
                or self._before(first, "DET", "CAST").has("NEG", "INSTEAD_OF"),
            ),
        )
        score = sum(points for points, holds in evidence if holds) - first / 100
        return Name(first, end, score, announced or (heads and titled), titled, opens and closes)

    def _corrects(self, name: Name, earlier: Name) -> bool:
        marker = self._before(name.first, "PAUSE", "DET", "it", "make", "do", "i", "i'll")
        if marker.has("CAST"):
            marker = self._before(marker.first, "BREAK", "i", "i'll")
        is_instead = self._tokens[name.end].word == "instead"
        as_good = name.titled == earlier.titled and name.score > 3
        return as_good and (is_instead or marker.has("CORRECTION", "STAR", "no"))


def display(passage: Passage, first: int, end: int) -> str:
    """The name as typed, with typos mended, and capitals where it had none."""
    tokens, text = passage.tokens[first:end], passage.text
    pieces = []
    for place, token in enumerate(tokens):
        typed = text[token.start : token.stop]
        word = (
            typed
            if len(typed) == len(token.word) and typed.lower().replace("’", "'") == token.word
            else token.word
        )
        if word.islower() or (word.isupper() and len(word) > 3):
            small = place > 0 and not token.tags.isdisjoint(("JOINER", "on", "at", "for", "against"))
            word = word.lower() if small else word.capitalize()
        gap = text[tokens[place - 1].stop : token.start] if place else ""
        pieces += [gap.strip("*_`") if gap.strip(" '’*_`") == "" and len(gap) < 4 else " ", word]
    return "".join(pieces)
