"""The edges of a DataFrame or a NetworkX graph, column by column."""

from collections.abc import Hashable
from typing import Any

from ._columns import Columns, Header


class FrameEdges:
    """The rows of a DataFrame. Named levels of its index, such as OSMnx's u and v, count as columns."""

    is_directed = True
    elevations = None

    def __init__(self, frame: Any, columns: Columns | None):
        self._frame = frame
        labels = list(frame.columns)
        levels = getattr(getattr(frame, "index", None), "names", ())
        self._levels = [name for name in levels if name is not None and name not in labels]
        self.header = Header([*labels, *self._levels], columns, len(labels))
        self.ends = list(zip(*map(self.column, self.header.ends()), strict=True))
        for row, ends in enumerate(self.ends):
            if not (_is_node(ends[0]) and _is_node(ends[1])):
                raise ValueError(f"the edge {self.name(row)} lacks a node at one end")

    def column(self, label: Hashable) -> list[Any]:
        values = (self._frame.index.get_level_values(label) if label in self._levels else self._frame[label]).to_numpy()
        # As one of Python's floats, a narrower float would gain digits.
        return list(values.tolist() if values.dtype.kind in "iu" or values.dtype == float else values)

    def name(self, row: int) -> str:
        return f"{self.ends[row]!r} in row {row}"


def _is_node(end: object) -> bool:
    try:
        hash(end)
        # NaN and NaT differ from themselves, and pandas' NA cannot say.
        return end is not None and bool(end == end)
    except TypeError:
        return False


class NetworkEdges:
    """The edges of a NetworkX graph, whose attributes count as columns. An undirected edge is there each way."""

    def __init__(self, graph: Any, columns: Columns | None):
        self.is_directed: bool = graph.is_directed()
        keys = {"keys": True} if graph.is_multigraph() else {}
        self._edges = list(graph.to_directed(as_view=True).edges(data=True, **keys))
        self.header = Header(dict.fromkeys(label for edge in self._edges for label in edge[-1]), columns)
        if self.header.given.keys() & {"from", "to"}:
            raise ValueError("columns cannot give the ends of a NetworkX graph's edges")
        self.ends = [edge[:2] for edge in self._edges]
        elevations = dict(graph.nodes(data="elevation"))
        self.elevations = elevations if any(height is not None for height in elevations.values()) else None

    def column(self, label: Hashable) -> list[Any]:
        return [edge[-1].get(label) for edge in self._edges]

    def name(self, row: int) -> str:
        return repr(self._edges[row][:-1])


Edges = FrameEdges | NetworkEdges
