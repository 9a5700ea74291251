"""Rules on a request."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from adjudicator.judge import questions
from adjudicator.judge.findings import Findings, precedent
from adjudicator.judge.identity import identify, stat_block
from adjudicator.judge.offers import alternatives, counter_offers
from adjudicator.judge.pricing import MOST_PUSHES
from adjudicator.judge.spending import Spending, spend
from adjudicator.judge.supply import supply
from adjudicator.judge.wording import purchases
from adjudicator.request import Meaning, Request, Said, Scene, Wish
from adjudicator.rules.citations import cite
from adjudicator.rules.dice import Roller
from adjudicator.rules.house import HouseRules
from adjudicator.rules.odds import chance_of_pushes
from adjudicator.rules.tracks import LAST_STEP, TRACKS, Category, Track, counted, rung, track_title
from adjudicator.ruling import Ladder, Offer, Pushes, Ruling, Spell

_HEALING_RULES = {"die": "healing-amount", "duration": "healing-time"}


def unclear(text: str, question: str, house: HouseRules, asks: bool = False) -> Ruling:
    kind: Literal["cast", "question"] = "question" if asks else "cast"
    return Ruling(
        text=text, kind=kind, verdict="unclear", answer=question, pushes=Pushes(), house_rules=house.source
    )


def _lookup(request: Request, house: HouseRules) -> Ruling:
    rules = tuple(map(cite, request.topics))
    return Ruling(
        text=request.text,
        kind="lookup",
        verdict="legal",
        answer=rules[0].text,
        pushes=Pushes(),
        rules=rules,
        house_rules=house.source,
    )


@lru_cache(1024)
def _ladder(track: Track, category: Category | None, pushes: int, assumed: int) -> Ladder:
    rule = _HEALING_RULES.get(track) if category == "healing" else None
    terms = category or "damage"
    return Ladder(
        track=track,
        title=track_title(track, category) if category else track,
        rungs=tuple(rung(track, step, terms) for step in range(max(LAST_STEP, pushes) + 1)),
        pushes=pushes,
        assumed=assumed,
        rule=cite(rule or f"{track}-track"),
    )


def _ladders(category: Category | None, spending: Spending) -> tuple[Ladder, ...]:
    return tuple(
        [_ladder(track, category, spending.steps[track], spending.assumed[track]) for track in TRACKS]
    )


@lru_cache(1024)
def _chance(gunpowder: int, pushes: int, modifier: int) -> float | None:
    return float(chance_of_pushes(gunpowder, pushes, modifier)) if pushes else None


def _with_party(request: Request, size: int | None, findings: Findings) -> Request:
    if not (request.party and size) or "targets" in request.wishes:
        return request
    findings.note(
        "assumed", f"“{request.party.text}” is {counted(size, 'target')}.", None, request.party.text
    )
    return replace(request, wishes={**request.wishes, "targets": Said(Wish("targets", size), request.party)})


def _check_budget(
    spending: Spending, available: int | None, category: Category, house: HouseRules, findings: Findings
) -> None:
    cost, cap = spending.cost, house.max_pushes
    if available is not None and cost > available:
        had = "are none" if not available else "is only 1" if available == 1 else f"are only {available}"
        findings.problem(
            "short of pushes", f"That takes {counted(cost, 'push')}, and there {had}.", "pushing"
        )
    if cap is not None and cost > cap:
        rule = precedent("Cap on pushes", f"The GM allows at most {counted(cap, 'push')} on a spell.")
        findings.problem(
            "over the cap", f"That takes {counted(cost, 'push')}, and the GM's cap is {cap}.", rule
        )
    if assumed := [track for track in TRACKS if spending.assumed[track]]:
        where = [track_title(track, category) for track in assumed]
        if len(where) > 1:
            where = [
                f"{title} ({spending.assumed[track]})" for track, title in zip(assumed, where, strict=True)
            ]
        pushes = counted(sum(spending.assumed.values()), "push")
        findings.note(
            "assumed", f"{pushes} had no stated use and went to {' and '.join(where)}.", "assumed-pushes"
        )
    if available is not None and cost < available and not findings.problems:
        findings.note("unspent", f"{counted(available - cost, 'push')} left over.", "assumed-pushes")


def _answer(
    request: Request, spell: Spell | None, spending: Spending, pushes: Pushes, findings: Findings
) -> str:
    if findings.problems:
        return f"{'No. ' if request.asks else ''}{findings.problems[0].message}"
    category = spell.category if spell else "damage"
    bought, cost = purchases(spending.steps, category), counted(spending.cost, "push")
    what = f"{spell.name}{f' against {spell.against}' if spell.against else ''}" if spell else "A spell"
    if "odds" in request.manner and pushes.chance is not None:
        return f"{pushes.chance:.1%}: that is the chance of at least {cost} on d{pushes.gunpowder} Gunpowder."
    if not spending.cost:
        told = f"{what} at base takes no pushes."
    elif any(spending.stated.values()):
        told = f"{what}, {bought}, takes {cost}."
    else:
        told = f"{what} with {cost} can be {bought}."
    return f"Yes. {told}" if request.asks and "open" not in request.manner else told


def _is_about_pushes(request: Request) -> bool:
    """A question such as "is d12 three pushes?" needs no spell."""
    counts = request.count or request.faces or request.shares
    in_game_terms = len(request.wishes) > 1 or not request.manner.isdisjoint(("cost", "odds", "rules"))
    return request.asks and bool(counts or (request.wishes and in_game_terms))


def judge(request: Request, house: HouseRules, scene: Scene, roller: Roller) -> Ruling:
    if request.topics:
        return _lookup(request, house)
    findings = Findings(list(request.notes))
    read = request.meaning
    if read is None and request.category:
        read = Meaning(request.category.value, 1.0, True, "control", "enhance")
    if read is None and not _is_about_pushes(request):
        has_amounts = request.count or request.faces or request.shares or request.roll
        return unclear(
            request.text, questions.WHICH_SPELL if has_amounts else questions.NO_SPELL, house, request.asks
        )
    identity = identify(request, read, house, findings) if read else None
    heals = "die" in request.wishes and request.wishes["die"].value.unit == "hp"
    category: Category = identity.meaning.category if identity else "healing" if heals else "damage"
    request = _with_party(request, scene.party_size or house.party_size, findings)
    rolling = request.roll or scene.roll
    wanted = spend(request, category, None, house, Findings([])).cost if rolling else 0
    got = supply(request, house, scene, roller, wanted, findings)
    spending = spend(request, category, min(got.available or 0, MOST_PUSHES + 1), house, findings)
    # The chance of some pushes does not depend on where they might go.
    only_odds = "odds" in request.manner and not (identity or request.wishes or request.shares)
    if only_odds:
        spending = spending._replace(assumed=spending.stated)
    if spending.cost > MOST_PUSHES:
        question: str | None = questions.TOO_MANY
        spending = spend(Request(request.text), category, None, house, findings)
    else:
        _check_budget(spending, got.available, category, house, findings)
        question = None if findings.problems else questions.open_question(request, got.available)
    spell = stat_block(identity, request, spending.steps) if identity else None
    pushes = Pushes(
        available=got.available,
        cost=spending.cost,
        unspent=max((got.available or 0) - spending.cost, 0),
        gunpowder=got.gunpowder,
        modifier=got.modifier,
        chance=_chance(got.gunpowder, spending.cost, got.modifier),
        rolls=got.rolls,
    )
    codes = {problem.code for problem in findings.problems}
    offers: tuple[Offer, ...] = ()
    if codes and codes.isdisjoint(("banned", "impossible roll")) and not question:
        threats = identity.ward.choices if identity and "ward too broad" in codes else ()
        offers = counter_offers(spell, category, spending.steps, got.available, house.max_pushes, threats)
    shown = category if identity or heals else None
    assumed = not findings.problems and any(spending.assumed.values())
    return Ruling(
        text=request.text,
        kind="question" if request.asks else "cast",
        verdict="unclear" if question else "illegal" if findings.problems else "legal",
        answer=question or _answer(request, spell, spending, pushes, findings),
        spell=spell,
        pushes=pushes,
        ladders=() if only_odds else _ladders(shown, spending),
        problems=tuple(findings.problems),
        counter_offers=offers,
        alternatives=alternatives(spell, category, spending) if assumed else (),
        notes=tuple(findings.notes),
        spans=tuple(sorted(request.spans, key=lambda span: (span.start, -span.end))),
        house_rules=house.source,
    )
