"""The kinds of map, from what users hold."""

import difflib
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

import numpy as np

from ._numbers import Array, Masked

Cells = tuple[Any, Array | None]


@dataclass(frozen=True, eq=False)
class Raster:
    """Cells from an ESRI grid or a GeoTIFF, as `load` gives them. No-data cells are masked."""

    values: Masked
    cell_size: tuple[float, float] | None
    """In metres, across and down; None if the file does not settle it."""
    note: str | None = None
    """How the size was converted, or why it is unknown."""

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.values.shape)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        """The values, with NaN where there are no data."""
        filled = np.where(self.values.mask, np.nan, self.values.data) if self.values.mask.any() else self.values.data
        return np.array(filled, dtype=dtype)


class Graph:
    """Directed arcs, from `(from, to, weight)` tuples, a DataFrame or a NetworkX graph.

    Tuples' weights are gains unless `weight="cost"`. A DataFrame or a NetworkX graph says which
    by the name of its column or attribute. An undirected edge is an arc each way.

    >>> import lowwater
    >>> roads = Graph([("depot", "pass", 12), ("pass", "lake", -7)], weight="cost")
    >>> lowwater.least_start(roads, start="depot", goals="lake")
    12
    """

    def __init__(self, edges: Any, weight: Literal["gain", "cost"] | None = None, nodes: Iterable[Hashable] = ()):
        if hasattr(edges, "is_directed"):
            nodes, weight = (
                [*nodes, *edges.nodes],
                weight or _weight_among(next(iter(edges.edges(data=True)), ({"gain"},))[-1]),
            )
            edges = edges.to_directed(as_view=True).edges(data=weight)
        elif hasattr(edges, "columns"):
            columns = {str(name).lower(): name for name in edges.columns}
            weight = weight or _weight_among(columns)
            if not {"from", "to", weight} <= columns.keys():
                raise ValueError(f"the columns from, to and {weight} are needed")
            edges = zip(*(edges[columns[name]].to_numpy() for name in ("from", "to", weight)), strict=True)
        if weight not in (None, "gain", "cost"):
            raise ValueError(f"weight must be 'gain' or 'cost', and not {weight!r}")
        self._numbers = {node: number for number, node in enumerate(dict.fromkeys(nodes))}
        self._ends: list[tuple[int, int]] = []
        self._gains: list[object] = []
        for edge in edges:
            try:
                tail, head, value = edge
                gain = value if type(value) is int else Decimal(str(value))
                ends = [self._numbers.setdefault(node, len(self._numbers)) for node in (tail, head)]
            except (TypeError, ValueError, ArithmeticError):
                raise ValueError(f"the edge {edge!r} is not (from, to, {weight or 'gain'})") from None
            self._ends.append((ends[0], ends[1]))
            self._gains.append(gain if weight != "cost" else -gain if isinstance(gain, int) else gain.copy_negate())

    @property
    def nodes(self) -> list[Hashable]:
        """In the order of their first appearance."""
        return list(self._numbers)

    def _has(self, node: object) -> bool:
        try:
            return node in self._numbers
        except TypeError:
            return False

    def _place(self, node: Any) -> tuple[int, int]:
        if not self._has(node):
            names = {str(known): known for known in self._numbers}
            hint = "".join(
                f"; did you mean {names[name]!r}?" for name in difflib.get_close_matches(str(node), names, 1)
            )
            raise ValueError(f"the graph has no node {node!r}{hint}")
        return self._numbers[node], 0

    def __repr__(self) -> str:
        return f"<lowwater.Graph of {len(self._numbers)} nodes and {len(self._ends)} arcs>"


def _weight_among(names: Iterable[str]) -> Literal["gain", "cost"]:
    found = {"gain", "cost"} & set(names)
    if len(found) != 1:
        raise ValueError("the weights must be named either gain or cost, so that their sign is known")
    return "gain" if "gain" in found else "cost"


def cells(grid: Any) -> Cells:
    """A C-ordered array and its flat mask, or checked rows. An array is copied only if it must be."""
    if isinstance(grid, Raster):
        grid = grid.values
    elif hasattr(grid, "dtypes") and hasattr(grid, "to_numpy"):
        # Columns of different types would be rounded into one.
        is_uniform = len(set(np.atleast_1d(np.asarray(grid.dtypes, object)))) <= 1
        grid = (
            grid.to_numpy() if is_uniform else list(zip(*(grid[name].to_numpy() for name in grid.columns), strict=True))
        )
    elif hasattr(grid, "__array__"):
        grid = np.asanyarray(grid)
    if not isinstance(grid, np.ndarray):
        return _checked_rows(grid), None
    if grid.ndim != 2 or not grid.size:
        raise ValueError(f"a grid has two dimensions and some cells, and this array's shape is {grid.shape}")
    if grid.dtype.kind in "OU":
        if np.ma.is_masked(grid):
            raise ValueError("a masked array must hold integers or floats")
        return grid.tolist(), None
    mask = np.ma.getmaskarray(grid).ravel() if np.ma.is_masked(grid) else None
    return np.require(np.ma.getdata(grid), requirements=["C", "A", "E"]), mask


def _checked_rows(grid: Any) -> list[Any]:
    if isinstance(grid, str | bytes) or not isinstance(grid, Iterable):
        raise ValueError(f"a grid is an array or a list of rows, and not {type(grid).__name__}; load() reads files")
    rows = list(grid)
    for number, row in enumerate(rows):
        if not isinstance(row, list | tuple | range) and np.ndim(row) != 1:
            raise ValueError(f"a grid has two dimensions, and row {number} is not a list of cells")
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} cells where row 0 has {len(rows[0])}")
    if not rows or not len(rows[0]):
        raise ValueError("the grid has no cells")
    return rows
