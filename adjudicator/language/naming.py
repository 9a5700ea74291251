"""Picks the spell's name: each run of words that could be it scores points for and against."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.meaning.talk import sounds_like_spell
from adjudicator.language.name_runs import NameRuns
from adjudicator.language.name_shapes import fills_name_slot, goes_by_shape, has_name_shape
from adjudicator.language.passage import Passage
from adjudicator.language.people import is_invented

_CLAUSE = 4
_LIKELY = 3
_LONGEST_INITIALS = 3
_BEFORE_NAME = ("BREAK", "DONE", "CAST", "SAYS", "COST", "CORRECTION", "STAR", "ODDS")
_AFTER_NAME = frozenset(
    {"BREAK", "DONE", "SMALL", "AGAINST", "TARGETING", "RELATIVE", "STOPS", "VERB", "LASTING", "PUSH"}
    | {"AND", "ASIDE", "KEEPS", "thing", "stuff"}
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

    @property
    def tokens(self) -> range:
        return range(self.first, self.end)


class NameFinder:
    def __init__(self, passage: Passage, phrases: Phrases, titles: Mapping[int, Phrase]) -> None:
        self._tokens = passage.tokens
        self._titles = titles
        self._phrase_at = [phrase for phrase in phrases for _ in range(phrase.first, phrase.end)]
        self._goes_by_shape = goes_by_shape(passage.tokens, phrases)

    def best(self) -> Name | None:
        best = None
        for first, end in NameRuns(self._tokens, self._phrase_at, self._titles):
            name = self._scored(first, end)
            if best is None or name.score > best.score:
                best = name
            elif self._corrects(name, best):
                best = name._replace(score=best.score + 1)
        return best

    def _before(self, first: int, *skipped: str) -> Phrase:
        place = first - 1
        while place > 0 and self._phrase_at[place].has(*skipped) and not self._phrase_at[place].has("CAST"):
            place = self._phrase_at[place].first - 1
        return self._phrase_at[place]

    def _after_be(self, end: int) -> Phrase:
        following = self._phrase_at[end]
        return self._phrase_at[following.end] if following.has("BE") else following

    def _scored(self, first: int, end: int) -> Name:
        tokens, following = self._tokens[first:end], self._phrase_at[end]
        tags, several = tags_of(tokens), end - first > 1
        is_title, has_effect = first in self._titles, "EFFECT" in tags
        is_title |= self._goes_by_shape and self._needs_no_capitals(first, end)
        titled = is_title or ("CAP" in tags and not several)
        opens = self._before(first, "SMALL", "USE", "PUSH", "CHATTER").has(*_BEFORE_NAME)
        opens |= several and self._tokens[first - 1].has("does", "says")
        closes = not _AFTER_NAME.isdisjoint(following.tags)
        announced = self._is_announced(first, end)
        heads = first == 1 and following.has("COLON", "DASH", "OPEN") and "SAYS" not in tokens[-1].tags
        heads = heads and (titled or not self._tokens[end + 1].has("ASKING"))
        spell_like = has_effect or is_title or (several and "MAGIC" in tags)
        stands_out = titled and "BREAK" not in self._tokens[first - 1].tags
        has_amount = following.has("DONE") and not following.has("SOMEONE", "NOISE", "FILLER")
        score = (
            5 * announced
            + (7 if spell_like else 2) * heads
            + 4 * is_title
            + 3 * has_effect
            + (3 if has_effect else 1.5) * stands_out
            + 2 * (first == 1)
            + 1.5 * ("MAGIC" in tags)
            + 1.5 * has_amount
            + opens
            + closes
            + several
            - 2 * (not (titled or announced or (opens and closes)))
            - (2 if several else 4) * tags.isdisjoint(("PLAIN", "EFFECT"))
            - self._points_against(first, end, titled, announced)
            - first / 100
        )
        return Name(first, end, score, announced or (heads and titled), titled, opens and closes)

    def _needs_no_capitals(self, first: int, end: int) -> bool:
        words = self._tokens[first:end]
        if has_name_shape(words) and self._is_placed_as_name(first, end):
            return True
        return fills_name_slot(words, self._tokens[max(first - 2, 0) : first], self._phrase_at[end:])

    def _is_placed_as_name(self, first: int, end: int) -> bool:
        """No for "on the fire elemental", "out of the heat haze" and "not cinder lance"."""
        has_article = self._tokens[first - 1].has("DET", "one")
        lead = self._tokens[first - 1 - has_article]
        if self._turns_down(lead) or lead.has("AGAINST", "STOPS") or self._phrase_at[first].has("PAST"):
            return False
        is_placed = lead.has("on", "at", "in", "into", "of", "out", "from", "with", "past", "has", "EFFECT")
        return not (has_article and is_placed) or self._tokens[end - 1].has("ward")

    def _turns_down(self, word: Phrase) -> bool:
        """The "no" of "actually no smoke ward" takes back what came before it."""
        is_retraction = word.has("no") and self._phrase_at[word.first - 1].has("CORRECTION")
        return word.has("NEG", "INSTEAD_OF") and not is_retraction

    def _points_against(self, first: int, end: int, titled: bool, announced: bool) -> float:
        """The signs that these words play some other part."""
        tokens, following, lead = self._tokens[first:end], self._phrase_at[end], self._before(first, "DET")
        word = tokens[-1].word
        is_speaker = following.has("SAYS", "casts", "cast", "uses", "rolls", "wants") and not announced
        is_label = following.has("COLON") and all(
            t.has("LABEL", "TRACK", "DESCRIPTION_LABEL", "VOICE") for t in tokens
        )
        governor = self._phrase_at[lead.first - 1] if lead.has("CAST") else lead
        is_declined = self._phrase_at[first].has("PAST") or self._turns_down(governor)
        is_threat = lead.has("AGAINST", "STOPS") and not titled
        is_measure = len(tokens) == 1 and self._tokens[first - 1].has("much", "many")
        is_owner = len(tokens) > 1 and word.endswith("'s")
        is_verb = (
            len(tokens) == 1 and word.endswith(("ing", "in")) and following.has("on", "up", "DET", "for")
        )
        is_told = len(tokens) == 1 and self._opens_short_entry(first)
        is_told |= self._explains_invention(first, end)
        return (
            9 * is_speaker
            + 9 * (is_label or is_measure or (is_told and not announced))
            + 8 * self._is_aside(first)
            + (9 if announced else 6) * is_declined
            + 5 * is_threat
            + 4 * (self._is_target(first, lead) + is_owner + is_verb + self._phrase_at[first].has("CHATTER"))
        )

    def _opens_short_entry(self, place: int) -> bool:
        """In "Zorp: heals 3 HP" and "Solace: Heal 3 HP", the word before the colon is the name."""
        if not self._tokens[place - 1].has("COLON"):
            return False
        verb, following, head = self._tokens[place], self._phrase_at[place + 1], self._tokens[place - 2]
        if verb.has("PLURAL"):
            return following.has("HP_WISH", "DIE_WISH", "DICE_WISH") or not verb.has("CAP")
        is_order = verb.has("EFFECT") and following.has("HP_WISH")
        return is_order and head.has("PLAIN") and sounds_like_spell([head.word])

    def _explains_invention(self, first: int, end: int) -> bool:
        """In "Zorp to heal Jeb" and "Zorp, it heals the mule", the verb tells what Zorp does."""
        lead, word = self._tokens[first - 1 : first + 1]
        is_verb = lead.has("to", "RELATIVE") or (lead.has("COMMA") and end - first == 1)
        return is_verb and not word.has("CAP") and is_invented(self._tokens[1])

    def _is_announced(self, first: int, end: int) -> bool:
        previous = self._tokens[first - 1]
        return (
            (previous.has("COLON", "DASH") and self._phrase_at[first - 2].has("LABEL"))
            or (
                previous.word == "spell"
                and self._tokens[first].has("CAP")
                and not self._phrase_at[first - 1].has("SOCIAL")
            )
            or (first in self._titles and self._titles[first].has("QUOTED"))
            or (self._tokens[end - 1].word == "ward" and self._after_be(end).has("AGAINST"))
            or self._before(first, "DET", "COLON", "DASH", "ME", "FOND", "spell", "DONE").has("CAST")
        )

    def _is_target(self, first: int, lead: Phrase) -> bool:
        """What follows "on" is a target, except in "two pushes on Dust Ward"."""
        is_someone = self._phrase_at[first].has("SOMEONE")
        preposition = self._phrase_at[first].first if is_someone else lead.first
        after_pushes = self._phrase_at[preposition - 1].has("TOTAL", "ROLLS", "ROLLED", "SHARE")
        if after_pushes and self._tokens[preposition].has("on", "for"):
            return False
        return is_someone or lead.has("on", "at", "against", "from", "STOPS")

    def _is_aside(self, first: int) -> bool:
        """As in "after Jeb casts Fire Bolt, I ...", which is about another spell."""
        before = reversed(self._tokens[max(first - _CLAUSE, 0) : first])
        return "ASIDE" in tags_of(takewhile(lambda token: "BREAK" not in token.tags, before))

    def _corrects(self, name: Name, earlier: Name) -> bool:
        is_alike = name.titled == earlier.titled or "CAP" not in self._tokens[earlier.end - 1].tags
        if not is_alike or name.score <= _LIKELY:
            return False
        marker = self._before(name.first, "PAUSE", "DET", "it", "make", "do", "i", "i'll")
        if marker.has("CAST"):
            marker = self._before(marker.first, "BREAK", "i", "i'll")
        return self._tokens[name.end].word == "instead" or marker.has("CORRECTION", "STAR", "no")


def display(passage: Passage, first: int, end: int) -> str:
    """The name as typed, with typos mended, and capitals where it had none."""
    tokens, text = passage.tokens[first:end], passage.text
    pieces = []
    for place, token in enumerate(tokens):
        typed = text[token.start : token.stop]
        forms = token.word, token.word.replace("ing", "in"), f"{token.word}'s"
        is_as_typed = typed.lower().replace("’", "'") in forms
        is_clipped = text.startswith(("'", "’"), token.stop) and token.word.startswith(typed.lower())
        word = typed if is_as_typed or is_clipped else token.word
        if word.islower() or (word.isupper() and len(word) > _LONGEST_INITIALS):
            is_small = place > 0 and token.has(
                "JOINER", "on", "at", "for", "against", "or", "upon", "over", "than", "like"
            )
            word = word.lower() if is_small else word.capitalize()
        gap = text[tokens[place - 1].stop : token.start].strip("*_`") if place else ""
        pieces += [gap if gap in ("", "'", "’", "' ", "’ ", ". ") else " ", word]
    return "".join(pieces)
