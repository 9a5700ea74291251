"""Losing and regaining HP. Players are never told an enemy's."""

from collections.abc import Sequence

from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Body, Foe


def set_hp(sitting: Sitting, body: Body, hp: int, what: str, public: str | None = None) -> None:
    """Change the HP and tell it after `what`, which players get as `public` where the body is an enemy."""
    body.hp = max(0, min(hp, body.max_hp))
    if not body.hp:
        fate = "is gone" if isinstance(body, ActiveSpell) else "is down"
        told = f"{what} and {fate}."
        sitting.tell(told, f"{body.name} {fate}." if isinstance(body, Foe) and public is not None else told)
        _fall(sitting, body)
    elif isinstance(body, Foe):
        sitting.tell(f"{what}: {body.hp} of {body.max_hp} HP.", f"{what}." if public is None else public)
    else:
        sitting.tell(f"{what}: {body.hp} of {body.max_hp} HP.")


def _fall(sitting: Sitting, body: Body) -> None:
    table = sitting.table
    if isinstance(body, ActiveSpell):
        table.spells.remove(body)
    elif healing := table.healing_by(body.name):
        table.spells.remove(healing)
        sitting.tell(f"{healing.name} is broken off.")
    elif isinstance(body, Foe) and table.clock.round and not any(foe.hp for foe in table.enemies):
        sitting.tell("No enemy is left standing.")


def require_standing(sitting: Sitting, targets: Sequence[Body]) -> None:
    if targets and not any(target.hp for target in targets):
        names = in_a_row([target.name for target in targets])
        sitting.refuse(f"{names} {'is' if len(targets) == 1 else 'are'} already down.", "down")


def hurt(sitting: Sitting, body: Body, damage: int) -> None:
    set_hp(sitting, body, body.hp - damage, f"{body.name} takes {damage}")


def land_healing(sitting: Sitting, spell: ActiveSpell) -> None:
    for name in spell.targets:
        if body := sitting.table.find(name):
            if not isinstance(body, ActiveSpell):
                body.healed_today = True
            restored = min(spell.hp, body.max_hp - body.hp)
            set_hp(
                sitting,
                body,
                body.hp + restored,
                f"{spell.name} heals {name} by {restored}",
                f"{spell.name} heals {name}.",
            )
