"""Where a name in capitals starts and ends: Walk on Water is all name, and Fire Bolt on Jeb is not."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from adjudicator.language.grammar import tags_of
from adjudicator.language.passage import Token
from adjudicator.language.people import is_given_name
from adjudicator.language.spelling import is_english

LONGEST_TITLE = 12
_NOT_OPENERS = frozenset({"SMALL", "CAST", "ASKING", "SUBJECT", "THEN", "CORRECTION", "USING"})
_ALWAYS_CAPITAL = frozenset({"i", "i'm", "i'll", "i've", "i'd", "gm", "dm", "hp"})
_MEASURED = frozenset({"PUSH", "PUSHES", "UNIT", "ROUND", "TARGET_WORD", "TIMES", "HP"})
_LINKS = frozenset({"on", "at", "for", "upon", "over", "than", "like"})
_AMOUNT_WORDS = (
    "NUM",
    "UNIT",
    "ROUND",
    "NOON",
    "TIME_OF_DAY",
    "FOREVER",
    "TRACK",
    "STAT",
    "PARTY",
    "ALL",
    "whole",
    "entire",
)
_SAID_OF_A_SPELL = frozenset(
    {
        "BASE",
        "BASIC",
        "MODEST",
        "MAX",
        "INSTANT",
        "SIZE",
        "BETTER",
        "EVERYONE",
        "AGAINST",
        "CORRECTION",
    }
)


def _is_bare_amount(tokens: Sequence[Token], place: int) -> bool:
    """As Wagon-Sized, Max Damage, Whole Party and Next Noon are, wherever they stand."""
    token, following = tokens[place], tokens[place + 1 + is_hyphen(tokens, place + 1)]
    if following.has("sized") or (following.has("size") and token.has("SIZE")):
        return True
    if token.has("MAX", "whole", "entire", "next"):
        return following.has("TRACK", "PARTY", "NOON")
    return token.has("sized", "unpushed") or (token.has("NOON") and tokens[place - 1].has("next"))


def opens_amount(tokens: Sequence[Token], place: int, first: int) -> bool:
    """Whether push talk starts here, as it may where every word is capitalised."""
    token, following = tokens[place], tokens[place + 1]
    if "PUSH" in token.tags:
        if place == first and following.tags >= {"CAP", "NOUN"} and tokens[following.end].has("BREAK"):
            return False  # Push Back
        counts = following.has("REPEAT", "NUM", "IT", "x", "COLON", "TRACK")
        is_complete = place > first + 1 or "EFFECT" in tokens[place - 1].tags
        return token.word != "push" or place == first or (counts and is_complete)
    if _is_bare_amount(tokens, place):
        return True
    if place == first:
        return False
    if token.has("on", "at", "for", "with"):
        return following.has("NUM", "an", "half", "STAT", "ME")
    if "NUM" in token.tags:
        return not _MEASURED.isdisjoint(following.tags)
    return token.has("REPEAT", "rolled", "until", "x", "i", "hp", "vs", "duration")


def is_capitalised(tokens: Sequence[Token]) -> bool:
    """Whether every word but the small ones has a capital."""
    return all("CAP" in token.tags for token in tokens if "WORD" in token.tags)


def is_hyphen(tokens: Sequence[Token], place: int) -> bool:
    """One that touches both its words, but for the apostrophe of Will-o'-Wisp."""
    token = tokens[place]
    if token.word != "-":
        return False
    before, after = tokens[place - 1], tokens[place + 1]
    return token.start - before.stop <= before.has("of") and token.stop == after.start


def _capitals_from(tokens: Sequence[Token], place: int) -> list[Token]:
    return [*takewhile(lambda token: "CAP" in token.tags, tokens[place : place + LONGEST_TITLE])]


def _is_whole_name(tokens: Sequence[Token]) -> bool:
    return tags_of(tokens) >= {"MAGIC", "EFFECT"}


def _is_thing(token: Token) -> bool:
    is_word = token.tags >= {"CAP", "KNOWN"} and is_english(token.word)
    return is_word and not token.has(*_AMOUNT_WORDS) and not is_given_name(token)


def leads_to_thing(tokens: Sequence[Token], place: int, first: int) -> bool:
    """Whether a preposition belongs to the name, as in Go for the Throat, and leads to no target."""
    link = tokens[place]
    if link.word not in _LINKS:
        return False
    has_article = tokens[place + 1].has("DET")
    thing = _capitals_from(tokens, place + 1 + has_article)
    if not (thing and all(map(_is_thing, thing))):
        return False
    if tokens[place - 1].has("STAT", "TRACK", "time") or (link.has("for") and _is_whole_name(thing)):
        return False  # "Gunpowder for Sleep" and "Ready for Fire Bolt" lead up to the name.
    head, after = thing[-1], tokens[thing[-1].end]
    if "BEING" in head.tags and not (link.has("for") and "PLURAL" in head.tags):
        return False
    if place > first + 1 and _is_whole_name(tokens[first:place]):
        # After a name that needs no more, a lone Flint or Ash is most likely a friend.
        is_set_off = after.has("BREAK", "on", "at") if has_article else after.has("END")
        return is_set_off and len(thing) == 1 and "PLAIN" in head.tags
    return after.has("BREAK", "on", "at", "for", "with", "PUSH")


def _title_end(tokens: Sequence[Token], first: int) -> int:
    of_people = tokens[first - 1].has("TARGETING", "AND", "both")
    end = first
    for token in tokens[first : min(first + LONGEST_TITLE, len(tokens) - 1)]:
        place = token.first
        if opens_amount(tokens, place, first) or (of_people and token.has("AND", "from", "with")):
            break
        if token.word in _ALWAYS_CAPITAL and place > first:
            break
        if "CAP" in token.tags:
            end = place + 1
        elif is_hyphen(tokens, place):
            is_joined = "WORD" in tokens[place + 1].tags or is_hyphen(tokens, place + 2)
            end = place + 2 if is_joined and end == place else end
        elif "JOINER" not in token.tags and place >= end and not leads_to_thing(tokens, place, first):
            break
    return end


def _is_pair_of_things(tokens: Sequence[Token], place: int) -> bool:
    """Yes for Sticks and Stones, and no for "Jeb and Mae" or "Flint and Ash ride in"."""
    first, second = tokens[place], tokens[place + 2]
    return _is_thing(first) and _is_thing(second) and tokens[second.end].has("BREAK", "on", "at", "for")


def _completes_name(tokens: Sequence[Token], place: int) -> bool:
    """Yes for the small word in Still Waters, and no for that in "Still Fire Bolt"."""
    rest = _capitals_from(tokens, place + 1 + tokens[place + 1].has("of", "the", "as", "a"))
    if not rest or _is_whole_name(rest[:2]):
        return False
    after = tokens[rest[-1].end]
    return after.has("BREAK", "JOINER", *_LINKS) and not after.has("COLON")


def _opens_title(tokens: Sequence[Token], place: int, asks: bool) -> bool:
    previous, token, following = tokens[place - 1 : place + 2]
    if token.word in _ALWAYS_CAPITAL:
        return False
    if "BREAK" not in previous.tags or (is_hyphen(tokens, place + 1) and not token.has("PUSH", "NUM")):
        return True
    # Pushing Wind is a spell, where "Pushing Fireball" tells of one.
    if token.has("pushing", "rolling", "throwing") and following.tags >= {"CAP", "NOUN", "KNOWN"}:
        return "CAP" not in tokens[place + 2].tags
    # The first word of a sentence has its capital anyway.
    if "CAP" not in following.tags and "AND" in following.tags and "EFFECT" not in token.tags:
        return _is_pair_of_things(tokens, place)
    if token.word.endswith("ly") and not token.has("MAGIC", "EFFECT") and asks:
        return False
    if "MAY_OPEN_NAME" in token.tags and not asks:
        return _completes_name(tokens, place)
    is_listed = "OPENS_NAME" in token.tags and not (asks and "ASKING" in token.tags)
    return is_listed or _NOT_OPENERS.isdisjoint(token.tags)


def capitalised_runs(tokens: Sequence[Token]) -> Iterator[range]:
    end, asks = 0, tokens[-2].word == "?"
    for place in [token.first for token in tokens if "CAP" in token.tags]:
        if place >= end and _opens_title(tokens, place, asks):
            end = _title_end(tokens, place)
            if end - place > 1 and any(
                "WORD" in t.tags and not _MEASURED & t.tags for t in tokens[place:end]
            ):
                yield range(place, end)


def is_name_with_commas(tokens: Sequence[Token]) -> bool:
    """Yes for "Rock, Paper, Scissors", and no for "Jeb, Fire Bolt" or "Thanks, Boss"."""
    said = tokens[1:-1]
    if not (said[0].has("CAP") and said[-1].has("CAP")) or len(said) > LONGEST_TITLE:
        return False
    if not all(token.has("CAP", "COMMA", "JOINER") for token in said) or any(map(is_given_name, said)):
        return False
    if any(
        token.has(*_AMOUNT_WORDS, *_MEASURED, "CHATTER", "CAST", "REPEAT", "SIZED", "please")
        for token in said
    ):
        return False
    parts = [list(part) for is_comma, part in groupby(said, lambda token: token.has("COMMA")) if not is_comma]
    # Whoever is hailed or aimed at may stand on either side of a spell.
    is_hailed = any(len(part) == 1 and part[0].has("BEING") for part in parts)
    if any(map(_is_whole_name, parts)) or (is_hailed and "EFFECT" in tags_of(said)):
        return False
    return "KNOWN" in tags_of(parts[0]) and tags_of(said).isdisjoint(_SAID_OF_A_SPELL)
