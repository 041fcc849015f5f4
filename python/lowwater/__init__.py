"""The least you must start with to get there without ever running out.

>>> import lowwater
>>> lowwater.least_start([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
7
"""

from ._api import explain, least_start, reach, solve, table, trip
from ._load import load, load_all
from ._maps import Graph, Raster
from ._results import Leg, Lesson, Reach, Solution
from ._tracks import Track

__all__ = [
    "Graph",
    "Leg",
    "Lesson",
    "Raster",
    "Reach",
    "Solution",
    "Track",
    "explain",
    "least_start",
    "load",
    "load_all",
    "reach",
    "solve",
    "table",
    "trip",
]
