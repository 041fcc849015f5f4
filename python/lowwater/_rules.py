"""The rules, as keywords and in the form that the native module takes."""

import operator
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import islice
from numbers import Real
from typing import Any, Literal, TypedDict

import numpy as np

from . import _native
from ._cells import Cells, cells
from ._maps import Graph, Raster
from ._types import Array

Number = int | float | Decimal | str
# Each cell is compared with every value.
MAX_WALL_VALUES = 1000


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


def check_names(given: Mapping[str, Any], known: Iterable[str]) -> None:
    if unknown := given.keys() - set(known):
        raise TypeError(f"unexpected keyword {min(unknown)!r}; the keywords are {', '.join(known)}")


def wants_graph(given: Mapping[str, Any]) -> bool:
    graph = given.get("graph")
    if graph is not None and not (isinstance(graph, int | np.integer | np.bool_) and graph in (0, 1)):
        raise ValueError(f"graph must be True or False, and not {graph!r}")
    return bool(graph)


def as_map(grid: Any, rules: Rules) -> Any:
    """A `Graph` if `grid` is edges, and otherwise `grid` itself."""
    check_names(rules, Rules.__annotations__)
    is_edges = wants_graph(rules) or hasattr(grid, "is_directed")
    return Graph(grid) if is_edges and not isinstance(grid, Graph) else grid


def pack(source: Any, rules: Rules) -> tuple[Cells | _native.Graph, dict[str, Any] | None]:
    """The map, and the keywords with places and walls in a plain form. The native module checks the others."""
    if not rules and not isinstance(source, Graph):
        return cells(source), None
    packed: dict[str, Any] = dict(rules)
    if packed.get("start") is not None:
        starts = _places(source, "start", packed["start"])
        if len(starts) > 1:
            raise ValueError(f"start must be one place, and not {len(starts)}")
        packed["start"] = starts[0]
    if packed.get("goals") is not None:
        packed["goals"] = _places(source, "goals", packed["goals"])
    if isinstance(source, Graph):
        if packed.get("wall") is not None:
            raise ValueError("wall does not apply to a graph")
        return source._built, packed

    if packed.get("terrain") is not None and packed.get("cell_size") is None and isinstance(source, Raster):
        packed["cell_size"] = source.cell_size if packed["terrain"] else None
    mask = _as_mask(packed.get("wall"))
    packed["wall"] = wall_values(packed.get("wall")) if mask is None else []
    return cells(source, mask), packed


def _as_mask(value: Any) -> Array | None:
    """`value` as a boolean array of two dimensions, if it is one. Masked entries count as false."""
    if not hasattr(value, "__array__") and not isinstance(value, list | tuple):
        return None
    try:
        array = np.asanyarray(value)
    except ValueError:
        return None
    return np.asarray(np.ma.filled(array, False)) if array.dtype == bool and array.ndim == 2 else None


def wall_values(wall: Any) -> list[str]:
    """One value, or any collection of them, as the texts that the reader looks for."""
    if wall is None:
        return []
    if hasattr(wall, "__array__"):
        wall = np.atleast_1d(np.asarray(wall))
    is_collection = isinstance(wall, Iterable) and not isinstance(wall, str | bytes | Mapping)
    values = list(islice(wall, MAX_WALL_VALUES + 1)) if is_collection else [wall]
    if len(values) > MAX_WALL_VALUES:
        raise ValueError(f"wall takes up to {MAX_WALL_VALUES} values; for more, give a boolean mask")
    for value in values:
        # None and pandas' missing values are read as their names, which cells of that kind also are.
        is_missing = value is None or type(value).__name__ in ("NAType", "NaTType")
        if isinstance(value, bool) or not (isinstance(value, Real | Decimal | str) or is_missing):
            raise ValueError(f"wall must be numbers, texts or a boolean mask of the grid's shape, and not {value!r}")
    return [str(value) for value in values]


def _places(source: Any, keyword: str, given: Any) -> list[int] | list[tuple[int, int]]:
    """One place or several: nodes by their numbers, or cells."""
    places: list[int] | list[tuple[int, int]]
    if isinstance(source, Graph):
        is_one = keyword == "start" or source._has(given) or isinstance(given, str) or not isinstance(given, Iterable)
        places = [source._number(node) for node in ([given] if is_one else given)]
    else:
        places = [_cell(keyword, place) for place in _cell_list(given)]
    if not places:
        raise ValueError(f"{keyword} is empty")
    return places


def _cell_list(given: Any) -> list[Any]:
    mask = _as_mask(given)
    if mask is not None:
        return list(np.argwhere(mask))
    if isinstance(given, str) or not isinstance(given, Iterable) or getattr(given, "ndim", None) == 0:
        return [given]
    items = list(given)
    # As in NumPy's indexing, a tuple of two arrays is the rows and the columns: np.where gives that.
    if isinstance(given, tuple) and len(items) == 2 and all(getattr(item, "ndim", 0) == 1 for item in items):
        if len(items[0]) != len(items[1]):
            return [given]
        return list(zip(*items, strict=True))
    is_one_cell = len(items) > 0 and not any(np.iterable(item) for item in items)
    return [given if hasattr(given, "__len__") else items] if is_one_cell else items


def _cell(keyword: str, place: Any) -> tuple[int, int]:
    try:
        # A set has no order that could tell the row from the column.
        if isinstance(place, set | frozenset | Mapping) or any(isinstance(index, bool) for index in place):
            raise TypeError
        row, col = map(operator.index, place)
    except (TypeError, ValueError):
        raise ValueError(f"{keyword}: a place is (row, col), and not {place!r}") from None
    if not (0 <= row < 2**32 and 0 <= col < 2**32):
        raise ValueError(f"{keyword}: {place!r} is off the map, whose rows and columns are counted from 0")
    return row, col
