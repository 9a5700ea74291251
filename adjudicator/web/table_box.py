"""The table's sentence box. Like the `play` prompt, it takes the GM's rulings too."""

import re

from adjudicator.precedent import listing, record, withdraw
from adjudicator.table import Reply
from adjudicator.web.site import GM_ONLY, Visit

# In capitals the rest may as well be a spell's name: Withdraw Poison.
_RULING = re.compile(r"(?P<verb>[Rr]ul(?:e|ing)|withdraw)[:\s]\s*(?!of )(?P<rest>.+)")


def say(visit: Visit, sentence: str) -> Reply:
    sentence, campaign = sentence.strip(), visit.site.campaign
    if sentence.lower() in ("rulings", "precedents"):
        lines = tuple(entry.sentence for entry in listing(visit.house)) or ("No rulings yet.",)
        return Reply(outcome="answered", lines=lines, revision=campaign.revision())
    if not (ruling := _RULING.fullmatch(sentence)):
        return campaign.say(sentence, visit.house, player=visit.player)
    if visit.player:
        return Reply(outcome="refused", lines=(GM_ONLY,), revision=campaign.revision())
    change = withdraw if ruling["verb"] == "withdraw" else record
    outcome = change(visit.house_to_change, ruling["rest"])
    return Reply(outcome="done", lines=tuple(outcome.splitlines()), revision=campaign.revision())
