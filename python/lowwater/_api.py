"""The questions that can be asked of a map."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from . import _native
from ._load import load_track
from ._maps import Graph, files_of, placed_cells, values_of
from ._meaning import check_meaning
from ._results import Leg, Lesson, Reach, Solution
from ._rules import Packed, ReachRules, RouteRules, Rules, SolveRules, TripRules, as_map, check_names, has_vehicle, pack
from ._types import Amount, Path

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The rules that reading a track uses, or must refuse.
TRACK_KEYWORDS = ("heights", "height_unit", "straight_gaps", "max_memory", "graph", "columns", "units")


def _warn(notes: list[str], stacklevel: int = 3) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=stacklevel)


def _source(grid: Any, rules: Rules, known: type = Rules) -> Any:
    """The map that `grid` is or, if that is a path, the track in its file."""
    if not (isinstance(grid, str | os.PathLike) and has_vehicle(rules)):
        return as_map(grid, rules, known)
    check_names(rules, known.__annotations__)
    given: Any = {name: rules.get(name) for name in TRACK_KEYWORDS}
    return load_track(grid, given, stacklevel=4)


def least_start(grid: Any, **rules: Unpack[RouteRules]) -> Amount | None:
    """The smallest reserve with which some route succeeds, or None if none does.

    `grid` is a NumPy array, nested lists, a DataFrame, a `Raster`, a `Graph` or a NetworkX graph.
    For a vehicle it may also be a `Track`, or the path of a GPX file. Masked cells are walls.
    The rules are the program's flags as keywords, with `start`, `goals`, `vias`, `return_` and
    `chargers` for `--from`, `--to`, `--via`, `--return` and `--charger`. The answer is an int, or a
    Decimal if the map or the rules have decimals. Bad input raises ValueError.

    >>> least_start([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
    7
    >>> least_start([[-0.1, -0.2]], floor=0)
    Decimal('0.3')
    >>> least_start([[0, 5, 0, -20, 0]], moves=4, gains="once")
    16
    """
    # On a small array the general checks would take as long as the answer does.
    if not rules and type(grid) is np.ndarray and grid.ndim == 2 and grid.flags.carray and grid.dtype.kind == "i":
        return _native.least_start((grid, None, None), None)[0]
    least, notes = _native.least_start(*pack(_source(grid, rules, RouteRules), rules))
    _warn(notes)
    return least


def solve(grid: Any, **rules: Unpack[SolveRules]) -> Solution:
    """The least start with a route, or the reason why there is none.

    It takes what `least_start` takes. With `reserve`, its `margin` says whether that is enough.

    >>> solution = solve([[-2, -3], [-5, 9]], reserve=4)
    >>> solution.least_start, solution.margin, solution.path, solution.reserves
    (6, -2, [(0, 0), (0, 1), (1, 1)], [4, 1, 10])
    >>> solve([[-3, 20, -11]], cap=10).least_cap
    12
    >>> solve([[0, -2, -3]], moves=4, vias=[(0, 2)], return_=True).vias
    [((0, 2), 3)]
    """
    return _find_route(_source(grid, rules, SolveRules), rules, is_trip=False)


def trip(grid: Any, **rules: Unpack[TripRules]) -> Solution:
    """The quickest route that survives with `reserve`, which defaults to the cap.

    It takes what `least_start` takes, and a graph needs times. If the search outgrows `max_labels`
    or `max_memory`, it warns, and returns the best route that it found, with `proved` False.

    >>> quickest = trip([[0, -5, 0], [0, 0, 0]], moves=4, goals=(0, 2), reserve=3)
    >>> quickest.time, quickest.time_with_no_limit, quickest.arrival
    (4, 2, 3)
    """
    return _find_route(_source(grid, rules, TripRules), rules, is_trip=True)


def _find_route(source: Any, rules: Rules, is_trip: bool) -> Solution:
    packed = pack(source, rules)
    if isinstance(source, Graph) and (is_trip or has_vehicle(rules)):
        source._require_usable_times()
    (fields, found), notes = _native.solve(*packed, is_trip)
    _warn(notes, stacklevel=4)
    if fields["reason"] is not None:
        return Solution(**fields)
    if isinstance(source, Graph):
        nodes = source._nodes
        fields["start"] = nodes[fields["start"]]
        fields["route"] = [Leg([nodes[number] for number in path], repeat) for path, repeat in fields["route"]]
        fields["tightest"] = (nodes[fields["tightest"][0]], fields["tightest"][1])
        fields["stops"] = [(nodes[number], time) for number, time in fields["stops"]]
        fields["vias"] = [(nodes[number], reserve) for number, reserve in fields["vias"]]
    else:
        fields["route"] = [Leg(*leg) for leg in fields["route"]]
    inputs = _input_files(source, rules)

    def save(path: Path) -> None:
        _warn(_native.save_found(*_with_names(source, packed), found, path, inputs), stacklevel=4)

    return Solution(**fields, _draw=_drawing(packed, found), _save=save)


def _drawing(packed: Packed, found: _native.Found) -> Callable[[], str | None]:
    """What draws a result. A graph has a picture only if it says where its roads run."""

    def draw() -> str | None:
        if isinstance(packed[0], _native.Graph) and not packed[0].has_layout():
            return None
        return _native.picture(*packed, found)

    return draw


def _with_names(source: Any, packed: Packed) -> Packed:
    """The native module knows a graph's nodes by their numbers, and a file must have their names."""
    if not isinstance(source, Graph):
        return packed
    return packed[0], {**(packed[1] or {}), "node_names": [str(node) for node in source._nodes]}


def reach(grid: Any, **rules: Unpack[ReachRules]) -> Reach:
    """The most that can be held at each place by one who sets out with `reserve`, which defaults to the cap.

    It takes what `least_start` takes but for `vias`, and has no default goal. With `goals`, or with
    `return_=True`, which makes the start a goal, it also gives what is to spare.

    >>> found = reach([[0, -2, -2, -2]], moves=4, reserve=6, return_=True)
    >>> found.reserve.tolist(), found.margin.tolist()
    ([[6, 4, 2, None]], [[5, 3, None, None]])
    """
    source = _source(grid, rules, ReachRules)
    packed = pack(source, rules)
    (reserves, margins, meets_edge, found), notes = _native.reach(*packed)
    _warn(notes)
    if isinstance(source, Graph):
        reserves = _by_node(source, reserves)
        margins = None if margins is None else _by_node(source, margins)
    inputs = _input_files(source, rules)

    def save(path: Path) -> None:
        _warn(_native.save_found(*packed, found, path, inputs), stacklevel=4)

    return Reach(reserves, margins, _draw=_drawing(packed, found), meets_edge=meets_edge, _save=save)


def _input_files(source: Any, rules: Rules) -> list[str]:
    """The files that a result must not be saved over."""
    return files_of([source, rules.get("ground"), rules.get("avoid"), rules.get("heights")])


def _by_node(graph: Graph, amounts: list[Amount | None]) -> dict[Any, Amount | None]:
    return dict(zip(graph._nodes, amounts, strict=True))


def table(grid: Any, **rules: Unpack[Rules]) -> Any:
    """The need of every place: the least start from there. It takes the rules of `least_start`, but no stops.

    On cells it is a masked array, float64 for decimals, in which walls and places with no route
    are masked. On a graph or a track it is a dict, with None for no route.

    >>> table([[-2, -3], [-5, 9]]).tolist()
    [[6, 4], [6, 1]]
    >>> table([("a", "b", -3), ("b", "c", 1)], graph=True, goals="b")
    {'a': 3, 'b': 0, 'c': None}
    """
    source = _source(grid, rules)
    packed_map, packed_rules = pack(source, {**rules, "start": None})
    if packed_rules is not None and rules.get("start") is not None:
        # Any start is ignored, with a note, so it need not be on the map.
        packed_rules["start"] = 0
    needs, notes = _native.table(packed_map, packed_rules)
    _warn(notes)
    return _by_node(source, needs) if isinstance(source, Graph) else needs


def explain(grid: Any, *, method: str | None = None, lang: Literal["en", "zh"] = "en") -> Lesson:
    """The lesson on a plain puzzle of whole numbers; with `method`, that one method step by step.

    >>> "wrong on purpose" in explain([[0]], method="forward").text
    True
    """
    if lang not in ("en", "zh"):
        raise ValueError(f"lang must be 'en' or 'zh', and not {lang!r}")
    check_meaning(values_of(grid), {})
    return Lesson(*_native.explain(placed_cells(grid), lang == "zh", method))
