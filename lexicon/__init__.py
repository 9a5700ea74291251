"""Words and phrase patterns, as data."""
