"""The questions that can be asked of a map."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from . import _native
from ._maps import Graph, placed_cells
from ._results import Leg, Lesson, Solution
from ._rules import Rules, as_map, pack
from ._types import Amount, Path

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _warn(notes: list[str], stacklevel: int = 3) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=stacklevel)


def least_start(grid: Any, **rules: Unpack[Rules]) -> Amount | None:
    """The smallest reserve with which some route succeeds, or None if none does.

    `grid` is a NumPy array, nested lists, a DataFrame, a `Raster`, a `Graph` or a NetworkX graph.
    Masked cells are walls. The rules are the program's flags as keywords, with `start`, `goals` and
    `chargers` for `--from`, `--to` and `--charger`. The answer is an int, or a Decimal if the map or
    the rules have decimals. Bad input raises ValueError.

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
    least, notes = _native.least_start(*pack(as_map(grid, rules), rules))
    _warn(notes)
    return least


def solve(grid: Any, **rules: Unpack[Rules]) -> Solution:
    """The least start with a route, or the reason why there is none. It takes what `least_start` takes.

    >>> solution = solve([[-2, -3], [-5, 9]])
    >>> solution.least_start, solution.path, solution.reserves
    (6, [(0, 0), (0, 1), (1, 1)], [4, 1, 10])
    >>> solve([[-3, 20, -11]], cap=10).least_cap
    12
    """
    source = as_map(grid, rules)
    packed = pack(source, rules)
    if isinstance(source, Graph) and rules.get("terrain"):
        source._require_usable_times()
    fields, notes = _native.solve(*packed)
    _warn(notes)
    if fields["reason"] is not None:
        return Solution(**fields)
    if isinstance(source, Graph):
        nodes = source._nodes
        fields["start"] = nodes[fields["start"]]
        fields["route"] = [Leg([nodes[number] for number in path], repeat) for path, repeat in fields["route"]]
        fields["tightest"] = (nodes[fields["tightest"][0]], fields["tightest"][1])
        return Solution(**fields)

    # The map is not copied, so it may have changed by the time that these solve it again.
    def picture() -> str | None:
        (again, svg), _ = _native.picture(*packed)
        return svg if again == fields["least_start"] else None

    def save(path: Path) -> None:
        (again, content), notes = _native.route_file(*packed, path)
        if again != fields:
            raise ValueError("the map has changed since it was solved")
        _native.save_bytes(path, content)
        _warn(notes, stacklevel=4)

    fields["route"] = [Leg(*leg) for leg in fields["route"]]
    return Solution(**fields, _draw=picture, _save=save)


def table(grid: Any, **rules: Unpack[Rules]) -> Any:
    """The need of every place: the least start from there. It takes what `least_start` takes.

    On cells it is a masked array, float64 for decimals, in which walls and places with no route
    are masked. On a graph it is a dict, with None for no route.

    >>> table([[-2, -3], [-5, 9]]).tolist()
    [[6, 4], [6, 1]]
    >>> table([("a", "b", -3), ("b", "c", 1)], graph=True, goals="b")
    {'a': 3, 'b': 0, 'c': None}
    """
    source = as_map(grid, rules)
    packed_map, packed_rules = pack(source, {**rules, "start": None})
    if packed_rules is not None and rules.get("start") is not None:
        # Any start is ignored, with a note, so it need not be on the map.
        packed_rules["start"] = 0
    needs, notes = _native.table(packed_map, packed_rules)
    _warn(notes)
    return dict(zip(source._nodes, needs, strict=True)) if isinstance(source, Graph) else needs


def explain(grid: Any, *, method: str | None = None, lang: Literal["en", "zh"] = "en") -> Lesson:
    """The lesson on a plain puzzle of whole numbers; with `method`, that one method step by step.

    >>> "It passes most tests, and is wrong" in explain([[0]], method="forward").html
    True
    """
    if lang not in ("en", "zh"):
        raise ValueError(f"lang must be 'en' or 'zh', and not {lang!r}")
    return Lesson(*_native.explain(placed_cells(grid), lang == "zh", method))
