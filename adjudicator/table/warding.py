"""Wards, tested when their thing happens."""

from collections.abc import Sequence

from adjudicator.language.table_talk.lexicon import share_a_word, threats_in
from adjudicator.language.tokens import words
from adjudicator.rules.wards import resist
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Body
from adjudicator.table.testing import modifier_against, roll_test


def wards_on(sitting: Sitting, target: Body) -> list[ActiveSpell]:
    return [
        spell for spell in sitting.table.spells if spell.category == "ward" and target.name in spell.targets
    ]


def _stops(ward: ActiveSpell, attack: Sequence[str]) -> bool | None:
    """Whether the ward is against this attack; None where the words do not say."""
    against = words(ward.against or "")
    warded, brought = threats_in(against), threats_in(attack)
    if warded & brought or share_a_word(against, attack):
        return True
    return False if warded and brought else None


def wards_due(sitting: Sitting, target: Body, attack: Sequence[str], rolled: bool) -> list[ActiveSpell]:
    """The wards to test. Where the words leave it open, a roll typed for the ward settles it."""
    verdicts = [(ward, _stops(ward, attack)) for ward in wards_on(sitting, target)]
    due = [ward for ward, stops in verdicts if stops]
    if not due and rolled:
        due = [ward for ward, stops in verdicts if stops is None or sitting.overrule][:1]
    return due


def _holds(sitting: Sitting, ward: ActiveSpell, typed: int | None, attacker: Body | None) -> bool:
    result = roll_test(
        sitting, ward.name, ward.die, modifier_against(attacker, ward.stat), typed, "ward-roll"
    )
    if result == "critical failure":
        if smaller := resist(ward.die, 1).die:
            sitting.tell(f"{ward.name} shrinks from d{ward.die} to d{smaller}.")
            ward.die = smaller
        else:
            sitting.table.spells.remove(ward)
            sitting.tell(f"{ward.name} breaks.")
    return result == "success"


def is_warded_off(
    sitting: Sitting, target: Body, attack: Sequence[str], faces: list[int], attacker: Body | None
) -> bool:
    """Test each ward that is due until one holds, using up the typed `faces` first."""
    due = wards_due(sitting, target, attack, bool(faces))
    for ward in [] if due else wards_on(sitting, target):
        threat = f"is against {ward.against}" if ward.against else "names no threat"
        sitting.tell(f"{ward.name} {threat}, so it is not tested.")
    for ward in due:
        if _holds(sitting, ward, faces.pop(0) if faces else None, attacker):
            sitting.tell(f"The ward stops it: {target.name} is unharmed.")
            return True
    return False
