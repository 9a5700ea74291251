"""Inputs with no repeats for a cache to hide behind, drawn from the corpus."""

import csv
import json
from itertools import islice
from pathlib import Path
from random import Random

CORPUS = Path(__file__).parent.parent / "corpus"


def labelled(part: str, pattern: str) -> list[dict[str, str]]:
    rows: list[dict[str, str]] = []
    for path in sorted((CORPUS / part).glob(pattern)):
        with path.open(encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    return rows


def names(pattern: str) -> list[str]:
    return list(dict.fromkeys(row["name"] for row in labelled("names", pattern)))


def casts(pattern: str = "heldout*.jsonl") -> list[str]:
    paths = sorted((CORPUS / "casts").glob(pattern))
    return [
        json.loads(line)["text"] for path in paths for line in path.read_text(encoding="utf-8").splitlines()
    ]


def write_list(path: Path, spells: int) -> Path:
    """A CSV list in which no name and no description stands twice."""
    random = Random(1)
    words = sorted(
        {word for row in labelled("names", "*.tsv") for word in row["name"].split() if word.istitle()}
    )
    told = [row["description"] for row in labelled("descriptions", "*.tsv")]
    names = dict.fromkeys(" ".join(random.sample(words, 2)) for _ in range(spells * 2))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "description", "die", "pushes"])
        for name in islice(names, spells):
            description = f"{random.choice(told)} Ask {name}."
            writer.writerow(
                [name, description, random.choice(["", "d6", "d8"]), random.choice(["", "2", "4"])]
            )
    return path


def evening(rounds: int) -> list[str]:
    """Table sentences: a party, then a new enemy met, shot, cast at and removed in each round."""
    lines = ["new wizard Ada: Breath d8, Bone d10, Gunpowder d8, Grit d6"]
    names = [row["name"] for row in labelled("names", "*.tsv") if row["gold"] == "damage"]
    for number in range(rounds):
        enemy = f"Rustler {number + 1}"
        lines += [
            f"add {enemy}: {number % 20 + 9}HP, Knife, 1d4 damage",
            f"Ada shoots {enemy} for {number % 4 + 1}",
            f"Ada casts {names[number % len(names)]} at {enemy}, rolled 5 2",
            f"remove {enemy}",
            f"wait {number % 50 + 2} minutes",
        ]
    return lines
