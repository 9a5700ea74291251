"""The Python API, warm."""

from collections.abc import Iterator
from pathlib import Path

import inputs
from figures import Figure, latency, seconds_each, throughput

from adjudicator.api import adjudicate, warm_up
from adjudicator.homebrew import check_list
from adjudicator.language.enemies import read_bestiary
from adjudicator.table import Campaign

_ROUNDS = 2000
_SAMPLE = 200


def seconds_for_names() -> tuple[list[float], list[float]]:
    """For the held-out names, whose words are nearly all new to the process, and then for all the others."""
    warm_up()
    first = inputs.names("heldout*.tsv")
    others = sorted(set(inputs.names("*.tsv")).difference(first))
    return seconds_each(adjudicate, first), seconds_each(adjudicate, others)


def _table(folder: Path) -> Iterator[Figure]:
    path = folder / "long.campaign"
    campaign = Campaign(path, seed=1)
    seconds = seconds_each(campaign.say, inputs.evening(_ROUNDS))
    campaign.close()
    yield Figure(f"Table actions, the first {_SAMPLE}", latency(seconds[:_SAMPLE]))
    yield Figure(f"Table actions, the last {_SAMPLE} of {len(seconds):,}", latency(seconds[-_SAMPLE:]))
    (opening,) = seconds_each(lambda stored: Campaign(stored).status(), [path])
    yield Figure("Opening that campaign", f"{opening * 1000:.1f} ms")


def measure(folder: Path) -> Iterator[Figure]:
    yield throughput("Whole casts and questions, the first", seconds_each(adjudicate, inputs.casts()))
    yield throughput(
        "Whole casts and questions, the next", seconds_each(adjudicate, inputs.casts("batch*.jsonl"))
    )
    described = [
        f"{row['name']}: {row['description']}" for row in inputs.labelled("descriptions", "heldout*")
    ]
    yield throughput("Names with descriptions", seconds_each(adjudicate, described))
    (checking,) = seconds_each(check_list, [inputs.write_list(folder / "short.csv", 100).read_bytes()])
    yield Figure("A list of 100 spells", f"{checking * 1000:.0f} ms")
    blocks = "\n\n".join(
        f"Rustler {n}: {n % 30 + 1}HP, Grit -1d, Knife, 1d6 damage. Mean." for n in range(1000)
    )
    (reading,) = seconds_each(lambda text: list(read_bestiary(text)), [blocks])
    yield Figure("A bestiary of 1,000 enemies", f"{reading * 1000:.0f} ms")
    yield from _table(folder)
