"""The stat blocks that a campaign knows. They stay in its file until one is asked for."""

import re

from adjudicator.rules.enemy import Enemy
from adjudicator.rules.house import name_key
from adjudicator.table.store import KIND, Store


class Bestiary:
    """For use inside one transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.learned: dict[str, str] = {}
        """The pieces to save with the action."""

    def learn(self, block: Enemy) -> None:
        self.learned[KIND + name_key(block.name)] = block.model_dump_json()

    def names(self) -> list[str]:
        return sorted(Enemy.model_validate_json(block).name for block in self._store.kinds())

    def find(self, name: str) -> Enemy | None:
        """The stat block with this name, or the only one whose name ends so: "coyote" for Ash Coyote."""
        stem = re.sub(r" \d+$", "", name_key(name))
        for key in dict.fromkeys((name_key(name), stem, f"{stem}s", stem.removesuffix("s"), f"{stem}e")):
            exact = self._store.piece(KIND + key)
            found = [exact] if exact else self._store.kinds(f" {key}")
            if len(found) == 1:
                return Enemy.model_validate_json(found[0])
        return None
