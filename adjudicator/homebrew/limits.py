"""How much one file may hold. Each limit is far above any real list."""

from adjudicator.files import MEGABYTE

MAX_SPELLS = 250_000
MAX_LINES = 2_000_000
MAX_PROSE_LINES = 700_000
"""Lines of text or Markdown that are not empty."""
MAX_VALUES = 5_000_000
"""Cells of a table, or values of a JSON, YAML or TOML file."""
MAX_COLUMNS = 1_000
MAX_DEPTH = 50
MAX_UNPACKED_BYTES = 200 * MEGABYTE
"""A workbook once unzipped, or YAML with its aliases written out."""
MAX_NAME_LENGTH = 200
