"""What a ruling says and in which order, for the terminal, Markdown and HTML to lay out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.rules.tracks import Category, Track, a_spell_of, counted

# The pages of odds, guns and rules use these words too, and start sooner without pydantic.
if TYPE_CHECKING:
    from adjudicator.rules.citations import Citation
    from adjudicator.rules.pushes import PushRolls
    from adjudicator.rules.rulebook import Rule
    from adjudicator.ruling import Ladder, Offer, Pushes, Ruling, Spell, Verdict


class Line(NamedTuple):
    """`source` is book, house or precedent. An offer has a `cast` to type back, which `text` abridges."""

    label: str
    text: str
    source: str | None = None
    cast: str | None = None
    aside: str | None = None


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
    runner_up: Category | None
    """Only where the category is in doubt."""
    summary: str
    tracks: tuple[TrackView, ...]
    facts: tuple[Line, ...]


class View(NamedTuple):
    """Shown in this order: answer, `before`, card, `after`, footer."""

    verdict: Verdict
    answer: str
    answer_source: str | None
    answer_leads: bool
    """False for a legal cast, whose card says it all."""
    is_lookup: bool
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
    # Halves go up, as they do by hand.
    return f"{int(chance * 1000 + 0.5) / 10:g}%"


def kind_of(spell: Spell) -> str:
    """The category, with the kind of control."""
    return f"{spell.category} ({spell.control_kind})" if spell.control_kind else spell.category


def settler(category: Category) -> str:
    """The words that settle a doubtful category."""
    return f"as {a_spell_of(category)}"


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


def at_modifier(modifier: int) -> str:
    return f" at {modifier:+}d" if modifier else ""


def chance_of(pushes: Pushes) -> str | None:
    if pushes.chance is None or not pushes.cost:
        return None
    return f"{percent(pushes.chance)} on d{pushes.gunpowder} Gunpowder{at_modifier(pushes.modifier)}"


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


def _facts(spell: Spell, pushes: Pushes, verdict: Verdict) -> Iterator[Line]:
    if spell.category == "ward":
        yield Line("Against", spell.against or "not named yet")
    if spell.stat:
        yield Line("Counts as", capitalized(spell.stat))
    if spell.side_effect:
        yield Line("Side effect", spell.side_effect + (" (suggested)" if spell.side_effect_suggested else ""))
    if pushes.rolls:
        yield from _rolled(pushes.rolls)
    if verdict == "unclear":
        yield Line("Pushes", "not settled yet")
        return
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
        runner_up=None if spell.sure else spell.runner_up,
        summary=spell.summary,
        tracks=tuple(map(track_view, ruling.ladders)),
        facts=tuple(_facts(spell, ruling.pushes, ruling.verdict)),
    )


def _arithmetic(ruling: Ruling) -> Iterator[Line]:
    pushes = ruling.pushes
    bought = [ladder for ladder in ruling.ladders if ladder.pushes]
    if not bought:
        return
    if spell := ruling.spell:
        yield Line("Spell", f"{spell.name}, {kind_of(spell)}. {spell.summary}")
    for ladder in bought:
        step = f"{ladder.rungs[0]} → {_value(ladder)}"
        yield Line(capitalized(ladder.title), f"{step}: {track_view(ladder).story}", ladder.rule.source)
    if pushes.rolls:
        yield from _rolled(pushes.rolls)
    in_hand = "" if pushes.available is None else f", with {pushes.available} in hand"
    yield Line("Total", counted(pushes.cost, "push") + in_hand)
    if chance := chance_of(pushes):
        yield Line("Chance", chance)


def rule_line(rule: Citation | Rule) -> Line:
    return Line("", f"{rule.title}. {rule.text}", rule.source)


def _rules_behind(ruling: Ruling) -> Iterator[Line]:
    rules: list[Citation] = [*ruling.rules]
    if ruling.kind != "cast":
        rules += (ladder.rule for ladder in ruling.ladders if ladder.pushes)
        rules += (problem.rule for problem in ruling.problems)
    for rule in dict.fromkeys(rules):
        if rule.text not in ruling.answer:
            yield rule_line(rule)


def _problems(ruling: Ruling) -> Iterator[Line]:
    for problem in ruling.problems:
        if problem.message not in ruling.answer:
            yield Line("", problem.message, problem.rule.source)


def _answer_source(ruling: Ruling) -> str | None:
    """The mark of the problem or rule that the answer quotes, which is then not listed again."""
    quotable = [(problem.message, problem.rule) for problem in ruling.problems]
    quotable += ((rule.text, rule) for rule in ruling.rules)
    return next((rule.source for text, rule in quotable if text in ruling.answer), None)


def _notes(ruling: Ruling) -> Iterator[Line]:
    spell = ruling.spell
    if spell and not spell.sure and (other := spell.runner_up):
        yield Line("Doubt", f"It may be {a_spell_of(other)}. To make it one, add “{settler(other)}”.")
    for note in ruling.notes:
        source = note.rule.source if note.rule and note.kind != "precedent" else None
        yield Line(capitalized(note.kind), note.message, source)
    if spell and spell.decided_by and (ruling.kind == "cast" or not spell.sure):
        words = ", ".join(f"“{word}”" for word in spell.decided_by)
        yield Line("Reading", f"{capitalized(spell.category)}, going by {words}.")


def _offers(offers: Iterable[Offer]) -> Iterator[Line]:
    for offer in offers:
        yield Line("", offer.label, cast=offer.text, aside=f"needs {offer.more} more" if offer.more else None)


def _sections(*candidates: tuple[str, Iterable[Line]]) -> tuple[Section, ...]:
    sections = (Section(title, tuple(lines)) for title, lines in candidates)
    return tuple(section for section in sections if section.lines)


def house_footer(source: str) -> str:
    return f"House rules: {source}"


def view_of(ruling: Ruling) -> View:
    """A cast is its stat block; a question is its answer, with the arithmetic in place of the block."""
    answer_source = _answer_source(ruling)
    problems = ("Also" if answer_source else "Why not", _problems(ruling))
    rules = ("Rules", _rules_behind(ruling))
    counter_offers = ("Nearest legal spells", _offers(ruling.counter_offers))
    notes = ("Notes", _notes(ruling))
    alternatives = ("Other ways to spend the pushes", _offers(ruling.alternatives))
    arithmetic = () if ruling.kind == "cast" else tuple(_arithmetic(ruling))
    if ruling.kind == "cast":
        before, after = _sections(problems), _sections(counter_offers, notes, alternatives, rules)
    else:
        before = _sections(("Arithmetic", arithmetic), problems, rules, counter_offers)
        after = _sections(notes, alternatives)
    return View(
        verdict=ruling.verdict,
        answer=ruling.answer,
        answer_source=answer_source,
        answer_leads=(ruling.kind, ruling.verdict) != ("cast", "legal"),
        is_lookup=ruling.kind == "lookup",
        before=before,
        card=None if arithmetic else card_of(ruling),
        after=after,
        footer=house_footer(ruling.house_rules) if ruling.house_rules else None,
    )
