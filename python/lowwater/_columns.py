"""`columns` and `units`, as the texts that the native module reads."""

from collections.abc import Hashable, Mapping, Sequence
from numbers import Integral

Columns = str | Mapping[str, Hashable | None]
"""The text of `--columns`, or the same as a dict."""
Units = str | Mapping[str, str]
"""The text of `--units`, or the same as a dict."""


def columns_text(columns: Columns | None, labels: Sequence[Hashable] = ()) -> str | None:
    """`labels` are those of the edges, if they are in memory. A dict may give any of them, whatever its type."""
    if not isinstance(columns, Mapping):
        return columns
    return ",".join(f"{role}={_column_text(role, column, labels)}" for role, column in columns.items()) or None


def _column_text(role: str, column: Hashable | None, labels: Sequence[Hashable]) -> str:
    if column is None:
        return ""
    if isinstance(column, bool) or not isinstance(column, Hashable):
        raise ValueError(f"columns: {role} must be a name or a position, and not {column!r}")
    if labels.count(column) == 1:
        return str(labels.index(column) + 1)
    # Where labels are numbers, as pandas' are by default, a number is never a position.
    is_lacking_label = isinstance(column, Integral) and any(isinstance(label, Integral) for label in labels)
    if labels and (is_lacking_label or "," in str(column)):
        raise ValueError(f"columns: the edges have no {column!r} for {role}; they have {list(labels[:20])}")
    if "," in str(column):
        raise ValueError(f"columns: in a file, {role} must be a position or a name with no comma, and not {column!r}")
    return str(column)


def units_text(units: Units | None) -> str | None:
    if not isinstance(units, Mapping):
        return units
    return ",".join(f"{role}={unit}" for role, unit in units.items()) or None
