"""Whether a few words alone are a spell's name, as "call the reaper" is and "feed the cat" is not."""

from collections.abc import Sequence
from itertools import pairwise

from adjudicator.language.describing import says_something
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.meaning.talk import describes_magic, is_mundane, odds_of_name, sounds_like_spell
from adjudicator.language.naming import Name, display
from adjudicator.language.passage import Passage
from adjudicator.language.people import is_invented
from adjudicator.language.spellhood import is_sayable
from adjudicator.language.vocabulary import parts_of
from adjudicator.rules.house import HouseRules

_MOST_TOKENS = 9
# In log odds. Between a remark and a name, the grammar's reading stands.
_REMARK, _NAME, _NAME_IN_CAPITALS = -0.5, 1.5, 0.5
_TALK = frozenset({"CHATTER", "SOCIAL", "NEG", "BE", "QUERY", "LOOSE", "NOISE", "THEN"})
_NOT_IN_NAME = frozenset({"QUERY", "COLON", "LINE", "CAST", "BASIC", "PUSH", "DIGITS", "DIE", "DICE"})
_NO_AMOUNT = ("SOMEONE", "NOISE", "FILLER", "WEAK")


def stated_amounts(phrases: Phrases) -> list[Phrase]:
    return [phrase for phrase in phrases if "DONE" in phrase.tags and not phrase.has(*_NO_AMOUNT)]


def _is_bare(passage: Passage, phrases: Phrases) -> bool:
    """A few words that state no amount. "Instant" opens many a name, and is no duration there."""
    said = passage.tokens[1:-1]
    if not 0 < len(said) <= _MOST_TOKENS or not _NOT_IN_NAME.isdisjoint(tags_of(said)):
        return False
    return all(
        said[0].word == "instant" and phrase.end == 2 <= len(said) for phrase in stated_amounts(phrases)
    )


def is_tables_own(name: str, words: Sequence[str], house: HouseRules) -> bool:
    return bool(house.precedent_for(name)) or not house.words.keys().isdisjoint(words)


def _is_wielded(passage: Passage, name: Name) -> bool:
    """As in "with frost ray", and in "I throw a fireball" but not "I throw a rock"."""
    is_spell_like = tags_of(passage.tokens[name.first : name.end]) >= {"MAGIC", "EFFECT"}
    lead = name.first - 1 - (is_spell_like and passage.tokens[name.first - 1].has("a", "an", "another"))
    return passage.tokens[lead].has("with", "USE", "USING")


def is_remark(passage: Passage, phrases: Phrases, house: HouseRules) -> bool:
    """Whether a text in which the grammar finds a name is plainly talk, and no spell of this table's."""
    # A phone puts a capital on any first word, but one word alone is as likely a name from a list.
    is_marked = passage.quotes or "CAP" in tags_of(passage.tokens[2:-1] or passage.tokens)
    is_coined = is_invented(passage.tokens[1]) and passage.tokens[2].has("on", "at", "to", "COMMA", "that")
    if is_marked or is_coined or not _is_bare(passage, phrases):
        return False
    words = passage.words(1, -1)
    is_own = is_tables_own(passage.text, words, house)
    return not is_own and odds_of_name(words) <= _REMARK and not describes_magic(words)


def is_ordinary_deed(passage: Passage, phrases: Phrases, name: Name, house: HouseRules) -> bool:
    """Whether a name is only some words of a sentence with no magic in it: "I climb the water tower"."""
    if name.titled or name.announced or _is_wielded(passage, name) or stated_amounts(phrases):
        return False
    words = passage.words(1, -1)
    return not is_tables_own(display(passage, name.first, name.end), words, house) and is_mundane(words)


def is_plainly_a_name(passage: Passage, name: Name) -> bool:
    """Whether some words sound like a spell, and not like a thing that is talked of: "with fire bolt"."""
    is_thing = passage.tokens[name.first - 1].has("DET", "BE", "NUM") and not _is_wielded(passage, name)
    if is_thing or passage.tokens[name.end].has("BE"):
        return False
    words = passage.words(name.first, name.end)
    # In "I fireball the bandit", the verb is a spell's whole name.
    is_verb = passage.tokens[name.first].tags >= {"MAGIC", "EFFECT"} and len(parts_of(words[0])) > 1
    return sounds_like_spell(words) or (is_verb and odds_of_name(words[:1]) >= _NAME)


def stands_in_small_talk(passage: Passage, phrases: Phrases, name: Name) -> bool:
    """Whether a name has only small words and a target around it: "i use frost ray on jeb"."""
    is_all = name.end - name.first == len(passage.tokens) - 2
    if is_all or phrases[1].has("ASKING") or not _TALK.isdisjoint(phrases.tags):
        return False
    # Whoever "uses frost ray" may be called anything.
    first = 0 if passage.tokens[name.first - 1].has("USE") and name.end - name.first > 1 else name.first
    return is_plainly_a_name(passage, name) and not any(
        says_something(phrase) and not before.has("on", "at") and not first <= phrase.first < name.end
        for before, phrase in pairwise(phrases)
    )


def whole_name(passage: Passage, phrases: Phrases) -> Phrase | None:
    """All of a text in which the grammar finds nothing, if it plainly is a name."""
    spoken = [token for token in passage.tokens if "BREAK" not in token.tags]
    if not (spoken and _is_bare(passage, phrases) and all(map(is_sayable, spoken))):
        return None
    is_title = len(spoken) > 1 and spoken[0].has("CAP") and spoken[-1].has("CAP")
    is_name = odds_of_name(passage.words(1, -1)) >= (_NAME_IN_CAPITALS if is_title else _NAME)
    return Phrase(frozenset({"NAMEPART"}), {}, spoken[0].first, spoken[-1].end) if is_name else None
