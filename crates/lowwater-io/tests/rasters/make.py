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
