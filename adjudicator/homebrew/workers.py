"""Sharing a long job between processes."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

from adjudicator.errors import AdjudicatorError

Task = TypeVar("Task")
Result = TypeVar("Result")
_TASKS_AHEAD = 3
_STOPPED = "A process of the check was stopped. Try again with --jobs 1."


def beside(work: Callable[[], Result], meanwhile: Callable[[], object]) -> Result:
    """The result of `work`, done in another process. An executor would make Ctrl-C wait for it."""
    ours, theirs = Pipe(duplex=False)
    worker = Process(target=_send_result, args=(work, theirs))
    with theirs:
        worker.start()
    try:
        meanwhile()
        result: Result | AdjudicatorError = ours.recv()
    except EOFError:
        raise AdjudicatorError(_STOPPED) from None
    finally:
        worker.kill()
        worker.join()
        ours.close()
    if isinstance(result, AdjudicatorError):
        raise result
    return result


def _send_result(work: Callable[[], object], line: Connection) -> None:
    _follow_parent()
    try:
        line.send(work())
    except AdjudicatorError as error:
        line.send(error)


def shared_map(work: Callable[[Task], Result], tasks: Iterable[Task], workers: int) -> Iterator[Result]:
    """As `map`. An executor's own would pile up results while a pager holds the output."""
    pool = ProcessPoolExecutor(workers, initializer=_follow_parent)
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(work, task))
            if len(pending) > workers * _TASKS_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise AdjudicatorError(_STOPPED) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker ends when its parent is killed."""
    gc.freeze()  # Looking through the parent's objects would copy every page that they are on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
