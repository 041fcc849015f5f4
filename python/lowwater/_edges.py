"""Each way in which users hold edges, as columns. The native module reads those as it reads a file's."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Literal

import numpy as np

from ._types import Array

Weight = Literal["gain", "cost"]
WEIGHTS: tuple[Weight, Weight] = ("gain", "cost")
# Names for the end of an arc, which may then come before its origin.
HEADS = ("to", "to_", "to_id", "target", "v", "head")
# Whole floats under this print with all their digits.
EXACT_FLOATS = 1e15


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

    # A large table's columns can be read without an object for each row. These give None where one cannot.

    def ids(self, position: int) -> Array | None:
        """A column of ends as int64."""
        return None

    def texts(self, position: int) -> tuple[Array, Array] | Array | None:
        """A column of ends as UTF-8 and the offsets that cut it up, or as an array of objects that may be `str`."""
        return None

    def coded(self, position: int) -> tuple[Array, list[Any]] | None:
        """A column as each row's position among its different values, and those values."""
        return None

    def name(self, row: int, tail: int, head: int) -> str:
        """An edge, for a message. `tail` and `head` are the positions of the ends' columns."""
        raise NotImplementedError


class FrameEdges(Edges):
    """The rows of a DataFrame. Named levels of its index, such as OSMnx's u and v, count as columns."""

    source = "table"

    def __init__(self, frame: Any):
        self._frame = frame
        self._arrays: dict[int, Array] = {}
        self.keys = list(frame.columns)
        levels = getattr(getattr(frame, "index", None), "names", ())
        self.keys += [name for name in levels if name is not None and name not in self.keys]

    def _series(self, position: int) -> Any:
        if position < len(self._frame.columns):
            return _frame_series(self._frame, position)
        return self._frame.index.get_level_values(self.keys[position])

    def column(self, position: int) -> Array:
        if position not in self._arrays:
            self._arrays[position] = self._as_array(position)
        return self._arrays[position]

    def _as_array(self, position: int) -> Array:
        values = np.asarray(self._series(position).to_numpy())
        if values.dtype.kind in "iu":
            fits = np.can_cast(values.dtype, np.int64) or values.max(initial=0) <= np.iinfo(np.int64).max
            values = values.astype(np.int64 if fits else object, copy=False)
        return np.require(values, requirements=["C_CONTIGUOUS", "ALIGNED"])

    def ids(self, position: int) -> Array | None:
        if _holds_strings(self._series(position)):
            return None
        values = self.column(position)
        # pandas makes floats of ids that have had a gap.
        if values.dtype == np.float64 and np.all((np.abs(values) < EXACT_FLOATS) & (values == np.floor(values))):
            return values.astype(np.int64)
        return values if values.dtype == np.int64 else None

    def texts(self, position: int) -> tuple[Array, Array] | Array | None:
        series = self._series(position)
        if _holds_strings(series) and series.dtype.storage == "pyarrow":
            return _arrow_texts(series.array.__arrow_array__())
        return self.column(position)

    def coded(self, position: int) -> tuple[Array, list[Any]] | None:
        series = self._series(position)
        if not _holds_strings(series):
            return None
        codes, values = series.factorize()
        # A missing value has the code -1.
        return np.where(codes < 0, len(values), codes).astype(np.int64), [*values.tolist(), None]

    def name(self, row: int, tail: int, head: int) -> str:
        ends = tuple(self.column(position)[row : row + 1].tolist()[0] for position in (tail, head))
        return f"{ends!r} in row {row}"


def frame_column(frame: Any, position: int) -> Array:
    return np.asarray(_frame_series(frame, position).to_numpy())


def _frame_series(frame: Any, position: int) -> Any:
    """pandas allows one label on several columns, so it is asked by position."""
    return frame.iloc[:, position] if hasattr(frame, "iloc") else frame[frame.columns[position]]


def _holds_strings(series: Any) -> bool:
    """Whether it has one of pandas' own types for strings. Those take long to turn into an array."""
    dtype = getattr(series, "dtype", None)
    return hasattr(dtype, "storage") and getattr(dtype, "type", None) is str


def _arrow_texts(chunks: Any) -> tuple[Array, Array] | None:
    if chunks.null_count > 0 or len(chunks) == 0:
        return None
    large = chunks.cast("large_string")
    strings = large.chunk(0) if large.num_chunks == 1 else large.combine_chunks()
    _, offset_buffer, text_buffer = strings.buffers()
    # A slice of a column shares the buffers of the whole.
    offsets = np.frombuffer(offset_buffer, np.int64, strings.offset + len(strings) + 1)[strings.offset :]
    text = np.frombuffer(text_buffer, np.uint8)[offsets[0] : offsets[-1]]
    return text, offsets - offsets[0]


class NetworkEdges(Edges):
    """The edges of a NetworkX graph, whose attributes count as columns. An undirected edge is there each way."""

    def __init__(self, graph: Any, terrain: bool | None, needs_lines: bool):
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
        if needs_lines and "geometry" not in self._attributes:
            self.keys.append("geometry")
        self._nodes = graph.nodes

    def column(self, position: int) -> list[Any]:
        if position < 2:
            return [edge[position] for edge in self._edges]
        key = self.keys[position]
        if key == "geometry":
            return [self._line(edge) for edge in self._edges]
        if key in self._attributes:
            return [edge[-1].get(key) for edge in self._edges]
        return [self._elevations[node] for node in self.column(0 if key == "from_elevation" else 1)]

    def _line(self, edge: tuple[Any, ...]) -> Any:
        """OSMnx gives a straight edge no geometry, since its nodes have an `x` and a `y`."""
        line = edge[-1].get("geometry")
        ends = [self._nodes[node] for node in edge[:2]]
        if line is not None or not all("x" in end and "y" in end for end in ends):
            return line
        return "LINESTRING ({})".format(", ".join(f"{end['x']} {end['y']}" for end in ends))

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
