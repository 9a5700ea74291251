"""The grammar of a description: what it denies, what it only supposes, and what acts on what."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, islice

from adjudicator.language.meaning import stock_phrases
from adjudicator.language.meaning.clues import Clues
from adjudicator.language.meaning.names import VERB_ROLES
from adjudicator.language.meaning.terms import Term

NEGATIONS = frozenset(
    {"not", "no", "never", "nothing", "without", "neither", "nor", "despite", "instead of"}
    | {"rather than", "doesn't", "don't", "won't", "isn't", "ain't", "didn't", "wasn't", "aren't"}
    | {"doesnt", "dont", "isnt", "aint", "wont", "can't", "cannot", "cant"}
)
CONDITIONS = frozenset({"if", "unless", "until", "when", "whenever", "while", "after", "once"})
SENTENCE_ENDS = frozenset(".!?;")
_CLAUSE_ENDS = SENTENCE_ENDS | {",", ":", "(", ")", "–", "—", "but", "just", "only", "then"}
# A denial or a condition with no comma after it runs out after this many words that matter.
_SCOPE = {"not": 3, "if": 5}
_GOVERNING_ROLES = VERB_ROLES | {"missile", "sturdy", "control"}
# These keep their hold on a clause: "protects against burning", "cures a blinded ally".
_DOMINANT_ROLES = frozenset({"ward", "healing", "summon", "stopper", "mender", "remover"})
_QUIET_ROLES = frozenset({"plain", "unknown", "place", "folk"})
_GRAMMAR_ROLES = frozenset({"filler", "link", "mark"})
_IDLE_ROLES = _GRAMMAR_ROLES | _QUIET_ROLES
_ASIDE_OPENERS = frozenset(
    {"at", "on", "onto", "for", "with", "from", "behind", "by", "over", "near", "toward", "towards"}
    | {"as", "like", "before", "because", "since", "aimed", "right", "big", "then"}
)
_ASIDE_CLOSERS = SENTENCE_ENDS | {",", ":", "to", "so", "which", "it", "i", "you", "your"}
_GESTURES = frozenset(
    {"scratch", "trace", "snap", "clap", "stomp", "tip", "wave", "point", "flick", "mutter", "tap", "wink"}
)
_STEERING = NEGATIONS | CONDITIONS | _CLAUSE_ENDS
_PRONOUNS = frozenset({"i", "you", "it"})
# "A wolf" is new to the scene, and so likelier to be summoned than "the wolf" or "his wolf".
_DETERMINERS = {
    **dict.fromkeys(("a", "an", "two", "three", "four", "five", "six", "some", "several"), "new"),
    **dict.fromkeys(("my", "your", "our"), "own"),
    **dict.fromkeys(("his", "her", "its", "their"), "theirs"),
    "the": "the",
}
_PARTIES = {
    **dict.fromkeys(("me", "you", "us", "myself", "yourself"), "friend"),
    **dict.fromkeys(("ally", "party", "caster", "wearer", "bearer"), "friend"),
    **dict.fromkeys(("him", "them", "anyone", "everyone", "everything", "whoever"), "foe"),
    **dict.fromkeys(("enemy", "enemies", "foe", "opponent", "victim", "target", "creature"), "foe"),
}
_FADE, _DILUTION = 0.04, 0.7
_CLUES_OF_A_TERM = 6
_SCRAP = 3

_PUSH_WORDS = frozenset({"push", "pushes", "pushed", "pushing", "pushin", "pushin'"})
_COUNTS = frozenset(
    {"it", "once", "twice", "thrice", "one", "two", "three", "four", "five", "six", "times", "on"}
)
_DICE = frozenset({"d4", "d6", "d8", "d10", "d12", "on", "for", "into"})
_TRACK_WORDS = frozenset({"damage", "dmg", "duration", "size", "targets", "die", "effect", "hp"})


def without_push_talk(tokens: Sequence[str]) -> list[str]:
    """Drop "push it twice" and "d8 damage", which price a spell and do not describe it."""
    if _PUSH_WORDS.isdisjoint(tokens) and _DICE.isdisjoint(tokens):
        return list(tokens)
    return [
        token
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False)
        if not (token in _TRACK_WORDS and before in _DICE)
        and not (token in _PUSH_WORDS and (_is_count(before) or _is_count(after) or after in ".,"))
    ]


def _is_count(token: str) -> bool:
    return token in _COUNTS or token.lstrip("x").isdigit()


def after_aside(terms: list[Term]) -> list[Term]:
    """What follows a name, less any "at the guard by the door", which aims a spell and no more."""
    if terms and terms[0].text in _ASIDE_OPENERS:
        terms = list(dropwhile(lambda term: term.text not in _ASIDE_CLOSERS, terms))
    return terms if says_something(terms) else []


def is_scrap(terms: list[Term]) -> bool:
    """A stray noun or two after a name, such as "bones", which hardly describes anything."""
    return len(terms) <= _SCRAP and _GOVERNING_ROLES.isdisjoint(term.role for term in terms)


def _after_gesture(terms: list[Term]) -> list[Term]:
    """In "I scratch a circle in the dirt and conjure a mule", the scratching is only for show."""
    if len(terms) > 1 and terms[0].text == "i" and terms[1].base in _GESTURES:
        rest = list(dropwhile(lambda term: term.text != "and", terms))[1:]
        if any(term.role in _GOVERNING_ROLES for term in rest):
            return rest
    return terms


def says_something(terms: list[Term]) -> bool:
    """Whether any term bears on what a spell does."""
    return any(term.role not in _IDLE_ROLES for term in terms)


class _Reader:
    """Walks a description once, keeping what each term needs to know of those before it."""

    def __init__(self) -> None:
        self.clues: Clues = {}
        self.slot = "early"
        self.opened = False
        self.scope = ""
        self.start_clause()

    def start_clause(self) -> None:
        self.subject: Term | None = None
        self.governor: Term | None = None
        self.wants_subject = True
        self.pause()

    def pause(self) -> None:
        self.previous: Term | None = None
        self.determiner = ""
        self.scope_left = 0
        self.denied = False

    def grammar(self, term: Term) -> None:
        """Punctuation, and the small words that steer a sentence."""
        text = term.text
        if text == ",":
            self.pause()
        elif text in _CLAUSE_ENDS:
            self.start_clause()
            if self.opened and text in SENTENCE_ENDS:
                self.slot = "late"
        elif text in ("nothing", "nobody") and self.governor and self.previous is self.governor:
            self.take_back(self.governor)
        elif text in NEGATIONS or text in CONDITIONS:
            self.denied = text in NEGATIONS
            self.scope = "not" if self.denied else "if"
            self.scope_left, self.governor, self.previous = _SCOPE[self.scope], None, None
            if self.denied and self.subject:
                self.clues["text", "subject-of", self.subject.sense, "not", ""] = (self.subject,)
        elif term.role != "mark":
            self.small_word(term)

    def take_back(self, verb: Term) -> None:
        """In "it cures nothing" the denial comes after its verb."""
        for key in list(islice(reversed(self.clues), _CLUES_OF_A_TERM)):
            if self.clues[key][-1] is verb:
                del self.clues[key]
        self.clues["text", "not", verb.sense, "", verb.base] = (verb,)
        self.governor, self.previous, self.opened = None, None, False

    def small_word(self, term: Term) -> None:
        text = term.text
        if text != "of":
            self.determiner = _DETERMINERS.get(text, "")
        if text in _PRONOUNS:
            self.wants_subject = False
        if self.scope_left:
            # "Doesn't hurt it heals": a new clause may come with no comma.
            if text in ("it", "and") and self.denied and self.scope_left < _SCOPE["not"]:
                self.scope_left = 0
        elif self.slot == "early":
            self.clues["text", "small", term.role, "", term.base] = (term,)

    def party(self, who: str) -> None:
        """A blow that lands on a foe is an attack; one that would land on me calls for a ward."""
        relation = "denied-to" if self.denied else "done-to"
        for term in (self.previous, self.subject):
            if term:
                self.clues["text", relation, term.sense, who, ""] = (term,)

    def content(self, term: Term) -> None:
        clues, sense, governor = self.clues, term.sense, self.governor
        governs = term.role in _GOVERNING_ROLES
        slot = self.slot
        if slot == "early" and self.determiner:
            clues["text", "article", self.determiner, sense, ""] = (term,)
        if self.wants_subject:
            if not governs:
                self.subject = term
                slot = "subject" if slot == "early" else slot
            elif self.subject:
                clues["text", "subject-of", self.subject.sense, sense, ""] = (self.subject, term)
            self.wants_subject = not governs
        if governor:
            clues["text", "acts-on", governor.sense, sense, ""] = (governor, term)
        if self.previous and self.previous is not governor:
            clues["text", "before", self.previous.sense, sense, ""] = (self.previous, term)
        if governor and governor.role in _DOMINANT_ROLES:
            slot = "governed"
        elif governs:
            self.governor = term
            if not self.opened:
                slot, self.opened = "opening", True
        clues["text", slot, sense, "", term.base] = (term,)
        self.previous = term


def clues_of(terms: list[Term]) -> Clues:
    """Each term by where it stands, and with the subject and verb that bear on it."""
    reader = _Reader()
    for term in terms:
        if who := _PARTIES.get(term.base):
            reader.party(who)
        if term.role in _GRAMMAR_ROLES or term.text in _STEERING:
            reader.grammar(term)
        elif reader.scope_left:
            reader.scope_left -= 1
            reader.clues["text", reader.scope, term.sense, "", term.word] = (term,)
            if reader.denied and term.role not in _QUIET_ROLES:
                reader.previous = term
        elif term.role in _QUIET_ROLES:
            reader.clues["text", reader.slot, term.role, "", term.word] = (term,)
        else:
            reader.content(term)
    return reader.clues


def evidence(terms: list[Term]) -> tuple[Clues, list[float]]:
    """All of a description's clues, and what each counts for. A stock phrase counts in full."""
    terms = _after_gesture(terms)
    stock, clues = stock_phrases.clues_of(terms), clues_of(terms)
    return stock | clues, [1.0] * len(stock) + fading_shares(len(clues))


@lru_cache(256)
def fading_shares(count: int) -> list[float]:
    """What each of so many clues counts for. The first say most, and a long text repeats itself."""
    fading = [1 / (1 + _FADE * at) for at in range(count)]
    scale = (8 / (4 + sum(fading))) ** _DILUTION
    return [share * scale for share in fading]
