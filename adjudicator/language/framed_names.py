"""A name in small letters may hold small words, if something frames it: "I cast rock the boat on Jeb"."""

from itertools import takewhile

from adjudicator.language.amounts import is_push_talk
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.meaning.talk import sounds_like_spell
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage

_LONGEST = 5
_SCORE_OF_ANNOUNCED = 8
_CASTERS = ("BREAK", "i", "i'm", "im", "i'll")
_ENDS = ("BREAK", "DONE", "AGAINST", "PUSH", "ROLLED", "NAMEPART", "on", "at", "for", "so", "to")
_PARTICLES = ("up", "out", "off", "away", "down", "in", "over")
_NO_NAME = frozenset(
    {"CAP", "CAST", "CORRECTION", "THEN", "CHECKING", "BASIC", "FOND", "DIE"}
    | {"spell", "nothing", "anything", "something", "again", "same", "thing", "stuff"}
)


def _frame(phrases: Phrases) -> list[Phrase]:
    """What stands between "I cast" and its target, or between the start and the pushes."""
    for place, phrase in enumerate(phrases[1:], 1):
        if phrase.has("cast", "casting") and phrases[place - 1].has(*_CASTERS):
            return [*takewhile(lambda later: not later.has(*_ENDS), phrases[place + 1 :])]
    opening = [*takewhile(lambda later: not later.has(*_ENDS), phrases[1:])]
    after = (phrase for phrase in phrases[len(opening) + 1 :] if not phrase.has("COMMA"))
    return opening if is_push_talk(next(after)) else []


def _may_be_name(passage: Passage, frame: list[Phrase]) -> bool:
    said = passage.tokens[frame[0].first : frame[-1].end]
    if len(said) > _LONGEST or not _NO_NAME.isdisjoint(tags_of([*said, *frame])):
        return False
    opens = said[0].has("WORD") or (len(said) > 1 and said[0].has("OPENS_NAME") and not said[0].has("the"))
    ends_in_remark = len(said) > 1 and said[-1].has("CHATTER", "NOW")
    return opens and said[-1].has("WORD", *_PARTICLES) and not ends_in_remark


def _is_scrap(name: Name, whole: Name, passage: Passage) -> bool:
    """As "rock" is of "rock the boat", and "fire bolt" is not of "fire bolt and run"."""
    if name.first < whole.first or name.end > whole.end:
        return False
    if name.first > whole.first or name.end == whole.end:
        return whole.announced
    following, is_one_word = passage.tokens[name.end], name.end - name.first == 1
    if is_one_word and whole.announced and following.has("the", "a", "my"):
        return True
    may_go_on = is_one_word or following.has(*_PARTICLES)
    return may_go_on and sounds_like_spell(passage.words(whole.first, whole.end))


def whole_framed(name: Name | None, passage: Passage, phrases: Phrases) -> Name | None:
    """The name, grown to fill its frame if it is only a scrap of what stands there."""
    if (name and name.titled) or not (frame := _frame(phrases)) or not _may_be_name(passage, frame):
        return name
    is_cast = passage.tokens[frame[0].first - 1].has("CAST")
    whole = Name(frame[0].first, frame[-1].end, _SCORE_OF_ANNOUNCED, is_cast, titled=False, alone=True)
    is_better = _is_scrap(name, whole, passage) if name else is_cast
    return whole if is_better else name
