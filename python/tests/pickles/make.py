"""Writes a pickle with the package that is installed: `python make.py FILE`."""

import pickle
import sys
from pathlib import Path

import networkx
import numpy as np

import lowwater

stored = {
    "graph": lowwater.Graph([("a", "2", 2.5), ("2", "2.0", 1)], "cost", ["alone"]),
    "raster": lowwater.Raster(np.ma.array([[0, 36]]), (100.0, 100.0)),
    "solution": lowwater.Solution(3, (0, 0), [lowwater.Leg([(0, 1)], 1)]),
}
if hasattr(lowwater, "trip"):
    stored["roads"] = lowwater.Graph(networkx.DiGraph([("a", "b", {"length": 900, "rise": 36, "time": 400})]))
Path(sys.argv[1]).write_bytes(pickle.dumps(stored, protocol=4))
