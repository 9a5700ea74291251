"""Wording that the table's questions and replies share."""

from collections.abc import Sequence

NOT_HAPPENED = "That has not happened, so the table stays as it is."


def in_a_row(names: Sequence[str], last: str = "and") -> str:
    """As in "Mae, Jeb and Sal"."""
    return f" {last} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
