"""Writes the rasters in this folder with GDAL, through rasterio, and what PROJ says of them."""

from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from pyproj import CRS, Geod, Transformer
from rasterio.transform import Affine, from_origin

HERE = Path(__file__).parent
ROWS, COLS = 20, 18
HEIGHTS = np.add.outer(np.arange(ROWS) * 7, np.arange(COLS))
IS_MISSING = np.zeros((ROWS, COLS), bool)
IS_MISSING[:16, :16] = True
TILED = dict(tiled=True, blockxsize=16, blockysize=16)


def create(name: str, **settings: Any) -> Any:
    usual = dict(count=1, dtype="int16", crs="EPSG:32632", transform=from_origin(5e5, 52e5, 30, 30), compress="deflate")
    return rasterio.open(HERE / f"{name}.tif", "w", "GTiff", COLS, ROWS, **{**usual, **settings})


def write(name: str, cells: Any = HEIGHTS, **settings: Any) -> None:
    with create(name, **settings) as raster:
        raster.write(cells, 1)


write("zstd", compress="zstd", predictor=2, **TILED)
write("packbits", compress="packbits", blockysize=7)
write("lerc-deflate", compress="lerc_deflate", blockysize=7)
write("lerc-zstd-nan", np.where(IS_MISSING, np.nan, HEIGHTS), compress="lerc_zstd", dtype="float32", **TILED)
write("south-up", HEIGHTS[::-1], transform=Affine(30, 0, 5e5, 0, 30, 52e5 - 30 * ROWS), blockysize=7)
write("sparse", np.where(IS_MISSING, -1, HEIGHTS), nodata=-1, sparse_ok=True, **TILED)
write("near-no-data", np.where(IS_MISSING, np.finfo("f4").min, HEIGHTS), nodata=-3.4e38, dtype="float32")
write("feet", crs="EPSG:2927", transform=from_origin(1262707, 429030, 10, 10))
write("feet-with-datum", crs="EPSG:2927+6360", transform=from_origin(1262707, 429030, 10, 10))
write("sheared", crs="+proj=sinu +R=6371007.181", transform=from_origin(7e6, 5e6, 30, 30))
with create("scaled", nodata=0) as raster:
    raster.write(np.where(IS_MISSING, 0, HEIGHTS * 10 + 50), 1)
    raster.scales, raster.offsets = [0.1], [-5]
# With a vertical system, GDAL keeps the scale and the offset in the position's Z. The mark of no-data is not named.
with create("scaled-in-z", crs="EPSG:32632+5773") as raster:
    raster.scales, raster.offsets = [0.1], [-5]
    raster.write(np.where(IS_MISSING, -32768, HEIGHTS * 10 + 50), 1)
with create("unplaced-feet", crs=None, transform=None) as raster:
    raster.write(HEIGHTS, 1)
    raster.units = ["ft"]
with create("terrarium", count=3, dtype="uint8") as raster:
    raster.write(np.array([HEIGHTS * 0 + 128, HEIGHTS, HEIGHTS * 0]))
for name, is_inside in [("mask-inside", True), ("mask-beside", False)]:
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=is_inside), create(name) as raster:
        raster.write(HEIGHTS, 1)
        raster.write_mask(~IS_MISSING)

SYSTEMS = {
    "british": ("EPSG:27700+5701", -3, 54),
    "swiss": ("EPSG:2056", 8, 47),
    "web-mercator": ("EPSG:3857", 10, 60),
    "polar": ("EPSG:3031", 100, -85),
    "own-albers": ("+proj=aea +lat_1=20 +lat_2=60 +lon_0=10 +datum=WGS84", 11, 40),
}
with (HERE / "systems.txt").open("w") as listing:
    for name, (code, lon, lat) in SYSTEMS.items():
        system = CRS(code).to_2d()
        to_map = Transformer.from_crs(4326, system, always_xy=True)
        x, y = to_map.transform(lon, lat)
        write(name, crs=code, transform=from_origin(x - 15, y + 15, 30, 30))
        (HERE / f"{name}.wkt").write_text(system.to_wkt("WKT1_ESRI"))
        width = Geod(ellps="WGS84").inv(lon, lat, *to_map.transform(x + 30, y, direction="INVERSE"))[2]
        print(name, lon, lat, round(width, 3), file=listing)

# Datums on GRS80 with a shift, datums whose shift depends on the region, newer codes, and unusual axes and meridians.
PLACES = [
    (2039, 35, 32),
    (2100, 23, 38),
    (24047, 100.5, 14),
    (2082, -68, -45.5),
    (3303, -138.65, -10.48),
    (23030, -4, 40),
    (26712, -112, 38),
    (31467, 9, 50),
    (9377, -74, 4.6),
    (9473, 135, -25),
    (9794, 2, 47),
    (4547, 114, 30),
    (3067, 25, 62),
    (5514, 15, 50),
    (27572, 2, 47),
]
with (HERE / "places.txt").open("w") as listing:
    for number, lon, lat in PLACES:
        x, y = Transformer.from_crs(4326, number, always_xy=True).transform(lon, lat)
        print(number, round(x, 2), round(y, 2), lon, lat, CRS(number).to_wkt("WKT1_ESRI"), file=listing)
