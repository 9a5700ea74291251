"""`adjudicator serve`: the web page and the JSON API."""

from io import StringIO
from ipaddress import IPv4Address
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.options import house_option, read_house
from adjudicator.cli.status import campaign_option
from adjudicator.errors import AdjudicatorError

if TYPE_CHECKING:
    from adjudicator.web.access import Room

DEFAULT_PORT = 8765


def _addresses(given: IPv4Address | None, in_room: bool) -> list[IPv4Address]:
    """The one to listen on, then any others that the room might be on."""
    from adjudicator.web.network import LOOPBACK, room_addresses

    if given and given.is_unspecified:
        raise click.UsageError("--address takes the one address that goes into the links, not 0.0.0.0.")
    if given and not (given.is_loopback or in_room):
        raise click.UsageError("Other devices could reach that address, so it needs --room.")
    if given or not in_room:
        return [given or LOOPBACK]
    if found := room_addresses():
        return found
    raise AdjudicatorError(
        "This computer is on no private network. Join the room's Wi-Fi, or give --address."
    )


def _invite(room: "Room", others: list[IPv4Address]) -> None:
    import segno
    from rich.text import Text

    from adjudicator.render.console import make_console

    console = make_console()
    code = segno.make_qr(room.link("player"))
    if console.options.ascii_only:
        code.terminal(border=2)
    else:
        drawing = StringIO()
        code.terminal(drawing, border=2, compact=True)
        # The blocks are the light squares, so the colours are fixed, whatever the terminal's own.
        console.print(Text(drawing.getvalue().rstrip("\n"), "bright_white on black"), soft_wrap=True)
    click.echo(f"Players: {room.link('player')}")
    click.echo(f"GM:      {room.link('gm')}")
    click.echo("The code is the players' link. Keep the GM's to yourself.")
    if others:
        click.echo(f"If phones cannot connect, try --address {' or '.join(map(str, others))}.")


@click.command("serve", short_help="Open the web page, on this computer or for the room's phones.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 takes any free one.",
)
@click.option("--room", "in_room", is_flag=True, help="Let in the room's network, by secret links.")
@click.option(
    "--address", type=IPv4Address, metavar="IP", help="With --room, which of this computer's to use."
)
@campaign_option
@house_option
def command(
    port: int, in_room: bool, address: IPv4Address | None, campaign_path: Path | None, house_path: Path
) -> None:
    """Serve the web page and the JSON API, on 127.0.0.1 unless --room is given.

    With --room it prints a players' link, with a QR code, and a GM's link. Players see no enemy's HP.

    \b
    Examples:
      adjudicator serve
      adjudicator serve --room --campaign deadwood.db
    """
    address, *others = _addresses(address, in_room)
    read_house(house_path)

    from adjudicator.table import Campaign, default_campaign
    from adjudicator.web.access import Room
    from adjudicator.web.network import listen
    from adjudicator.web.server import serve
    from adjudicator.web.site import Site

    with listen(address, port) as listener, Campaign(campaign_path or default_campaign()) as campaign:
        url = f"http://{address}:{listener.getsockname()[1]}"
        room = Room(url) if in_room else None
        if room:
            _invite(room, others)
        else:
            click.echo(f"Open {url}/ on this computer. For the players' phones, add --room.")
        click.echo(f"Campaign: {click.format_filename(campaign.store.path)}\nCtrl-C stops the server.")
        serve(Site(campaign, house_path, room), listener)
