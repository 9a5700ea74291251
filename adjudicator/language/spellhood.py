"""Whether the likeliest name in a text is a spell's, or the text is only table talk."""

import re
from collections.abc import Sequence

from adjudicator.language.amounts import PUSH_TALK
from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.meaning import describes_magic
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage, Token
from adjudicator.language.people import is_given_name, is_invented
from adjudicator.language.spelling import is_english

_UNSAYABLE = re.compile(r"^[^aeiouyà-ÿ]+$|[b-df-hj-np-tv-xz]{5}|(.)\1\1|^(..)\2\2|^(?:qwer|asdf|zxcv|hjkl)")
_SHORT_WORD = 4
_GAME_TERMS = frozenset({"DIE_WISH", "DICE_WISH", "HP_WISH", "SIZE_WISH", "CATEGORY", "MAXED"})
_MEASURES = frozenset({"TIME", "ROUNDS", "TARGETS", "SOME_TIME", "SOME_TARGETS", "SOME_SIZE", "OUR_PARTY"})
_TALKING = frozenset({"SUBJECT", "BE", "ASKING", "CHATTER", "my", "your", "NEG"})
_WAYS = ("in", "up", "out", "away", "off", "by", "past")
_NARRATING = frozenset({"i", "and", "to", "a", "an", "the", "magically", "he", "she", "just"})


def is_sayable(token: Token) -> bool:
    return (
        "KNOWN" in token.tags
        or "ABBREVIATION" in token.tags
        or "WORD" not in token.tags
        or not _UNSAYABLE.search(token.word)
        or is_english(token.word)
    )


def is_bare_name(tokens: Sequence[Token], titled: bool) -> bool:
    """A few words and nothing else: any invented name passes, but no greeting or keyboard mash."""
    spoken = [token for token in tokens if "WORD" in token.tags]
    is_marked = titled and len(tokens) > 1 and not tags_of(tokens).isdisjoint(("EFFECT", "MAGIC", "BEING"))
    if not (is_marked or all(map(is_sayable, tokens))):
        return False
    if spoken and all(token.has("CHATTER", "IDLE") for token in spoken):
        return False
    if titled and len(tokens) > 1:
        return True
    if "CHATTER" in tags_of(spoken):
        return "EFFECT" in tokens[-1].tags and "MAGIC" in tokens[0].tags
    word = tokens[0].word
    return (
        len(tokens) > 1 or tokens[0].has("CAP", "KNOWN") or (len(word) > _SHORT_WORD and not is_english(word))
    )


def _others(name: Name, phrases: Phrases) -> list[Phrase]:
    return [phrase for phrase in phrases if phrase.end <= name.first or phrase.first >= name.end]


class _Setting:
    """A name and the phrases around it."""

    def __init__(self, name: Name, passage: Passage, phrases: Phrases, asks: bool) -> None:
        others, whole = _others(name, phrases), phrases.tags
        self._name, self._passage, self._phrases, self._asks = name, passage, phrases, asks
        self._length = name.end - name.first
        self._own = tags_of(passage.tokens[name.first : name.end])
        # A word inside a listed phrase of table talk, as in "take a break", is table talk too.
        self._around = around = tags_of(others) | (whole & {"CHATTER"})
        self._wordy = sum([phrase.has("PLAIN", "NAMEPART") for phrase in others])
        in_game_terms = not around.isdisjoint(_GAME_TERMS) and (around | self._own).isdisjoint(
            ("CHATTER", "who")
        )
        # "I shoot twice" and "I roll a 6 for initiative" count something other than pushes.
        mundane = "SUBJECT" in around and "PUSH" not in around and "LOOSE" in around
        mundane |= "CHATTER" in self._own and self._length == 1
        self._cast_talk = in_game_terms or not (mundane or around.isdisjoint(PUSH_TALK))
        self._measured = self._cast_talk or not around.isdisjoint(_MEASURES)

    def holds_title(self) -> bool:
        """Several capitalised words are a spell, unless they look like a person or place being talked of."""
        name, around = self._name, self._around
        following = self._passage.tokens[name.end]
        described = following.has("BREAK", "RELATIVE", "PLURAL", "STOPS", "no") and not following.has("BE")
        described |= "EFFECT" in around
        spell_like = not self._own.isdisjoint(("EFFECT", "MAGIC")) or (name.alone and "BE" not in around)
        opens = name.first == 1 and (described or "AGAINST" in around)
        is_goal = self._passage.tokens[name.first - 1].has("to", "in", "from") and "SUBJECT" in around
        if is_goal and not self._cast_talk:
            return False
        if not (self._measured or spell_like) and is_given_name(self._passage.tokens[name.end - 1]):
            return opens and describes_magic(self._passage.words(name.end, -1))  # Brother Amos doffs his hat.
        return name.score > 0 and (self._measured or spell_like or opens)

    def _is_described_word(self) -> bool:
        """As in "Featherbed slows my fall, for a minute"."""
        name = self._name
        opens = name.titled and name.first == 1 and "PLURAL" in self._passage.tokens[name.end].tags
        is_thing = "KNOWN" in self._own and "BEING" not in self._own
        return opens and is_thing and self._measured and "EFFECT" in self._around

    def _is_placed_as_name(self) -> bool:
        """As in "old quilt - shields one from cold" and "I hit him with spark bolt"."""
        name, tokens = self._name, self._passage.tokens
        first, last, following = tokens[name.first], tokens[name.end - 1], tokens[name.end]
        if name.first == 1 and following.has("DASH"):
            return tokens[following.end].tags >= {"EFFECT", "PLURAL"}
        is_pair = self._length == 2 and last.has("EFFECT") and not last.has("PLURAL")
        if is_pair and name.first == 1 and following.has("COMMA"):
            return tokens[following.end].has("RELATIVE")
        return (
            is_pair
            and first.has("MAGIC")
            and tokens[name.first - 1].has("with")
            and "GUNFIRE" not in self._own
        )

    def _opens_cast(self) -> bool:
        """As in "Zorp on Jeb", "Zorp, which burns him" and "Sleep on the guard who is by the door"."""
        name, around = self._name, self._around
        if name.first > 1 or not name.titled or self._asks or "CHATTER" in around | self._own:
            return False
        after = [phrase for phrase in self._phrases if phrase.first >= name.end and not phrase.has("COMMA")]
        is_made_up = is_invented(self._passage.tokens[1])
        if after[0].has("SOMEONE"):
            return after[1].has("who", "that", "END") and (is_made_up or "EFFECT" in self._own)
        is_told = after[0].has("RELATIVE") and after[1].tags >= {"KNOWN", "PLURAL"}
        verb = after[after[0].has("to")]
        return is_made_up and (is_told or (verb.has("EFFECT", "USE_FOR") and not verb.has("PLURAL")))

    def _is_narration(self) -> bool:
        """As in "I hurl a ball of fire", where the whole sentence is the description."""
        name = self._name
        is_told = self._passage.tokens[name.first - 1].word in _NARRATING and not name.titled
        runs_on = self._passage.tokens[name.end].has(
            "from", "out", "up", "DET", "into", "over", "around", "across"
        )
        is_told |= name.first == 1 and not name.titled and runs_on and not self._cast_talk
        tokens = self._passage.tokens
        if (
            is_told
            and tokens[name.end - 1].has("PLURAL")
            and tokens[name.end].has(*_WAYS)
            and not self._cast_talk
        ):
            return True  # The wagon pulls in.
        if (
            tokens[name.first - 1].has("MY")
            and not name.titled
            and self._wordy
            and tokens[name.end].has("and")
        ):
            return True  # My hands glow and his wounds close.
        is_verb = self._length == 1 and "PLURAL" in self._own
        if is_verb and self._passage.tokens[name.first - 1].has("that", "it", "this", "which"):
            return True
        return is_told and (self._wordy > 1 or (self._wordy == 1 and (self._length > 2 or is_verb)))

    def holds_plain_name(self) -> bool:
        name, own = self._name, self._own
        opens_bare = name.first == 1 and name.alone and not self._wordy
        is_set_apart = name.titled and (opens_bare or not self._passage.tokens[name.first - 1].has("BREAK"))
        is_spell_word = "EFFECT" in own or ("COST" in self._around and "KNOWN" in own and "BEING" not in own)
        if self._is_described_word() or (is_set_apart and is_spell_word and self._measured):
            return True
        if self._is_placed_as_name() or self._opens_cast():
            return True
        if not name.alone or name.score < 1 or self._is_narration():
            return False
        if self._cast_talk:
            is_plain = "PLAIN" in own or (name.first == 1 and self._length > 1)
            is_plain &= "CHATTER" not in own and (not self._asks or self._length > 1)
            return "EFFECT" in own or name.titled or is_plain
        if self._length > 1 and describes_magic(self._passage.words(name.first, name.end)):
            return True
        return "CHATTER" not in own and self._looks_cast()

    def _looks_cast(self) -> bool:
        """With no pushes or dice to vouch for it, the name must speak for itself."""
        name, own, around = self._name, self._own, self._around
        wards = not around.isdisjoint(("AGAINST", "STOPS"))
        # The "no" of "a minute, no, an hour" is no small talk.
        if not around.isdisjoint(_TALKING - {"NEG"} if "DECLINED" in around else _TALKING):
            priced = self._measured and self._asks and "CHATTER" not in around
            return "EFFECT" in own and ("MAGIC" in own or wards or priced)
        if "EFFECT" in own or ("MAGIC" in own and self._length > 1):
            is_all_there_is = not self._wordy and (self._length > 1 or "FILLER" not in around)
            return self._measured or wards or name.titled or "SOMEONE" in around or is_all_there_is
        speaker = self._phrases[1]
        opens = name.first == 1 or (speaker.has("SOMEONE") and name.first == speaker.end + 1)
        return self._measured and opens and not self._wordy


def is_spell(name: Name, passage: Passage, phrases: Phrases, asks: bool) -> bool:
    ignorable = ("BREAK", "FILLER", "at", "its") if name.titled else ("BREAK",)
    if all(phrase.has(*ignorable) for phrase in _others(name, phrases)):
        return is_bare_name(passage.tokens[name.first : name.end], name.titled)
    if name.announced:
        return name.score > 0
    setting = _Setting(name, passage, phrases, asks)
    return setting.holds_title() if name.titled and name.end - name.first > 1 else setting.holds_plain_name()
