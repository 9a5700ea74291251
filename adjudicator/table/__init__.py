"""A saved table: wizards, enemies, spells and the clock, driven by plain sentences."""

from adjudicator.table.campaign import Campaign, default_campaign
from adjudicator.table.reply import Entry, Reply
from adjudicator.table.status import EnemyStatus, SpellStatus, Status, WizardStatus

__all__ = [
    "Campaign",
    "EnemyStatus",
    "Entry",
    "Reply",
    "SpellStatus",
    "Status",
    "WizardStatus",
    "default_campaign",
]
