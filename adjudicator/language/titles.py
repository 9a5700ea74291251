"""Finds quoted and capitalised names first, so that no rule takes Noon Beam for a duration."""

from collections.abc import Iterator, Sequence

from adjudicator.language.capitals import (
    LONGEST_TITLE,
    capitalised_runs,
    is_name_with_commas,
    leads_to_thing,
    opens_amount,
)
from adjudicator.language.grammar import Phrase, tags_of
from adjudicator.language.headings import heading
from adjudicator.language.passage import Passage, Token
from adjudicator.language.tokens import words

_LONGEST_PHRASE = 8
_ONE_WORD, _LONE_NAME = 3, frozenset({"CAP", "PLAIN"})
_NOT_IN_PHRASE = frozenset(
    {"COMMA", "COLON", "QUERY", "OPEN", "SLASH", "LINE", "PLUS", "DIGITS", "DIE", "DICE", "FOREVER", "UNTIL"}
)
_SENTENCE_SIGNS = frozenset(
    {
        "SUBJECT",
        "BE",
        "ASKING",
        "CHATTER",
        "NEG",
        "ME",
        "MY",
        "CAST",
        "PUSH",
        "ROLLED",
        "NUM",
        "UNIT",
        "ROUND",
        "SIZED",
    }
    | {
        "SURE_TRACK",
        "BETTER",
        "VAGUE",
        "EVERYONE",
        "ALL",
        "MAX",
        "INSTANT",
        "RULE_WORD",
        "BASE",
        "BREAK",
        "FOLD",
        "enough",
        "it",
        "spell",
    }
)
_KIND_OF_HEADING = {"title": "", "entry": "HEADING", "speaker": "KNOWN_NAME"}
_TITLE = frozenset({"NAMEPART"})
_PERSONAL = frozenset({"NAMEPART", "CAP_NAME"})


def _is_aimed(tokens: Sequence[Token], place: int) -> bool:
    """Whether a preposition here leads to a target or a threat, as it does not in Walk on Air."""
    token, following = tokens[place], tokens[place + 1 + tokens[place + 1].has("DET")]
    if token.has("on", "at", "for"):
        return not leads_to_thing(tokens, place, 1)
    return place > 1 and (
        token.has("AGAINST") or (token.word == "as" and following.has("KIND", "STAT", "BIG"))
    )


def _whole_text(tokens: Sequence[Token]) -> Iterator[range]:
    """A few words and no sign of a sentence or an amount: Smoke and Mirrors, or sand in the eyes."""
    run = range(1, len(tokens) - 1 - (tokens[-2].word == "."))
    if len(tokens) == _ONE_WORD and tokens[1].tags >= _LONE_NAME:
        yield run
    if not 1 < len(run) <= _LONGEST_PHRASE:
        return
    said = tokens[run.start : run.stop]
    tags = tags_of(said)
    if "COMMA" in tags and "WORD" in tags and is_name_with_commas(tokens):
        yield run
    if "WORD" not in tags or not tags.isdisjoint(_NOT_IN_PHRASE):
        return
    if "CAP" in said[-1].tags and all(
        token.has("CAP", "SMALL", "JOINER", "upon", "de", "-") for token in said
    ):
        is_question = said[0].has("ASKING") and not (said[0].word.endswith("n't") and said[1].has("WORD"))
        is_name = "CAP" in said[0].tags and not (is_question or said[0].has("SUBJECT", "CAST", "USING"))
    else:
        is_name = tags.isdisjoint(_SENTENCE_SIGNS) and not tags.isdisjoint(("EFFECT", "MAGIC", "BEING"))
        is_name &= not said[0].has("SMALL") or said[0].has("the", "a", "last", "cause")
        is_name &= not any("CAP" in token.tags for token in said[1:])
    if is_name and not any(_is_aimed(tokens, place) or opens_amount(tokens, place, 1) for place in run):
        yield run


def _quoted(passage: Passage) -> Iterator[range]:
    for quote in passage.quotes:
        tags = tags_of(passage.tokens[quote.start : quote.stop])
        is_cast = ("PUSH" in tags and not tags.isdisjoint(("NUM", "REPEAT"))) or "CAST" in tags
        is_cast |= len(quote) == len(passage.tokens) - 2 and "DIGITS" in tags
        if 0 < len(quote) <= LONGEST_TITLE and not is_cast and tags.isdisjoint(("COMMA", "DIE")):
            yield quote


def _shoves(tokens: Sequence[Token]) -> Iterator[range]:
    """As in "force push on the crate", where no push is counted."""
    for place in [token.first for token in tokens if "SHOVING" in token.tags]:
        is_pair = tokens[place - 1].has("START", "CAST", "a", "my") and tokens[place + 1].word == "push"
        if is_pair and tokens[place + 2].has("BREAK", "on", "at", "to", "for", "with"):
            yield range(place, place + 2)


def _known(passage: Passage, names: Sequence[str]) -> Iterator[range]:
    said = passage.words(0, len(passage.tokens))
    for name in sorted(filter(None, map(words, names)), key=len, reverse=True):
        places = [place for place, word in enumerate(said) if word == name[0]]
        yield from [range(p, p + len(name)) for p in places if said[p : p + len(name)] == name]


def _runs(passage: Passage, people: Sequence[str], spells: Sequence[str]) -> Iterator[tuple[range, str]]:
    if passage.quotes:
        yield from ((run, "QUOTED") for run in _quoted(passage))
    if people:
        yield from ((run, "KNOWN_NAME") for run in _known(passage, people))
    for run in _whole_text(passage.tokens):
        yield run, ""
        if not (passage.quotes or people):
            return
    if ":" in passage.text and (found := heading(passage.tokens)):
        yield found.tokens, _KIND_OF_HEADING[found.kind]
    for run in (*capitalised_runs(passage.tokens), *_shoves(passage.tokens)):
        yield run, ""
    if spells:
        yield from ((run, "") for run in _known(passage, spells) if len(run) > 1)


def find_titles(passage: Passage, people: Sequence[str], spells: Sequence[str]) -> dict[int, Phrase]:
    """Each name that has several words, or quotes, or that the table knows, by its first token."""
    titles: dict[int, Phrase] = {}
    taken: set[int] = set()
    for run, kind in _runs(passage, people, spells):
        if taken.isdisjoint(run):
            taken.update(run)
            tags = _TITLE if "EFFECT" in tags_of(passage.tokens[run.start : run.stop]) else _PERSONAL
            if kind:
                tags = frozenset({kind}) if kind == "KNOWN_NAME" else tags | {kind}
            titles[run.start] = Phrase(tags, {}, run.start, run.stop)
    return titles
