"""A name that stands before a colon, as in a spell list: "Get Up, Gerald: Raises one corpse"."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from adjudicator.language.grammar import tags_of
from adjudicator.language.meaning.talk import is_table_talk, sounds_like_spell
from adjudicator.language.name_shapes import has_name_shape
from adjudicator.language.passage import Token
from adjudicator.language.people import is_given_name

_LONGEST_HEADING = 12
_LONGEST_UNCAPITALISED = 5
_PROSE_WORDS = 3
_IN_TITLE = frozenset({"CAP", "COMMA", "de", "JOINER", "on", "at", "for", "against", "upon", "over", "or"})
_IN_TITLE_OF_PROSE = _IN_TITLE | {"SMALL", "but", "than", "-", "!", "?"}
_LABELS = frozenset(
    {"LABEL", "TRACK", "DESCRIPTION_LABEL", "PUSH", "ROLLED", "VOICE", "CHECKING", "RULE_WORD"}
)
_SURE_LABELS = frozenset({"SURE_TRACK", "DESCRIPTION_LABEL", "HARM", "MORE_TARGETS", "ROLLED", "CAST"})
_REMARKS = _LABELS | {"CHATTER", "NUM"}
# Labels of other games, after which "Evocation Cantrip" is a heading's small print and no second name.
_STAT_LINES = frozenset({"range", "components", "school"})
_SPEAKERS = frozenset({"i", "i'm", "i'll", "i'd"})
_CASTERS = _SPEAKERS | {"then", "he", "she", "CAP_NAME"}


class Heading(NamedTuple):
    tokens: range
    kind: Literal["title", "entry", "speaker"]
    """An entry has a description after its colon."""


def _opens_with_name(rest: Sequence[Token]) -> bool:
    """As after the speaker in "Hank: Fire Bolt x2" or "hank: fire bolt at the sheriff"."""
    clause = list(takewhile(lambda token: not token.has("STOP", "END", "PUSH", "ROLLED", "DIE"), rest))
    if len(clause) < 2 or clause[0].has("PLURAL"):
        return False
    is_pair = clause[0].has("MAGIC") and clause[1].has("EFFECT") and not clause[1].has("PLURAL")
    # "One ally's Attack goes up" has a game's own term, where "I try Slumber" has a name.
    return is_pair or any(
        token.has("CAP")
        and token.has("EFFECT", "MAGIC")
        and (before.has("CAP") or after.has("CAP") or not clause[0].has("CAP") or clause[0].word in _SPEAKERS)
        for before, token, after in zip(clause, clause[1:], rest[2:], strict=False)
    )


def _is_talk(rest: Sequence[Token]) -> bool:
    """A question, a claim, or somebody's "I cast", which has its own name for the spell."""
    return (
        rest[-2].has("QUERY")
        or rest[0].has("CAST")
        or "SAYS" in tags_of(rest[:_PROSE_WORDS])
        or any("CAST" in word.tags and not _CASTERS.isdisjoint(lead.tags) for lead, word in pairwise(rest))
    )


def _is_prose(rest: Sequence[Token]) -> bool:
    told = takewhile(lambda token: "PUSH" not in token.tags, rest)
    words = sum(token.has("WORD", "SMALL") and not token.has("CAP", "ROLLED") for token in told)
    if words < _PROSE_WORDS:
        return False
    return not (_is_talk(rest) or _opens_with_name(rest)) or any(
        colon.word == ":" and label.word in _STAT_LINES for label, colon in pairwise(rest)
    )


def _opens_entry(opener: Token) -> bool:
    """A capital or a verb such as "heals" opens a written entry, and not the rest of a remark."""
    is_verb = opener.has("PLURAL") or (opener.has("SPEND") and opener.word.endswith("s"))
    return is_verb or (opener.has("CAP") and opener.word not in _SPEAKERS)


def _may_be_name(rest: Sequence[Token]) -> bool:
    """As Sparks may be, but not the verb of an entry: "Gerald: Summons a butler"."""
    is_title = rest[0].tags >= {"CAP", "WORD"} and rest[1].has("CAP")
    return (is_title or rest[0].has("EFFECT", "MAGIC", "BEING")) and not rest[0].tags >= {"PLURAL", "EFFECT"}


def _is_told_of_another(said: Sequence[Token], rest: Sequence[Token]) -> bool:
    """As in "Mayhem: Black Thorn sends out a wasp", where the second name is the caster's."""
    verb = next(token for token in rest if not token.has("CAP"))
    is_sentence = verb.has("PLURAL") and rest[-2].word == "." and not verb.has("PUSH", "CAST", "USING")
    return is_sentence and not _is_talk(rest) and sounds_like_spell([token.word for token in said])


def _is_chat_line(handle: Token, rest: Sequence[Token]) -> bool:
    """As in "kip: storm pony, rolled 2", all in small letters."""
    if handle.has("CAP", "KNOWN", *_LABELS) or len(rest) < 4:
        return False
    is_pair = rest[0].has("MAGIC", "EFFECT") and not rest[0].has("PLURAL") and rest[1].has("BEING", "EFFECT")
    return is_pair and rest[2].has("COMMA") and rest[3].has("rolled", "PUSH", "NUM")


def _is_handle(handle: Token, rest: Sequence[Token]) -> bool:
    """As in "odalys: can we stop soon?" and "wes: guess it's poison ward then", which describe nothing."""
    if handle.has("CAP", "EFFECT", "MAGIC", *_LABELS) or not handle.has("PLAIN") or _opens_entry(rest[0]):
        return False
    asks = rest[0].has("ASKING") and rest[1].has("SUBJECT", "NUM", "somebody", "someone", "anyone", "i'm")
    return asks or (
        "i" in tags_of(rest) and any(map(has_name_shape, pairwise(rest))) and not rest[0].has("i")
    )


def _is_speaker(said: Sequence[Token], rest: Sequence[Token]) -> bool:
    """As in "Clem: brb" and "Two-Bit Tom: Fire Ward", where nothing before the colon sounds like a spell."""
    is_person = len(said) == 1 and is_given_name(said[0])
    if is_person and _may_be_name(rest):
        return not (said[0].has("KNOWN") and _is_prose(rest))  # Mark and Wade are spells too.
    if is_person and not said[0].has("KNOWN"):
        return not _opens_entry(rest[0]) or is_table_talk([token.word for token in rest[:-1]])
    if len(said) == 1 and (_is_chat_line(said[0], rest) or _is_handle(said[0], rest)):
        return True
    is_marked = said[0].has("CAP") or rest[0].word in _SPEAKERS
    if not is_marked or said[-1].has("EFFECT", "MAGIC") or not _LABELS.isdisjoint(tags_of(said)):
        return False
    if not all(token.has("WORD", "NUM", "-") for token in said):
        return False
    if len(rest) > 2 and rest[0].tags >= {"CAP", "MAGIC"} and rest[1].tags >= {"CAP", "EFFECT"}:
        return rest[2].has("BREAK", "TARGETING", "AGAINST")
    if len(said) > 1 or _opens_entry(rest[0]) or not tags_of(rest).isdisjoint(("PUSH", "DIE", "DICE", "HP")):
        return False
    return is_table_talk([token.word for token in rest[:-1]])


def _may_head_prose(said: Sequence[Token], opener: Token) -> bool:
    """`opener` is the first word after the colon."""
    words = [token for token in said if token.word[:1].isalnum()]
    is_entry = _opens_entry(opener)
    if not words or (len(words) == 1 and not _LABELS.isdisjoint(words[0].tags)):
        # Strength and Protection are words for the die, but also spells.
        return bool(words) and is_entry and words[0].has("TRACK") and _SURE_LABELS.isdisjoint(words[0].tags)
    if words[0].has("CAST") and not (words[1:] and words[1].has("SMALL")):
        return False
    if words[0].has("CAP") and words[-1].has("CAP"):
        is_title = all(not _IN_TITLE_OF_PROSE.isdisjoint(token.tags) for token in said)
        return is_title and (is_entry or len(words) > 1 or not words[0].has("SMALL", "CHATTER"))
    joiners = ("JOINER", "-") if is_entry and words[0].has("WORD") else ()
    if len(said) > _LONGEST_UNCAPITALISED or not all(t.has("WORD", "OPENS_NAME", *joiners) for t in said):
        return False
    if is_entry:
        return tags_of(said).isdisjoint(_REMARKS)
    is_telling = any(token.has("MAGIC", "EFFECT", "BEING") or not token.has("KNOWN") for token in said)
    return is_telling and all(token.has("PLAIN", "EFFECT") for token in said)


def _ends_name(token: Token) -> bool:
    return token.has("BREAK", "PUSH", "ROLLED")


def _series_end(tokens: Sequence[Token], colon: int) -> int:
    """Where a name such as "Rune: Frost" ends, or 0 if this colon is no part of a name."""
    member = [*takewhile(lambda token: token.tags >= {"CAP", "WORD"}, tokens[colon + 1 : colon + 3])]
    is_series = tokens[colon - 1].has("SERIES") and all(token.has("CAP") for token in tokens[1:colon])
    end = colon + 1 + len(member)
    if not (is_series and member):
        return 0
    if member[0].tags >= {"PLURAL", "EFFECT"} and (tokens[end].word == "." or not _ends_name(tokens[end])):
        return 0  # Ember Rune: Explodes.
    told = takewhile(lambda token: not token.has("PUSH", "COLON"), tokens[end:])
    if tokens[colon - 2].has("START") and sum(token.has("WORD") for token in told) >= _PROSE_WORDS:
        return 0  # Blessing: Call on the saints to steady a friend.
    return end if _ends_name(tokens[end]) or tokens[end].has("on", "at", "for") else 0


def heading(tokens: Sequence[Token]) -> Heading | None:
    """The name that opens the text, which may hold any small word: Wind at the Back."""
    colon = next((token.first for token in tokens[2 : _LONGEST_HEADING + 1] if token.word == ":"), 0)
    if not colon:
        return None
    if end := _series_end(tokens, colon):
        is_entry = tokens[end].word == ":" and _is_prose(tokens[end + 1 :])
        return Heading(range(1, end), "entry" if is_entry else "title")
    said, rest = tokens[1:colon], tokens[colon + 1 :]
    if _is_speaker(said, rest):
        return Heading(range(1, colon), "speaker")
    if _may_head_prose(said, rest[0]) and (_is_prose(rest) or _is_told_of_another(said, rest)):
        return Heading(range(1, colon), "entry")
    is_title = said[-1].has("CAP") and all(not _IN_TITLE.isdisjoint(token.tags) for token in said)
    if is_title and len(said) > 1 and tags_of(said).isdisjoint(("CAST", "SUBJECT", "ASKING", "COMMA")):
        return Heading(range(1, colon), "title")
    return None
