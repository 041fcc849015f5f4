"""The kinds of map, from what users hold."""

import difflib
import operator
import os
import warnings
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np

from . import _native
from ._cells import Cells, cells
from ._columns import Columns, Units, columns_text, units_text
from ._edges import WEIGHTS, Edges, FrameEdges, NetworkEdges, TupleEdges, Weight
from ._types import Amount, Array, Masked, Path


@dataclass(frozen=True, eq=False)
class Raster:
    """Cells from an ESRI grid or a GeoTIFF, as `load` gives them. No-data cells are masked."""

    values: Masked
    cell_size: tuple[float, float] | None
    """In metres, across and down; None if the file does not settle it."""
    note: str | None = None
    """How the size was converted, or why it is unknown."""
    _georef: _native.Georef | None = field(default=None, repr=False)
    _file_cell_size: tuple[float, float] | None = field(default=None, repr=False)
    """A `cell_size` that differs from this was set by the user."""
    _file: str | None = field(default=None, repr=False)
    """The absolute path that it was loaded from."""

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.values.shape)

    @property
    def epsg(self) -> int | None:
        """The code of its coordinate system, if the file gives one."""
        return None if self._georef is None else self._georef.epsg()

    @property
    def transform(self) -> tuple[float, ...] | None:
        """Its corner and its cells' size in map coordinates, as GDAL's six numbers."""
        return None if self._georef is None else tuple(self._georef.transform())

    def xy(self, row: int, col: int) -> tuple[float, float]:
        """The map coordinates of a cell's centre."""
        rows, cols = self.shape
        if not (0 <= operator.index(row) < rows and 0 <= operator.index(col) < cols):
            raise ValueError(f"({row}, {col}) is off the map, which has {rows} rows and {cols} columns")
        return self._placed().centre(row, col)

    def lonlat(self, row: int, col: int) -> tuple[float, float]:
        """The longitude and latitude of a cell's centre, on WGS84."""
        return self._placed().lon_lat(*self.xy(row, col))

    def save(self, path: Path, values: Any = None) -> None:
        """Writes a .tif or an .asc that lies where this raster does.

        It holds the raster's own values, or `values` on the same cells, such as a table of needs.
        Masked cells and NaN become no-data. Only its own values may replace the file that it came from.
        Its own values keep their unit of height.
        """
        if values is not None and np.shape(values) != self.shape:
            raise ValueError(f"values has the shape {np.shape(values)}, and the raster {self.shape}")
        written = self.values if values is None else values.values if isinstance(values, Raster) else values
        across, down = np.broadcast_to(self.cell_size or 1.0, 2)
        inputs = [] if values is None else files_of([self])
        are_own = written is self.values
        notes = _native.save_raster(path, cells(written, georef=self._georef), (across, down), inputs, are_own)
        for note in notes:
            warnings.warn(note, stacklevel=2)

    def _placed(self) -> _native.Georef:
        if self._georef is None:
            raise ValueError("this raster has no coordinates; one from load() has")
        return self._georef

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        """The values, with NaN where there are no data."""
        filled = np.where(self.values.mask, np.nan, self.values.data) if self.values.mask.any() else self.values.data
        return np.array(filled, dtype=dtype)


def files_of(grids: Iterable[Any]) -> list[str]:
    """The files of those maps that are paths, or were loaded."""
    files: list[Any] = []
    for grid in grids:
        files += grid._files if isinstance(grid, Graph) else [grid._file if isinstance(grid, Raster) else grid]
    return [os.path.abspath(file) for file in files if isinstance(file, str | os.PathLike)]


def values_of(grid: Any) -> Any:
    return grid.values if isinstance(grid, Raster) else grid


def placed_cells(grid: Any, walls: Array | None = None) -> Cells:
    """As `cells`, for a grid that may be a `Raster`."""
    return cells(grid.values, walls, grid._georef) if isinstance(grid, Raster) else cells(grid, walls)


def packed_heights(heights: Any) -> Cells | Path | None:
    """The keyword `heights`, as the native module takes it."""
    if heights is None or isinstance(heights, str | os.PathLike):
        return heights
    if isinstance(heights, Raster):
        return placed_cells(heights)
    raise ValueError(f"heights must be a raster's path or a Raster from load(), and not {type(heights).__name__}")


class Graph:
    """Directed arcs, from `(from, to, weight)` tuples, a DataFrame or a NetworkX graph.

    Tuples' weights are gains unless `weight="cost"`. A DataFrame, a NetworkX graph or a named tuple
    says which by the name of its column, attribute or field. An undirected edge is an arc each way.
    `columns` gives other names, and `units` their units, as `--columns` and `--units` do. `threads` limits
    the threads that build it.

    Edges with a `length`, and a `rise`, a `grade` or an `elevation` on their nodes, are roads, for
    questions with `terrain=True`. If they have a gain or a cost too, `terrain=True` here makes them roads.
    With `heights`, which is a raster's path or a `Raster`, they follow their `geometry` over that instead.

    >>> import lowwater
    >>> roads = Graph([("depot", "pass", 12), ("pass", "lake", -7)], weight="cost")
    >>> lowwater.least_start(roads, start="depot", goals="lake")
    12
    """

    # A pickle holds the arcs as these lists, each with an item for each arc. Older ones lack the last few.
    _ends: list[tuple[int, int]]
    _gains: list[Amount]
    _shapes: list[tuple[float, float]] | None = None
    """Lengths and rises, which roads have in place of gains."""
    _times: list[Amount] | None = None
    _rows: list[int] | None = None
    """The row that each arc comes from, where a row may be two arcs or none."""

    _lines: tuple[list[str], list[list[float]]] | None = None
    """Each row's geometry, and the heights along each road if those are known."""
    _files: tuple[str, ...] = ()
    """Those that it was made from, which a route must not be saved over."""

    _native_nodes: _native.Nodes | None = None
    """With these, `_numbers` is made only if it is needed. A pickle holds that in their place."""
    _time_fault: str | None = None
    """Why the input's times cannot be used. Only a question that needs them is refused."""

    def __init__(
        self,
        edges: Any,
        weight: Weight | None = None,
        nodes: Iterable[Hashable] = (),
        *,
        columns: Columns | None = None,
        units: Units | None = None,
        terrain: bool | None = None,
        threads: int | None = None,
        heights: Any = None,
        height_unit: str | None = None,
    ):
        if heights is None and height_unit is not None:
            raise ValueError("height_unit is that of the raster in heights; give the edges' units with units")
        if heights is not None and terrain is None:
            terrain = True
        if terrain not in (None, True, False):
            raise ValueError(f"terrain must be True or False, and not {terrain!r}")
        if weight is not None and weight not in WEIGHTS:
            raise ValueError(f"weight must be 'gain' or 'cost', and not {weight!r}")
        if weight is not None and terrain:
            raise ValueError("weight does not apply to roads, whose gains depend on the vehicle")
        table = _as_columns(edges, weight, terrain, needs_lines=heights is not None)
        if isinstance(table, TupleEdges) and (terrain or columns is not None or units is not None):
            keyword = "terrain=True" if terrain else "columns" if columns is not None else "units"
            raise ValueError(f"{keyword} needs edges whose values have names: a DataFrame or a NetworkX graph")
        first_nodes = [*nodes, *edges.nodes] if isinstance(table, NetworkEdges) else list(nodes)
        keywords: dict[str, Any] = {"terrain": terrain, "threads": threads, "heights": packed_heights(heights)}
        # With no edges there are no attributes for these to name.
        if not (isinstance(table, NetworkEdges) and edges.number_of_edges() == 0):
            keywords.update(weight=weight, columns=columns_text(columns, table.keys), units=units_text(units))
        try:
            built, numbers = _native.read_edges(table, first_nodes, keywords, reads_times=True)
        except ValueError as fault:
            self._time_fault = str(fault)
        # No question has been asked yet, and beside gains only a trip needs times. Any other fault recurs.
        if self._time_fault is not None:
            built, numbers = _native.read_edges(table, first_nodes, keywords, reads_times=False)
        if heights is not None:
            on_ground = {"graph": True, "terrain": terrain, "heights": keywords["heights"], "height_unit": height_unit}
            built = _native.lay_roads(built, on_ground, None)
            self._files = tuple(files_of([heights]))
        self.__dict__["_built"] = built
        self.__dict__["_numbers" if isinstance(numbers, dict) else "_native_nodes"] = numbers

    @classmethod
    def _loaded(cls, built: _native.Graph, time_fault: str | None) -> "Graph":
        """A graph from a file."""
        graph = cls.__new__(cls)
        graph._native_nodes = _native.Nodes(built)
        graph._time_fault = time_fault
        graph.__dict__["_built"] = built
        return graph

    @cached_property
    def _built(self) -> _native.Graph:
        """Only a graph that was pickled must be built again."""
        rows = self._rows or []
        if self._shapes is not None:
            roads = _native.Graph.of_roads(len(self._nodes), self._ends, self._shapes, self._times, rows)
            return roads if self._lines is None else _native.with_lines(roads, self._lines)
        return _native.Graph(len(self._nodes), self._ends, self._gains, self._times, rows)

    def _require_usable_times(self) -> None:
        if self._time_fault is not None:
            raise ValueError(self._time_fault)

    def __getstate__(self) -> dict[str, Any]:
        state = {**self.__dict__, "_numbers": self._numbers}
        state.pop("_native_nodes", None)
        state.pop("_nodes", None)
        state.pop("_numbers_by_plain_name", None)
        built = state.pop("_built", None)
        if built is not None and "_ends" not in state:
            state["_ends"], state["_gains"] = built.arcs()
            state.update(
                _shapes=built.shapes(), _times=built.times(), _rows=built.rows(), _lines=_native.lines_of(built)
            )
        return state

    @property
    def nodes(self) -> list[Hashable]:
        """In the order of their first appearance."""
        return list(self._nodes)

    @cached_property
    def _nodes(self) -> list[Hashable]:
        """Each as it was first spelt."""
        if self._native_nodes is not None:
            return self._native_nodes.objects()
        nodes: list[Hashable] = []
        for node, number in self._numbers.items():
            if number == len(nodes):
                nodes.append(node)
        return nodes

    @cached_property
    def _numbers(self) -> dict[Hashable, int]:
        """A node that is spelt in several ways is there under each."""
        return {node: number for number, node in enumerate(self._nodes)}

    @cached_property
    def _numbers_by_plain_name(self) -> dict[str, int]:
        return {_native.plain_name(node): number for node, number in self._numbers.items() if isinstance(node, str)}

    def _find(self, node: Any) -> int | None:
        # The native nodes cannot say what else, such as 2.0, is equal to one of them.
        if self._native_nodes is not None and isinstance(node, Integral | Iterable):
            return self._native_nodes.find(node) if isinstance(node, Integral | str) else None
        try:
            return self._numbers.get(node)
        except TypeError:
            return None

    def _has(self, node: object) -> bool:
        return self._find(node) is not None

    def _place(self, node: Any) -> int | str:
        """A place as the native module takes it."""
        is_position = isinstance(node, str) and node.startswith("lonlat:") and not self._has(node)
        return str(node) if is_position else self._number(node)

    def _number(self, node: Any) -> int:
        if (number := self._find(node)) is not None:
            return number
        if isinstance(node, str) and (number := self._numbers_by_plain_name.get(_native.plain_name(node))) is not None:
            return number
        names = {str(known): known for known in self._numbers}
        nearest = difflib.get_close_matches(str(node), names, 1)
        hint = f"; did you mean {names[nearest[0]]!r}?" if nearest else ""
        raise ValueError(f"the graph has no node {node!r}{hint}")

    def __repr__(self) -> str:
        count = self._built.arc_count() if "_built" in self.__dict__ else len(self._ends)
        return f"<lowwater.Graph of {len(self._nodes)} nodes and {count} arcs>"


def _as_columns(edges: Any, weight: Weight | None, terrain: bool | None, needs_lines: bool) -> Edges:
    if hasattr(edges, "is_directed"):
        return NetworkEdges(edges, terrain, needs_lines)
    if hasattr(edges, "columns"):
        return FrameEdges(edges)
    if isinstance(edges, str | os.PathLike):
        raise ValueError("a graph is made of edges, and not of a path; load(path, graph=True) reads a file")
    if not isinstance(edges, Iterable):
        raise ValueError(f"a graph is made of edges, and not of {type(edges).__name__}")
    return TupleEdges(edges, weight)
