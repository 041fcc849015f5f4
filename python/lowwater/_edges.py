"""Arcs with their gains, from each way in which users hold edges."""

from collections.abc import Hashable, Iterable, Iterator
from decimal import Decimal
from typing import Any, Literal

from ._types import Amount

Weight = Literal["gain", "cost"]
WEIGHTS: tuple[Weight, Weight] = ("gain", "cost")
# Names for the end of an arc, which may then come before its origin.
HEADS = ("to", "to_", "to_id", "target", "v", "head")


def arcs(edges: Any, weight: Weight | None) -> Iterator[tuple[Hashable, Hashable, Amount]]:
    """Each arc as (from, to, gain)."""
    if weight is not None and weight not in WEIGHTS:
        raise ValueError(f"weight must be 'gain' or 'cost', and not {weight!r}")
    if hasattr(edges, "is_directed"):
        first = next(iter(edges.edges(data=True)), None)
        weight = weight or ("gain" if first is None else _weight_among(first[-1]))
        edges = edges.to_directed(as_view=True).edges(data=weight)
    elif hasattr(edges, "columns"):
        columns = {str(name).lower(): name for name in edges.columns}
        weight = weight or _weight_among(columns)
        if not {"from", "to", weight} <= columns.keys():
            raise ValueError(f"the columns from, to and {weight} are needed")
        edges = zip(*(edges[columns[name]].to_numpy() for name in ("from", "to", weight)), strict=True)
    elif not isinstance(edges, Iterable):
        raise ValueError(f"a graph is made of edges, and not of {type(edges).__name__}")

    for edge in edges:
        values, own_weight = (edge, weight) if type(edge) is tuple else _by_field_names(edge, weight)
        try:
            tail, head, value = values
            hash((tail, head))
            amount = value if type(value) is int else Decimal(str(value))
        except (TypeError, ValueError, ArithmeticError):
            raise ValueError(f"the edge {edge!r} is not (from, to, {own_weight or 'gain'})") from None
        if own_weight == "cost":
            # Unlike a minus sign, copy_negate is not rounded by the caller's decimal context.
            amount = -amount if isinstance(amount, int) else amount.copy_negate()
        yield tail, head, amount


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
