"""Tells a look-up of the rules from a question about one spell."""

from itertools import dropwhile, pairwise, starmap

from adjudicator.language.amounts import PRICED
from adjudicator.language.asking import OPEN_QUESTIONS
from adjudicator.language.grammar import Phrases, tags_of
from adjudicator.language.meaning import describes_magic
from adjudicator.language.naming import Name
from adjudicator.language.passage import Passage, Token
from adjudicator.language.tokens import words
from adjudicator.language.topic_cues import is_question
from adjudicator.language.topics import Topics, look_up
from adjudicator.language.vocabulary import is_threat, parts_of
from adjudicator.request import Request
from adjudicator.rules.dice import DICE

_OPENERS = ("so", "and", "but", "ok", "hey", "gm", "now", "then", "um", "wait", "please")
_PAYING = ("PUSH", "cost", "costs", "price", "expensive", "take", "need", "successes")
_HOW_MUCH = ("how much for", "how much to", "how much would", "how much will")
_GUN_TABLE = ("gaslamp-weapons", "gaslamp-shot")
_RULES_ON_NAMES = ("name-words", "description-wins")
# What these say in general, a ruling works out for the amounts or the threat in hand.
_RULES_OF_A_RULING = frozenset(
    {"freeform", "base-spell", "pushing", "next-noon", "healing-amount", "healing-time"}
    | {"die-track", "duration-track", "targets-track", "size-track", "past-track", "targets-or-size"}
    | {"ward", "ward-one-thing"}
)


def _names_a_spell(name: Name, passage: Passage, topics: Topics) -> bool:
    """Whether the likeliest name is one spell's, rather than some words of a question on the rules."""
    tokens = passage.tokens[name.first : name.end]
    first, last = tokens[0], tokens[-1]

    def is_spare(token: Token) -> bool:
        return token.word.replace("'", "") in topics.spare

    def is_pair(magic: Token, effect: Token) -> bool:
        if effect.word == "ward" and is_threat(magic.word):
            return True
        if not (magic.has("MAGIC") and effect.has("EFFECT", "BEING")) or magic.has("GENERIC", "STAT"):
            return False
        if is_spare(magic):
            return is_spare(effect) or effect.has("ward", "heal", "shot", "bullet")
        return magic.has("fire") and is_spare(effect)

    if name.score <= 0 or (topics.pointed and topics.rules[0] in _RULES_ON_NAMES):
        return False
    if name.titled and len(tokens) > 1:
        if first.word.endswith("'s") and last.has("STAT") and topics.pointed:
            return False
        # Capitals tell nothing where every word has one, or on a line of the gun table.
        stands_out = not (passage.text.istitle() or (topics.rules[0] in _GUN_TABLE and _is_open(passage)))
        has_effect = stands_out and "EFFECT" in tags_of(tokens)
        return name.announced or has_effect or any(map(is_spare, tokens))
    if name.titled and name.first > 1 and not first.has("GENERIC", "STAT"):
        return first.has("EFFECT", "MAGIC") and (is_spare(first) or not topics.pointed)
    if (
        name.announced
        and first.has("EFFECT", "MAGIC")
        and (is_spare(first) or passage.tokens[name.end].has("on", "at"))
    ):
        return True
    fused = (token for token in passage.tokens if token.tags >= {"MAGIC", "EFFECT"} and is_spare(token))
    is_compound = any(len(parts_of(token.word)) > 1 for token in fused)
    return is_compound or any(starmap(is_pair, pairwise(passage.tokens)))


def _proposes_magic(passage: Passage, topics: Topics) -> bool:
    """As in "can I turn the bandit into a frog?", which is a spell with no name."""
    _, verb, who, *_ = tokens = passage.tokens
    offered = verb.has("i", "i'll", "i'd") or (verb.has("can", "could", "may") and who.has("i", "we"))
    own_idea = any(token.word in topics.spare and token.has("EFFECT", "MAGIC", "BEING") for token in tokens)
    if not (offered and own_idea) or (topics.pointed and topics.rules[0] != "enemies"):
        return False
    return describes_magic(passage.words(1, len(tokens) - 1))


def _counts_pushes(passage: Passage, phrases: Phrases) -> bool:
    """A number of pushes or a run of dice, where "a push" and "my third push" only mention them."""
    pushing = not tags_of(passage.tokens).isdisjoint(("PUSH", "cost"))
    tags = phrases.tags
    priced = not tags.isdisjoint({"ROUNDS", *PRICED}) or tags >= {"SHARE", "COST"}
    for phrase in phrases:
        if len(phrase.numbers("ROLLS")) > 1:
            return True
        if pushing and phrase.has("TOTAL", "SHARE", "PART") and (priced or phrase.numbers("TOTAL") != [0]):
            tokens = passage.tokens[phrase.first : phrase.end]
            # The speller reads "happens to pushes" as two of them.
            typed = [token for token in tokens if passage.text[token.start : token.stop].lower() != "to"]
            numbered = any(
                token.has("NUM", "REPEAT") and not token.has("one", "a", "once") for token in typed
            )
            if priced or (numbered and not any(token.has("ORDINAL") for token in tokens)):
                return True
    return False


def _is_open(passage: Passage) -> bool:
    """Whether yes or no will not do. "What about a d8?" and "what if it were?" only put a case."""
    for place, (before, token) in enumerate(pairwise(passage.tokens), 1):
        if token.has(*OPEN_QUESTIONS) and before.has("BREAK", *_OPENERS):
            following = passage.words(place + 1, place + 3)
            return following == ["if", "i"] or following[:1] not in (["about"], ["if"], ["can't"], ["cant"])
    return False


def _is_beyond(phrases: Phrases) -> bool:
    """Whether it asks for what no track has, to which the answer is a plain no."""
    return any(
        phrase.has("DICE_WISH")
        or "beyond" in phrase.labels("SIZE_WISH")
        or sum(phrase.numbers("DIE_WISH")) > DICE[-1]
        for phrase in phrases
    )


def _asks_price(said: frozenset[str], tags: frozenset[str]) -> bool:
    """From the tags of words and of phrases. "How much does a d8 heal?" asks no price."""
    if "COST" in said | tags and ("how" not in said or not said.isdisjoint(_PAYING)):
        return True
    return not tags.isdisjoint(PRICED) and ("need" in said or not tags.isdisjoint(_HOW_MUCH))


def _has_terms(request: Request, passage: Passage, phrases: Phrases, topics: Topics) -> bool:
    """Whether there is an outcome to price or a ward's threat to allow, so that a ruling says more."""
    said, tags = tags_of(passage.tokens), phrases.tags
    is_open = _is_open(passage)
    pays = _asks_price(said, tags)
    if topics.pointed and topics.rules[0] not in _RULES_OF_A_RULING and not (pays or "CHECKING" in tags):
        return False
    # Healing has no duration, so a time here is the gap between two cures.
    if topics.rules[0] == "healing-once-a-day" and tags & PRICED == {"TIME"}:
        return False
    if pays and "PUSH" in said and "ROUNDS" in tags:
        return True
    if not tags.isdisjoint(PRICED) and topics.rules[0] != "ward-one-thing":
        if not (request.manner or pays or "EFFECT" in said or _is_beyond(phrases)):
            return False
        return not is_open or pays or "ODDS" in tags
    if is_open or "ward" not in tags:
        return False
    threats = list(
        dropwhile(lambda phrase: not phrase.has("AGAINST", "STOPS", "cover", "handle", "off"), phrases)
    )[1:]
    return "EVERYTHING" in tags or any(
        word in topics.spare and is_threat(word) for p in threats for word in passage.words(p.first, p.end)
    )


def topics_asked(request: Request, passage: Passage, phrases: Phrases, name: Name | None) -> tuple[str, ...]:
    """The rules that the text looks up, unless it has a spell or numbers to rule on."""
    wonders = (
        request.asks or "RULE_WORD" in phrases.tags or is_question(passage.words(1, len(passage.tokens) - 1))
    )
    opening = passage.words(1, 3)
    is_talk = opening[:1] == ["did"] or opening in (["what", "a"], ["what", "an"]) or "SOCIAL" in phrases.tags
    is_talk |= "SOME_PUSHES" in phrases.tags and not request.asks  # "a few pushes, I forget how many"
    if not wonders or is_talk or _counts_pushes(passage, phrases):
        return ()
    # Ranking the rules is slow, and a spell's name beside an outcome leaves no doubt.
    title = (
        passage.tokens[name.first : name.end] if name and name.titled and not passage.text.istitle() else []
    )
    if len(title) > 1 and "EFFECT" in tags_of(title) and not PRICED.isdisjoint(phrases.tags):
        return ()
    topics = look_up(words(request.text))
    if not topics.rules or (name and _names_a_spell(name, passage, topics)):
        return ()
    return (
        ()
        if _has_terms(request, passage, phrases, topics) or _proposes_magic(passage, topics)
        else topics.rules
    )
