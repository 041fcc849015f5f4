"""Reading every format that the program reads."""

from __future__ import annotations

import warnings
from os import PathLike
from typing import TYPE_CHECKING, Any, TypedDict

from . import _native
from ._maps import Graph, Raster
from ._rules import check_names, wall_values, wants_graph

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Options(TypedDict, total=False):
    graph: bool
    terrain: bool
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


def _read(path: str | PathLike[str], options: Options) -> list[Any]:
    check_names(options, Options.__annotations__)
    packed = {**options, "wall": wall_values(options.get("wall"))}
    if wants_graph(options):
        built = _native.load_graph(path, packed)
        maps, notes = [Graph._loaded(built)], built.notes()
    else:
        grids = _native.load_grids(path, packed)
        maps, notes = [_grid(loaded) for loaded in grids], [note for loaded in grids for note in loaded.notes]
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return maps


def _grid(loaded: _native.Loaded) -> Any:
    if loaded.georef is not None:
        return Raster(loaded.values, loaded.cell_size, loaded.size_note, loaded.georef)
    return loaded.values if loaded.values.mask.any() else loaded.values.data


def load(path: str | PathLike[str], **options: Unpack[Options]) -> Any:
    """The map in a file of any format that the program reads. Options are its flags as keywords.

    A grid comes as an array, masked if it has walls; an ESRI grid or a GeoTIFF as a `Raster`; and
    with `graph=True`, a `Graph`. `terrain=True` rounds as for heights. What was skipped or assumed
    is given as a warning.

    >>> load("examples/dungeon.json").shape
    (3, 3)
    """
    maps = _read(path, options)
    if len(maps) > 1:
        raise ValueError(f"the file holds {len(maps)} grids; choose one with pick=, or use load_all")
    return maps[0]


def load_all(path: str | PathLike[str], **options: Unpack[Options]) -> list[Any]:
    """As `load`, for a file that may hold several grids."""
    return _read(path, options)
