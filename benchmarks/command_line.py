"""Whole commands from a cold process, against the start of a bare spaCy."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import inputs
from figures import Figure

ADJUDICATOR = str(Path(sys.executable).with_name("adjudicator"))
_BARE_SPACY = (sys.executable, "-c", "import spacy; spacy.blank('en')")
_RUNS = 7
# A child inherits its parent's peak memory, so a small go-between starts and measures each command.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def _run(command: Sequence[str]) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    status, seconds, memory = subprocess.check_output([sys.executable, "-c", _MEASURE, *command]).split()
    if int(status) > 1:
        raise RuntimeError(f"{command} could not run")
    return float(seconds), float(memory)


def measure(folder: Path) -> Iterator[Figure]:
    start = median(_run(_BARE_SPACY)[0] for _ in range(_RUNS))
    yield Figure("`import spacy; spacy.blank('en')`", f"{start:.2f} s")

    def timed(work: str, commands: Sequence[Sequence[str]]) -> Figure:
        seconds, memory = zip(*(_run([ADJUDICATOR, *command]) for command in commands), strict=True)
        return Figure(
            work, f"{median(seconds):.2f} s, {median(seconds) / start:.2f} starts, {max(memory):.0f} MB"
        )

    campaign = str(folder / "short.campaign")
    evening = "\n".join(inputs.evening(20))
    subprocess.run(
        [ADJUDICATOR, "play", "--campaign", campaign], input=evening, text=True, capture_output=True
    )
    yield timed("One cast", [["cast", text] for text in inputs.casts()[:: len(inputs.casts()) // _RUNS]])
    for command in (
        ["--help"],
        ["odds", "--gunpowder", "d8", "--pushes", "3"],
        ["gun", "revolver", "--ac", "15"],
        ["status", "--campaign", campaign],
        ["enemy", "Rustler: 5HP, Knife, 1d4 damage"],
        ["rules", "healing"],
    ):
        yield timed(f"`{command[0]}`", [command] * _RUNS)
    for spells in (100, 10_000, 100_000):
        path = inputs.write_list(folder / f"{spells}.csv", spells)
        yield timed(f"`check`, {spells:,} described spells", [["check", str(path)]])
