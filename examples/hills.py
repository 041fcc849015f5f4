"""Makes hills.asc.gz, a made-up landscape with a lake: python3 examples/hills.py"""

import gzip
import math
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


header = f"ncols {COLS}\nnrows {ROWS}\nxllcorner 0\nyllcorner 0\ncellsize {CELL}\nNODATA_value {NO_DATA}\n"
body = "".join(" ".join(str(height(row, col)) for col in range(COLS)) + "\n" for row in range(ROWS))
Path(__file__).with_name("hills.asc.gz").write_bytes(gzip.compress((header + body).encode(), mtime=0))
