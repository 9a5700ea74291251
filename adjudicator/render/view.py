"""What a ruling says and in which order, for the terminal, Markdown and HTML to lay out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adjudicator.rules.citations import Citation
from adjudicator.rules.pushes import PushRolls
from adjudicator.rules.tracks import Category, Track, counted
from adjudicator.ruling import Ladder, Offer, Pushes, Ruling, Spell, Verdict

_SETTLERS: dict[Category, str] = {
    "damage": "as a damage spell",
    "ward": "as a ward",
    "summon": "as a summon",
    "control": "as a control spell",
    "healing": "as a healing spell",
}


class Line(NamedTuple):
    """`source` is book, house or precedent, and `cast` is text that can be typed back."""

    label: str
    text: str
    source: str | None = None
    cast: str | None = None


class Section(NamedTuple):
    title: str
    lines: tuple[Line, ...]


class TrackView(NamedTuple):
    """One track: the spell's `value` on it, and in `story` where its pushes came from."""

    track: Track
    label: str
    value: str
    asked: int
    assumed: int
    story: str


class Card(NamedTuple):
    """The stat block proper."""

    name: str
    category: Category
    kind: str
    summary: str
    tracks: tuple[TrackView, ...]
    facts: tuple[Line, ...]


class View(NamedTuple):
    """Shown in this order: answer, `before`, card, `after`, footer."""

    verdict: Verdict
    answer: str
    answer_leads: bool
    """False for a cast, whose answer may stand inside its card."""
    before: tuple[Section, ...]
    card: Card | None
    after: tuple[Section, ...]
    footer: str | None


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """A chance that is never rounded into a certainty or an impossibility."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance:.1%}".replace(".0%", "%")


def kind_of(spell: Spell) -> str:
    """The category, with the kind of control."""
    return f"{spell.category} ({spell.control_kind})" if spell.control_kind else spell.category


def settler(category: Category) -> str:
    """The words that settle a doubtful category."""
    return _SETTLERS[category]


def _value(ladder: Ladder) -> str:
    return ladder.rungs[min(ladder.pushes, len(ladder.rungs) - 1)]


def _assumed(ladder: Ladder) -> str:
    if not ladder.assumed:
        return ""
    return ", assumed" if ladder.assumed == ladder.pushes else f", {ladder.assumed} assumed"


def track_view(ladder: Ladder) -> TrackView:
    value = _value(ladder)
    return TrackView(
        track=ladder.track,
        label=capitalized(ladder.title),
        value=value.split()[0] if ladder.track == "targets" else value,
        asked=ladder.pushes - ladder.assumed,
        assumed=ladder.assumed,
        story=counted(ladder.pushes, "push") + _assumed(ladder) if ladder.pushes else "",
    )


def cost_of(pushes: Pushes) -> str:
    if pushes.available is None:
        return f"{pushes.cost} needed" if pushes.cost else "none, so no roll"
    if pushes.cost > pushes.available:
        return f"{pushes.cost} needed, {pushes.available} in hand"
    spare = f", {pushes.unspent} left over" if pushes.unspent else ""
    return f"{pushes.cost} of {pushes.available} spent{spare}"


def chance_of(pushes: Pushes) -> str | None:
    if pushes.chance is None or not pushes.cost:
        return None
    return f"{percent(pushes.chance)} on d{pushes.gunpowder} Gunpowder"


def _rolled(rolls: PushRolls) -> Iterator[Line]:
    faces = [str(face) for face in rolls.faces]
    if len(faces) > rolls.pushes:
        faces[-1] += " (fails)"
    yield Line("Rolled", f"{', '.join(faces) or 'nothing'} → {counted(rolls.pushes, 'push')}")
    if rolls.exhausted:
        yield Line("Gunpowder", "a 1 on d4: exhausted for a minute, and out of ammunition")
    elif rolls.lost_step:
        lost = f"to d{rolls.gunpowder_after}" if rolls.gunpowder_after else "one die step"
        yield Line("Gunpowder", f"the 1 drops it {lost} until a night's sleep")


def _facts(spell: Spell, pushes: Pushes) -> Iterator[Line]:
    if spell.category == "ward":
        yield Line("Against", spell.against or "not named yet")
    if spell.stat:
        yield Line("Counts as", capitalized(spell.stat))
    if spell.side_effect:
        yield Line("Side effect", spell.side_effect + (" (suggested)" if spell.side_effect_suggested else ""))
    if pushes.rolls:
        yield from _rolled(pushes.rolls)
    yield Line("Pushes", cost_of(pushes))
    if chance := chance_of(pushes):
        yield Line("Chance", chance)


def card_of(ruling: Ruling) -> Card | None:
    if not (spell := ruling.spell):
        return None
    return Card(
        name=spell.name,
        category=spell.category,
        kind=kind_of(spell),
        summary=spell.summary,
        tracks=tuple(map(track_view, ruling.ladders)),
        facts=tuple(_facts(spell, ruling.pushes)),
    )


def _arithmetic(ruling: Ruling) -> Iterator[Line]:
    bought = [ladder for ladder in ruling.ladders if ladder.pushes]
    for ladder in bought:
        price = counted(ladder.pushes, "push") + _assumed(ladder)
        yield Line(
            capitalized(ladder.title), f"{ladder.rungs[0]} → {_value(ladder)}: {price}", ladder.rule.source
        )
    if bought:
        in_hand = "" if ruling.pushes.available is None else f", with {ruling.pushes.available} in hand"
        yield Line("Total", counted(ruling.pushes.cost, "push") + in_hand)


def _rule_lines(rules: Iterable[Citation]) -> Iterator[Line]:
    for rule in dict.fromkeys(rules):
        yield Line("", f"{rule.title}: {rule.text}", rule.source)


def _rules_behind(ruling: Ruling) -> Iterator[Line]:
    prices = [ladder.rule for ladder in ruling.ladders if ladder.pushes]
    return _rule_lines([*ruling.rules, *prices, *(problem.rule for problem in ruling.problems)])


def _problems(ruling: Ruling) -> Iterator[Line]:
    for problem in ruling.problems:
        yield Line("", problem.message, problem.rule.source)


def _notes(ruling: Ruling) -> Iterator[Line]:
    for note in ruling.notes:
        yield Line(capitalized(note.kind), note.message, note.rule.source if note.rule else None)
    if not (spell := ruling.spell):
        return
    if not spell.sure and spell.runner_up and all(note.kind != "doubt" for note in ruling.notes):
        yield Line("Doubt", f'It may be {spell.runner_up}. Add "{settler(spell.runner_up)}" to settle it.')
    if spell.decided_by:
        words = ", ".join(f'"{word}"' for word in spell.decided_by)
        yield Line("Reading", f"{capitalized(spell.category)}, going by {words}.")


def _offers(offers: Iterable[Offer]) -> Iterator[Line]:
    for offer in offers:
        yield Line("", offer.label, cast=offer.text)


def _sections(*candidates: tuple[str, Iterable[Line]]) -> tuple[Section, ...]:
    sections = (Section(title, tuple(lines)) for title, lines in candidates)
    return tuple(section for section in sections if section.lines)


def house_footer(source: str) -> str:
    return f"House rules: {source}"


def view_of(ruling: Ruling) -> View:
    """A cast leads with its stat block; a question leads with the answer and its arithmetic."""
    is_cast = ruling.kind == "cast"
    problems = ("Why not", _problems(ruling))
    counter_offers = ("Legal instead", _offers(ruling.counter_offers))
    notes = ("Notes", _notes(ruling))
    alternatives = ("Other ways to spend them", _offers(ruling.alternatives))
    if is_cast:
        before: tuple[Section, ...] = ()
        after = _sections(problems, counter_offers, notes, alternatives, ("Rules", _rule_lines(ruling.rules)))
    else:
        before = _sections(
            ("Arithmetic", _arithmetic(ruling)), problems, ("Rules", _rules_behind(ruling)), counter_offers
        )
        after = _sections(notes, alternatives)
    card = card_of(ruling)
    return View(
        verdict=ruling.verdict,
        answer=ruling.answer,
        answer_leads=not (is_cast and card),
        before=before,
        card=card,
        after=after,
        footer=house_footer(ruling.house_rules) if ruling.house_rules else None,
    )
