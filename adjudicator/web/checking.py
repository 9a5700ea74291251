"""Lists are checked in other processes, so that a long one never holds up a cast."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Literal, NamedTuple
from uuid import uuid4

from starlette.background import BackgroundTask
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse

from adjudicator.api import warm_up
from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew.checker import Checker
from adjudicator.render.report_data import csv_chunks, json_chunks, markdown_chunks
from adjudicator.render.spellbook import spellbook_chunks
from adjudicator.rules.house import HouseRules
from adjudicator.web.findings import findings_chunks

Download = Literal["json", "csv", "markdown", "cards"]
Output = Literal[Download, "findings"]

MOST_SPELLS = 50_000
MOST_AT_ONCE = 6
_WORKERS = 2
# The cards are one self-contained file, with their styles inside it and no script.
_CARDS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'"


class Upload(NamedTuple):
    name: str
    content: bytes


class _Writer(NamedTuple):
    chunks: Callable[[Checker], Iterable[str]]
    media_type: str
    file_name: str | None = None
    encoding: str = "utf-8"


_WRITERS: Mapping[Output, _Writer] = {
    "findings": _Writer(findings_chunks, "text/html"),
    "cards": _Writer(spellbook_chunks, "text/html"),
    "json": _Writer(json_chunks, "application/json", "spells.json"),
    "csv": _Writer(csv_chunks, "text/csv", "spells.csv", "utf-8-sig"),
    "markdown": _Writer(markdown_chunks, "text/markdown", "spells.md"),
}


def _start_worker(lifeline: Connection) -> None:
    """A worker gives way to the server, leaves Ctrl-C to it, and ends when it drops the line."""

    def end_with_server() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)


def _write_report(
    uploads: Sequence[Upload], name_column: str, house: HouseRules, output: Output, path: Path
) -> None:
    checker = Checker(house)
    for name, content in uploads:
        try:
            checker.add(content, name, columns={"name": name_column} if name_column else None)
        except AdjudicatorError as error:
            checker.failures.append(str(error))
    if not checker.entries:
        raise AdjudicatorError(" ".join(checker.failures))
    if len(checker.entries) > MOST_SPELLS:
        raise AdjudicatorError(
            f"That is over {MOST_SPELLS:,} spells. Split it up, or use `adjudicator check`."
        )
    writer = _WRITERS[output]
    with path.open("w", encoding=writer.encoding, errors="replace", newline="") as file:
        file.writelines(writer.chunks(checker))


class _Workers:
    def __init__(self) -> None:
        # A forked worker would inherit the server's sockets, its campaign and any lock then held.
        context = get_context("spawn")
        theirs, self._lifeline = context.Pipe(duplex=False)
        self.pool = ProcessPoolExecutor(_WORKERS, context, _start_worker, (theirs,))

    def close(self) -> None:
        self._lifeline.close()
        self.pool.shutdown()


class ListChecker:
    """A report comes back through a file, since taking it in whole would stall the server."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="adjudicator-", ignore_cleanup_errors=True)
        self._workers: _Workers | None = None
        self._running = 0

    def wake(self) -> _Workers:
        """Start a worker, which takes a second or two, ahead of the first list."""
        if self._workers is None:
            self._workers = _Workers()
            self._workers.pool.submit(warm_up)
        return self._workers

    async def report(
        self, uploads: Sequence[Upload], name_column: str, house: HouseRules, output: Output
    ) -> FileResponse:
        if self._running >= MOST_AT_ONCE:
            raise HTTPException(503, "Several lists are being checked. Try again in a moment.")
        workers, path = self.wake(), Path(self._folder.name) / uuid4().hex
        self._running += 1
        try:
            await asyncio.wrap_future(
                workers.pool.submit(_write_report, uploads, name_column, house, output, path)
            )
        except BrokenExecutor:
            if self._workers is workers:
                self.stop_workers()
            raise HTTPException(503, "The check was stopped before it finished. Try again.") from None
        except OSError as error:
            path.unlink(missing_ok=True)
            raise HTTPException(507, f"The report could not be written: {error.strerror}.") from None
        finally:
            self._running -= 1
        writer = _WRITERS[output]
        return FileResponse(
            path,
            headers={"content-security-policy": _CARDS_POLICY},
            media_type=writer.media_type,
            filename=writer.file_name,
            background=BackgroundTask(path.unlink),
        )

    def stop_workers(self) -> None:
        if self._workers:
            self._workers.close()
        self._workers = None

    def close(self) -> None:
        self.stop_workers()
        self._folder.cleanup()
