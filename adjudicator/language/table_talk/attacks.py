"""Shots, bites and other harm: whether a clause is one, and how it is described."""

from dataclasses import replace

from adjudicator.language.table_talk.attack_parties import PEOPLE, likely_target, take_parties
from adjudicator.language.table_talk.clause import Clause
from adjudicator.language.table_talk.cues import Cue, sides_of
from adjudicator.language.table_talk.lexicon import defence_worth, share_a_word, threats_in
from adjudicator.language.table_talk.orders import Attack, NotUnderstoodError, Order

_OF_AN_ATTACK = (
    "attack", "suffer", "deal", "damage", "ward", "spell_name", "test", "gaslamp_gun", "gun_type",
    "miss", "ammunition", "cast", "wield",
)  # fmt: skip


def _is_quoted(clause: Clause, verb: Cue) -> bool:
    return sum(cue.word == '"' for cue in clause.before(verb)) % 2 == 1


def _is_maneuver(clause: Clause, verb: Cue) -> bool:
    """With no opponent named, "slams the door", "cuts the rope" and "lights a fire" are no attacks."""
    if verb.tags.get("attack") == "shot":
        return clause.beside(verb, -1).has("deed") and clause.beside(verb, -1, ()).has("article")
    return verb.has("deed") or (clause.has_object(verb) and not clause.find("number", "ward"))


def _damage_die(clause: Clause) -> Cue | None:
    """The die in "Mae takes 1d6 damage"."""
    return next((cue for cue in clause.all("sides") if clause.beside(cue, 1, ("plain",)).has("damage")), None)


def _is_harm(clause: Clause, suffers: Cue) -> bool:
    """Taking 5, or 5 poison, is harm. Losing 5 gold is not."""
    loss = clause.beside(suffers, 1, ("filler", "more"))
    noun = clause.beside(loss, 1, ())
    if loss.has("number") and noun.has("plain", "move", "element"):
        return bool(threats_in([noun.word]))
    return loss.has("amount", "number", "hit_points", "sides")


def _verb(clause: Clause) -> Cue | None:
    if clause.find("initiative", "maneuver") and not clause.find("amount"):
        return None
    names = clause.all("name")
    sides = {cue.tags["name"] for cue in names}
    if clause.find("protection") and "wizard" not in sides and not clause.subject:
        return None
    if len(names) == 1 and (die := _damage_die(clause)):
        return die
    if verb := clause.find("attack", "miss", "to_hit"):
        if len(sides) > 1 or clause.find("amount"):
            return None if _is_quoted(clause, verb) else verb
        return None if _is_maneuver(clause, verb) else verb
    if not clause.find(*PEOPLE):
        return None
    if verb := next((cue for cue in clause.all("suffer") if _is_harm(clause, cue)), None):
        return verb
    if not names:
        return None
    if amount := clause.find("amount"):
        return amount if "enemy" in sides or amount.part("damage") else None
    if names[0].tags["name"] == "enemy" and len(sides) > 1:
        return clause.find("cast", "wield", "ward")
    return None


def _amount(clause: Clause) -> int | None:
    amount = clause.number("amount")
    if amount is None:
        amount = clause.number("hit_points")
    for claim in clause.all("hit_points"):
        # "...leaving it 1 HP" is the table's to work out.
        claim.tags = {"plain": ""}
    return amount


def _cover(clause: Clause) -> bool | None:
    if clause.take_all("open"):
        return False
    for cover in clause.take_all("cover"):
        if (thing := clause.beside(cover, 1)).has("plain"):
            thing.used = True
        return True
    return None


def _is_foiled(clause: Clause) -> bool:
    """Whether a sentence with no dice says that the attack failed. What a ward did is not taken on trust."""
    told = [
        cue
        for cue in clause.all("foil", "outcome", "end", "wait")
        if not clause.beside(cue, -1).has("to", "try", "question") and not cue.word.endswith("ing")
    ]
    if any(clause.beside(cue, -1).has("ward", "spell_name") for cue in told):
        raise NotUnderstoodError('What did the ward roll? Add it, as in "ward rolled 4": a 1 shrinks it.')
    failed = (
        cue
        for cue in told
        if cue.has("foil") or (cue.word.startswith("fail") and clause.beside(cue, 1).has("to"))
    )
    return bool(clause.use(failed))


def _described(clause: Clause) -> Attack:
    """Everything about the attack but who makes it and on whom."""
    amount, ward_faces, stat = _amount(clause), clause.ward_faces(), clause.stat()
    to_hit = clause.use(cue for cue in clause.all("number") if clause.beside(cue, 1).has("to_hit"))
    clause.take_all("to_hit")
    missed = clause.find("miss") is not None
    faces = clause.faces("roll", "test", "miss", skipping=("stat", "to", "attack", "for", "to_hit"))
    faces = (*(cue.number for cue in to_hit), *faces)
    if stat and not faces:
        faces = tuple(cue.number for cue in clause.take_all("number"))
    kinds = [cue.tags["attack"] for cue in clause.all("attack") if cue.tags["attack"] != "any"]
    words = [cue.word for cue in clause.cues if not cue.has("name", "ward", "spell_name")]
    return Attack(
        who=None,
        targets=(),
        kind=next(iter(kinds), "shot" if clause.find("gun", "gaslamp_gun", "ammunition") else "any"),
        words=tuple(" ".join(words).split()),
        amount=clause.number("number") if amount is None else amount,
        faces=faces,
        ward_faces=ward_faces,
        stat=stat,
        modifier=clause.modifier(),
        cover=_cover(clause),
        band=clause.band(),
        protected=bool(clause.take_all("protection")),
        missed=missed or (not (faces or ward_faces) and _is_foiled(clause)),
    )


def read_attack(clause: Clause) -> list[Order] | None:
    if (verb := _verb(clause)) is None or not (clause.find("me", *PEOPLE) or clause.subject):
        return None
    attackers, targets = take_parties(clause, verb)
    attack = _described(clause)
    if attackers and not targets:
        hurts = attack.amount is not None
        targets = attackers[:1] if clause.take("self") else likely_target(clause, attackers[0], hurts)
    if not targets and not attackers:
        return None
    if len(attackers) > 1 and (attack.faces or attack.ward_faces):
        raise NotUnderstoodError("With dice typed in, give each attacker a sentence.")
    clause.use([verb, *clause.all(*_OF_AN_ATTACK), *(cue for cue in clause.cues if threats_in([cue.word]))])
    known = {word for figure in clause.roster if figure.name in attackers for word in figure.attack_words}
    clause.use(cue for cue in clause.cues if not cue.parts and share_a_word(cue.word.split(), known))
    clause.use(cue for cue in clause.all("plain") if attack.stat and defence_worth([cue.word]))
    if verb.has("sides") and attackers:
        raise NotUnderstoodError(f'The attack has its own die. Leave out "{verb.word}", or give the damage.')
    attack = replace(attack, targets=tuple(targets), die=sides_of(verb) if verb.has("sides") else None)
    return [replace(attack, who=who) for who in attackers] or [attack]


def read_ward_test(clause: Clause) -> list[Order] | None:
    """A ward tested with no attack: "it rains on Jeb, ward rolled 4", "Jeb rolls the ward"."""
    ward = clause.find("ward") or next((cue for cue in clause.all("spell_name") if "ward" in cue.word), None)
    threat = [cue for cue in clause.all("plain") if threats_in([cue.word])]
    happens = threat and clause.find("at") and not any(cue.has("name") for cue in clause.before(threat[0]))
    if not ((ward and clause.find("roll", "test")) or happens) or not clause.find("name"):
        return None
    words = [word for cue in clause.all("plain", "ammunition", "attack") for word in cue.word.split()]
    faces = clause.ward_faces() or clause.faces("roll", "test", skipping=("name", "ward", "at", "for"))
    clause.use([*threat, *clause.all("ward", "spell_name", "test", "ammunition", "attack")])
    targets = clause.everyone_in(clause.all("name"))
    return [Attack(None, tuple(targets), "any" if threat else "ward", tuple(words), 0, ward_faces=faces)]
