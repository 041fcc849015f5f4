"""Reading every format that the program reads."""

from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING, Any, TypedDict

from . import _native
from ._columns import Columns, Units, columns_text, units_text
from ._maps import Graph, Raster
from ._meaning import with_meaning
from ._rules import check_names, switch, wall_values
from ._types import Path

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Options(TypedDict, total=False):
    graph: bool
    terrain: bool
    costs: bool
    columns: Columns
    units: Units
    pick: int | str
    header: bool
    index: bool
    delimiter: str
    decimal: str
    encoding: str
    wall: Any
    blank: Any
    range: str
    max_memory: int


def _read(path: Path, options: Options) -> list[Any]:
    check_names(options, Options.__annotations__)
    packed = {**options, "wall": wall_values(options.get("wall"))}
    packed["columns"] = columns_text(options.get("columns"))
    packed["units"] = units_text(options.get("units"))
    if options.get("pick") is not None:
        packed["pick"] = str(options["pick"])
    if switch(options, "graph"):
        built, time_fault = _native.load_graph(path, packed)
        maps, notes = [Graph._loaded(built, time_fault)], built.notes()
    else:
        grids = _native.load_grids(path, packed)
        maps = [_grid(loaded, path, options) for loaded in grids]
        notes = [note for loaded in grids for note in loaded.notes]
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return maps


def _grid(loaded: _native.Loaded, path: Path, options: Options) -> Any:
    values = with_meaning(loaded.values, options)
    if loaded.georef is not None:
        return Raster(
            values,
            loaded.cell_size,
            loaded.size_note,
            _georef=loaded.georef,
            _file_cell_size=loaded.cell_size,
            _file=os.path.abspath(path),
        )
    return values if values.mask.any() else values.data


def load(path: Path, **options: Unpack[Options]) -> Any:
    """The map in a file of any format that the program reads. Options are its flags as keywords.

    A grid comes as an array, masked if it has walls; an ESRI grid or a GeoTIFF as a `Raster`; and
    with `graph=True`, a `Graph`. `terrain=True` reads heights or roads, and `costs=True` costs; a question
    about them is refused without the same keyword. What was skipped or assumed is given as a warning.

    >>> load("examples/dungeon.json").shape
    (3, 3)
    """
    maps = _read(path, options)
    if len(maps) > 1:
        raise ValueError(f"the file holds {len(maps)} grids; choose one with pick=, or use load_all")
    return maps[0]


def load_all(path: Path, **options: Unpack[Options]) -> list[Any]:
    """As `load`, for a file that may hold several grids."""
    return _read(path, options)
