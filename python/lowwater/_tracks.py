"""A recorded track or a planned route, as a map."""

from collections.abc import Hashable
from functools import cached_property
from numbers import Number
from typing import Any

from . import _native
from ._maps import Graph


class Track(Graph):
    """A GPX file's way with smoothed heights, as `load` gives it. Its places are kilometres from its first point.

    >>> import lowwater
    >>> ride = lowwater.load("examples/ride.gpx", terrain=True)
    >>> lowwater.solve(ride, vehicle="ebike", goals=2).path[-1] < ride.nodes[-1]
    True
    """

    _points: list[tuple[float, float, float, float]]
    """What a pickle holds: each point's longitude, latitude, metres along the track, and height."""

    def __init__(self, built: _native.Graph):
        self.__dict__["_built"] = built

    @cached_property
    def _built(self) -> _native.Graph:
        return _native.track_through(self._points)

    def __getstate__(self) -> dict[str, Any]:
        return {"_points": _native.points_of(self._built), "_files": self._files}

    @cached_property
    def _nodes(self) -> list[Hashable]:
        return list(_native.kilometres_of(self._built))

    def _place(self, node: Any) -> int | str:
        if isinstance(node, bool) or not isinstance(node, Number | str):
            raise ValueError(f"a place on a track is a kilometre along it, and not {node!r}")
        return str(node)

    def __repr__(self) -> str:
        return f"<lowwater.Track of {self._nodes[-1]} km>"
