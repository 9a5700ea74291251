"""Reads the lexicon's trained weights: comments, then a feature, a tab and its numbers on each line."""

import re
from functools import cache
from importlib.resources import files

_HEADER = re.compile(r"\A(?:# [^\t\n]*\n|\n)*")


@cache
def weight_rows(name: str) -> dict[str, str]:
    """Each feature's numbers are left as text until they are needed, which keeps the start quick."""
    text = (files("adjudicator.lexicon") / name).read_text(encoding="utf-8")
    cells = iter(_HEADER.sub("", text, count=1).replace("\n", "\t").split("\t"))
    return dict(zip(cells, cells, strict=False))
