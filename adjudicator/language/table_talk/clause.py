"""One clause's cues, and the ways in which a reader takes what it needs from them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import cast

from adjudicator.language.table_talk.cues import Cue, band_of, modifier_of
from adjudicator.language.table_talk.orders import Figure, NotUnderstoodError, Side
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.dice import Stat

# Left over, these would change what happens, so the sentence is sent back rather than half obeyed.
_WEIGHTY = (
    "number", "odd_number", "sides", "name", "stat", "modifier", "amount", "hit_points", "fatigue_points",
    "not", "except", "hedge", "time", "far", "times",
)  # fmt: skip
_WEIGHTLESS = (
    "filler", "separator", "and", "then", "at", "to", "for", "with", "by", "against", "is", "of", "each",
    "me", "self", "pronoun", "party", "roll", "try", "turn", "more", "point", "range", "foe", "gun",
)  # fmt: skip
_BETWEEN_FACES = ("separator", "and", "then", "article", "roll", "more", "filler")
_WARD_REACH = 6
_BOUGHT = ("die", "damage", "duration", "target", "targets", "size", "casting time", "resistance", "hp")


@dataclass
class Clause:
    text: str
    """The whole sentence, which the cues' offsets refer to."""
    cues: list[Cue]
    roster: tuple[Figure, ...]
    subject: str | None = None
    """Who acted in the clause before, and acts in this one unless it names another."""
    recent: tuple[str, ...] = ()
    """Those named in the clause or the sentence before."""

    def copy(self) -> "Clause":
        return replace(self, cues=[replace(cue, tags=dict(cue.tags)) for cue in self.cues])

    def unpack(self, compound: Cue) -> None:
        """Put a compound's parts back in its place."""
        place = self.cues.index(compound)
        self.cues[place : place + 1] = [replace(part) for part in compound.parts]

    def is_capital(self, cue: Cue) -> bool:
        """Whether the cue is capitalised by choice, not for opening the sentence."""
        return bool(cue.word) and cue.start > 0 and self.text[cue.start].isupper() and not self.text.isupper()

    def all(self, *tags: str) -> list[Cue]:
        return [cue for cue in self.cues if not cue.used and cue.has(*tags)]

    def find(self, *tags: str) -> Cue | None:
        return next(iter(self.all(*tags)), None)

    def take(self, *tags: str) -> Cue | None:
        if cue := self.find(*tags):
            cue.used = True
        return cue

    def take_all(self, *tags: str) -> list[Cue]:
        return self.use(self.all(*tags))

    def use(self, cues: Iterable[Cue]) -> list[Cue]:
        taken = list(cues)
        for cue in taken:
            cue.used = True
        return taken

    def value(self, tag: str) -> str | None:
        """The value of the first such cue. A repeat of it is taken too, and a contradiction is left."""
        if (first := self.find(tag)) is None:
            return None
        self.use(cue for cue in self.all(tag) if cue.tags[tag] == first.tags[tag])
        return first.tags[tag]

    def _place(self, cue: Cue) -> int:
        return bisect_left(self.cues, cue.start, key=attrgetter("start"))

    def after(self, cue: Cue) -> list[Cue]:
        return self.cues[self._place(cue) + 1 :]

    def before(self, cue: Cue) -> list[Cue]:
        return self.cues[: self._place(cue)]

    def beside(self, cue: Cue, step: int, skipping: Sequence[str] = ("article",)) -> Cue:
        """The neighbour on one side, or an empty cue at the clause's edge."""
        place = self._place(cue) + step
        while cue.word and 0 <= place < len(self.cues):
            if not self.cues[place].has(*skipping):
                return self.cues[place]
            place += step
        return Cue("", cue.end, cue.end, {})

    def said(self, cues: Sequence[Cue]) -> str:
        return self.text[cues[0].start : cues[-1].end] if cues else ""

    def side_of(self, name: str | None) -> Side | None:
        return next((figure.side for figure in self.roster if figure.name == name), None)

    def on_side(self, side: Side) -> list[str]:
        return [figure.name for figure in self.roster if figure.side == side and figure.standing]

    def names(self, cue: Cue) -> list[str]:
        """Take a name, or a word for a group, and say whom it means."""
        cue.used = True
        if cue.has("party"):
            return [figure.name for figure in self.roster if figure.side == "wizard"]
        if cue.has("foes"):
            return self.on_side("enemy")
        if not cue.figures:
            known = in_a_row([figure.name for figure in self.roster if figure.side == "enemy"][:12])
            raise NotUnderstoodError(f'There is no "{self.said([cue])}". The enemies are {known}.')
        standing = [figure for figure in cue.figures if figure.standing]
        names = list(dict.fromkeys(figure.name for figure in standing or cue.figures))
        if len(names) > 1 and self.beside(cue, -1).word == "other":
            names = [name for name in names if name not in self.recent] or names
        if len(names) > 1 and not cue.has("plural"):
            raise NotUnderstoodError(f"Which one: {in_a_row(names[:12], 'or')}? Say it again with the name.")
        return names

    def mentioned(self) -> tuple[str, ...]:
        """Those whom it names beyond doubt."""
        names = (cue.figures[0].name for cue in self.cues if cue.has("name") and len(cue.figures) == 1)
        return tuple(dict.fromkeys(names))

    def has_object(self, verb: Cue) -> bool:
        """Whether the verb acts on a thing that is not at the table, as in "cuts the rope"."""
        return self.beside(verb, 1, ()).has("article") and self.beside(verb, 1).has("plain")

    def everyone_in(self, cues: Iterable[Cue]) -> list[str]:
        return list(dict.fromkeys(name for cue in cues for name in self.names(cue)))

    def actors(self, verb: Cue) -> list[str]:
        """Who does it: those named before the verb or else after it, or the one who acted last."""
        named = [cue for cue in self.before(verb) if not cue.used and cue.has("name")]
        if not named and self.subject:
            return [self.subject]
        group = [cue for cue in self.before(verb) if cue.has("party", "foes")]
        return self.everyone_in(named or group or self.all("name")[:1]) or [self.only_wizard()]

    def only_wizard(self) -> str:
        wizards = [figure.name for figure in self.roster if figure.side == "wizard"]
        if not wizards:
            raise NotUnderstoodError('Nobody is at the table yet. Start with "new wizard Mae".')
        strangers = [cue for cue in self.all("plain") if cue is self.cues[0] or self.is_capital(cue)][:1]
        if strangers or len(wizards) > 1:
            unknown = f'Nobody here is called "{self.said(strangers)}". ' if strangers else ""
            raise NotUnderstoodError(f"{unknown}Who does it? Start with a name: {in_a_row(wizards, 'or')}.")
        return wizards[0]

    def stat(self) -> Stat | None:
        return cast(Stat | None, self.value("stat"))

    def modifier(self) -> int:
        return sum(map(modifier_of, self.take_all("modifier")))

    def band(self) -> int | None:
        return band_of(cue) if (cue := self.take("far")) else None

    def number(self, *tags: str) -> int | None:
        """The number in the first such cue; a repeat of the same number is taken with it."""
        if (first := self.find(*tags)) is None:
            return None
        self.use(cue for cue in self.all(*tags) if cue.number == first.number and cue.parts)
        first.used = True
        return first.number

    def _counts_something(self, number: Cue) -> bool:
        """As the last number does in "rolled 5, 2, one on duration"."""
        following = self.beside(number, 1, ())
        if following.has("at", "for", "to"):
            return self.beside(following, 1).word in _BOUGHT or following.has("track")
        return following.has("push", "counted", "track", "damage")

    def run_after(self, lead: Cue, skipping: Sequence[str] = ()) -> list[Cue]:
        """The numbers that follow a cue, as in "rolled a 6, a 4 and then a 1"."""
        run: list[Cue] = []
        for cue in self.after(lead):
            if cue.has("number") and not cue.used:
                if run and self._counts_something(cue):
                    break
                run.append(cue)
            elif not cue.has(*_BETWEEN_FACES, *(() if run else ("is", "with", *skipping))):
                break
        return run

    def faces(self, *leads: str, skipping: Sequence[str] = ()) -> tuple[int, ...]:
        """Take every run of numbers that follows one of these cues."""
        found: list[Cue] = []
        for lead in self.all(*leads):
            if not lead.used and (run := self.run_after(lead, skipping)):
                span = self.cues[self.cues.index(lead) : self.cues.index(run[-1]) + 1]
                self.use(cue for cue in span if not cue.has("name", "stat"))
                found += run
        return tuple(cue.number for cue in found)

    def ward_faces(self) -> tuple[int, ...]:
        """Take "the ward rolled 4" and "a 4 for the ward"."""
        faces = list(self.faces("ward", "spell_name", skipping=("test", "at", "for")))
        for number in self.all("number"):
            link = self.beside(number, 1, ())
            ward = self.beside(link, 1, ("article", "owner")) if link.has("for", "at", "with", "to") else link
            if ward.has("ward", "spell_name") and not ward.used:
                self.use([number, ward])
                faces.append(number.number)
        for ward in [] if faces else self.all("ward", "spell_name"):
            # "The ward only manages a 1".
            near = [cue for cue in self.after(ward)[:_WARD_REACH] if cue.has("number") and not cue.used]
            told = self.after(ward)[: self.after(ward).index(near[0]) + 1] if near else []
            if not any(cue.has("attack", "suffer", "name") for cue in told):
                faces += [cue.number for cue in self.use(told)[-1:]]
        return tuple(faces)

    def unread(self) -> list[Cue]:
        return [
            cue for cue in self.cues if not cue.used and (cue.has(*_WEIGHTY) or not cue.has(*_WEIGHTLESS))
        ]

    def passed_over(self) -> list[str]:
        """The runs of words that nothing took. Raises if one of them would have changed the action."""
        unread = self.unread()
        if weighty := [cue for cue in unread if cue.has(*_WEIGHTY) or cue.tags.get("unit") == "round"]:
            raise NotUnderstoodError(
                f'I could not place "{self.said(weighty[:1])}" in that sentence. '
                "Leave it out, or say one thing at a time."
            )
        runs: list[list[Cue]] = []
        for cue in unread:
            between = self.cues[self.cues.index(runs[-1][-1]) + 1 : self.cues.index(cue)] if runs else []
            if runs and not any(other.used or other.has("separator") for other in between):
                runs[-1].append(cue)
            else:
                runs.append([cue])
        return [self.said(run) for run in runs]
