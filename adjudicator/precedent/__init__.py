"""The GM's rulings and house rules, kept in one TOML file."""

from pathlib import Path

from adjudicator.precedent.reading import load_house
from adjudicator.precedent.wording import Entry, listing

__all__ = ["Entry", "listing", "load_house", "record", "withdraw"]


# Most commands only read the file, so these two load what they need when called.
def record(path: Path, sentence: str) -> str:
    """Keep a ruling given in plain English, and say what now stands."""
    from adjudicator.language.rulings import read_rulings
    from adjudicator.precedent.changes import apply_changes

    return apply_changes(path, read_rulings(sentence))


def withdraw(path: Path, name: str) -> str:
    """Take back the ruling on a spell or a word, or a house rule, and say what it was."""
    from adjudicator.language.rulings import Withdrawal
    from adjudicator.precedent.changes import apply_changes

    return apply_changes(path, [Withdrawal(name)])
