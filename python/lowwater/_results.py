"""Results. They are plain data, so they can be pickled."""

import html
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from ._types import Amount, Path


class Leg(NamedTuple):
    """The places entered in one walk of a part of the route, and how often it is walked."""

    path: list[Hashable]
    repeat: int


@dataclass(frozen=True, repr=False)
class Solution:
    """What `solve` or `trip` found. A place is `(row, col)`, a graph's node, or a track's kilometre."""

    least_start: Amount | None = None
    """None if there is no route."""
    start: Hashable | None = None
    route: list[Leg] | None = field(default=None, repr=False)
    reserves: list[Amount] | None = field(default=None, repr=False)
    """After the start, and after each place of each leg on its first lap."""
    tightest: tuple[Hashable, Amount] | None = None
    """Where the reserve is lowest, and what it is there."""
    arrival: Amount | None = None
    spilled: Amount | None = None
    reason: Literal["no-route", "cap-too-small", "reserve-too-small"] | None = None
    least_cap: Amount | None = None
    _draw: Callable[[], str | None] | None = field(default=None, repr=False, compare=False)
    length: float | None = field(default=None, repr=False)
    """Horizontal, in metres. This and the next four are given on terrain and roads, with every lap counted."""
    climb: float | None = field(default=None, repr=False)
    descent: float | None = field(default=None, repr=False)
    steepest: float | None = field(default=None, repr=False)
    """The slope of the steepest step, up or down, in degrees."""
    time: Amount | None = field(default=None, repr=False)
    """In seconds, with the time at chargers. A trip has one on any map: in moves on a grid."""
    _save: Callable[[Path], None] | None = field(default=None, repr=False, compare=False)
    margin: Amount | None = field(default=None, repr=False)
    """`reserve` less the least start, if both exist. It is negative if the reserve is too small."""
    stops: list[tuple[Hashable, Amount]] | None = field(default=None, repr=False, compare=False)
    """Each stay at a charger, with its time."""
    time_with_no_limit: Amount | None = field(default=None, repr=False)
    """On a trip, the time of the quickest route of all, which may not survive."""
    arcs: list[int | None] | None = field(default=None, repr=False)
    """On a trip over a graph, the edge into each place of `path` after the first: its position from 0 in
    the input, or None for a lap at one of `chargers`. `solve` gives them too on roads that follow `heights`."""
    tightest_km: float | None = field(default=None, repr=False)
    """On a track, or roads that follow `heights`: the kilometres from the start to where the reserve is lowest."""
    runs_out_km: float | None = field(default=None, repr=False)
    """There too, the kilometres that `reserve` lasts, if it runs out."""
    proved: bool | None = field(default=None, repr=False, compare=False)
    """On a trip, whether no route that survives is quicker. It is False if the search reached its limit."""
    time_at_least: Amount | None = field(default=None, repr=False, compare=False)
    """On a trip, no route that survives takes less. It equals `time` if the trip is proved."""
    vias: list[tuple[Hashable, Amount]] | None = field(default=None, repr=False, compare=False)
    """Each of the rules' `vias`, with the reserve on getting there."""

    @property
    def feasible(self) -> bool:
        """Whether there is a route. From `solve` that is with the least start, whatever `reserve` is."""
        return self.reason is None

    @property
    def survives(self) -> bool:
        """Whether there is a route, and `reserve`, if it was given, is enough for it."""
        return self.feasible and (self.margin is None or self.margin >= 0)

    def __repr__(self) -> str:
        names = [each.name for each in fields(self) if each.repr]
        names += [name for name in ("margin", "time") if getattr(self, name) is not None]
        if self.proved is False:
            names += ["proved", "time_at_least"]
        return f"Solution({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    @property
    def path(self) -> list[Hashable]:
        """The start and every place after it, with each leg counted once."""
        return [] if self.route is None else [self.start, *(place for leg in self.route for place in leg.path)]

    def save(self, path: Path) -> None:
        """Writes the route to a .csv, .geojson or .gpx file, or its picture to a .png or .svg file."""
        if self.route is None:
            raise ValueError("there is no route to save")
        if self._save is None:
            raise ValueError("a route cannot be saved after pickling, which leaves its map behind")
        self._save(path)

    def _repr_svg_(self) -> str | None:
        return self._draw() if self._draw else None

    def __getstate__(self) -> dict[str, Any]:
        # Pictures and files are made from the map, which should not travel with every result.
        return {**self.__dict__, "_draw": None, "_save": None}


@dataclass(frozen=True, eq=False, repr=False)
class Reach:
    """What `reach` found. Its tables are as those of `table`: masked arrays or, on a graph, dicts."""

    reserve: Any
    """The most that can be held at each place, after its gain."""
    margin: Any = None
    """That most, less the least that still gets to a goal. None if there is no goal."""
    _draw: Callable[[], str | None] | None = None
    meets_edge: bool | None = None
    """On terrain, whether the raster's edge is in reach, so that the true area may be larger."""
    _save: Callable[[Path], None] | None = None

    def __repr__(self) -> str:
        with_margin = "" if self.margin is None else f", {_count(self.margin)} with a margin"
        return f"<lowwater.Reach: {_count(self.reserve)} places in reach{with_margin}>"

    def save(self, path: Path) -> None:
        """Writes the zones to a .geojson file, or their picture to a .png or .svg file."""
        if self._save is None:
            raise ValueError(
                "zones can be saved only from a map with coordinates, and not after pickling, which leaves it behind"
            )
        self._save(path)

    def _repr_svg_(self) -> str | None:
        return self._draw() if self._draw else None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_draw": None, "_save": None}


def _count(table: Any) -> int:
    return sum(amount is not None for amount in table.values()) if isinstance(table, dict) else int(table.count())


@dataclass(frozen=True, repr=False)
class Lesson:
    """What `explain` gives: it prints as text, and a notebook shows its page."""

    text: str
    html: str | None
    """One page that works offline; None for a grid larger than 40 by 40."""

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str | None:
        frame = '<iframe title="lowwater lesson" sandbox="allow-scripts allow-forms" srcdoc="{}" {}></iframe>'
        return self.html and frame.format(html.escape(self.html), 'style="width:100%;height:38rem;border:0"')
