"""Range bands, counted in steps from melee, and the shots that need a test."""

from adjudicator.rules.gaslamp import Gun

BANDS = ("melee", "close", "medium", "far")
MELEE, CLOSE, MEDIUM, FAR = range(len(BANDS))
BULLET_DIE = 4


def band_name(band: int) -> str:
    return BANDS[band] if band <= FAR else f"far+{band - FAR}"


def aim_modifier(band: int, cover: bool) -> int | None:
    """The modifier on the shot's one Breath test; None where the shot simply hits."""
    return min(0, FAR - band) if cover or band >= FAR else None


def reaches(gun: Gun, band: int) -> bool:
    return gun.far or band <= MEDIUM
