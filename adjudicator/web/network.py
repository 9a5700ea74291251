"""The address to listen on."""

import os
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from adjudicator.errors import AdjudicatorError

LOOPBACK = IPv4Address("127.0.0.1")
# Likeliest first: home routers hand out the first, and containers and VPNs mostly use the others.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = (
    "docker", "br-", "bridge", "virbr", "veth", "vbox", "vmnet", "tun", "utun", "wg",
    "hyper-v", "virtualbox", "vmware",
)  # fmt: skip


def room_addresses() -> list[IPv4Address]:
    """This computer's addresses on private networks, with the likeliest to be the room's first."""
    ranked = sorted(
        (adapter.nice_name.lower().startswith(_VIRTUAL), place, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        for place, network in enumerate(_PRIVATE)
        if address in network
    )
    return [address for _, _, address in ranked]


def listen(address: IPv4Address, port: int) -> socket.socket:
    try:
        listener = socket.create_server((str(address), port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise AdjudicatorError(
            f"Cannot listen on {address}:{port}: {cause}. Try another --port or --address."
        ) from None
    # Each connection inherits this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
