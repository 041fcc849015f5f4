"""Graphs from files and DataFrames, beside pandas and SciPy."""

import subprocess
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas
import polars
import scipy

import lowwater as package
from maps import FOUR, RANDOM, Array, arcs
from measure import LOWWATER, faster, heading, in_turns, least_time, lowwater

SIDE = 1000
NODES = SIDE * SIDE


def shortest_path(edges: Any, start: Any, goal: Any, are_indices: bool) -> int:
    """What a SciPy user would write. Names that are indices already are used as they are."""
    tails, heads = edges["from"], edges["to"]
    if not are_indices:
        codes, names = pandas.factorize(pandas.concat([tails, heads]))
        tails, heads = np.split(codes, 2)
        start, goal = (np.flatnonzero(names == name)[0] for name in (start, goal))
    matrix = scipy.sparse.csr_array((edges["cost"], (tails, heads)), shape=(NODES, NODES))
    return int(scipy.sparse.csgraph.dijkstra(matrix, indices=start)[goal])


def compare(path: Path, kind: str, names: Array, are_indices: bool = False) -> None:
    """A grid of streets, crossed from corner to corner, so that both searches visit nearly all of it."""
    origins, ends, _ = arcs(SIDE, FOUR)
    column = polars.Series(names)
    costs = RANDOM.integers(1, 101, origins.size)
    polars.DataFrame({"from": column.gather(origins), "to": column.gather(ends), "cost": costs}).write_csv(path)
    start, goal = names[[0, -1]].tolist()
    words = ["solve", path, "--graph", "--from", start, "--to", goal, "--quiet"]
    edges = pandas.read_csv(path, engine="pyarrow")
    ours = partial(package.least_start, edges, start=start, goals=goal)
    theirs = partial(shortest_path, edges, start, goal, are_indices)
    printed = subprocess.check_output([str(word) for word in (LOWWATER, *words)])
    assert int(printed) == ours() == theirs(), "SciPy disagrees"

    # This is the quicker of pandas' parsers, and uses every core as we do.
    from_file, from_frame, searching, parsing = in_turns(
        partial(lowwater, *words, runs=1),
        partial(least_time, ours, 1),
        partial(least_time, theirs, 1),
        partial(least_time, partial(pandas.read_csv, path, engine="pyarrow"), 1),
        turns=2,
    )
    peer = "SciPy" if are_indices else "`factorize` and SciPy"
    faster(f"4 million arcs, {kind}, from CSV", from_file, f"`read_csv`, then {peer}", parsing + searching)
    faster("the same from a DataFrame", from_frame, peer, searching)


def edge_lists(folder: Path) -> None:
    heading("Edge lists")
    path = folder / "edges.csv"
    compare(path, "nodes numbered from 0", np.arange(NODES), are_indices=True)
    compare(path, "ten-digit ids", 10**9 + RANDOM.choice(9 * 10**9, NODES, replace=False))
    compare(path, "names as text", np.array([f"Stop {number}" for number in RANDOM.permutation(NODES)]))
