from os import PathLike
from typing import Any

from ._load import Settings
from ._maps import Cells
from ._rules import Packed

__all__ = ["ask_cells", "ask_graph", "explain", "load_graph", "load_grids"]

def ask_cells(what: str, cells: Cells, rules: Packed | None) -> tuple[Any, int, list[str]]: ...
def ask_graph(
    what: str, nodes: int, ends: list[tuple[int, int]], gains: Cells, rules: Packed
) -> tuple[Any, int, list[str]]: ...
def explain(cells: Cells, chinese: bool, method: str | None) -> tuple[str, str | None]: ...
def load_grids(path: str | PathLike[str], settings: Settings) -> list[tuple[Any, int, list[str], Any]]: ...
def load_graph(
    path: str | PathLike[str], settings: Settings
) -> tuple[list[str], list[tuple[int, int, int]], int, list[str]]: ...
