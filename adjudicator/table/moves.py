"""Moving between range bands."""

from adjudicator.language.table_talk.orders import (
    Move,
)
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.rules.shooting import MEDIUM, MELEE, band_name
from adjudicator.table.sitting import Sitting
from adjudicator.table.state import ActiveSpell, Body, Foe, Wizard
from adjudicator.table.timekeeping import take_turn


def place(foe: Foe, wizard: str | None, band: int) -> None:
    """Put the enemy at a range from one wizard, or from all of them."""
    if wizard is None:
        foe.band, foe.bands = band, {}
    else:
        foe.bands = {name: at for name, at in {**foe.bands, wizard: band}.items() if at != foe.band}


def _shift(sitting: Sitting, order: Move, foe: Foe, wizard: str | None) -> str:
    """Change one enemy's range, and say what it now is."""
    known = foe.band_from(wizard) if wizard else foe.band
    before = MEDIUM if known is None else known
    band = max(MELEE, before + (order.steps or 0)) if order.band is None else order.band
    is_leap = abs(band - before) > 1 and (known is not None or order.band is None)
    if is_leap and order.who == wizard and sitting.table.clock.round:
        sitting.refuse(f"A move is one range band, not {abs(band - before)}.", "range")
    apart = foe.bands if order.steps and not wizard else {}
    place(foe, wizard, band)
    for name, at in apart.items():
        place(foe, name, max(MELEE, at + (order.steps or 0)))
    assumed = ", taking the start as medium" if known is None and order.band is None else ""
    return f"{band_name(band)} range{assumed}"


def move(sitting: Sitting, order: Move) -> None:
    mover, other = sitting.body(order.who), sitting.table.find(order.other)
    take_turn(sitting, mover, "move")
    ranges: dict[str, list[str]] = {}
    if not isinstance(mover, ActiveSpell):
        mover.cover = False
    if isinstance(mover, Foe):
        wizard = other.name if isinstance(other, Wizard) else None
        ranges[_shift(sitting, order, mover, wizard)] = [wizard or "the party"]
    elif isinstance(mover, Wizard):
        for foe in sitting.table.enemies:
            if foe is other or (other is None and foe.hp):
                ranges.setdefault(_shift(sitting, order, foe, mover.name), []).append(foe.name)
    sitting.tell(f"{mover.name} moves.")
    for band, names in ranges.items():
        sitting.tell(f"From {in_a_row(names)}: {band}.")


def band_to(target: Body, wizard: Wizard, stated: int | None) -> int | None:
    """The range of an attack. One that the sentence states is kept for the next."""
    if not isinstance(target, Foe):
        return stated
    if stated is not None:
        place(target, wizard.name, stated)
    return target.band_from(wizard.name)
