"""A grid as the native module takes it, from each way in which users hold one."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from . import _native
from ._edges import frame_column
from ._types import Array

Cells = tuple[Any, Array | None, _native.Georef | None]
"""An array in C or Fortran order, or checked rows; an array's mask, row after row; and a raster's georeference."""


def cells(grid: Any, walls: Array | None = None, georef: _native.Georef | None = None) -> Cells:
    """`walls` is a boolean mask of further walls. An array is copied only if it must be."""
    values = _array_or_rows(grid)
    if walls is not None:
        shape = values.shape if isinstance(values, np.ndarray) else (len(values), len(values[0]))
        if walls.shape != shape:
            raise ValueError(f"the mask given as wall has the shape {walls.shape}, and the grid {shape}")
    if not isinstance(values, np.ndarray):
        if walls is not None:
            values = [
                [np.ma.masked if is_wall else cell for cell, is_wall in zip(row, flags, strict=True)]
                for row, flags in zip(values, walls, strict=True)
            ]
        return values, None, georef
    if np.ma.is_masked(values):
        walls = np.ma.getmaskarray(values) if walls is None else walls | np.ma.getmaskarray(values)
    mask = None if walls is None else walls.ravel()
    data = np.asarray(np.ma.getdata(values))
    return np.require(data, requirements=["F" if data.flags.fnc else "C", "A"]), mask, georef


def _array_or_rows(grid: Any) -> Array | list[Any]:
    if hasattr(grid, "dtypes") and hasattr(grid, "to_numpy"):
        _check_labels(list(getattr(grid, "columns", ())))
        # Columns of different types would be rounded into one.
        if len(set(np.atleast_1d(np.asarray(grid.dtypes, object)))) <= 1:
            grid = grid.to_numpy()
        else:
            grid = list(zip(*(frame_column(grid, position) for position in range(len(grid.columns))), strict=True))
    elif hasattr(grid, "__array__"):
        grid = np.asanyarray(grid)
    if not isinstance(grid, np.ndarray):
        return _checked_rows(grid)
    if grid.ndim != 2 or not grid.size:
        raise ValueError(f"a grid has two dimensions and some cells, and this array's shape is {grid.shape}")
    if grid.dtype.kind not in "OUT":
        return grid
    if np.ma.is_masked(grid):
        raise ValueError("a masked array must hold integers or floats")
    return list(grid.tolist())


def _check_labels(labels: list[Any]) -> None:
    """Refuses a DataFrame that pandas has read with a column too many, or a row too few."""
    if labels[:1] == ["Unnamed: 0"]:
        raise ValueError(
            "the column 'Unnamed: 0' looks like a saved index; read the file with index_col=0, "
            "or pass the frame's to_numpy() if that column holds cells"
        )
    try:
        numbers = [float(label) for label in labels]
    except (TypeError, ValueError):
        return
    # Labels that are coordinates may be negative too, but those are in order.
    is_in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
    if not is_in_order and min(numbers) < 0:
        raise ValueError(
            "the columns' labels look like a row of cells; read the file with header=None, "
            "or pass the frame's to_numpy() if they are labels"
        )


def _checked_rows(grid: Any) -> list[Any]:
    if isinstance(grid, str | bytes) or not isinstance(grid, Iterable):
        raise ValueError(f"a grid is an array or a list of rows, and not {type(grid).__name__}; load() reads files")
    rows = list(grid)
    for number, row in enumerate(rows):
        if not isinstance(row, list | tuple | range) and np.ndim(row) != 1:
            raise ValueError(f"a grid has two dimensions, and row {number} is not a list of cells")
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} cells where row 0 has {len(rows[0])}")
    if not rows or not len(rows[0]):
        raise ValueError("the grid has no cells")
    return rows
