"""Sentences said at the table, read into orders. `reader.read_sentence` is the way in."""
