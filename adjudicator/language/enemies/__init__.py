"""Enemy stat blocks as people type them. Nothing here needs spaCy."""

from adjudicator.language.enemies.bestiary import MAX_BESTIARY_BYTES, Bestiary, BestiaryEntry, read_bestiary
from adjudicator.language.enemies.block import read_enemy

__all__ = ["MAX_BESTIARY_BYTES", "Bestiary", "BestiaryEntry", "read_bestiary", "read_enemy"]
