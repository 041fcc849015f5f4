"""Each way in which users hold edges, as columns. The native module reads those as it reads a file's."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Literal

import numpy as np

from ._types import Array

Weight = Literal["gain", "cost"]
WEIGHTS: tuple[Weight, Weight] = ("gain", "cost")
# Names for the end of an arc, which may then come before its origin.
HEADS = ("to", "to_", "to_id", "target", "v", "head")


class Edges:
    source: Literal["table", "directed", "undirected"]
    """Unless it is a table, the first two columns are the ends."""
    keys: list[Hashable]
    """The label of each column, as the user's object has it."""

    @property
    def labels(self) -> list[str]:
        return [str(key) for key in self.keys]

    def column(self, position: int) -> Array | Sequence[Any]:
        raise NotImplementedError

    def name(self, row: int, tail: int, head: int) -> str:
        """An edge, for a message. `tail` and `head` are the positions of the ends' columns."""
        raise NotImplementedError


class FrameEdges(Edges):
    """The rows of a DataFrame. Named levels of its index, such as OSMnx's u and v, count as columns."""

    source = "table"

    def __init__(self, frame: Any):
        self._frame = frame
        self.keys = list(frame.columns)
        levels = getattr(getattr(frame, "index", None), "names", ())
        self.keys += [name for name in levels if name is not None and name not in self.keys]

    def column(self, position: int) -> Array:
        if position < len(self._frame.columns):
            values = frame_column(self._frame, position)
        else:
            values = self._frame.index.get_level_values(self.keys[position]).to_numpy()
        if values.dtype.kind not in "iu":
            return values
        return values.astype(np.int64 if values.max(initial=0) <= np.iinfo(np.int64).max else object, copy=False)

    def name(self, row: int, tail: int, head: int) -> str:
        ends = tuple(self.column(position)[row : row + 1].tolist()[0] for position in (tail, head))
        return f"{ends!r} in row {row}"


def frame_column(frame: Any, position: int) -> Array:
    """pandas allows one label on several columns, so it is asked by position."""
    column = frame.iloc[:, position] if hasattr(frame, "iloc") else frame[frame.columns[position]]
    return np.asarray(column.to_numpy())


class NetworkEdges(Edges):
    """The edges of a NetworkX graph, whose attributes count as columns. An undirected edge is there each way."""

    def __init__(self, graph: Any, terrain: bool | None):
        self.source = "directed" if graph.is_directed() else "undirected"
        keys = {"keys": True} if graph.is_multigraph() else {}
        self._edges = list(graph.to_directed(as_view=True).edges(data=True, **keys))
        self._attributes = list(dict.fromkeys(label for edge in self._edges for label in edge[-1]))
        self._elevations = dict(graph.nodes(data="elevation"))
        has_elevations = any(height is not None for height in self._elevations.values())
        if not self._edges:
            self._attributes = ["length"] if terrain else ["gain"]
            has_elevations = True
        self.keys = ["", "", *self._attributes]
        if has_elevations and "from_elevation" not in self._attributes:
            self.keys += ["from_elevation", "to_elevation"]

    def column(self, position: int) -> list[Any]:
        if position < 2:
            return [edge[position] for edge in self._edges]
        key = self.keys[position]
        if key in self._attributes:
            return [edge[-1].get(key) for edge in self._edges]
        return [self._elevations[node] for node in self.column(0 if key == "from_elevation" else 1)]

    def name(self, row: int, tail: int, head: int) -> str:
        return repr(self._edges[row][:-1])


class TupleEdges(Edges):
    """(from, to, weight) tuples, named tuples or NumPy records."""

    source = "directed"

    def __init__(self, edges: Iterable[Any], weight: Weight | None):
        self._edges: list[tuple[Any, Any, Any]] = []
        weights = set()
        for edge in edges:
            values, own_weight = (edge, weight) if type(edge) is tuple else _by_field_names(edge, weight)
            try:
                tail, head, value = values
            except (TypeError, ValueError):
                raise ValueError(f"the edge {edge!r} is not (from, to, {own_weight or 'gain'})") from None
            self._edges.append((tail, head, value))
            weights.add(own_weight or "gain")
        self.keys = ["", "", _weight_among(weights or [weight or "gain"])]

    def column(self, position: int) -> list[Any]:
        return [edge[position] for edge in self._edges]

    def name(self, row: int, tail: int, head: int) -> str:
        return repr(self._edges[row])


def _weight_among(names: Iterable[str]) -> Weight:
    found = [weight for weight in WEIGHTS if weight in names]
    if len(found) != 1:
        raise ValueError("the weights must be named either gain or cost, so that their sign is known")
    return found[0]


def _by_field_names(edge: Any, weight: Weight | None) -> tuple[Any, Weight | None]:
    """A named tuple or a NumPy record in the order (from, to, weight), and what that weight is."""
    fields = getattr(edge, "_fields", None) or getattr(getattr(edge, "dtype", None), "names", None) or ()
    names = [name.lower() for name in fields]
    if len(names) != 3 or not any(name in WEIGHTS for name in names):
        return edge, weight
    own_weight = _weight_among(names)
    if weight not in (None, own_weight):
        raise ValueError(f"weight={weight!r} contradicts the field {own_weight} of the edge {edge!r}")
    tail, head = (index for index, name in enumerate(names) if name != own_weight)
    if names[tail] in HEADS:
        tail, head = head, tail
    return (edge[tail], edge[head], edge[names.index(own_weight)]), own_weight
