"""Rules on a request."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from adjudicator.judge import questions
from adjudicator.judge.budget import check_budget
from adjudicator.judge.findings import Findings
from adjudicator.judge.identity import Identity, identify, stat_block
from adjudicator.judge.offers import alternatives, counter_offers
from adjudicator.judge.pricing import MOST_PUSHES
from adjudicator.judge.spending import Spending, spend
from adjudicator.judge.supply import Supply, supply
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


def _with_party(request: Request, size: int | None, findings: Findings) -> Request:
    if not (request.party and size) or "targets" in request.wishes:
        return request
    findings.note(
        "assumed", f"“{request.party.text}” is {counted(size, 'target')}.", None, request.party.text
    )
    return replace(request, wishes={**request.wishes, "targets": Said(Wish("targets", size), request.party)})


def _answer(
    request: Request,
    spell: Spell | None,
    category: Category,
    spending: Spending,
    pushes: Pushes,
    findings: Findings,
) -> str:
    if findings.problems:
        return f"{'No. ' if request.asks else ''}{findings.problems[0].message}"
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
    if not request.asks or "open" in request.manner:
        return told
    unpriced = next((note.words for note in findings.notes if note.kind == "unpriced"), None)
    if unpriced and not spending.cost and pushes.available is None:
        return f"Yes, if the GM agrees: the rules put no price on “{unpriced}”. {told}"
    return f"Yes. {told}"


def _is_about_pushes(request: Request) -> bool:
    """A question such as "is d12 three pushes?" needs no spell."""
    counts = request.count or request.faces or request.shares
    in_game_terms = len(request.wishes) > 1 or not request.manner.isdisjoint(("cost", "odds", "rules"))
    # Dice and sizes are the game's own words, where a time or a number of people may be about anything.
    in_game_terms |= any(wish.value.unit in ("dice", "step") for wish in request.wishes.values())
    return request.asks and bool(counts or (request.wishes and in_game_terms))


def _category(request: Request, identity: Identity | None) -> Category | None:
    """With no spell named, only a number of HP tells the category."""
    if identity:
        return identity.meaning.category
    return "healing" if any(said.value.unit == "hp" for said in request.wishes.values()) else None


@lru_cache(1024)
def _pushes(got: Supply, cost: int) -> Pushes:
    return Pushes(
        available=got.available,
        cost=cost,
        unspent=max((got.available or 0) - cost, 0),
        gunpowder=got.gunpowder,
        modifier=got.modifier,
        chance=float(chance_of_pushes(got.gunpowder, cost, got.modifier)) if cost else None,
        rolls=got.rolls,
    )


def _spendable(got: Supply, cap: int | None) -> int:
    """Lucky dice may pass the cap; a stated count that does is ruled on as it stands."""
    limit = cap if got.rolls and cap is not None else MOST_PUSHES + 1
    return min(got.available or 0, limit)


def _rule(request: Request, read: Meaning | None, house: HouseRules, scene: Scene, roller: Roller) -> Ruling:
    findings = Findings(list(request.notes))
    identity = identify(request, read, house, findings) if read else None
    known_category = _category(request, identity)
    category = known_category or "damage"
    request = _with_party(request, scene.party_size or house.party_size, findings)
    wanted = spend(request, category, None, house, Findings([])).cost if request.roll or scene.roll else 0
    got = supply(request, house, scene, roller, wanted, findings)
    spending = spend(request, category, _spendable(got, house.max_pushes), house, findings)
    # The chance of some pushes does not depend on where they might go.
    only_odds = "odds" in request.manner and not (identity or request.wishes or request.shares)
    if only_odds:
        spending = spending._replace(assumed=spending.stated)
    if spending.cost > MOST_PUSHES:
        question: str | None = questions.TOO_MANY
        spending = spend(Request(request.text), category, None, house, findings)
    else:
        check_budget(spending, got.available, house.max_pushes, category, findings)
        question = None if findings.problems else questions.open_question(request, got.available)
    spell = stat_block(identity, request, spending.steps) if identity else None
    pushes = _pushes(got, spending.cost)
    codes = {problem.code for problem in findings.problems}
    offers: tuple[Offer, ...] = ()
    if codes and codes.isdisjoint(("banned", "impossible roll")) and not question:
        threats = identity.ward.choices if identity and "ward too broad" in codes else ()
        offers = counter_offers(spell, category, spending.steps, got.available, house.max_pushes, threats)
    has_choice = not codes and any(spending.assumed.values())
    return Ruling(
        text=request.text,
        kind="question" if request.asks else "cast",
        verdict="unclear" if question else "illegal" if codes else "legal",
        answer=question or _answer(request, spell, category, spending, pushes, findings),
        spell=spell,
        pushes=pushes,
        ladders=() if only_odds else _ladders(known_category, spending),
        problems=tuple(findings.problems),
        counter_offers=offers,
        alternatives=alternatives(spell, category, spending) if has_choice else (),
        notes=tuple(findings.notes),
        spans=tuple(sorted(request.spans, key=lambda span: (span.start, -span.end))),
        house_rules=house.source,
    )


def judge(request: Request, house: HouseRules, scene: Scene, roller: Roller) -> Ruling:
    if request.topics:
        return _lookup(request, house)
    read = request.meaning
    if read is None and request.category:
        read = Meaning(request.category.value, 1.0, True, "control", "enhance")
    if read or _is_about_pushes(request):
        return _rule(request, read, house, scene, roller)
    has_pushes = request.count or request.faces or request.shares or request.roll
    question = questions.WHICH_SPELL if has_pushes else questions.NO_SPELL
    return unclear(request.text, question, house, request.asks)
