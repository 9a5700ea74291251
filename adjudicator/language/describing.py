"""Tells the words that describe a spell from remarks about the scene."""

from collections.abc import Sequence
from itertools import takewhile

from adjudicator.language.amounts import is_push_talk
from adjudicator.language.grammar import Phrase, tags_of
from adjudicator.language.meaning.talk import is_table_talk
from adjudicator.language.passage import Passage

_PROSE, _PROSE_WORDS = 30, 3
"""After "Name:", this many telling words near the start make all that follows a description."""
_LEADS = ("COLON", "DASH", "OPEN")
_UNTOLD = ("DECLINED", "PAST", "FILLER", "OWN_DIE", "WARD_STAT", "CATEGORY", "SPARED")
_PUSH_WORDS = (
    "SPEND",
    "BOOST",
    "TRACK",
    "ROLLED",
    "SUCCEED",
    "FAIL",
    "ORDINAL",
    "STEP",
    "SPLIT",
    "GOOD",
    "MORE",
)
_TALK_WORDS = (
    "CHECKING",
    "COST",
    "ODDS",
    "CORRECTION",
    "SAYS",
    "CAST",
    "USE",
    "LABEL",
    "LASTING",
    "VERB",
    "BASIC",
)
_LINK_WORDS = ("DESCRIPTION_LABEL", "GUNPOWDER", "NOW", "THEN", "RULE_WORD", "UNTIL")
_GLUE = frozenset({"DONE", *_PUSH_WORDS, *_TALK_WORDS, *_LINK_WORDS})
_OF_THE_SPELL = ("him", "his", "her", "it", "instead", "actually")
_AMOUNT_OR_BREAK = frozenset({"DONE", "BREAK"})
_TELLING = frozenset({"WORD", "NAMEPART", "NUM", "DIE"})


def says_something(phrase: Phrase) -> bool:
    """Whether this is a word that no rule took and that is no mere glue between amounts."""
    return not _TELLING.isdisjoint(phrase.tags) and _GLUE.isdisjoint(phrase.tags)


def _states_effect(phrases: Sequence[Phrase], place: int) -> bool:
    """As in "..., it actually dissolves him" or "I'm protected against curses"."""
    phrase = phrases[place]
    if not phrase.has("EFFECT", "PLURAL") or phrase.has("DONE", "BEING", "VERB"):
        return False
    has_subject = phrases[place - 1].has("it", "this", "that", "spell", "actually", "really", "just", "only")
    has_subject &= not (phrase.has("FAIL", "SUCCEED", "GOT") or phrases[max(place - 2, 0)].has("if", "hope"))
    is_verb = phrase.has("PLURAL") and (has_subject)
    return is_verb or (phrase.has("EFFECT") and phrases[place + 1].has("AGAINST", "from"))


def _opens_description(phrases: Sequence[Phrase], place: int) -> bool:
    phrase, previous = phrases[place], phrases[place - 1]
    if place == 2 and previous.has("COLON") and sum(map(says_something, phrases[:_PROSE])) >= _PROSE_WORDS:
        return not is_push_talk(phrase)
    if previous.has(*_LEADS) and not phrase.has("DONE", "SUBJECT", "TARGETING", "AGAINST", "ASIDE"):
        return True
    if _states_effect(phrases, place):
        return True
    if not (place == 1 or previous.has("BREAK", "DONE", "but", "and", "DESCRIPTION_LABEL")):
        return False
    is_verb = phrase.has("PLURAL") and (place == 1 or not phrase.has("BEING"))
    is_thing = phrase.has("a", "an", "the", "no") and previous.has("BREAK") and not previous.has("STOP")
    is_thing = is_thing and any(later.has("EFFECT") for later in phrases[place:])
    return is_verb or is_thing or phrase.has("RELATIVE", "STOPS", "this", "DESCRIPTION_LABEL")


def description_after(phrases: Sequence[Phrase]) -> list[Phrase]:
    """The description among the phrases that follow a name, the first of which is the name's last."""
    if not any(_AMOUNT_OR_BREAK.isdisjoint(phrase.tags) for phrase in phrases[1:]):
        return []
    starts = (place for place in range(1, len(phrases) - 1) if _opens_description(phrases, place))
    first = next(starts, len(phrases))
    found = list(phrases[first:-1])
    if not phrases[first - 1].has("COLON"):
        found = found[: next((p for p, phrase in enumerate(found) if phrase.has("because", "since")), None)]
    return trimmed(found)


def stated_harm(passage: Passage, phrases: Sequence[Phrase]) -> list[Phrase]:
    """An amount of damage among the phrases after a name, with any verb that deals it."""
    for place, phrase in enumerate(phrases[1:-1], 1):
        if not phrase.has("DIE_WISH", "DICE_WISH", "HP_WISH"):
            continue
        first, end = place - phrases[place - 1].has("DEALS"), place + 1 + phrases[place + 1].has("HARM")
        is_harm = passage.tokens[phrases[end - 1].end - 1].has("HARM")
        if is_harm and not phrases[first - 1].has("NEG", "AGAINST", "STOPS", "i"):
            return list(phrases[first:end])
    return []


def stated_healing(passage: Passage, phrases: Sequence[Phrase]) -> list[Phrase]:
    """The "heal 3 HP" straight after a name, where "heal" would pass for the name of a track."""
    first = 1 + phrases[1].has("BREAK")
    if first == len(phrases) or not passage.tokens[phrases[first].end - 1].has("heal", "healing"):
        return []
    amounts = (place for place, phrase in enumerate(phrases[: first + 3]) if phrase.has("HP_WISH"))
    return list(phrases[first : next(amounts, 0) + 1])


def is_of_target(passage: Passage, description: Sequence[Phrase]) -> bool:
    """Yes for "at the witch that calls wolves", and no for "on the mule that heals him instead"."""
    start, tokens = description[0].first, passage.tokens
    aimed = [*takewhile(lambda token: not token.has("BREAK", "on", "at"), reversed(tokens[:start]))]
    if not (description[0].has("that") and aimed and tokens[start - len(aimed) - 1].has("on", "at")):
        return False
    told = tags_of(tokens[start : description[-1].end])
    return aimed[-1].has("the", "that", "those") and told.isdisjoint(_OF_THE_SPELL)


def is_idle(passage: Passage, phrases: Sequence[Phrase]) -> bool:
    """Whether what follows a name is only a remark: "cheers", "tracks head east"."""
    if "KNOWN" not in tags_of([phrase for phrase in phrases if "CHATTER" not in phrase.tags]):
        return True
    is_of_spell = any(phrase.has("it", "which") for phrase in phrases[:-1])
    is_of_spell |= phrases[0].has("that") and any(phrase.has("STOPS", "KEEPS") for phrase in phrases[1:2])
    return not is_of_spell and is_table_talk(told_words(passage, phrases))


def prose_after(phrases: Sequence[Phrase]) -> list[Phrase]:
    """As `description_after`, where all that follows the colon is prose unless it only gives amounts."""
    told = phrases[2:-1]
    is_aimed = told[0].has("AGAINST", "TARGETING") and not told[0].has("target")
    is_priced = is_aimed or is_push_talk(told[0])
    return [] if is_priced else trimmed(told) or [*takewhile(lambda phrase: not phrase.has("STOP"), told)]


def _is_lead_in(phrases: Sequence[Phrase], place: int) -> bool:
    is_label = phrases[place].has("DESCRIPTION_LABEL") and any(
        p.has("COLON") for p in phrases[place + 1 : place + 2]
    )
    return is_label or phrases[place].has("BREAK")


def trimmed(phrases: Sequence[Phrase]) -> list[Phrase]:
    """From the first phrase to the end of the last clause that says something."""
    telling = [
        place for place, phrase in enumerate(phrases) if says_something(phrase) or phrase.has("EFFECT")
    ]
    if not any(says_something(phrases[place]) or phrases[place].has("VERB", "BOOST") for place in telling):
        return []
    first = next(place for place in range(len(phrases)) if not _is_lead_in(phrases, place))
    ends = (
        p for p in range(telling[-1] + 1, len(phrases)) if phrases[p].has("BREAK") or is_push_talk(phrases[p])
    )
    return list(phrases[first : next(ends, None)])


def told_words(passage: Passage, phrases: Sequence[Phrase]) -> list[str]:
    """The words that the classifier should hear."""
    return [
        "." if word == "\n" else word
        for phrase in phrases
        if not (is_push_talk(phrase) or phrase.has(*_UNTOLD))
        for word in passage.words(phrase.first, phrase.end)
        if word
    ]
