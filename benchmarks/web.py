"""How fast the server answers casts from 8 clients, alone and while a long list is being checked.

Each client sends its next cast the moment it has the last answer, and no text is sent twice.
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

CLIENTS = 8
ROUTES = {"api": "/api/cast", "page": "/parts/ruling"}
"""What a bot asks, and what the page asks at each keystroke."""

_MAGIC = (
    "Ash", "Bone", "Brass", "Cactus", "Cinder", "Coyote", "Dust", "Frost", "Ghost", "Iron", "Moon", "Rust",
    "Salt", "Sand", "Star", "Storm", "Sun", "Whiskey",
)  # fmt: skip
_EFFECTS = (
    "Beam", "Blast", "Bolt", "Charm", "Cure", "Hound", "Horse", "Lasso", "Mirage", "Salve", "Shield", "Snare",
    "Steed", "Veil", "Ward",
)  # fmt: skip
_PUSHES = ("push twice", "3 pushes", "rolled 5, 6, 4, 8, 2", "push until I fail", "x4", "five pushes")
_WISHES = ("d6", "d8", "d10", "d12", "for a minute", "for half an hour", "big as a barn", "one on duration")
_TARGETS = ("", ", on me and two friends", ", 2 targets", ", on four of us", ", with d10 Gunpowder")


class Latency(NamedTuple):
    casts: int
    per_second: float
    median_ms: float
    p95_ms: float
    p99_ms: float


def _casts() -> Callable[[], str]:
    texts = [
        f"{magic} {effect}, {wish}, {pushes}{targets}"
        for magic, effect, wish, pushes, targets in product(_MAGIC, _EFFECTS, _WISHES, _PUSHES, _TARGETS)
    ]
    Random(0).shuffle(texts)
    return texts.pop


def _long_list(spells: int) -> bytes:
    pick = Random(1).choice
    rows = (f"{pick(_MAGIC)} {pick(_MAGIC)} {pick(_EFFECTS)},{pick(_WISHES)}\n" for _ in range(spells))
    return ("name,description\n" + "".join(rows)).encode()


@contextmanager
def _server() -> Iterator[int]:
    with TemporaryDirectory() as folder:
        house = Path(folder, "house-rules.toml")
        house.touch()
        files = ["--campaign", str(Path(folder, "campaign.db")), "--house", str(house)]
        command = [sys.executable, "-m", "adjudicator", "serve", "--port", "0", *files]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
            finally:
                server.terminate()


def _post(connection: HTTPConnection, path: str, body: bytes, kind: str = "application/json") -> None:
    connection.request("POST", path, body, {"Content-Type": kind})
    response = connection.getresponse()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}: {response.read()!r}")
    while response.read(1 << 16):
        pass


def _check(port: int, content: bytes) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        _post(connection, "/api/check?name=list.csv", content, "text/csv")


def _load(port: int, path: str, next_cast: Callable[[], str], goes_on: Callable[[], bool]) -> Latency:
    def client(_number: int) -> list[float]:
        times = []
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            while goes_on():
                body = json.dumps({"text": next_cast(), "seed": len(times)}).encode()
                sent = perf_counter()
                _post(connection, path, body)
                times.append(1000 * (perf_counter() - sent))
        return times

    began = perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        times = [time for own in clients.map(client, range(CLIENTS)) for time in own]
    cuts = quantiles(times, n=100)
    return Latency(len(times), len(times) / (perf_counter() - began), cuts[49], cuts[94], cuts[98])


def _for(seconds: float) -> Callable[[], bool]:
    end = perf_counter() + seconds
    return lambda: perf_counter() < end


def measure(seconds: float = 3, spells: int = 10_000) -> dict[str, Latency]:
    """For each route, `seconds` of casts alone, then casts from a list's upload to its report's last byte."""
    figures = {}
    content = _long_list(spells)
    with _server() as port, ThreadPoolExecutor(1) as author:
        for name, path in ROUTES.items():
            next_cast = _casts()
            _load(port, path, next_cast, _for(0.5))
            figures[name] = _load(port, path, next_cast, _for(seconds))
            check = author.submit(_check, port, content)
            figures[f"{name}, during a check"] = _load(port, path, next_cast, lambda c=check: not c.done())
            check.result()
    return figures
