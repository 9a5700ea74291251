"""What a spell is: by precedent first, then by the caster's word, the book and the reading."""

import re
from typing import NamedTuple

from adjudicator.judge.findings import Findings, precedent
from adjudicator.judge.warding import Warding, warding
from adjudicator.judge.wording import category_phrase, summary
from adjudicator.request import Meaning, Request
from adjudicator.rules.dice import DICE
from adjudicator.rules.house import HouseRules, SpellPrecedent, name_key
from adjudicator.rules.named_spells import NAMED_SPELLS, NamedSpell
from adjudicator.rules.tracks import DURATIONS, SIZES, Category, Steps, casting_rounds, hp_healed
from adjudicator.ruling import Spell

_SUMMONING = re.compile(r"^(?:Summon|Conjure|Call|Create|Raise|Animate)\w*\b(?: (?:Up|Forth|of))?")
_NO_PRECEDENT = SpellPrecedent()


class Identity(NamedTuple):
    name: str
    meaning: Meaning
    """With its category settled."""
    book: NamedSpell | None
    ward: Warding


def _settled(meaning: Meaning, category: Category) -> Meaning:
    kept = meaning.category == category
    return meaning._replace(
        category=category,
        sure=True,
        confidence=1.0,
        decided_by=(),
        side_effect=meaning.side_effect if kept else None,
    )


def _follow_precedent(name: str, ruled: SpellPrecedent, meaning: Meaning, findings: Findings) -> Meaning:
    reason = f" ({ruled.reason})" if ruled.reason else ""
    if ruled.banned:
        message = f"The GM has banned {name}{reason}."
        findings.problem("banned", message, precedent(name, message), name)
    if ruled.category is None:
        return meaning
    against = f" against {ruled.against}" if ruled.against else ""
    kind = f" ({ruled.control_kind})" if ruled.control_kind else ""
    message = f"The GM has ruled that {name} is {category_phrase(ruled.category)}{kind}{against}{reason}."
    findings.note("precedent", message, precedent(name, message), name)
    return _settled(meaning, ruled.category)._replace(control_kind=ruled.control_kind or meaning.control_kind)


def _cite_words(request: Request, name: str, house: HouseRules, findings: Findings) -> None:
    said = f" {name_key(name)} {name_key(request.description or '')} "
    for word, role in house.words.items():
        if any(f" {word}{ending} " in said for ending in ("", "s", "es")):
            message = f"The GM has ruled on the word “{word}”: {role}."
            findings.note("precedent", message, precedent(word, message), word)


def _note_mismatch(
    request: Request, name: str, read: Meaning, category: Category, findings: Findings
) -> None:
    if request.category and request.category.value != category:
        words = request.category.span.text
        findings.note("ignored", f"“{words}” gives way to the GM's ruling.", "argue", words)
    elif request.category and read.sure and read.category != category:
        source = "description" if request.description else "name"
        stated, seeming = category_phrase(category), category_phrase(read.category)
        message = f"Taken as {stated}, as stated, though its {source} reads as {seeming}."
        findings.note("mismatch", message, "argue", request.category.span.text)
    elif request.description and read.category == category and read.name_category not in (None, category):
        message = (
            f"The name says {read.name_category}, but the description makes it {category_phrase(category)}."
        )
        findings.note("mismatch", message, "description-wins", name)
    if read.second_effect and read.second_effect[0] != category:
        other, words = read.second_effect[0], " ".join(read.second_effect[1])
        message = f"“{words}” is a second effect ({other}). It is not priced, and is for the GM to allow."
        findings.note("second effect", message, "two-effects", words)


def identify(request: Request, read: Meaning, house: HouseRules, findings: Findings) -> Identity:
    words = filter(None, (read.magic_word, read.effect_word))
    name = request.name.value if request.name else " ".join(words).title() or "Unnamed Spell"
    book = NAMED_SPELLS.get(name_key(name))
    meaning = read
    if request.category:
        meaning = _settled(read, request.category.value)
    elif book and not (request.description and read.sure):
        meaning = _settled(read, book.category)._replace(decided_by=tuple(name_key(name).split()))
    ruled = house.precedent_for(name) or _NO_PRECEDENT
    if ruled is not _NO_PRECEDENT:
        meaning = _follow_precedent(name, ruled, meaning, findings)
    if house.words:
        _cite_words(request, name, house, findings)
    _note_mismatch(request, name, read, meaning.category, findings)
    book = book if book and book.category == meaning.category else None
    ward = Warding(None)
    if meaning.category == "ward":
        ward = warding(request, name, ruled.against, book.against if book else read.threat, findings)
    elif request.stat or request.against:
        said = (request.stat or request.against[0]).span.text
        findings.note("unpriced", f"“{said}” matters only for a ward.", "ward", said)
    if often := request.repeated:
        if meaning.category == "healing":
            message = f"Healing works on a person once a day, so “{often.text}” is out of reach."
            findings.problem("healing limit", message, "healing-once-a-day", often.text)
        else:
            findings.note("rule", "Any spell may be cast as often as you like.", "base-spell", often.text)
    return Identity(name, meaning, book, ward)


def _subject(identity: Identity, described: bool) -> str | None:
    meaning = identity.meaning
    if meaning.category == "ward":
        return identity.ward.against
    if meaning.category == "damage":
        return identity.book.side_effect if identity.book else None
    if identity.book:
        return identity.book.subject
    if meaning.category == "control":
        return meaning.magic_word
    # The name says what is summoned, unless it is only the verb or a description says otherwise.
    return None if described else _SUMMONING.sub("", identity.name).strip() or None


def stat_block(identity: Identity, request: Request, steps: Steps) -> Spell:
    meaning, category = identity.meaning, identity.meaning.category
    healing = category == "healing"
    subject = _subject(identity, request.description is not None)
    in_book = identity.book.side_effect if identity.book else None
    return Spell(
        name=identity.name,
        magic_word=meaning.magic_word,
        effect_word=meaning.effect_word,
        category=category,
        sure=meaning.sure,
        confidence=round(meaning.confidence, 3),
        runner_up=None if meaning.sure else meaning.runner_up,
        control_kind=meaning.control_kind if category == "control" else None,
        decided_by=meaning.decided_by,
        summary=summary(category, meaning.control_kind, steps, subject),
        description=request.description,
        side_effect=in_book or meaning.side_effect,
        side_effect_suggested=not in_book and meaning.side_effect is not None,
        die=DICE[steps["die"]],
        duration=None if healing else DURATIONS[steps["duration"]],
        targets=steps["targets"] + 1,
        size=SIZES[steps["size"]],
        hp=hp_healed(steps["die"]) if healing else None,
        casting_rounds=casting_rounds(steps["duration"]) if healing else None,
        against=identity.ward.against,
        stat=request.stat.value if request.stat and category == "ward" else None,
    )
