"""The kinds of map, from what users hold."""

import difflib
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from . import _native
from ._edges import Weight, arcs
from ._types import Amount, Array, Masked


@dataclass(frozen=True, eq=False)
class Raster:
    """Cells from an ESRI grid or a GeoTIFF, as `load` gives them. No-data cells are masked."""

    values: Masked
    cell_size: tuple[float, float] | None
    """In metres, across and down; None if the file does not settle it."""
    note: str | None = None
    """How the size was converted, or why it is unknown."""
    _georef: _native.Georef | None = field(default=None, repr=False)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.values.shape)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        """The values, with NaN where there are no data."""
        filled = np.where(self.values.mask, np.nan, self.values.data) if self.values.mask.any() else self.values.data
        return np.array(filled, dtype=dtype)


class Graph:
    """Directed arcs, from `(from, to, weight)` tuples, a DataFrame or a NetworkX graph.

    Tuples' weights are gains unless `weight="cost"`. A DataFrame, a NetworkX graph or a named tuple
    says which by the name of its column, attribute or field. An undirected edge is an arc each way.

    >>> import lowwater
    >>> roads = Graph([("depot", "pass", 12), ("pass", "lake", -7)], weight="cost")
    >>> lowwater.least_start(roads, start="depot", goals="lake")
    12
    """

    def __init__(self, edges: Any, weight: Weight | None = None, nodes: Iterable[Hashable] = ()):
        if hasattr(edges, "is_directed"):
            nodes = [*nodes, *edges.nodes]
        self._numbers = {node: number for number, node in enumerate(dict.fromkeys(nodes))}
        self._ends: list[tuple[int, int]] = []
        self._gains: list[Amount] = []
        for tail, head, gain in arcs(edges, weight):
            self._ends.append((self._add_node(tail), self._add_node(head)))
            self._gains.append(gain)

    @classmethod
    def _loaded(cls, built: _native.Graph) -> "Graph":
        """A graph from a file, whose arcs stay on the native side."""
        graph = cls((), nodes=built.names())
        graph.__dict__["_built"] = built
        return graph

    @cached_property
    def _built(self) -> _native.Graph:
        """Built for the first question, and kept for the others."""
        return _native.Graph(len(self._numbers), self._ends, self._gains)

    def __getstate__(self) -> dict[str, Any]:
        state = dict(self.__dict__)
        state.pop("_nodes", None)
        built = state.pop("_built", None)
        if built is not None and not self._ends:
            state["_ends"], state["_gains"] = built.arcs()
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
