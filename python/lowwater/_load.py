"""Reading every format that the program reads."""

from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING, Any, TypedDict

from . import _native
from ._columns import Columns, Units, columns_text, units_text
from ._maps import Graph, Raster, files_of, packed_heights
from ._meaning import with_meaning
from ._rules import check_names, switch, wall_values
from ._tracks import Track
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
    heights: Any
    height_unit: str
    straight_gaps: bool


def _read(path: Path, options: Options, stacklevel: int = 3) -> list[Any]:
    check_names(options, Options.__annotations__)
    packed = {**options, "wall": wall_values(options.get("wall"))}
    packed["columns"] = columns_text(options.get("columns"))
    packed["units"] = units_text(options.get("units"))
    if options.get("pick") is not None:
        packed["pick"] = str(options["pick"])
    packed["heights"] = packed_heights(options.get("heights"))
    if packed["heights"] is None and options.get("height_unit") is not None:
        raise ValueError("height_unit is that of the raster in heights; for this file's own, give it to the question")
    maps, notes = _read_graph(path, packed) if switch(options, "graph") else _read_grids_or_track(path, packed, options)
    if isinstance(maps[0], Graph):
        maps[0]._files = tuple(files_of([path, options.get("heights")]))
    for note in notes:
        warnings.warn(note, stacklevel=stacklevel)
    return maps


def _read_graph(path: Path, packed: dict[str, Any]) -> tuple[list[Any], list[str]]:
    built, time_fault = _native.load_graph(path, packed)
    if packed["heights"] is not None:
        built = _native.lay_roads(built, packed, path)
    return [Graph._loaded(built, time_fault)], built.notes()


def _read_grids_or_track(path: Path, packed: dict[str, Any], options: Options) -> tuple[list[Any], list[str]]:
    found = _native.load_grids_or_track(path, packed)
    if isinstance(found, _native.Graph):
        return [Track(found)], found.notes()
    return [_grid(loaded, path, options) for loaded in found], [note for loaded in found for note in loaded.notes]


def load_track(path: Path, options: Options, stacklevel: int) -> Track:
    """For a question that is given a path in place of a map."""
    advice = "only a GPX track can be given by its path; read any other file with load()"
    try:
        found = _read(path, {**options, "terrain": True}, stacklevel + 1)[0]
    except ValueError as error:
        if ".gpx" in os.fspath(path).lower():
            raise
        raise ValueError(f"{advice}\n{error}") from None
    if not isinstance(found, Track):
        raise ValueError(advice)
    return found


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
    with `graph=True`, a `Graph`. `terrain=True` reads heights, roads or a GPX `Track`, and
    `costs=True` costs; a question about them is refused without the same keyword. What was skipped or
    assumed is given as a warning.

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
