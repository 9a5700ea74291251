"""The game as pure functions and frozen models: no text parsing and no I/O."""
