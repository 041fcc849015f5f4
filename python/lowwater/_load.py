"""Reading every format that the program reads."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from . import _native
from ._maps import Graph, Raster
from ._messages import reworded, warn
from ._numbers import amount, masked_array
from ._rules import text, walls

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


class Settings(NamedTuple):
    pick: str | None
    header: bool | None
    index: bool | None  # type: ignore[assignment]
    delimiter: str | None
    decimal: str | None
    encoding: str | None
    walls: list[str]
    blank: str | None
    range: str | None
    max_memory: int | None
    terrain: bool


def _read(path: str | PathLike[str], options: Options) -> list[Any]:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unexpected keyword {min(unknown)!r}; the options are {', '.join(Options.__annotations__)}")
    given: dict[str, Any] = {name: options.get(name) for name in Settings._fields}
    given.update(pick=text(options.get("pick")), blank=text(options.get("blank")))
    given.update(walls=walls(options.get("wall")), terrain=bool(options.get("terrain")))
    try:
        if options.get("graph"):
            names, arcs, places, notes = _native.load_graph(path, Settings(**given))
            warn(notes)
            return [Graph([(names[tail], names[head], amount(gain, places)) for tail, head, gain in arcs], nodes=names)]
        sheets = _native.load_grids(path, Settings(**given))
    except ValueError as error:
        raise reworded(error, in_memory=False) from None
    maps: list[Any] = []
    for flat, places, notes, ground in sheets:
        warn(notes)
        values = masked_array(flat, places)
        maps.append(Raster(values, *ground) if ground else values if values.mask.any() else values.data)
    return maps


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
