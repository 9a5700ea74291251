"""Turns the grammar's finished phrases into the pushes, shares and outcomes of a request."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, filterfalse, islice
from typing import ClassVar, cast

from adjudicator.language.grammar import Phrase
from adjudicator.language.passage import Passage
from adjudicator.request import Request, Said, Share, Unit, Unknown, Wish
from adjudicator.rules.dice import DICE, Stat
from adjudicator.rules.tracks import LAST_STEP, SIZES, TRACKS, Category, Track, counted
from adjudicator.ruling import Note, NoteKind, Role, Span

_HUGE = 10**9
_WISHES: Mapping[str, tuple[Track, Unit]] = {
    "DIE_WISH": ("die", "sides"),
    "DICE_WISH": ("die", "dice"),
    "HP_WISH": ("die", "hp"),
    "TIME": ("duration", "seconds"),
    "ROUNDS": ("duration", "rounds"),
    "NO_TIME": ("duration", "instant"),
    "TARGETS": ("targets", "targets"),
}
WISHED_TRACKS: Mapping[str, Track] = {tag: track for tag, (track, _) in _WISHES.items()} | {
    "SIZE_WISH": "size"
}
_UNKNOWNS: Mapping[str, Unknown] = {
    "SOME_PUSHES": "pushes",
    "SOME_DIE": "die",
    "SOME_TIME": "duration",
    "SOME_TARGETS": "targets",
    "SOME_SIZE": "size",
}
PUSH_TALK = frozenset(
    {"TOTAL", "PART", "ADDED", "SHARE", "SHARES", "SHARES_EACH", "ROLLS", "ROLL", "SOME_PUSHES"}
)
PRICED = frozenset({"DIE_WISH", "DICE_WISH", "HP_WISH", "TIME", "SIZE_WISH", "TARGETS"})


def is_push_talk(phrase: Phrase) -> bool:
    return not PUSH_TALK.isdisjoint(phrase.tags)


def _is_loose_track(phrase: Phrase) -> bool:
    """A track word with no amount, which adds nothing where that track has one."""
    return phrase.tags >= {"SHARES", "WEAK"}


def tracks_in(phrase: Phrase, *tags: str) -> list[Track]:
    return [track for tag in tags for label in phrase.labels(tag) for track in TRACKS if track == label]


def _whole(number: float) -> int:
    return int(max(min(number, _HUGE), -_HUGE))


class AmountReader:
    def __init__(self, passage: Passage, request: Request) -> None:
        self._passage = passage
        self._request = request
        self._totals: list[tuple[Phrase, Span]] = []
        self._parts: list[tuple[Phrase, Span]] = []

    def read(self, phrases: Sequence[Phrase]) -> None:
        for phrase in filterfalse(_is_loose_track, phrases):
            for tag in filter(self._HANDLERS.__contains__, phrase.tags):
                self._HANDLERS[tag](self, phrase, tag)
        stated = {*self._request.shares, *self._request.wishes}
        for phrase in filter(_is_loose_track, phrases):
            if stated.isdisjoint(phrase.labels("SHARES")):
                self._shares(phrase, "SHARES")
        self._settle_count()

    def _span(self, phrase: Phrase, role: Role) -> Span:
        span = self._passage.span(phrase.first, phrase.end, role)
        self._request.spans.append(span)
        return span

    def _note(self, kind: NoteKind, message: str, span: Span) -> None:
        self._request.notes.append(Note(kind=kind, message=message, words=span.text))

    def _total(self, phrase: Phrase, tag: str) -> None:
        self._totals.append((phrase, self._span(phrase, "pushes")))

    def _part(self, phrase: Phrase, tag: str) -> None:
        self._parts.append((phrase, self._span(phrase, "pushes")))

    def _added(self, phrase: Phrase, tag: str) -> None:
        self._request.added += _whole(phrase.numbers(tag)[0])
        self._span(phrase, "pushes")

    def _settle_count(self) -> None:
        request = self._request
        counts = [Said(_whole(phrase.numbers("TOTAL")[0]), span) for phrase, span in self._totals]
        if not counts and self._parts:
            spent = sum(phrase.numbers("PART")[0] for phrase, _ in self._parts)
            spent += sum(share.value.steps for share in request.shares.values())
            counts = [Said(_whole(spent), self._parts[0][1])]
        if not counts:
            return
        request.count = counts[-1]
        if len({count.value for count in counts}) > 1 and not self._gives_way():
            request.doubts.append(
                f"How many pushes in all: {' or '.join(dict.fromkeys(str(c.value) for c in counts))}?"
            )
            return
        for other in counts:
            if other.value != request.count.value:
                message = f"“{other.span.text}” gives way to the later “{request.count.span.text}”."
                self._note("ignored", message, other.span)

    def _gives_way(self) -> bool:
        """Whether a word such as "but" or "only" puts the last count in place of the first."""
        (first, _), (last, _) = self._totals[0], self._totals[-1]
        between = self._passage.tokens[first.end : last.end]
        return any(
            token.has("NOW", "only", "just", "CORRECTION", "FAIL", "SUCCEED", "i") for token in between
        )

    def _rolls(self, phrase: Phrase, tag: str) -> None:
        earlier = self._request.faces.value if self._request.faces else ()
        self._request.faces = Said((*earlier, *map(_whole, phrase.numbers(tag))), self._span(phrase, "rolls"))

    def _roll(self, phrase: Phrase, tag: str) -> None:
        self._request.roll = True
        self._span(phrase, "rolls")

    def _give(self, tracks: Sequence[Track], share: Share, span: Span) -> None:
        for track in tracks:
            before = self._request.shares[track].value if track in self._request.shares else Share()
            both = Share(before.steps + share.steps, before.half or share.half, before.rest or share.rest)
            self._request.shares[track] = Said(both, span)

    def _share(self, phrase: Phrase, tag: str) -> None:
        labels, steps = phrase.labels(tag), _whole(sum(phrase.numbers(tag)[:1]))
        tracks = tracks_in(phrase, tag)[-1:]
        if phrase.has("ON_TOP"):
            self._request.added += steps
        span = self._span(phrase, tracks[0])
        self._give(tracks, Share(steps, "half" in labels, "rest" in labels), span)
        if phrase.has("INFERRED"):
            pushes = counted(steps, "push") if steps else "the other pushes"
            track = "the die" if tracks[0] == "die" else tracks[0]
            self._note("assumed", f"“{span.text}” is taken to put {pushes} on {track}.", span)

    def _shares(self, phrase: Phrase, tag: str) -> None:
        """A list of tracks: each mention is one push, unless a number or "the rest" goes with it."""
        tracks, numbers = tracks_in(phrase, tag), phrase.numbers(tag)
        span = self._span(phrase, "pushes")
        if "rest" in phrase.labels(tag):
            self._give(tracks, Share(rest=True), span)
        elif numbers:
            for track in islice(cycle(tracks), max(len(tracks), int(min(numbers[0], 1000)))):
                self._give([track], Share(1), span)
        else:
            self._give(tracks, Share(1, rest=True), span)

    def _shares_each(self, phrase: Phrase, tag: str) -> None:
        self._give(
            tracks_in(phrase, tag), Share(_whole(phrase.numbers(tag)[0])), self._span(phrase, "pushes")
        )

    def _moved(self, phrase: Phrase, tag: str) -> None:
        source, goal = tracks_in(phrase, tag)
        self._request.spared.add(source)
        self._give([goal], Share(_whole(sum(phrase.numbers(tag)) or 1)), self._span(phrase, goal))

    def _spared(self, phrase: Phrase, tag: str) -> None:
        self._request.spared.update(tracks_in(phrase, tag))
        self._span(phrase, "pushes")

    def _wish(self, track: Track, wish: Wish, span: Span) -> None:
        earlier = self._request.wishes.get(track)
        if earlier and earlier.value != wish:
            # "One enemy" in a description, or a wizard's own HP, does not undo what was asked for.
            if wish == Wish("targets", 1) or (wish.unit == "hp" and earlier.value.unit == "sides"):
                self._note("ignored", f"“{span.text}” gives way to “{earlier.span.text}”.", span)
                return
            self._note(
                "ignored", f"“{earlier.span.text}” gives way to the later “{span.text}”.", earlier.span
            )
        self._request.wishes[track] = Said(wish, span)

    def _outcome(self, phrase: Phrase, tag: str) -> None:
        track, unit = _WISHES[tag]
        if phrase.has("CASTING"):
            unit = "casting rounds"
        self._wish(track, Wish(unit, sum(phrase.numbers(tag)[:1])), self._span(phrase, track))

    def _for_so_many(self, phrase: Phrase, tag: str) -> None:
        meaning = self._request.meaning
        is_amount = meaning is not None and meaning.category in ("damage", "healing")
        track, unit = _WISHES["HP_WISH" if is_amount else "TARGETS"]
        span = self._span(phrase, track)
        self._note("assumed", f"“{span.text}” is taken to count {'HP' if is_amount else 'targets'}.", span)
        self._wish(track, Wish(unit, phrase.numbers(tag)[0]), span)

    def _maxed(self, phrase: Phrase, tag: str) -> None:
        track = (tracks_in(phrase, tag) or ["die"])[0]
        if track == "targets":
            self._request.unknowns.append(Said(track, self._span(phrase, track)))
        else:
            self._wish(track, Wish("step", LAST_STEP), self._span(phrase, track))

    def _size(self, phrase: Phrase, tag: str) -> None:
        size, span = phrase.labels(tag)[-1], self._span(phrase, "size")
        step = next((step for step, name in enumerate(SIZES) if name == size), len(SIZES))
        if size in SIZES and size not in self._passage.words(phrase.first, phrase.end):
            self._note("rounded", f"“{span.text}” counts as {size}-sized.", span)
        self._wish("size", Wish("step", step), span)

    def _own_die(self, phrase: Phrase, tag: str) -> None:
        die, span = _whole(phrase.numbers(tag)[-1]), self._span(phrase, "gunpowder")
        if die in DICE:
            self._request.gunpowder = Said(die, span)
        else:
            self._note("ignored", f"“{span.text}” is left out: Gunpowder is d4, d6, d8, d10 or d12.", span)

    def _modifier(self, phrase: Phrase, tag: str) -> None:
        self._request.modifier += _whole(phrase.numbers(tag)[0]) * (1 if tag == "BONUS" else -1)
        self._span(phrase, "gunpowder")

    def _category(self, phrase: Phrase, tag: str) -> None:
        self._request.category = Said(cast(Category, phrase.labels(tag)[0]), self._span(phrase, "category"))

    def _stat(self, phrase: Phrase, tag: str) -> None:
        self._request.stat = Said(cast(Stat, phrase.labels(tag)[0]), self._span(phrase, "stat"))

    def _party(self, phrase: Phrase, tag: str) -> None:
        self._request.party = self._span(phrase, "targets")

    def _repeated(self, phrase: Phrase, tag: str) -> None:
        self._request.repeated = self._span(phrase, "unpriced")

    def _someone(self, phrase: Phrase, tag: str) -> None:
        self._span(phrase, "targets")

    def _unknown(self, phrase: Phrase, tag: str) -> None:
        unknown = _UNKNOWNS[tag]
        self._request.unknowns.append(Said(unknown, self._span(phrase, unknown)))

    def _declined(self, phrase: Phrase, tag: str) -> None:
        span = self._span(phrase, "unpriced")
        self._note(
            "ignored",
            f"“{span.text}” is not counted, since it was taken back or is not about this cast.",
            span,
        )

    def _noise(self, phrase: Phrase, tag: str) -> None:
        span = self._span(phrase, "unpriced")
        self._note("unpriced", f"“{span.text}” is not something that pushes buy.", span)

    _HANDLERS: ClassVar[Mapping[str, Callable[["AmountReader", Phrase, str], None]]] = {
        "TOTAL": _total,
        "PART": _part,
        "ADDED": _added,
        "ROLLS": _rolls,
        "ROLL": _roll,
        "SHARE": _share,
        "SHARES": _shares,
        "SHARES_EACH": _shares_each,
        "MOVED": _moved,
        "SPARED": _spared,
        "FOR_SO_MANY": _for_so_many,
        "MAXED": _maxed,
        "SIZE_WISH": _size,
        "OWN_DIE": _own_die,
        "BONUS": _modifier,
        "PENALTY": _modifier,
        "CATEGORY": _category,
        "WARD_STAT": _stat,
        "OUR_PARTY": _party,
        "REPEATED": _repeated,
        "SOMEONE": _someone,
        "DECLINED": _declined,
        "NOISE": _noise,
        **dict.fromkeys(_WISHES, _outcome),
        **dict.fromkeys(_UNKNOWNS, _unknown),
    }
