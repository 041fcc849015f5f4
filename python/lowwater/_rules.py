"""The rules, as keywords and in the form that the native module takes."""

import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypedDict

from ._maps import Graph, Raster

Number = int | float | Decimal | str
VEHICLE = ("mass", "rolling", "drive_efficiency", "regen_efficiency", "max_slope")


class Rules(TypedDict, total=False):
    start: Any
    goals: Any
    moves: Literal["right-down", 4, 8] | None
    floor: Number | None
    cap: Number | None
    arrive: Number | None
    wall: Any
    gains: Literal["once", "every-visit"] | None
    threads: int | None
    graph: bool
    terrain: bool
    cell_size: float | tuple[float, float] | None
    mass: float | None
    rolling: float | None
    drive_efficiency: float | None
    regen_efficiency: float | None
    max_slope: float | None


class Ground(NamedTuple):
    cell_size: tuple[float, float]
    vehicle: list[float | None]


class Packed(NamedTuple):
    start: tuple[int, int] | None
    goals: list[tuple[int, int]]
    moves: str | None
    amounts: list[str | None]
    walls: list[str]
    gains: str | None
    threads: int
    terrain: Ground | None


def text(value: object) -> str | None:
    return None if value is None else str(value)


def walls(wall: Any) -> list[str]:
    return [] if wall is None else [str(value) for value in (wall if isinstance(wall, list | tuple | set) else [wall])]


def pack(source: Any, rules: Rules) -> Packed:
    if unknown := rules.keys() - Rules.__optional_keys__:
        raise TypeError(f"unexpected keyword {min(unknown)!r}; the rules are {', '.join(Rules.__annotations__)}")
    if isinstance(source, Graph) and (rules.get("terrain") or rules.get("wall") is not None):
        raise ValueError("terrain and wall do not apply to a graph")
    place: Callable[[Any], tuple[int, int]] = source._place if isinstance(source, Graph) else _cell
    start, goals, threads = rules.get("start"), rules.get("goals"), rules.get("threads")
    if goals is not None:
        goals = [goals] if _is_one_place(source, goals) else list(goals)
        if not goals:
            raise ValueError("goals is empty")
    if threads is not None and not 1 <= threads < 2**16:
        raise ValueError("threads must be from 1 to 65535")
    return Packed(
        start=None if start is None else place(start),
        goals=[place(goal) for goal in goals or []],
        moves=text(rules.get("moves")),
        amounts=[text(rules.get(name)) for name in ("floor", "cap", "arrive")],
        walls=walls(rules.get("wall")),
        gains=text(rules.get("gains")),
        threads=threads or 0,
        terrain=_ground(source, rules),
    )


def _is_one_place(source: Any, goals: Any) -> bool:
    if isinstance(goals, str) or not hasattr(goals, "__iter__"):
        return True
    if isinstance(source, Graph):
        return source._has(goals)
    return hasattr(goals, "__len__") and len(goals) > 0 and not any(hasattr(item, "__len__") for item in goals)


def _cell(place: Any) -> tuple[int, int]:
    try:
        row, col = map(operator.index, place)
    except (TypeError, ValueError):
        raise ValueError(f"a place is (row, col), and not {place!r}") from None
    if not (0 <= row < 2**32 and 0 <= col < 2**32):
        raise ValueError(f"{place!r} is off the map, whose rows and columns are counted from 0")
    return row, col


def _ground(source: Any, rules: Rules) -> Ground | None:
    given: dict[str, Any] = dict(rules)
    if not rules.get("terrain"):
        if stray := [name for name in ("cell_size", *VEHICLE) if given.get(name) is not None]:
            raise ValueError(f"{stray[0]} needs terrain=True")
        return None
    size, reason = given.get("cell_size"), None
    if size is None and isinstance(source, Raster):
        size, reason = source.cell_size, source.note
    if size is None:
        raise ValueError(reason or "terrain needs cell_size, in metres")
    across, down = size if hasattr(size, "__len__") else (size, size)
    return Ground((across, down), [given.get(name) for name in VEHICLE])
