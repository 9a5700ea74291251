"""Gaslamp guns in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from adjudicator.render.figures import BarRow, bars, chance_text, columns, mean_text
from adjudicator.render.layout import Framed, labelled, shown, titled
from adjudicator.render.odds import drop_bars
from adjudicator.render.odds_data import LISTED_HITS
from adjudicator.render.rules import show_cited
from adjudicator.rules import gaslamp
from adjudicator.rules.gaslamp import Aim, Gun, LoadOut, Shot
from adjudicator.rules.odds import chances_to_drop, mean_damage
from adjudicator.rules.tracks import counted

_LEGEND = (
    "N near, F far, L reload after each shot, R(n) reload after n shots, 2H two-handed, 2S two slots, "
    "Cn concealable."
)


def _to_hit(aim: Aim, ac: int | None) -> str:
    dex = aim.target - gaslamp.BASE_TARGET
    why = f"{gaslamp.BASE_TARGET} {'-' if dex < 0 else '+'} {abs(dex)} Dexterity"
    if aim.armor == "magical":
        why = "the AC of magical armor"
    elif ac is not None:
        why += f"; AC {ac} is ignored"
    return (
        f"{chance_text(aim.chance)}: d20{f'{aim.bonus:+}' if aim.bonus else ''} against {aim.target} ({why})"
    )


def _damage(aim: Aim) -> str:
    reduction = gaslamp.REDUCTION[aim.armor]
    return f"1d{aim.gun.die}" + (f" less {reduction} for {aim.armor} armor, at least 1" if reduction else "")


def _reload(gun: Gun) -> str:
    return "after every shot" if gun.shots == 1 else f"after {gun.shots} shots"


def _carrying(gun: Gun) -> str:
    hands = "two hands" if gun.two_handed else "one hand"
    return f"{counted(gun.slots, 'slot')}, {hands}" + (", concealable" if gun.concealable else "")


def _rule_ids(aim: Aim) -> Iterator[str]:
    if aim.armor == "magical":
        yield from ("gaslamp-magical-armor", "gaslamp-magical-damage")
    else:
        yield "gaslamp-target"
    if gaslamp.REDUCTION[aim.armor]:
        yield "gaslamp-armor"
    yield from ("gaslamp-proficiency", "gaslamp-loading")
    if aim.gun.concealable:
        yield "gaslamp-concealment"


def show_gun(aim: Aim, ac: int | None, hp: int | None) -> Iterator[RenderableType]:
    gun = aim.gun
    on_hit, per_shot = (
        mean_text(mean_damage(weights)) for weights in (aim.damage_on_hit, aim.damage_per_shot)
    )
    rows = [
        ("To hit", _to_hit(aim, ac)),
        ("Damage", _damage(aim)),
        ("Mean", f"{on_hit} a hit, {per_shot} a shot"),
        ("Range", " and ".join(gun.ranges)),
        ("Reload", _reload(gun)),
        ("Carry", _carrying(gun)),
        ("Cost", f"{gun.cost}g"),
    ]
    yield Framed(gun.name, "yellow", [labelled(rows)])
    if hp:
        yield drop_bars(aim.damage_per_shot, hp, LISTED_HITS, "shot")
    yield show_cited(_rule_ids(aim))


def show_guns(aims: Sequence[Aim], ac: int | None, hp: int | None) -> Iterator[RenderableType]:
    guns = [aim.gun for aim in aims]
    rows = (
        [gun.name, f"{gun.cost}g", "N/F" if gun.far else "N", f"d{gun.die}", ", ".join(gun.properties)]
        for gun in guns
    )
    yield columns(["Gun", "Cost", "Range", "Die", "Traits"], rows, left=(0, 2, 3, 4))
    packs = ", ".join(
        f"{gaslamp.SHOT_NAMES[kind].lower()} {cost}g" for kind, cost in gaslamp.PACK_COST.items()
    )
    yield Text(f"{_LEGEND} For {gaslamp.SHOT_PER_PACK} shots: {packs}.", "dim")
    means = [mean_damage(aim.damage_per_shot) for aim in aims]
    armor = f" through {aims[0].armor} armor" if aims[0].armor != "none" else ""
    yield labelled([("To hit", _to_hit(aims[0], ac))])
    yield bars(
        f"Mean damage a shot{armor}",
        (
            BarRow(gun.name, mean / (max(means) or 1), mean_text(mean))
            for gun, mean in zip(guns, means, strict=True)
        ),
    )
    if hp:
        drops = (
            [aim.gun.name, *map(chance_text, chances_to_drop(aim.damage_per_shot, hp, 3))] for aim in aims
        )
        yield titled(
            f"A target with {hp} HP is down after", columns(["", "1 shot", "2 shots", "3 shots"], drops)
        )


def show_shot(aim: Aim, shot: Shot, ac: int | None, hp: int | None) -> Iterator[RenderableType]:
    result = f"hits for {shot.damage}" if shot.hit else "misses"
    yield shown(f"The {aim.gun.name} {result}.", "bold green" if shot.hit else "bold red")
    total = f" {'-' if aim.bonus < 0 else '+'} {abs(aim.bonus)} = {shot.total}" if aim.bonus else ""
    rows = [("To hit", _to_hit(aim, ac)), ("Rolled", f"{shot.face}{total}")]
    if shot.hit:
        rows.append(("Damage", f"rolled {shot.damage_face} on {_damage(aim)}"))
    if hp:
        rows.append(("Target", f"{hp - shot.damage} HP left" if hp > shot.damage else "down"))
    yield labelled([*rows, ("Reload", f"{_reload(aim.gun)}; it costs a move")])


def show_noise(face: int) -> Iterator[RenderableType]:
    result = "draws attention: roll for an encounter" if gaslamp.draws_attention(face) else "goes unnoticed"
    yield shown(f"The decider die shows {face}. The shot {result}.", "bold")
    yield show_cited(["gaslamp-noise", "gaslamp-decider"])


def show_load_out(load_out: LoadOut) -> Iterator[RenderableType]:
    rows = ([str(item.number), item.name, f"{item.cost:,}g"] for item in load_out.purchases)
    yield columns(["", "Item", "Cost"], rows, left=(1,))
    slots = (
        f"{counted(load_out.slots, 'slot')} ({load_out.gun_slots} for guns, {load_out.shot_slots} for shot)"
    )
    yield shown(f"{load_out.cost:,}g and {slots}.", "bold")
    yield show_cited(["gaslamp-shot", "gaslamp-slots"])
