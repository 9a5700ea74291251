"""A natural-language spell adjudicator for Wizards With Guns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from adjudicator.api import Conversation, adjudicate
    from adjudicator.request import Scene
    from adjudicator.rules.house import HouseRules
    from adjudicator.ruling import Ruling

__all__ = ["Conversation", "HouseRules", "Ruling", "Scene", "adjudicate"]

_HOMES = {
    "Conversation": "api",
    "HouseRules": "rules.house",
    "Ruling": "ruling",
    "Scene": "request",
    "adjudicate": "api",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that commands which read no text start without spaCy."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
