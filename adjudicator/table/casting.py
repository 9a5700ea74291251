"""A cast at the table: the ordinary ruling, paid for with the caster's Gunpowder and then put into effect."""

import re
from itertools import count

from adjudicator.api import adjudicate
from adjudicator.judge.wording import cast_text
from adjudicator.language.table_talk.clause import listed
from adjudicator.language.table_talk.orders import Cast, NotUnderstoodError
from adjudicator.language.tokens import words
from adjudicator.request import Scene
from adjudicator.rules.clock import spell_end
from adjudicator.rules.dice import push_die
from adjudicator.rules.pushes import count_pushes, roll_pushes
from adjudicator.rules.tracks import Track, counted
from adjudicator.ruling import Ruling, Spell
from adjudicator.table.health import hurt
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Table, Wizard
from adjudicator.table.status import time_left
from adjudicator.table.testing import modifier_against, require_fresh, tire
from adjudicator.table.timekeeping import take_turn
from adjudicator.table.warding import is_warded_off

MAX_SPELLS = 200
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
                    f"At whom? Name {listed(standing[:12], 'or')}, or say what else it hits."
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
        for problem in ruling.problems:
            sitting.refuse(problem.message, problem.rule)
        return ruling, spell

    def activate(self, spell: Spell, hp: int = 0) -> ActiveSpell:
        table, clock, caster = self.sitting.table, self.sitting.table.clock, self.caster
        name = spell.name
        if spell.category == "summon":
            being = re.sub(r"^Summon an? ", "", spell.name)
            names = (f"{being} {copy}" if copy > 1 else being for copy in count(1))
            name = next(name for name in names if not table.find(name))
        same = (name, caster.name, self.targets, spell.against)
        table.spells = [
            old for old in table.spells if (old.name, old.caster, old.targets, old.against) != same
        ]
        if len(table.spells) >= MAX_SPELLS:
            raise NotUnderstoodError(f"The table holds at most {MAX_SPELLS} active spells. Dismiss one.")
        acts_late = caster.initiative == "after" or (caster.initiative is None and clock.enemies_acted)
        active = ActiveSpell(
            number=table.next_number(),
            name=name,
            caster=caster.name,
            targets=self.targets,
            ends_at=spell_end(clock.now, spell.duration, clock.round_seconds)
            if spell.duration
            else clock.now + (spell.casting_rounds or 1) * clock.round_seconds,
            until_noon=spell.duration == "until next noon",
            late=acts_late and spell.duration is not None,
            effect=None if spell.side_effect_suggested else spell.side_effect,
            hp=hp,
            max_hp=hp,
            **spell.model_dump(include={"category", "die", "against", "stat"}),
        )
        table.spells.append(active)
        return active

    def damage(self, spell: Spell) -> None:
        sitting, order = self.sitting, self.order
        bodies = [sitting.body(name) for name in self.targets]
        if bodies and not any(body.hp for body in bodies):
            sitting.refuse(
                f"{listed(self.targets)} {'is' if len(bodies) == 1 else 'are'} already down.", "down"
            )
        damage = sitting.face(spell.die, order.amount, f"{spell.name}'s damage", "die-track")
        if not bodies:
            sitting.tell(f"It deals {damage}, to nobody on the table.")
        said, faces = [*words(f"{spell.name} {spell.description or ''}"), "spell"], list(order.ward_faces)
        self.targets = []
        for body in bodies:
            if not is_warded_off(sitting, body, said, faces, self.caster):
                hurt(sitting, body, damage)
                self.targets += [body.name] if body.hp else []
        if self.targets and (
            spell.duration != "1 round" or (spell.side_effect and not spell.side_effect_suggested)
        ):
            active = self.activate(spell)
            sitting.tell(
                f"Its side effect lasts {spell.duration}{f': {active.effect}' if active.effect else ''}."
            )

    def healing(self, spell: Spell) -> None:
        sitting, table = self.sitting, self.sitting.table
        if (claimed := self.order.amount or self.order.hit_points) not in (None, spell.hp):
            sitting.refuse(f"{spell.name} at d{spell.die} heals {spell.hp}, not {claimed}.", "healing-amount")
        for name in self.targets:
            if getattr(table.find(name), "healed_today", False):
                sitting.refuse(
                    f"{name} has already been healed today: healing works once a day.", "healing-once-a-day"
                )
            elif any(s.category == "healing" and name in s.targets for s in table.spells):
                sitting.refuse(
                    f"{name} is already being healed, and healing works once a day.", "healing-once-a-day"
                )
        active = self.activate(spell, claimed or spell.hp or 0)
        sitting.tell(f"It heals {active.hp} HP once it is cast, in {time_left(table, active.ends_at)}.")

    def lasting(self, spell: Spell) -> None:
        sitting, hp = self.sitting, 0
        if spell.category == "summon":
            hp = max(1, sitting.face(spell.die, self.order.hit_points, f"{spell.name}'s HP", "die-meaning"))
        active = self.activate(spell, hp)
        lasts = spell.duration if active.until_noon else f"for {spell.duration}"
        if spell.category == "summon":
            sitting.tell(f"{active.name} appears with {hp} HP, {lasts}.")
        elif spell.category == "ward":
            sitting.tell(
                f"A d{spell.die} ward{f' against {spell.against}' if spell.against else ''} holds {lasts}."
            )
        else:
            sitting.tell(f"It holds {lasts}, with a d{spell.die} for its tests.")


def cast(sitting: Sitting, order: Cast) -> None:
    casting = _Casting(sitting, order)
    caster = casting.caster
    casting.settle_targets()
    sitting.ruling = None
    take_turn(sitting, caster, "action")
    ruling, spell = casting.pay()
    on = (
        f" {'at' if spell.category == 'damage' else 'on'} {listed(casting.targets)}"
        if casting.targets
        else ""
    )
    rolls = ruling.pushes.rolls
    pushed = f", with {counted(ruling.pushes.available, 'push')}" if ruling.pushes.available else ""
    dice = f" (rolled {', '.join(map(str, rolls.faces))})" if rolls and rolls.faces else ""
    sitting.tell(f"{caster.name} casts {spell.name}{on}{pushed}{dice}.")
    if rolls and rolls.lost_step:
        tire(sitting, caster, "gunpowder")
    if casting.targets and spell.targets > len(casting.targets) and spell.category != "summon":
        sitting.tell(f"It has {spell.targets} targets; the table follows only {listed(casting.targets)}.")
    sitting.ruling = None
    {"damage": casting.damage, "healing": casting.healing}.get(spell.category, casting.lasting)(spell)
    sitting.ruling = ruling
