"""The command, which these tests only ever let listen on loopback."""

import asyncio
import json
import os
import re
import signal
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing
from urllib.request import ProxyHandler, Request, build_opener

import ifaddr
import pytest
from click.testing import CliRunner
from starlette.exceptions import HTTPException

from adjudicator.cli import root
from adjudicator.rules.house import HouseRules
from adjudicator.web.checking import ListChecker, Upload
from adjudicator.web.network import LOOPBACK, listen, room_addresses

fetch = build_opener(ProxyHandler({})).open


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_it_serves_on_loopback_and_stops_quietly_with_its_workers(serve):
    process, banner = serve()
    url = re.search(r"http://127\.0\.0\.1:\d+/", banner)[0]
    assert json.load(fetch(f"{url}api/check", b"Fire Bolt"))["summary"]["spells"] == 1
    process.send_signal(signal.SIGINT)
    # The output ends only when the workers, which share it, have ended too.
    assert process.communicate(timeout=30)[0].strip() == ""


def test_a_check_whose_worker_ends_is_refused_and_the_next_one_runs():
    async def two_checks(checker):
        job = [Upload("a.txt", b"Fire Bolt")], "", HouseRules(), "json"
        with pytest.raises(BrokenExecutor):
            checker.wake().pool.submit(os._exit, 1).result()
        with pytest.raises(HTTPException, match="stopped"):
            await checker.report(*job)
        return json.loads((await checker.report(*job)).path.read_text())

    with closing(ListChecker()) as checker:
        assert asyncio.run(two_checks(checker))["summary"]["spells"] == 1


def test_a_room_prints_a_code_and_two_links(serve):
    _, banner = serve("--room", "--address", "127.0.0.1")
    assert "█" in banner
    links = re.findall(r"(Players|GM): +(http://127\.0\.0\.1:\d+)/join/(\S{22})", banner)
    assert [seat for seat, _, _ in links] == ["Players", "GM"]
    for (_, url, secret), greeting in zip(links, (b"You are a player", b"You are the GM"), strict=True):
        assert greeting in fetch(Request(url, headers={"Authorization": f"Bearer {secret}"})).read()


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--address", "192.168.1.9"], "needs --room"), (["--room"], "no private network")],
)
def test_the_network_is_opened_only_when_asked_and_found(monkeypatch, options, cause):
    adapters(monkeypatch, lo="127.0.0.1", eth0="100.64.0.7")
    monkeypatch.setattr("adjudicator.web.network.listen", lambda *_: pytest.fail("It listened."))
    result = CliRunner().invoke(root, ["serve", *options])
    assert result.exit_code == 2 and cause in result.output


def test_the_rooms_network_comes_before_a_containers(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", docker0="192.168.9.1", eth0="172.20.0.4", wlan0="10.0.0.8")
    assert list(map(str, room_addresses())) == ["10.0.0.8", "172.20.0.4", "192.168.9.1"]


def test_a_port_in_use_is_named():
    with listen(LOOPBACK, 0) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(root, ["serve", "--port", port])
    assert result.exit_code == 2 and f"{port}" in result.output and "--port" in result.output
