"""Makes a made-up landscape with a lake, its ground cover and a closed area: python3 examples/hills.py"""

import gzip
import math
from collections.abc import Callable
from pathlib import Path

ROWS, COLS, CELL, NO_DATA = 110, 160, 30, -9999
# Each hill's row, column, radius in cells and height in metres.
HILLS = [(30, 45, 20, 260), (78, 85, 17, 330), (28, 112, 22, 300), (92, 28, 14, 150), (8, 78, 11, 140)]


def height(row: int, col: int) -> float:
    if math.hypot((row - 72) / 9, (col - 128) / 15) < 1:
        return NO_DATA
    hills = sum(top * math.exp(-(((row - r) ** 2 + (col - c) ** 2) / radius**2)) for r, c, radius, top in HILLS)
    ripples = sum(math.sin(k * (col * math.cos(k) + row * math.sin(k)) / 24 + k * k) * 22 / k for k in range(1, 15))
    return round(400 + 0.5 * col + hills + ripples, 1)


def rolling(row: int, col: int) -> float:
    """A paved track runs round the south and the east, over grass."""
    return 0.015 if abs(row - 100) < 2 or abs(col - 150) < 2 else 0.06


def closed(row: int, col: int) -> int:
    """A nature reserve."""
    return int(math.hypot((row - 52) / 14, (col - 80) / 20) < 1)


def save(name: str, cell: Callable[[int, int], float]) -> None:
    header = f"ncols {COLS}\nnrows {ROWS}\nxllcorner 0\nyllcorner 0\ncellsize {CELL}\nNODATA_value {NO_DATA}\n"
    body = "".join(" ".join(str(cell(row, col)) for col in range(COLS)) + "\n" for row in range(ROWS))
    Path(__file__).with_name(name).write_bytes(gzip.compress((header + body).encode(), mtime=0))


save("hills.asc.gz", height)
save("hills-ground.asc.gz", rolling)
save("hills-closed.asc.gz", closed)
