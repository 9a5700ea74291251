"""Score the product on this corpus and print the confusions: python corpus/score.py [--misses] [FILE...]"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click
from labelled import CORPUS, Spell, is_held_out, read_spells

from adjudicator import adjudicate
from adjudicator.errors import AdjudicatorError
from adjudicator.rules.dice import DICE
from adjudicator.rules.tracks import CATEGORIES, DURATIONS, SIZES, Steps, casting_rounds, hp_healed

PARTS = dict.fromkeys(("names", "descriptions", "flavour", "talk", "messages"), "*.tsv") | {
    "casts": "*.jsonl"
}


class Mark(NamedTuple):
    """How one case came out."""

    text: str
    group: str
    category: str
    sure: bool
    unclear: bool
    wrong: dict[str, tuple[Any, Any]]
    """For each field that is wrong, what came out and what was expected."""

    @property
    def confidently_wrong(self) -> bool:
        doubted = set(self.wrong) == {"category"} and not self.sure
        return bool(self.wrong) and not self.unclear and not doubted


def stats_of(steps: Steps) -> dict[str, Any]:
    """What the ladders give when no spell is named, and so it may be healing or not."""
    if not steps:
        return {}
    die, duration = steps["die"], steps["duration"]
    return {
        "die": DICE[die],
        "hp": hp_healed(die),
        "duration": DURATIONS[duration],
        "casting_rounds": casting_rounds(duration),
        "targets": steps["targets"] + 1,
        "size": SIZES[steps["size"]],
    }


def fields_of(text: str) -> dict[str, Any]:
    try:
        ruling = adjudicate(text).model_dump(mode="json")
    except AdjudicatorError:
        return {"verdict": "unclear"}
    cost = (ruling["pushes"] or {}).get("cost")
    stats = ruling["spell"] or stats_of({ladder["track"]: ladder["pushes"] for ladder in ruling["ladders"]})
    return {**stats, "verdict": ruling["verdict"], "pushes": cost, "cost": cost}


def mark(text: str, group: str, got: dict[str, Any], wrong: dict[str, tuple[Any, Any]]) -> Mark:
    category = got.get("category", "none")
    return Mark(text, group, category, got.get("sure", False), got["verdict"] == "unclear", wrong)


def mark_spell(spell: Spell) -> Mark:
    text = ": ".join(filter(None, (spell.name, spell.description)))
    got = fields_of(text)
    category = got.get("category")
    if spell.gold in ("magic", "talk"):
        kind = "magic" if category else "talk"
        return mark(text, spell.gold, got, {} if kind == spell.gold else {"kind": (kind, spell.gold)})
    right = category in (spell.gold, spell.also)
    return mark(text, spell.gold, got, {} if right else {"category": (category, spell.gold)})


def mark_cast(case: dict[str, Any]) -> Mark:
    got = fields_of(case["text"])
    wrong = {
        field: (got.get(field), expected)
        for field, expected in case["expect"].items()
        # "Arrows" is found in "their arrows".
        if not (got.get(field) == expected or (field == "against" and expected in (got.get(field) or "")))
    }
    return mark(case["text"], case["kind"], got, wrong)


def marks_of(path: Path) -> Iterator[Mark]:
    if path.suffix == ".tsv":
        # A follow-up or a question on the rules is neither a spell nor talk.
        return (mark_spell(spell) for spell in read_spells(path) if spell.gold != "rules")
    return (mark_cast(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines())


def share(flags: list[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"


def report(title: str, marks: list[Mark]) -> None:
    click.secho(f"\n{title}: {len(marks)} cases", bold=True)
    click.echo(
        f"right {share([not each.wrong for each in marks])}, "
        f"confidently wrong {share([each.confidently_wrong for each in marks])}, "
        f"sure {share([each.sure for each in marks])}, "
        f"right when sure {share(['category' not in each.wrong for each in marks if each.sure])}"
    )
    groups: dict[str, list[Mark]] = defaultdict(list)
    for each in marks:
        groups[each.group].append(each)
    by_category = set(groups) <= set(CATEGORIES)
    columns = (*CATEGORIES, "none") if by_category else ()
    click.echo(f"{'':<10}{'cases':>6}{'right':>8}" + "".join(f"{column:>9}" for column in columns))
    for group in [name for name in CATEGORIES if name in groups] if by_category else sorted(groups):
        members = groups[group]
        read_as = Counter(each.category if each.wrong else group for each in members)
        wrong_fields = Counter(field for each in members for field in each.wrong)
        cells = "".join(f"{read_as[column]:>9}" for column in columns) or "".join(
            f"  {field} {count}" for field, count in wrong_fields.most_common(4)
        )
        click.echo(f"{group:<10}{len(members):>6}{share([not each.wrong for each in members]):>8}{cells}")


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--misses", is_flag=True, help="List each miss, except in held-out files.")
def main(files: tuple[Path, ...], misses: bool) -> None:
    """Score FILES, or the whole corpus. A row is the label, and a column what it was read as."""
    paths = files or [path for part, glob in PARTS.items() for path in sorted((CORPUS / part).glob(glob))]
    parts: dict[tuple[bool, str], list[Mark]] = defaultdict(list)
    for path in paths:
        parts[is_held_out(path), path.resolve().parent.name].extend(marks_of(path))
    for (held_out, part), marks in sorted(parts.items()):
        report(f"{part}, {'held out' if held_out else 'tuned on'}", marks)
        for each in marks if misses and not held_out else ():
            if each.wrong:
                click.echo(f"  {each.text[:200]!r} (got, expected): {each.wrong}")


if __name__ == "__main__":
    main()
