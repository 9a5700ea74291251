"""What a spell does to the table once it has been paid for."""

import re
from dataclasses import dataclass
from itertools import count

from adjudicator.language.table_talk.orders import Cast, NotUnderstoodError
from adjudicator.language.tokens import words
from adjudicator.rules.clock import spell_end
from adjudicator.ruling import Spell
from adjudicator.table.health import hurt, require_standing
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Wizard
from adjudicator.table.status import time_left
from adjudicator.table.warding import is_warded_off

MAX_SPELLS = 200


@dataclass
class SpellEffect:
    sitting: Sitting
    order: Cast
    spell: Spell
    caster: Wizard
    targets: list[str]

    def land(self) -> None:
        {"damage": self._damage, "healing": self._healing}.get(self.spell.category, self._lasting)()

    def _activate(self, hp: int = 0) -> ActiveSpell:
        table, clock, caster = self.sitting.table, self.sitting.table.clock, self.caster
        spell, name = self.spell, self.spell.name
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

    def _damage(self) -> None:
        sitting, order, spell = self.sitting, self.order, self.spell
        bodies = [sitting.body(name) for name in self.targets]
        require_standing(sitting, bodies)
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
            active = self._activate()
            sitting.tell(
                f"Its side effect lasts {spell.duration}{f': {active.effect}' if active.effect else ''}."
            )

    def _healing(self) -> None:
        sitting, table, spell = self.sitting, self.sitting.table, self.spell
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
        active = self._activate(claimed or spell.hp or 0)
        sitting.tell(f"It heals {active.hp} HP once it is cast, in {time_left(table, active.ends_at)}.")

    def _lasting(self) -> None:
        sitting, spell, hp = self.sitting, self.spell, 0
        if spell.category == "summon":
            hp = max(1, sitting.face(spell.die, self.order.hit_points, f"{spell.name}'s HP", "die-meaning"))
        active = self._activate(hp)
        lasts = spell.duration if active.until_noon else f"for {spell.duration}"
        if spell.category == "summon":
            sitting.tell(f"{active.name} appears with {hp} HP, {lasts}.")
        elif spell.category == "ward":
            sitting.tell(
                f"A d{spell.die} ward{f' against {spell.against}' if spell.against else ''} holds {lasts}."
            )
        else:
            sitting.tell(f"It holds {lasts}, with a d{spell.die} for its tests.")
