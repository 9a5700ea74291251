import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from threading import Thread

import pytest
import uvicorn
from fastapi.testclient import TestClient

from adjudicator.table import Campaign
from adjudicator.web.access import Room
from adjudicator.web.app import create_app
from adjudicator.web.checking import ListChecker
from adjudicator.web.network import LOOPBACK, listen
from adjudicator.web.site import Site

URL = "http://127.0.0.1:8765"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@pytest.fixture(scope="session")
def checker():
    """Workers take seconds to start, so the tests share them."""
    checker = ListChecker()
    yield checker
    checker.close()


@pytest.fixture
def make_site(tmp_path, checker):
    with ExitStack() as stack:

        def make(room=None):
            campaign = stack.enter_context(Campaign(tmp_path / "campaign.db", seed=1))
            site = Site(campaign, tmp_path / "house-rules.toml", room)
            site.checker.close()
            site.checker = checker
            return site

        yield make


@pytest.fixture
def client(make_site):
    return TestClient(create_app(make_site()), base_url=URL)


@pytest.fixture
def room_site(make_site):
    return make_site(Room(URL))


@pytest.fixture
def seated(room_site):
    """A client who has opened the link for that seat, or none."""
    app = create_app(room_site)

    def seat(seat):
        client = TestClient(app, base_url=URL)
        if seat:
            client.get(room_site.room.link(seat))
        return client

    return seat


@pytest.fixture
def live(make_site):
    """A real server for a room, on loopback."""
    with listen(LOOPBACK, 0) as listener:
        site = make_site(Room(f"http://127.0.0.1:{listener.getsockname()[1]}"))
        server = uvicorn.Server(uvicorn.Config(create_app(site), lifespan="off", log_level="warning"))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        yield site
        server.should_exit = True
        thread.join()


@pytest.fixture
def serve(tmp_path):
    """Start `adjudicator serve`, and give the process with all that it prints on starting."""
    with ExitStack() as stack:

        def start(*options):
            files = ("--campaign", tmp_path / "campaign.db")
            command = [sys.executable, "-m", "adjudicator", "serve", "--port", "0", *files, *options]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
            process = stack.enter_context(subprocess.Popen(command, **pipes))
            stack.callback(process.terminate)
            banner = ""
            for line in process.stdout:
                banner += line
                if "Ctrl-C" in line:
                    break
            return process, banner

        yield start


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("ADJUDICATOR_REQUIRE_BROWSER") else pytest.skip
        give_up("This test needs Chromium, and there is none on PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=Path(path))
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, live):
    """Open a view on a phone. A script that throws, a broken policy or another host fails the test."""
    faults = []
    with ExitStack() as stack:

        def open_page(path="/", seat="gm"):
            context = stack.enter_context(browser.new_context(viewport={"width": 360, "height": 740}))
            context.grant_permissions(["clipboard-read", "clipboard-write"])
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
            context.on("request", lambda sent: sent.url.startswith(live.room.url) or faults.append(sent.url))
            context.request.get(live.room.link(seat))
            page = context.new_page()
            page.goto(path if path.startswith("http") else live.room.url + path)
            return page

        yield open_page
    assert not faults
