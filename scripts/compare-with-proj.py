"""Compares the Python package's longitudes and latitudes with those of PROJ, through pyproj.

    python scripts/compare-with-proj.py [--all | CODE...]

Each system is given to lowwater by its code in a GeoTIFF, and by ESRI's text in a .prj. Three places in its area are
tried. By default it takes the common codes, and one code for each pair of a datum and a kind of projection.
It fails if any place is further off than the manual allows. A refusal is no failure.
"""

import math
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import rasterio
from pyproj import CRS, Geod, Transformer
from pyproj.database import get_codes
from pyproj.enums import PJType
from pyproj.exceptions import ProjError

import lowwater

COMMON = [2039, 2056, 2100, 2154, 2180, 2193, 2927, 3006, 3031, 3035, 3067, 3413, 3577, 3857, 4547, 5070, 5514]
COMMON += [6677, 7855, 9377, 9473, 9794, 21781, 25832, 26712, 26912, 27700, 28992, 31370, 31467, 32632, 32719]
# ESRI's text for this one leaves out that it is projected from a sphere.
MISDESCRIBED_BY_ESRI = [9311]
# Two shifts that each claim 3 m meet in this one's area, and are 12 m apart. Either may be chosen at the edge.
DISPUTED = [24377]
ALLOWED_METRES = 10
LAST_CODE = 32766
ELLIPSOID = Geod(ellps="WGS84")

Point = tuple[float, float]


def chosen_codes(arguments: list[str]) -> list[int]:
    if arguments and arguments != ["--all"]:
        return [int(code) for code in arguments]
    kinds = (PJType.GEOGRAPHIC_2D_CRS, PJType.PROJECTED_CRS)
    codes = sorted(int(code) for kind in kinds for code in get_codes("EPSG", kind) if int(code) <= LAST_CODE)
    if arguments:
        return codes
    one_of_each = {}
    for code in codes:
        system = CRS.from_epsg(code)
        if system.coordinate_operation and system.datum:
            one_of_each[system.datum.name, system.coordinate_operation.method_name] = code
    return sorted({*COMMON, *one_of_each.values()})


def fell_back(transformer: Transformer) -> bool:
    """Whether the last point got no shift, though the datum has one elsewhere."""
    has_choices = transformer.name == "unknown"
    return has_choices and "Ballpark" in transformer.get_last_used_operation().description


def places(system: CRS) -> Iterator[tuple[Point, Point]]:
    """Points in map coordinates along the diagonal of the system's area, each with PROJ's longitude and latitude."""
    area = system.area_of_use
    assert area is not None
    to_wgs84 = Transformer.from_crs(system, 4326, always_xy=True)
    width = (area.east - area.west) % 360 or 360
    for share in (0.25, 0.5, 0.75):
        longitude = (area.west + share * width + 180) % 360 - 180
        latitude = area.south + share * (area.north - area.south)
        point = to_wgs84.transform(longitude, latitude, direction="INVERSE")
        place = to_wgs84.transform(*point)
        # Outside the area of every published shift, PROJ makes none, which is no standard to be held to.
        if all(map(math.isfinite, place)) and not fell_back(to_wgs84):
            yield point, place


def by_code(system: CRS, point: Point, folder: Path) -> Path:
    file = folder / "code.tif"
    transform = rasterio.Affine(1, 0, point[0] - 0.5, 0, -1, point[1] + 0.5)
    with rasterio.open(file, "w", "GTiff", 1, 1, 1, crs=system.srs, transform=transform, dtype="int16"):
        return file


def by_text(system: CRS, point: Point, folder: Path) -> Path:
    file = folder / "text.asc"
    file.write_text(f"ncols 1\nnrows 1\nxllcenter {point[0]}\nyllcenter {point[1]}\ncellsize 1\n0\n")
    file.with_suffix(".prj").write_text(system.to_wkt("WKT1_ESRI"))
    return file


def metres_off(file: Path, place: Point) -> float | None:
    """None if lowwater refuses."""
    try:
        longitude, latitude = lowwater.load(file).lonlat(0, 0)
    except ValueError:
        return None
    return float(ELLIPSOID.inv(longitude, latitude, *place)[2])


def verdict(errors: list[float | None]) -> str:
    answered = [error for error in errors if error is not None]
    if not answered:
        return "refused"
    if max(answered) > ALLOWED_METRES:
        return "too far"
    return "within 1 m" if max(answered) <= 1 else f"within {ALLOWED_METRES} m"


def main() -> int:
    warnings.simplefilter("ignore")
    counts: Counter[tuple[str, str]] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for code in chosen_codes(sys.argv[1:]):
            system = CRS.from_epsg(code)
            try:
                tried = list(places(system))
            except ProjError:
                continue
            if not tried:
                continue
            for write in [by_code] if code in MISDESCRIBED_BY_ESRI else [by_code, by_text]:
                try:
                    errors = [metres_off(write(system, point, Path(folder)), place) for point, place in tried]
                except ProjError:
                    continue
                found = "disputed" if code in DISPUTED else verdict(errors)
                counts[write.__name__, found] += 1
                if found != "within 1 m":
                    metres = [None if error is None else round(error) for error in errors]
                    print(f"{found}: {code} {write.__name__} {metres} {system.name}", flush=True)
    for (way, found), count in sorted(counts.items()):
        print(f"{way}, {found}: {count}")
    return int(any(found == "too far" for _, found in counts))


if __name__ == "__main__":
    sys.exit(main())
