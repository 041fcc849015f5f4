"""Makes a made-up valley on the Earth, its roads, and a ride along them: python3 examples/valley.py"""

import gzip
import math
import random
from itertools import pairwise
from pathlib import Path

Point = tuple[float, float]
"""Kilometres east and north of the raster's lower-left corner."""

WEST, SOUTH, CELL, ROWS, COLS = 10.0, 46.0, 0.001, 50, 120
KM_EAST, KM_NORTH = 77.46, 111.15
NODES = {"mill": (0.6, 1.0), "church": (2.2, 2.6), "farm": (6.4, 2.8), "lake": (8.4, 4.4), "ford": (4.4, 0.5)}
# Each road's ends, how far it swings to the side in kilometres, and whether it is a tunnel.
ROADS = [
    ("mill", "church", 0.1, False),
    ("church", "farm", 0.5, False),
    ("farm", "lake", 0.15, False),
    ("mill", "ford", 0.1, False),
    ("ford", "farm", 0.0, True),
]
WGS84 = (
    'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],'
    'PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]]\n'
)


def height(east: float, north: float) -> float:
    """A ridge runs north from the ford, between the church and the farm."""
    ridge = 230 * math.exp(-(((east - 4.4) / 1.2) ** 2)) / (1 + math.exp(-3 * (north - 1.4)))
    return 600 + 12 * north + ridge


def line(start: str, end: str, swing: float, points: int) -> list[Point]:
    (x0, y0), (x1, y1) = NODES[start], NODES[end]
    shares = [index / points for index in range(points + 1)]
    return [(x0 + (x1 - x0) * s, y0 + (y1 - y0) * s + swing * math.sin(4 * math.pi * s)) for s in shares]


def degrees(point: Point) -> Point:
    return round(WEST + point[0] / KM_EAST, 5), round(SOUTH + point[1] / KM_NORTH, 5)


def raster() -> str:
    header = f"ncols {COLS}\nnrows {ROWS}\nxllcorner {WEST}\nyllcorner {SOUTH}\ncellsize {CELL}\n"
    easts = [(col + 0.5) * CELL * KM_EAST for col in range(COLS)]
    norths = [(ROWS - row - 0.5) * CELL * KM_NORTH for row in range(ROWS)]
    return header + "".join(" ".join(f"{height(east, north):.0f}" for east in easts) + "\n" for north in norths)


def roads() -> str:
    rows = ["from,to,oneway,tunnel,geometry"]
    for start, end, swing, is_tunnel in ROADS:
        points = line(start, end, swing, 24 if swing else 1)
        text = ", ".join("{} {}".format(*degrees(point)) for point in points)
        rows.append(f'{start},{end},no,{"yes" if is_tunnel else ""},"LINESTRING ({text})"')
    return "\n".join(rows) + "\n"


def ride() -> str:
    """Over the ridge to the lake, with heights that jitter as a device's do."""
    jitter = random.Random(1)
    swings = {(start, end): swing for start, end, swing, _ in ROADS}
    rows = ['<gpx version="1.1" creator="valley.py" xmlns="http://www.topografix.com/GPX/1/1">', "<trk><trkseg>"]
    for start, end in pairwise(["mill", "church", "farm", "lake"]):
        for point in line(start, end, swings[start, end], 80):
            longitude, latitude = degrees(point)
            metres = height(*point) + jitter.uniform(-2, 2)
            rows.append(f'<trkpt lat="{latitude}" lon="{longitude}"><ele>{metres:.1f}</ele></trkpt>')
    return "\n".join([*rows, "</trkseg></trk>", "</gpx>"]) + "\n"


here = Path(__file__).parent
(here / "valley.asc.gz").write_bytes(gzip.compress(raster().encode(), mtime=0))
(here / "valley.prj").write_text(WGS84)
(here / "valley-roads.csv").write_text(roads())
(here / "ride.gpx").write_text(ride())
