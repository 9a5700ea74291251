"""What one server holds, and what each visitor may see of it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from adjudicator.precedent import load_house
from adjudicator.rules.house import HouseRules
from adjudicator.table import Campaign
from adjudicator.web.access import Room
from adjudicator.web.checking import ListChecker

GM_ONLY = "Only the GM can do that."


class Site:
    """With no `room`, only this computer can connect, and whoever sits at it is the GM."""

    def __init__(self, campaign: Campaign, house_path: Path, room: Room | None = None) -> None:
        self.campaign = campaign
        self.house_path = house_path
        self.room = room
        self.checker = ListChecker()
        self._loaded = "", HouseRules()

    def house_stamp(self) -> str:
        """Differs whenever the house rules file does, whoever changed it."""
        try:
            stat = self.house_path.stat()
        except OSError:
            return "none"
        return f"{hash((stat.st_ino, stat.st_mtime_ns, stat.st_size)):x}"

    def house(self) -> HouseRules:
        stamp = self.house_stamp()
        if stamp != self._loaded[0]:
            self._loaded = stamp, load_house(self.house_path)
        return self._loaded[1]

    def close(self) -> None:
        self.checker.close()
        self.campaign.close()


@dataclass(frozen=True)
class Visit:
    site: Site
    player: bool

    @property
    def house(self) -> HouseRules:
        house = self.site.house()
        if self.player and house.source:
            return house.model_copy(update={"source": self.site.house_path.name})
        return house

    @property
    def house_to_change(self) -> Path:
        if self.player:
            raise HTTPException(403, GM_ONLY)
        return self.site.house_path


async def _visit(request: Request) -> Visit:
    return Visit(request.app.state.site, player=request.state.seat != "gm")


Visitor = Annotated[Visit, Depends(_visit)]
