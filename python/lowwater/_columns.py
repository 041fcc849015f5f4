"""Which column of a table of edges, or which attribute of a NetworkX edge, holds what."""

from collections.abc import Hashable, Iterable, Mapping
from numbers import Integral

from . import _native

Columns = str | Mapping[str, Hashable | None]
"""The text of `--columns`, or the same as a dict."""

# The names are in their order of preference.
ROLES, END_NAMES, TIME_NAMES = _native.column_names()


def by_role(columns: Columns | None) -> dict[str, Hashable | None]:
    pairs: list[tuple[str, Hashable | None]] = []
    if isinstance(columns, str):
        for part in columns.split(","):
            role, sign, name = (word.strip() for word in part.partition("="))
            if not name and not (sign and role.lower() == "time"):
                raise ValueError(f"columns is written as 'from=A,to=B,cost=C', and not {columns!r}")
            pairs.append((role.lower(), name or None))
    elif isinstance(columns, Mapping):
        pairs.extend(columns.items())
    elif columns is not None:
        raise ValueError(f"columns must be a dict, or text such as 'from=A,to=B,cost=C', and not {columns!r}")
    given: dict[str, Hashable | None] = {}
    for role, column in pairs:
        if role not in ROLES:
            raise ValueError(f"columns takes {', '.join(ROLES)}, and not {role!r}")
        if role in given:
            raise ValueError(f"columns gives {role} twice")
        if isinstance(column, bool) or not isinstance(column, Hashable) or (column is None and role != "time"):
            raise ValueError(f"columns: {role} must be a name or a position, and not {column!r}")
        given[role] = column
    return given


def as_text(columns: Columns) -> str:
    """As the reader of files takes it."""
    if isinstance(columns, str):
        return columns
    given = by_role(columns)
    for role, column in given.items():
        if "," in str(column):
            raise ValueError(
                f"columns: in a file, {role} must be a position or a name with no comma, and not {column!r}"
            )
    return ",".join(f"{role}={'' if column is None else column}" for role, column in given.items())


class Header:
    """Finds each role's column among some labels: the one that `columns` gives, or else the one of its usual name."""

    def __init__(self, labels: Iterable[Hashable], columns: Columns | None, positions: int = 0):
        """The first `positions` labels can also be given by their position."""
        self._labels = list(labels)
        self._positions = positions
        self.given = {
            role: None if column is None else self._given(role, column) for role, column in by_role(columns).items()
        }

    def find(self, role: str, *usual_names: str) -> Hashable | None:
        if role in self.given:
            return self.given[role]
        found = (self._named(name) for name in usual_names or [role])
        return next((label for label in found if label is not None), None)

    def among(self, *roles: str) -> list[str]:
        """Those of these alternatives that `columns` gives or, if it gives none, those that have a column."""
        return [role for role in roles if role in self.given] or [role for role in roles if self.find(role) is not None]

    def like(self, *words: str) -> Hashable | None:
        """The first label with one of these words in it."""
        return next((label for label in self._labels if any(word in str(label).lower() for word in words)), None)

    def ends(self) -> tuple[Hashable, Hashable]:
        for tail_name, head_name in END_NAMES:
            tail, head = self.find("from", tail_name), self.find("to", head_name)
            if tail is None or head is None:
                continue
            if tail == head:
                raise ValueError(f"columns gives {tail!r} for both ends")
            return tail, head
        usual = ", ".join("/".join(pair) for pair in END_NAMES)
        raise ValueError(f"the ends of the edges must be named one of {usual}; columns= gives other names")

    def _named(self, name: str) -> Hashable | None:
        found = [label for label in self._labels if isinstance(label, str) and label.strip().lower() == name.lower()]
        if len(found) > 1:
            raise ValueError(f"more than one column is named {name!r}")
        return found[0] if found else None

    def _given(self, role: str, column: Hashable) -> Hashable:
        if self._labels.count(column) == 1:
            return column
        if isinstance(column, str) and (label := self._named(column)) is not None:
            return label
        # Where labels are numbers, as pandas' are by default, a number could be either.
        is_position = isinstance(column, str) or not any(isinstance(label, Integral) for label in self._labels)
        if is_position and str(column).isdecimal() and 1 <= int(str(column)) <= self._positions:
            return self._labels[int(str(column)) - 1]
        raise ValueError(f"columns: the edges have no {column!r} for {role}; they have {self._labels[:20]}")
