"""Writes the GeoTIFFs in this folder with GDAL, through rasterio."""

from pathlib import Path

import numpy as np
import rasterio
from rasterio.transform import Affine, from_origin

HERE = Path(__file__).parent
HEIGHTS = np.random.default_rng(1).integers(1, 200, (37, 53))
HEIGHTS[3, 4] = 0
KINDS = {
    "lzw-tiles": dict(compress="lzw", predictor=2, tiled=True, blockxsize=16, blockysize=16, endianness="big"),
    "deflate-float": dict(compress="deflate", predictor=3, dtype="float32", blockysize=5),
    "white-is-zero": dict(photometric="miniswhite", dtype="uint8", bigtiff="yes"),
    "degrees": dict(crs="EPSG:4326", transform=from_origin(-105, 40.0185, 0.001, 0.001)),
    "feet": dict(crs="EPSG:2232"),
    "heights-in-feet": dict(crs="EPSG:26910+6360", compress="deflate"),
    "band-in-feet": dict(compress="deflate"),
    "rotated": dict(transform=Affine(30, 1, 0, 1, -30, 0)),
    "two-bands": dict(count=2),
    "zstd": dict(compress="zstd"),
}

np.savetxt(HERE / "heights.csv", HEIGHTS, "%d", ",")
for name, settings in KINDS.items():
    usual = dict(count=1, dtype="int16", nodata=0, crs="EPSG:32613", transform=from_origin(5e5, 4e6, 30, 20))
    with rasterio.open(HERE / f"{name}.tif", "w", "GTiff", 53, 37, **{**usual, **settings}) as raster:
        raster.write(HEIGHTS, 1)
        if name == "band-in-feet":
            raster.units = ["ft"]
