"""The rules, as keywords and in the form that the native module takes."""

import operator
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import islice
from numbers import Real
from os import PathLike
from typing import Any, Literal, TypedDict

import numpy as np

from . import _native
from ._cells import Cells
from ._columns import Columns, Units
from ._edges import FrameEdges
from ._maps import Graph, Raster, placed_cells, values_of
from ._meaning import check_meaning
from ._tracks import Track
from ._types import Array

Number = int | float | Decimal | str
Packed = tuple[Cells | _native.Graph, dict[str, Any] | None]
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
    max_memory: int | None
    costs: bool
    avoid: Any
    graph: bool
    columns: Columns | None
    units: Units | None
    terrain: bool
    vehicle: Literal["rover", "ebike", "car"] | None
    cell_size: float | tuple[float, float] | None
    mass: float | str | None
    rolling: float | None
    drive_efficiency: float | None
    regen_efficiency: float | None
    max_slope: float | None
    speed: float | str | None
    drag: float | None
    standing_load: float | str | None
    chargers: Any
    charge_power: float | str | None
    ground: Any
    max_ground_slope: float | None
    height_unit: Literal["m", "ft", "us-ft", "cm"] | None
    heights: Any
    even_slopes: bool
    straight_gaps: bool


class RouteRules(Rules, total=False):
    vias: Any
    return_: bool


class SolveRules(RouteRules, total=False):
    reserve: Number | None


class ReachRules(Rules, total=False):
    reserve: Number | None
    return_: bool


class TripRules(SolveRules, total=False):
    max_labels: int | None


def check_names(given: Mapping[str, Any], known: Iterable[str]) -> None:
    if unknown := given.keys() - set(known):
        raise TypeError(f"unexpected keyword {min(unknown)!r}; the keywords are {', '.join(known)}")


def switch(given: Mapping[str, Any], keyword: str) -> bool:
    value = given.get(keyword)
    if value is not None and not (isinstance(value, int | np.integer | np.bool_) and value in (0, 1)):
        raise ValueError(f"{keyword} must be True or False, and not {value!r}")
    return bool(value)


def has_vehicle(rules: Rules) -> bool:
    """Whether the map is heights or roads. A preset implies that it is."""
    return switch(rules, "terrain") or rules.get("vehicle") is not None


def as_map(grid: Any, rules: Rules, known: type = Rules) -> Any:
    """A `Graph` if `grid` is edges, and otherwise `grid` itself. `known` has the keywords that are allowed."""
    check_names(rules, known.__annotations__)
    columns = rules.get("columns")
    terrain = has_vehicle(rules)
    heights = rules.get("heights")
    is_edges = switch(rules, "graph") or hasattr(grid, "is_directed")
    if rules.get("graph") is None and hasattr(grid, "columns"):
        is_edges = columns is not None or heights is not None or _native.names_edges(FrameEdges(grid).labels, terrain)
    if is_edges and not isinstance(grid, Graph):
        return Graph(
            grid,
            columns=columns,
            units=rules.get("units"),
            terrain=terrain or None,
            threads=rules.get("threads"),
            heights=heights,
            height_unit=None if heights is None else rules.get("height_unit"),
        )
    if isinstance(grid, Graph):
        for keyword in ("heights", "straight_gaps"):
            if rules.get(keyword) is not None and rules.get(keyword) is not False:
                raise ValueError(f"{keyword} applies when a map is made; give it to Graph() or load()")
    for keyword in ("columns", "units"):
        if rules.get(keyword) is not None:
            raise ValueError(f"{keyword} applies only to the edges of a DataFrame or a NetworkX graph")
    check_meaning(values_of(grid), rules)
    return grid


def pack(source: Any, rules: Rules) -> Packed:
    """The map, and the keywords with places, walls and layers in a plain form. The native module checks the rest."""
    if not rules and not isinstance(source, Graph):
        return placed_cells(source), None
    packed: dict[str, Any] = {**rules, "graph": isinstance(source, Graph), "columns": None, "units": None}
    if packed.get("start") is not None:
        starts = _places(source, "start", packed["start"])
        if len(starts) > 1:
            raise ValueError(f"start must be one place, and not {len(starts)}")
        packed["start"] = starts[0]
    for keyword in ("goals", "chargers"):
        if packed.get(keyword) is not None:
            packed[keyword] = _places(source, keyword, packed[keyword])
    if packed.get("vias") is not None:
        packed["vias"] = _vias(source, packed["vias"])
    if isinstance(source, Graph):
        packed["graph"] = not isinstance(source, Track)
        # The map has been made with these.
        if packed.pop("heights", None) is not None:
            packed["height_unit"] = None
        for keyword in ("wall", "ground", "avoid"):
            if packed.get(keyword) is not None:
                raise ValueError(f"{keyword} does not apply to a graph")
        if has_vehicle(rules):
            if not source._built.has_roads():
                raise ValueError("terrain=True needs a graph of roads; pass it to Graph() or load() as well")
            # A pickle may hold roads whose times were bad. They play no part only if the drag is said to be 0,
            # and nothing is drawn all the while.
            if rules.get("drag") != 0 or rules.get("standing_load") or rules.get("vehicle"):
                source._require_usable_times()
        return source._built, packed

    if packed.get("heights") is not None:
        raise ValueError("heights applies only to a track or roads")
    for keyword in ("ground", "avoid"):
        if packed.get(keyword) is not None:
            packed[keyword] = _layer(keyword, packed[keyword])
    # The file's own size is left to the library, which has notes and refusals to go with it.
    has_set_size = isinstance(source, Raster) and np.any(source.cell_size != source._file_cell_size)
    if has_set_size and has_vehicle(rules) and packed.get("cell_size") is None:
        packed["cell_size"] = source.cell_size
    mask = _as_mask(packed.get("wall"))
    packed["wall"] = wall_values(packed.get("wall")) if mask is None else []
    return placed_cells(source, mask), packed


def _layer(keyword: str, layer: Any) -> Cells | str | PathLike[str]:
    if isinstance(layer, str | PathLike):
        return layer
    try:
        is_mask = keyword == "avoid" and not isinstance(layer, Raster) and _as_mask(layer) is not None
        values, mask, georef = placed_cells(np.asanyarray(layer) if is_mask else layer)
    except ValueError as error:
        raise ValueError(f"{keyword}: {error}") from None
    if keyword == "avoid" and isinstance(values, np.ndarray):
        if mask is not None and values.ravel()[~mask].all():
            raise ValueError(
                "avoid closes every cell, since a masked one counts as closed; "
                "fill those with 0, or give the file's path if 0 is its no-data value"
            )
        if values.dtype == bool:
            values = values.view(np.uint8)
    return values, mask, georef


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


def _places(source: Any, keyword: str, given: Any) -> list[int | str] | list[tuple[int, int] | str]:
    """One place or several: nodes by their numbers, or cells, coordinates and kilometres."""
    places: list[int | str] | list[tuple[int, int] | str]
    if isinstance(source, Graph):
        is_one = keyword == "start" or source._has(given) or isinstance(given, str) or not isinstance(given, Iterable)
        places = [source._place(node) for node in ([given] if is_one else given)]
    else:
        places = [_cell(keyword, place) for place in _cell_list(given)]
    if not places:
        raise ValueError(f"{keyword} is empty")
    return places


def _vias(source: Any, given: Any) -> list[int | str] | list[tuple[int, int] | str]:
    if isinstance(given, set) or _as_mask(given) is not None:
        raise ValueError("vias are passed in order, and a set or a mask has none; give a list")
    return [] if isinstance(given, list) and not given else _places(source, "vias", given)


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


def _cell(keyword: str, place: Any) -> tuple[int, int] | str:
    if isinstance(place, str) and place.startswith(("xy:", "lonlat:")):
        return place
    try:
        # A set has no order that could tell the row from the column.
        if isinstance(place, set | frozenset | Mapping) or any(isinstance(index, bool) for index in place):
            raise TypeError
        row, col = map(operator.index, place)
    except (TypeError, ValueError):
        raise ValueError(f"{keyword}: a place is (row, col), 'xy:X,Y' or 'lonlat:LON,LAT', and not {place!r}") from None
    if not (0 <= row < 2**32 and 0 <= col < 2**32):
        raise ValueError(f"{keyword}: {place!r} is off the map, whose rows and columns are counted from 0")
    return row, col
