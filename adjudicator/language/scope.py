"""Sets aside what the caster took back, or said of another time."""

from collections.abc import Container, Iterator, Sequence

from adjudicator.language.grammar import Phrase, Phrases, tags_of
from adjudicator.language.phrasebook import Value

_AMOUNTS = (
    "TOTAL",
    "SHARE",
    "SHARES",
    "ROLLS",
    "TARGETS",
    "DIE_WISH",
    "HP_WISH",
    "TIME",
    "ROUNDS",
    "SIZE_WISH",
)
_SCENIC = ("TIME", "ROUNDS", "TARGETS", "HP_WISH", "SOME_TIME", "SOME_TARGETS", "OUR_PARTY")
_CLAUSE_OPENERS = ("STOP", "START", "END", "COMMA", "ASIDE", "if", "when", "so", "but", "then")
_OF_A_SPELL = (("CAST", "NAMEPART"), ("EFFECT",))
_SPELL_SIGNS = ("NAMEPART", "EFFECT")
_PAST = frozenset({"PAST"})
_DECLINED = frozenset({"DECLINED", "DONE"})
_TURNS = frozenset({"THEN", "MIGHT", "if", "CORRECTION", "STAR", "no", "nah"})
_MOST_TURNS = 30
"""Each turn looks over the whole text, so this keeps the time linear."""
_SCALED = ("TOTAL", "TARGETS", "HP_WISH", "ROUNDS", "SHARE", "DIE_WISH")


def _retagged(phrase: Phrase, tags: frozenset[str]) -> Phrase:
    return Phrase(tags, phrase.values, phrase.first, phrase.end)


def _revalued(phrase: Phrase, values: tuple[Value, ...]) -> Phrase:
    return Phrase(phrase.tags, dict.fromkeys(phrase.tags, values), phrase.first, phrase.end)


def _set_aside(phrases: list[Phrase], places: range) -> None:
    for place in places:
        phrase = phrases[place]
        phrases[place] = _retagged(phrase, _DECLINED if phrase.has("DONE") else phrase.tags | _PAST)


def _past_talk(phrases: Sequence[Phrase], at: int) -> range:
    """The clause around "last time": it ends at "but", "now", or the first pause after an amount."""
    if phrases[at - 1].has("like", "as", "from", "than"):
        return range(0)
    first = at
    if phrases[at + 1].has("BREAK", "NOW") and not phrases[at - 1].has("BREAK"):
        while not phrases[first - 1].has("BREAK", "NOW"):
            first -= 1
    has_amount = any(phrase.has(*_AMOUNTS) for phrase in phrases[first:at])
    for end in range(at + 1, len(phrases)):
        if phrases[end].has("NOW", "STOP", "END") or (has_amount and phrases[end].has("BREAK")):
            return range(first, end)
        has_amount |= phrases[end].has(*_AMOUNTS)
    return range(0)


def _is_all_that_is_asked(phrases: Sequence[Phrase], past: range) -> bool:
    """A cast of last week is the one to rule on, if nothing is said of now."""
    others = tags_of([*phrases[: past.start], *phrases[past.stop :]])
    has_spell = not tags_of(phrases[past.start : past.stop]).isdisjoint(_SPELL_SIGNS)
    return has_spell and others.isdisjoint((*_SPELL_SIGNS, "CAST", "DONE", "NOW", "NEG"))


def _idle_talk(phrases: Sequence[Phrase], at: int) -> range:
    """As in "I could push three times, but I won't"."""
    for end in range(at + 1, len(phrases) - 2):
        if phrases[end].has("STOP"):
            break
        if phrases[end].has("but"):
            after = phrases[end + 1 + phrases[end + 1].has("SUBJECT")]
            supposed = phrases[at].has("if") and phrases[at + 1].has("SUBJECT")
            refused = after.has("NEG", "NONE") and not after.has("no")
            return range(at, end) if supposed or refused else range(0)
    return range(0)


def _is_change_of_mind(phrases: Sequence[Phrase], place: int) -> bool:
    phrase = phrases[place]
    after_pause = phrases[place - 1].has("BREAK", "DONE")
    return phrase.has("CORRECTION", "STAR") or (phrase.has("no", "nah") and after_pause)


def _amended(earlier: Phrase, later: Phrase) -> Phrase | None:
    """The earlier amount, with the bare number or track that corrects it."""
    tag = next((tag for tag in _SCALED if tag in earlier.tags), "")
    numbers = later.numbers("NUM")
    tracks = later.labels("TRACK") or later.labels("USE_FOR") or later.labels("SHARES")
    values: tuple[Value, ...]
    if tag and numbers:
        values = (*numbers, *earlier.labels(tag))
    elif tag == "SHARE" and tracks:
        values = (
            *earlier.numbers(tag),
            *(label for label in earlier.labels(tag) if label == "rest"),
            *tracks,
        )
    elif earlier.has("TIME") and numbers:
        seconds = earlier.numbers("TIME")[0]
        values = (numbers[0] * next(unit for unit in (86400, 3600, 60, 1) if seconds >= unit or unit == 1),)
    else:
        return None
    return _revalued(_retagged(later, earlier.tags), values)


def _take_back(phrases: list[Phrase], at: int) -> None:
    """What follows a change of mind replaces the last amount of its own kind."""
    before = [place for place in range(at) if phrases[place].has(*_AMOUNTS)]
    following = (p for p in range(at + 1, len(phrases)) if phrases[p].has("DONE", "NUM", "USE_FOR", "WORD"))
    after = next((place for place in following if not phrases[place].has("CORRECTION", "FILLER")), None)
    if not before or after is None:
        return
    later = phrases[after]
    if not later.has("DONE") or later.has("WEAK"):
        later = phrases[after] = _amended(phrases[before[-1]], later) or later
    kind = {"TARGETS"} if later.has("SOMEONE") else later.tags.intersection(_AMOUNTS)
    same = [place for place in before if not kind.isdisjoint(phrases[place].tags)]
    if later.has("SHARE") and "rest" not in later.labels("SHARE"):
        same = same[-1:]
    elif later.has("SHARE") and not any(phrase.has("TOTAL", "ROLLS") for phrase in phrases):
        # "Them" is the pushes that were just taken back.
        pushes = sum(number for place in same for number in phrases[place].numbers("SHARE"))
        phrases[after] = _revalued(later, (pushes, *later.labels("SHARE")))
    for place in same:
        phrases[place] = _retagged(phrases[place], _DECLINED)


def _clauses(phrases: Sequence[Phrase]) -> Iterator[range]:
    # "And I" ends a clause about others, but not "I aim at three men and I cast".
    turns_to_caster = not phrases[1].has("SUBJECT")
    starts = [
        place
        for place, phrase in enumerate(phrases)
        if phrase.has(*_CLAUSE_OPENERS)
        or (turns_to_caster and phrase.has("and") and phrases[place + 1].has("i"))
    ]
    return map(range, starts, starts[1:])


def _scenery(phrases: Phrases) -> Iterator[int]:
    """Times and people in a clause that only sets the scene: "we rode an hour, then I cast"."""
    signs = (place for sign in _OF_A_SPELL for place, phrase in enumerate(phrases) if phrase.has(*sign))
    # "Cast in 2 rounds" follows the spell that it times.
    cast_at = next((at for at in signs if not (phrases[at].has("CAST") and phrases[at + 1].has("ROUNDS"))), 0)
    if cast_at <= 1 and phrases.tags.isdisjoint(("ASIDE", "if")):
        return
    cast_sentence = max((place for place in range(cast_at) if phrases[place].has("STOP")), default=0)
    for clause in _clauses(phrases):
        is_aside = phrases[clause.start].has("ASIDE", "if") and not phrases[clause.start - 1].has("what")
        if clause.stop <= cast_at or is_aside:
            tags = tags_of(phrases[clause.start : clause.stop])
            # A sentence before the cast sets the scene as a whole.
            tags |= (
                {"PLAIN"} if clause.stop <= cast_sentence and phrases[clause.start].has("ASIDE") else set()
            )
            is_told = not tags.isdisjoint(("PLAIN", "BE", "TARGET_WORD", "SUBJECT", "OCCASION"))
            if is_told and tags.isdisjoint(("WANTING", "TOTAL", "ROLLS", "NAMEPART", "it", "it's")):
                yield from (place for place in clause if phrases[place].has(*_SCENIC))


def without_scenery(phrases: Phrases, own: Container[int] = ()) -> Phrases:
    """`own` holds the tokens that are known to be about the cast."""
    if phrases.tags.isdisjoint(_SCENIC):
        return phrases
    kept = list(phrases)
    for place in _scenery(phrases):
        if phrases[place].first not in own:
            _set_aside(kept, range(place, place + 1))
    return Phrases(kept)


def without_retractions(phrases: Phrases) -> Phrases:
    """The same phrases, with each amount that does not stand retagged as DECLINED."""
    if _TURNS.isdisjoint(phrases.tags):
        return phrases
    kept = list(phrases)
    turns = [(place, phrase) for place, phrase in enumerate(phrases) if not _TURNS.isdisjoint(phrase.tags)]
    for place, phrase in turns[-_MOST_TURNS:]:
        if phrase.has("THEN"):
            if not _is_all_that_is_asked(kept, past := _past_talk(kept, place)):
                _set_aside(kept, past)
        elif phrase.has("MIGHT", "if"):
            _set_aside(kept, _idle_talk(kept, place))
        elif _is_change_of_mind(kept, place):
            # "Push three times... two, sorry" puts the apology last.
            trailing = kept[place + 1].has("END", "STOP") and kept[place - 1].has("DONE", "NUM")
            _take_back(kept, place - 2 if trailing else place)
    return Phrases(kept)
