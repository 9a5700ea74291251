"""The labelled names and descriptions of this folder."""

import csv
import json
from pathlib import Path
from typing import Any, NamedTuple

from adjudicator.rules.tracks import CATEGORIES

CORPUS = Path(__file__).parent
ALSO_CREDIT = 0.35


class Spell(NamedTuple):
    name: str
    description: str
    gold: str
    also: str
    """A second category that a fair GM would accept, if there is one."""

    @property
    def credit(self) -> list[float]:
        """What each category is worth as an answer in training."""
        return [1 if label == self.gold else ALSO_CREDIT if label == self.also else 0 for label in CATEGORIES]


def is_held_out(path: Path) -> bool:
    """Held-out files are scored, but never trained on, and their misses are never shown."""
    return path.name.startswith("heldout")


def read_spells(path: Path) -> list[Spell]:
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [Spell(*(row.get(field) or "" for field in Spell._fields)) for row in rows]


def training_spells(folder: str) -> list[Spell]:
    paths = sorted((CORPUS / folder).glob("*.tsv"))
    return list(
        dict.fromkeys(spell for path in paths if not is_held_out(path) for spell in read_spells(path))
    )


def training_casts(prefix: str = "") -> list[dict[str, Any]]:
    paths = sorted(path for path in (CORPUS / "casts").glob(f"{prefix}*.jsonl") if not is_held_out(path))
    return [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
