"""The questions that can be asked of a map."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from . import _native
from ._maps import Graph, cells
from ._messages import reworded, warn
from ._numbers import Amount, amount, masked_array
from ._results import Leg, Lesson, Solution
from ._rules import Rules, pack

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _as_map(grid: Any, rules: Rules) -> Any:
    is_edges = (rules.get("graph") or hasattr(grid, "is_directed")) and not isinstance(grid, Graph)
    return Graph(grid) if is_edges else grid


def _ask(what: str, source: Any, rules: Rules) -> tuple[Any, int]:
    try:
        if isinstance(source, Graph):
            gains = ([source._gains or [0]], None)
            answer, places, notes = _native.ask_graph(
                what, len(source._numbers), source._ends, gains, pack(source, rules)
            )
        else:
            # On a small array the general checks would take as long as the answer does.
            is_ready = (
                type(source) is np.ndarray and source.ndim == 2 and source.flags.carray and source.dtype.kind == "i"
            )
            given = (source, None) if is_ready else cells(source)
            answer, places, notes = _native.ask_cells(what, given, pack(source, rules) if rules else None)
    except ValueError as error:
        raise reworded(error, in_memory=True) from None
    if notes:
        warn(notes)
    return answer, places


def least_start(grid: Any, **rules: Unpack[Rules]) -> Amount | None:
    """The smallest reserve with which some route succeeds, or None if none does.

    `grid` is a NumPy array, nested lists, a DataFrame, a `Raster` or a `Graph`. Masked cells are
    walls. The rules are the program's flags as keywords, with `start` and `goals` for `--from` and
    `--to`. The answer is an int, or a Decimal if the map or the rules have decimals. Bad input
    raises ValueError.

    >>> least_start([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
    7
    >>> least_start([[-0.1, -0.2]], floor=0)
    Decimal('0.3')
    >>> least_start([[0, 5, 0, -20, 0]], moves=4, gains="once")
    16
    """
    units, places = _ask("least_start", grid if type(grid) is np.ndarray and not rules else _as_map(grid, rules), rules)
    return amount(units, places) if places and units is not None else units


def solve(grid: Any, **rules: Unpack[Rules]) -> Solution:
    """The least start with a route, or the reason why there is none. It takes what `least_start` takes.

    >>> solution = solve([[-2, -3], [-5, 9]])
    >>> solution.least_start, solution.path, solution.reserves
    (6, [(0, 0), (0, 1), (1, 1)], [4, 1, 10])
    >>> solve([[-3, 20, -11]], cap=10).least_cap
    12
    """
    source = _as_map(grid, rules)
    (kind, found), places = _ask("solve", source, rules)
    if kind != "solved":
        return Solution(reason=kind, least_cap=None if found is None else amount(found, places))
    least, start, legs, reserves, (tightest, lowest), arrival, spilled = found
    nodes = source.nodes if isinstance(source, Graph) else None

    def place(pair: tuple[int, int]) -> Hashable:
        return pair if nodes is None else nodes[pair[0]]

    def picture() -> str | None:
        # The map is not copied, so it may have changed since it was solved.
        (again, svg), _ = _ask("picture", source, rules)
        return str(svg) if again == least else None

    draw: Callable[[], str | None] | None = picture if nodes is None else None
    return Solution(
        least_start=amount(least, places),
        start=place(start),
        route=[Leg([place(pair) for pair in path], repeat) for path, repeat in legs],
        reserves=[amount(reserve, places) for reserve in reserves],
        tightest=(place(tightest), amount(lowest, places)),
        arrival=amount(arrival, places),
        spilled=amount(spilled, places),
        _draw=draw,
    )


def table(grid: Any, **rules: Unpack[Rules]) -> Any:
    """The need of every place: the least start from there. It takes what `least_start` takes.

    On cells it is a masked array, float64 for decimals, in which walls and places with no route
    are masked. On a graph it is a dict, with None for no route.

    >>> table([[-2, -3], [-5, 9]]).tolist()
    [[6, 4], [6, 1]]
    >>> table([("a", "b", -3), ("b", "c", 1)], graph=True, goals="b")
    {'a': 3, 'b': 0, 'c': None}
    """
    source = _as_map(grid, rules)
    flat, places = _ask("table", source, {**rules, "start": None})
    if not isinstance(source, Graph):
        return masked_array(flat, places)
    needs = zip(source.nodes, flat[0].tolist(), flat[1].tolist(), strict=True)
    return {node: None if lacks_route else amount(units, places) for node, units, lacks_route in needs}


def explain(grid: Any, *, method: str | None = None, lang: Literal["en", "zh"] = "en") -> Lesson:
    """The lesson on a plain puzzle of whole numbers; with `method`, that one method step by step.

    >>> "It passes most tests, and is wrong" in explain([[0]], method="forward").html
    True
    """
    if lang not in ("en", "zh"):
        raise ValueError(f"lang must be 'en' or 'zh', and not {lang!r}")
    try:
        text, page = _native.explain(cells(grid), lang == "zh", method)
    except ValueError as error:
        raise reworded(error, in_memory=True) from None
    return Lesson(re.sub("\x1b\\[[0-9;]*m", "", text), page)
