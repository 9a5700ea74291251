"""The one error that users are meant to see."""


class AdjudicatorError(Exception):
    """A job could not be done. The message names the cause and, where there is one, the fix."""
