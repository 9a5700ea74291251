"""One measured figure, and the ways of taking one."""

import gc
from collections.abc import Callable, Iterable, Sequence
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple, TypeVar

Input = TypeVar("Input")


class Figure(NamedTuple):
    work: str
    result: str


def seconds_each(work: Callable[[Input], object], inputs: Iterable[Input]) -> list[float]:
    gc.collect()  # The garbage of earlier work is not this work's cost.
    seconds = []
    for given in inputs:
        start = perf_counter()
        work(given)
        seconds.append(perf_counter() - start)
    return seconds


def per_second(seconds: Sequence[float]) -> float:
    return len(seconds) / sum(seconds)


def latency(seconds: Sequence[float]) -> str:
    slowest = quantiles(seconds, n=100, method="inclusive")[98]
    return f"median {median(seconds) * 1000:.2f} ms, 99th percentile {slowest * 1000:.2f} ms"


def throughput(work: str, seconds: Sequence[float]) -> Figure:
    return Figure(f"{work} ({len(seconds):,})", f"{per_second(seconds):,.0f} a second; {latency(seconds)}")
