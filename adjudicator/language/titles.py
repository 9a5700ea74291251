"""Finds quoted and capitalised names first, so that no rule takes Noon Beam for a duration."""

from collections.abc import Iterator, Sequence

from adjudicator.language.grammar import Phrase
from adjudicator.language.pipeline import Passage, Token
from adjudicator.language.tokens import words

_LONGEST_TITLE = 12
_NOT_OPENERS = ("CAST", "ASKING", "SUBJECT", "THEN", "CORRECTION", "USING")
_MEASURED = ("PUSH", "PUSHES", "UNIT", "ROUND", "TARGET_WORD", "TIMES", "HP")
_PREPOSITIONS = ("on", "at", "for", "against", "upon", "over", "or")


def _has(token: Token, tags: Sequence[str]) -> bool:
    return not token.tags.isdisjoint(tags)


def _opens_amount(tokens: Sequence[Token], place: int, first: int) -> bool:
    """Whether push talk starts here, as it may where every word is capitalised."""
    token, following = tokens[place], tokens[place + 1]
    if "PUSH" in token.tags:
        ends_name = token.word == "push" and "EFFECT" not in tokens[place - 1].tags and place > first
        return not ends_name or (_has(following, ("REPEAT", "NUM", "IT")) and place > first + 1)
    if place == first:
        return False
    return (
        _has(token, ("REPEAT", "rolled", "until", "x", "i", "HP", "vs", "duration"))
        or ("NUM" in token.tags and _has(following, _MEASURED))
        or (_has(token, ("on", "at", "for", "with")) and _has(following, ("NUM", "an", "half", "STAT", "ME")))
        or _has(following, ("sized",))
    )


def _title_end(passage: Passage, first: int) -> int:
    tokens = passage.tokens
    of_people = _has(tokens[first - 1], ("TARGETING", "AND"))
    end = first
    for place in range(first, min(first + _LONGEST_TITLE, len(tokens) - 1)):
        token = tokens[place]
        if _opens_amount(tokens, place, first) or (of_people and _has(token, ("AND", "from", "with"))):
            break
        if "CAP" in token.tags:
            end = place + 1
        elif token.word == "-" and tokens[place - 1].end == token.start == tokens[place + 1].start - 1:
            end = place + 2 if "WORD" in tokens[place + 1].tags else end
        elif "JOINER" not in token.tags and place >= end:
            break
    return end


def _opens_title(token: Token, previous: Token, following: Token) -> bool:
    if "CAP" not in token.tags or _has(token, ("i", "i'm", "i'll", "i've", "i'd", "gm", "dm")):
        return False
    if "BREAK" not in previous.tags:
        return True
    # The first word of a sentence has its capital anyway.
    if "CAP" not in following.tags and "AND" in following.tags and "EFFECT" not in token.tags:
        return False
    return "OPENS_NAME" in token.tags or not _has(token, ("SMALL", *_NOT_OPENERS))


def _heading(passage: Passage) -> range | None:
    """A capitalised name before a colon, which may hold any small word: Wind at the Back."""
    tokens = passage.tokens
    for place, token in enumerate(tokens[1 : _LONGEST_TITLE + 1], 1):
        if token.word == ":":
            return range(1, place) if place > 2 and "CAP" in tokens[place - 1].tags else None
        if not _has(token, ("CAP", "JOINER", *_PREPOSITIONS)) or _has(token, ("CAST", "SUBJECT", "ASKING")):
            break
    return None


def _capitalised(passage: Passage) -> Iterator[range]:
    tokens = passage.tokens
    place = 1
    while place < len(tokens) - 1:
        end = _title_end(passage, place) if _opens_title(tokens[place], *tokens[place - 1 : place + 2 : 2]) else 0
        run = tokens[place:end]
        if len(run) > 1 and any("WORD" in token.tags and not _has(token, _MEASURED) for token in run):
            yield range(place, end)
        place = max(end, place + 1)


def _quoted(passage: Passage) -> Iterator[range]:
    for quote in passage.quotes:
        tokens = passage.tokens[quote.start : quote.stop]
        tags = frozenset().union(*(token.tags for token in tokens))
        is_cast = ("PUSH" in tags and not tags.isdisjoint(("NUM", "REPEAT"))) or "CAST" in tags
        if 0 < len(tokens) <= _LONGEST_TITLE and not is_cast and tags.isdisjoint(("COMMA", "DIE")):
            yield quote


def _known(passage: Passage, names: Sequence[str]) -> Iterator[range]:
    said = passage.words(0, len(passage.tokens))
    for name in sorted(filter(None, map(words, names)), key=len, reverse=True):
        places = (place for place, word in enumerate(said) if word == name[0])
        yield from (range(p, p + len(name)) for p in places if said[p : p + len(name)] == name)


def find_titles(passage: Passage, people: Sequence[str], spells: Sequence[str]) -> dict[int, Phrase]:
    """Each name that has several words, or quotes, or that the table knows, by its first token."""
    heading = _heading(passage)
    sources = (
        (_quoted(passage), {"NAMEPART", "QUOTED"}),
        (_known(passage, people) if people else (), {"KNOWN_NAME"}),
        ([heading] if heading else (), {"NAMEPART"}),
        (_capitalised(passage), {"NAMEPART"}),
        (_known(passage, [name for name in spells if " " in name]) if spells else (), {"NAMEPART"}),
    )
    titles: dict[int, Phrase] = {}
    taken: set[int] = set()
    for places, tags in sources:
        for run in places:
            if taken.isdisjoint(run):
                taken.update(run)
                personal = "NAMEPART" in tags and all("EFFECT" not in passage.tokens[p].tags for p in run)
                all_tags = frozenset(tags | {"CAP_NAME"} if personal else tags)
                titles[run.start] = Phrase(all_tags, {}, run.start, run.stop)
    return titles
