"""The formats and fields that a list may have. The command line needs these before it reads anything."""

from collections.abc import Mapping
from typing import Literal, get_args

DECLARED = ("category", "die", "duration", "targets", "size", "pushes", "against")
FIELDS = ("name", "description", *DECLARED)

Format = Literal["text", "markdown", "csv", "workbook", "json", "yaml", "toml"]
FORMATS: tuple[Format, ...] = get_args(Format)
SUFFIXES: Mapping[str, Format | None] = {
    ".txt": None, ".text": None, ".md": "markdown", ".markdown": "markdown",
    ".csv": "csv", ".tsv": "csv", ".tab": "csv", ".xlsx": "workbook", ".xlsm": "workbook", ".ods": "workbook",
    ".json": "json", ".jsonl": "json", ".ndjson": "json", ".yaml": "yaml", ".yml": "yaml", ".toml": "toml",
}  # fmt: skip
"""What a folder is searched for. A .txt file may hold anything, so its contents decide."""
