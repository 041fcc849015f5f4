"""The kinds of map, from what users hold."""

import difflib
import operator
import os
import warnings
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from . import _native
from ._cells import Cells, cells
from ._columns import Columns
from ._edges import Weight, read_arcs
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
    """The files of those grids that are paths or loaded rasters."""
    files = (grid._file if isinstance(grid, Raster) else grid for grid in grids)
    return [os.path.abspath(file) for file in files if isinstance(file, str | os.PathLike)]


def placed_cells(grid: Any, walls: Array | None = None) -> Cells:
    """As `cells`, for a grid that may be a `Raster`."""
    return cells(grid.values, walls, grid._georef) if isinstance(grid, Raster) else cells(grid, walls)


class Graph:
    """Directed arcs, from `(from, to, weight)` tuples, a DataFrame or a NetworkX graph.

    Tuples' weights are gains unless `weight="cost"`. A DataFrame, a NetworkX graph or a named tuple
    says which by the name of its column, attribute or field. An undirected edge is an arc each way.
    `columns` gives other names, as `--columns` does.

    Edges with a `length`, and a `rise`, a `grade` or an `elevation` on their nodes, are roads, for
    questions with `terrain=True`. If they have a gain or a cost too, `terrain=True` here makes them roads.

    >>> import lowwater
    >>> roads = Graph([("depot", "pass", 12), ("pass", "lake", -7)], weight="cost")
    >>> lowwater.least_start(roads, start="depot", goals="lake")
    12
    """

    # Older pickles lack these. They are described in `Arcs`.
    _shapes: list[tuple[float, float]] | None = None
    _times: list[Amount] | None = None
    _time_fault: str | None = None

    def __init__(
        self,
        edges: Any,
        weight: Weight | None = None,
        nodes: Iterable[Hashable] = (),
        *,
        columns: Columns | None = None,
        terrain: bool | None = None,
    ):
        if terrain not in (None, True, False):
            raise ValueError(f"terrain must be True or False, and not {terrain!r}")
        arcs = read_arcs(edges, weight, columns, terrain)
        if hasattr(edges, "is_directed"):
            nodes = [*nodes, *edges.nodes]
        self._numbers = {node: number for number, node in enumerate(dict.fromkeys(nodes))}
        self._ends = [(self._add_node(tail), self._add_node(head)) for tail, head in arcs.ends]
        self._gains, self._shapes = arcs.gains, arcs.shapes
        self._times, self._time_fault = arcs.times, arcs.time_fault

    @classmethod
    def _loaded(cls, built: _native.Graph, time_fault: str | None) -> "Graph":
        """A graph from a file, whose arcs stay on the native side."""
        graph = cls((), nodes=built.names())
        graph.__dict__["_built"] = built
        graph._time_fault = time_fault
        return graph

    @cached_property
    def _built(self) -> _native.Graph:
        """Built for the first question, and kept for the others."""
        if self._shapes is not None:
            return _native.Graph.of_roads(len(self._numbers), self._ends, self._shapes, self._times)
        return _native.Graph(len(self._numbers), self._ends, self._gains, self._times)

    def _require_usable_times(self) -> None:
        if self._time_fault is not None:
            raise ValueError(self._time_fault)

    def __getstate__(self) -> dict[str, Any]:
        state = dict(self.__dict__)
        state.pop("_nodes", None)
        built = state.pop("_built", None)
        if built is not None and not self._ends:
            state["_ends"], state["_gains"] = built.arcs()
            state["_shapes"], state["_times"] = built.shapes(), built.times()
        return state

    @property
    def nodes(self) -> list[Hashable]:
        """In the order of their first appearance."""
        return list(self._numbers)

    @cached_property
    def _nodes(self) -> list[Hashable]:
        return self.nodes

    def _has(self, node: object) -> bool:
        try:
            return node in self._numbers
        except TypeError:
            return False

    def _add_node(self, node: Hashable) -> int:
        return self._numbers.setdefault(node, len(self._numbers))

    def _number(self, node: Any) -> int:
        if self._has(node):
            return self._numbers[node]
        names = {str(known): known for known in self._numbers}
        nearest = difflib.get_close_matches(str(node), names, 1)
        hint = f"; did you mean {names[nearest[0]]!r}?" if nearest else ""
        raise ValueError(f"the graph has no node {node!r}{hint}")

    def __repr__(self) -> str:
        count = self._built.arc_count() if "_built" in self.__dict__ else len(self._ends)
        return f"<lowwater.Graph of {len(self._numbers)} nodes and {count} arcs>"
