"""A cast at the table: the ordinary ruling, with its targets, paid for with the caster's Gunpowder."""

import re

from adjudicator.api import adjudicate
from adjudicator.judge.wording import cast_text
from adjudicator.language.table_talk.orders import Cast, NotUnderstoodError
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.request import Scene
from adjudicator.rules.dice import push_die
from adjudicator.rules.pushes import count_pushes, roll_pushes
from adjudicator.rules.tracks import Track, counted
from adjudicator.ruling import Offer, Ruling, Spell
from adjudicator.table.sitting import Sitting
from adjudicator.table.spell_effects import SpellEffect
from adjudicator.table.state import Table, Wizard
from adjudicator.table.testing import modifier_against, require_fresh, tire
from adjudicator.table.timekeeping import take_turn

_STRAY_NUMBER = re.compile(r"\b\d+\b(?![\s-]*(?:f[eo]+t|ft|yard|mile|met|pace|'))")
# Where rolled pushes fall short of what was asked, they buy these first.
_KEPT_FIRST: tuple[Track, ...] = ("targets", "die", "duration", "size")


def scene_at(table: Table, caster: Wizard | None, modifier: int = 0) -> Scene:
    return Scene(
        gunpowder=caster.stats["gunpowder"] if caster else None,
        modifier=modifier,
        party_size=len(table.wizards) or None,
        names=tuple(creature.name for creature in (*table.wizards, *table.enemies)),
    )


def _with_faces(text: str, faces: tuple[int, ...]) -> str:
    return f"{text}, rolled {', '.join(map(str, faces))}" if faces else text


def _aimed(spell: Spell, targets: list[str]) -> str:
    return f" {'at' if spell.category == 'damage' else 'on'} {in_a_row(targets)}" if targets else ""


class _Casting:
    def __init__(self, sitting: Sitting, order: Cast) -> None:
        self.sitting, self.order = sitting, order
        self.caster = sitting.wizard(order.who)
        self.targets = list(order.targets)
        self.text = order.text
        self.modifier = order.modifier

    def rule(self, text: str) -> tuple[Ruling, Spell]:
        sitting = self.sitting
        scene = scene_at(sitting.table, self.caster, self.modifier)
        ruling = sitting.ruling = adjudicate(text, house=sitting.house, scene=scene, roller=sitting.roll)
        if ruling.spell is None or ruling.verdict == "unclear":
            if ruling.spell is None:
                sitting.ruling = None
            raise NotUnderstoodError(
                ruling.answer if ruling.spell else f'Which spell? Say "{self.caster.name} casts Dust Ward".'
            )
        for note in ruling.notes:
            # It may be a roll or the damage, which would otherwise be rolled over the player's head.
            if note.kind == "unpriced" and _STRAY_NUMBER.search(note.words or ""):
                sitting.ruling = None
                raise NotUnderstoodError(
                    f'I could not place "{note.words}". Dice go as in "rolled 5 2, and deals 3".'
                )
        return ruling, ruling.spell

    def settle_targets(self) -> None:
        """Decide from the kind of spell whom it lands on, and add their number to the text."""
        order, table = self.order, self.sitting.table
        _, spell = self.rule(self.text)
        if order.amount is not None and spell.category not in ("damage", "healing"):
            self.text += ", as a damage spell"
            _, spell = self.rule(self.text)
        if spell.category != "ward":
            self.targets += [name for name in order.foes if name not in self.targets]
        if not self.targets and not order.stranger:
            standing = [foe.name for foe in table.enemies if foe.hp]
            if spell.category in ("ward", "healing"):
                party = [wizard.name for wizard in table.wizards]
                self.targets = party if 1 < len(party) == spell.targets else [self.caster.name]
            elif spell.category == "damage" and len(standing) in (1, spell.targets):
                self.targets = standing
            elif spell.category == "damage" and standing:
                raise NotUnderstoodError(
                    f"At whom? Name {in_a_row(standing[:12], 'or')}, or say what else it hits."
                )
        elif not self.targets and (order.amount is not None or spell.category == "healing"):
            raise NotUnderstoodError(
                f'Nobody here is called "{order.stranger}". Add them first, or name another.'
            )
        if (named := len(self.targets) + order.bystanders) > spell.targets:
            self.text += f", {named} targets"
        hostile = [modifier_against(table.find(name), "gunpowder") for name in self.targets]
        self.modifier += min(hostile, default=0)

    def _as_far_as_rolled(self, ruling: Ruling, spell: Spell, faces: tuple[int, ...]) -> tuple[Ruling, Spell]:
        """The spell still goes off, with the pushes that were made."""
        left = made = count_pushes(faces).pushes
        asked = {ladder.track: ladder.pushes - ladder.assumed for ladder in ruling.ladders}
        steps: dict[Track, int] = {}
        for track in _KEPT_FIRST:
            steps[track] = min(left, asked.get(track, 0))
            left -= steps[track]
        self.sitting.tell(
            f"That needed {counted(sum(asked.values()), 'push')}, so it goes off with the {made} made."
        )
        del self.targets[steps["targets"] + 1 :]
        return self.rule(_with_faces(cast_text(spell, steps), faces))

    def pay(self) -> tuple[Ruling, Spell]:
        sitting, caster, faces = self.sitting, self.caster, self.order.faces
        gunpowder, rolled_before = caster.stats["gunpowder"], sitting.dice_rolled
        die = push_die(gunpowder, self.modifier)
        ruling, spell = self.rule(_with_faces(self.text, faces))
        if faces or ruling.pushes.cost or ruling.pushes.rolls:
            require_fresh(sitting, caster, "gunpowder")
        if die is None and (faces or ruling.pushes.available):
            sitting.refuse(
                f"Gunpowder d{gunpowder} at {self.modifier:+}d falls off the track: no push can succeed.",
                "stacking",
            )
        if ruling.pushes.gunpowder not in (None, gunpowder, die) and ruling.pushes.rolls:
            sitting.refuse(
                f"{caster.name}'s Gunpowder is d{gunpowder}, not d{ruling.pushes.gunpowder}.", "pushing"
            )
        if ruling.verdict == "legal" and ruling.pushes.available is None and ruling.pushes.cost:
            rolls = roll_pushes(gunpowder, sitting.roll, self.modifier, stop_at=ruling.pushes.cost)
            if rolls.pushes < ruling.pushes.cost:
                return self._as_far_as_rolled(ruling, spell, rolls.faces)
            return self.rule(_with_faces(self.text, rolls.faces))
        only_short = {problem.code for problem in ruling.problems} == {"short of pushes"}
        if only_short and sitting.dice_rolled > rolled_before and ruling.pushes.rolls:
            return self._as_far_as_rolled(ruling, spell, ruling.pushes.rolls.faces)
        if ruling.problems:
            offers = tuple(self._as_sentence(offer) for offer in ruling.counter_offers)
            sitting.ruling = ruling.model_copy(update={"counter_offers": offers})
        for problem in ruling.problems:
            sitting.refuse(problem.message, problem.rule)
        return ruling, spell

    def _as_sentence(self, offer: Offer) -> Offer:
        """The offer with the caster, the targets and the dice that it takes to say it at the table."""
        order = self.order
        spell = adjudicate(offer.text, house=self.sitting.house).spell
        if spell is None:
            return offer
        parts = [f"{self.caster.name} casts {offer.text}"]
        parts += [_aimed(spell, self.targets[: spell.targets]).strip()]
        parts += [f"{order.modifier:+}d"] if order.modifier else []
        text = _with_faces(", ".join(filter(None, parts)), () if offer.more else order.faces)
        if spell.category == "damage" and order.amount and order.amount <= spell.die:
            text += f", and deals {order.amount}"
        return offer.model_copy(update={"text": text})


def cast(sitting: Sitting, order: Cast) -> None:
    casting = _Casting(sitting, order)
    caster = casting.caster
    casting.settle_targets()
    # A refusal shows the stat block only where the spell itself is at fault.
    sitting.ruling = None
    take_turn(sitting, caster, "action")
    ruling, spell = casting.pay()
    sitting.ruling = None
    targets, rolls = casting.targets, ruling.pushes.rolls
    pushed = f", with {counted(ruling.pushes.available, 'push')}" if ruling.pushes.available else ""
    dice = f" (rolled {', '.join(map(str, rolls.faces))})" if rolls and rolls.faces else ""
    sitting.tell(f"{caster.name} casts {spell.name}{_aimed(spell, targets)}{pushed}{dice}.")
    if rolls and rolls.lost_step:
        tire(sitting, caster, "gunpowder")
    if targets and spell.targets > len(targets) and spell.category != "summon":
        sitting.tell(f"It has {spell.targets} targets; the table follows only {in_a_row(targets)}.")
    SpellEffect(sitting, order, spell, caster, targets).land()
    # Once a spell has gone off, there is no other way to cast it.
    sitting.ruling = ruling.model_copy(update={"alternatives": (), "counter_offers": ()})
