"""Arcs with their gains and times, or roads, from each way in which users hold edges."""

import math
import warnings
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from ._columns import TIME_NAMES, Columns
from ._tables import Edges, FrameEdges, NetworkEdges
from ._types import Amount

Weight = Literal["gain", "cost"]
WEIGHTS: tuple[Weight, Weight] = ("gain", "cost")
# Names for the end of an arc, which may then come before its origin.
HEADS = ("to", "to_", "to_id", "target", "v", "head")
# In seconds. As microseconds, it fits in 64 bits.
MAX_TIME = 9 * 10**12


@dataclass
class Arcs:
    """Each list has an item for each arc, in the order of the input."""

    ends: list[tuple[Any, ...]] = field(default_factory=list)
    gains: list[Amount] = field(default_factory=list)
    shapes: list[tuple[float, float]] | None = None
    """Lengths and rises, which roads have in place of gains."""
    times: list[Amount] | None = None
    time_fault: str | None = None
    """Why the input's times cannot be used. Only a question that needs them is refused."""


def read_arcs(edges: Any, weight: Weight | None, columns: Columns | None, terrain: bool | None) -> Arcs:
    """With `terrain` None, they are roads if they have all that roads need, and no gain or cost."""
    if weight is not None and weight not in WEIGHTS:
        raise ValueError(f"weight must be 'gain' or 'cost', and not {weight!r}")
    if weight is not None and terrain:
        raise ValueError("weight does not apply to roads, whose gains depend on the vehicle")
    if hasattr(edges, "is_directed"):
        return _of_table(NetworkEdges(edges, columns), weight, terrain)
    if hasattr(edges, "columns"):
        return _of_table(FrameEdges(edges, columns), weight, terrain)
    if not isinstance(edges, Iterable):
        raise ValueError(f"a graph is made of edges, and not of {type(edges).__name__}")
    if terrain or columns is not None:
        keyword = "terrain=True" if terrain else "columns"
        raise ValueError(f"{keyword} needs edges whose values have names: a DataFrame or a NetworkX graph")
    return _of_tuples(edges, weight)


def _of_table(edges: Edges, weight: Weight | None, terrain: bool | None) -> Arcs:
    header = edges.header
    if terrain is None:
        has_slope = header.among("rise", "grade") or edges.elevations
        is_asked = header.given.keys() & {"length", "rise", "grade"}
        terrain = not weight and bool(is_asked or (header.among("length") and has_slope and not header.among(*WEIGHTS)))
    for role in WEIGHTS if terrain else ("length", "rise", "grade"):
        if role in header.given:
            raise ValueError(f"columns gives {role}, which {'roads do not use' if terrain else 'only roads use'}")

    arcs = Arcs(edges.ends)
    if terrain:
        arcs.shapes = _shapes(edges) if edges.ends else []
    elif edges.ends:
        arcs.gains = _gains(edges, weight)
    if (label := header.find("time", *TIME_NAMES)) is not None:
        if terrain and label == header.find("length"):
            raise ValueError(
                "a road's time sets the vehicle's speed, so its length cannot stand for it; "
                "for the shortest trip, pass columns={'time': None} and a speed"
            )
        try:
            arcs.times = _times(edges, label)
        except ValueError as fault:
            arcs.time_fault = f"{fault}; columns={{'time': None}} leaves the times out"
    elif terrain and "time" not in header.given and (label := header.like("time", "duration")) is not None:
        advice = f"if it holds seconds, pass columns={{'time': {label!r}}}"
        warnings.warn(f"{label!r} was not read, so times come from the speed; {advice}", stacklevel=4)
    return arcs


def _gains(edges: Edges, weight: Weight | None) -> list[Amount]:
    header = edges.header
    if weight is not None and header.given.keys() & set(WEIGHTS) - {weight}:
        raise ValueError(f"weight={weight!r} contradicts columns")
    if weight is None and not header.among(*WEIGHTS):
        raise ValueError(
            "the edges have no gain or cost, so the sign of their weights is unknown; "
            "say which it is, as in columns={'cost': 'weight'}, or pass terrain=True for roads"
        )
    weight = weight or _weight_among(header.among(*WEIGHTS))
    if (label := header.find(weight)) is None:
        raise ValueError(f"the edges have no {weight}")
    amounts = _amounts(edges, label)
    return amounts if weight == "gain" else [_negated(amount) for amount in amounts]


def _shapes(edges: Edges) -> list[tuple[float, float]]:
    header = edges.header
    if (label := header.find("length")) is None:
        raise ValueError("terrain=True needs a length for each edge; columns= gives it another name")
    lengths = _floats(edges, label, edges.column(label))
    for row, length in enumerate(lengths):
        if length < 0:
            raise _bad_value(edges, row, label, "0 or more", length)

    slopes = header.among("rise", "grade")
    is_given = bool(header.given.keys() & {"rise", "grade"})
    if is_given and len(slopes) > 1:
        raise ValueError("columns gives both rise and grade")
    if slopes and edges.is_directed:
        label = header.find(slopes[0])
        rises = _floats(edges, label, edges.column(label))
        if slopes[0] == "grade":
            rises = [grade * length for grade, length in zip(rises, lengths, strict=True)]
    elif edges.elevations and not is_given:
        tails = _floats(edges, "elevation at the start", [edges.elevations[ends[0]] for ends in edges.ends])
        heads = _floats(edges, "elevation at the end", [edges.elevations[ends[1]] for ends in edges.ends])
        rises = [head - tail for tail, head in zip(tails, heads, strict=True)]
    elif slopes:
        raise ValueError(f"an undirected edge's {slopes[0]} does not say which way is up; give the nodes an elevation")
    else:
        raise ValueError("terrain=True needs a rise or a grade for each edge, or an elevation for each node")
    return list(zip(lengths, rises, strict=True))


def _times(edges: Edges, label: Hashable) -> list[Amount]:
    times = _amounts(edges, label)
    for row, time in enumerate(times):
        if not 0 <= time <= MAX_TIME:
            raise _bad_value(edges, row, label, f"from 0 to {MAX_TIME:.0e}", time)
    return times


def _amounts(edges: Edges, label: Hashable) -> list[Amount]:
    amounts = []
    for row, value in enumerate(edges.column(label)):
        try:
            amounts.append(_amount(value))
        except ArithmeticError:
            raise _bad_value(edges, row, label, "a number", value) from None
    return amounts


def _floats(edges: Edges, label: Hashable, values: list[Any]) -> list[float]:
    floats = []
    for row, value in enumerate(values):
        try:
            number = value if type(value) is float else float(str(value))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise _bad_value(edges, row, label, "a number", value)
        floats.append(number)
    return floats


def _bad_value(edges: Edges, row: int, label: Hashable, expected: str, value: object) -> ValueError:
    found = "it is missing" if value is None else f"not {value}"
    return ValueError(f"the {label} of the edge {edges.name(row)} must be {expected}, and {found}")


def _amount(value: object) -> Amount:
    if type(value) is int:
        return value
    amount = Decimal(str(value))
    if not amount.is_finite():
        raise ArithmeticError
    return amount


def _negated(amount: Amount) -> Amount:
    # Unlike a minus sign, copy_negate is not rounded by the caller's decimal context.
    return -amount if isinstance(amount, int) else amount.copy_negate()


def _of_tuples(edges: Iterable[Any], weight: Weight | None) -> Arcs:
    arcs = Arcs()
    for edge in edges:
        values, own_weight = (edge, weight) if type(edge) is tuple else _by_field_names(edge, weight)
        try:
            tail, head, value = values
            hash((tail, head))
            amount = _amount(value)
        except (TypeError, ValueError, ArithmeticError):
            raise ValueError(f"the edge {edge!r} is not (from, to, {own_weight or 'gain'})") from None
        arcs.ends.append((tail, head))
        arcs.gains.append(_negated(amount) if own_weight == "cost" else amount)
    return arcs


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
