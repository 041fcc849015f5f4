"""Free moves, graphs and terrain, beside shortest-path tools on the cases that those can do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from measure import alone, faster, heading, in_turns, least_time, lowwater, peak_bytes, shown, slower, table_time

Array = NDArray[Any]
WALL = -32768
FOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EIGHT = [*FOUR, (1, 1), (1, -1), (-1, 1), (-1, -1)]
RANDOM = np.random.default_rng(1)


def saved(path: Path, cells: Array) -> Path:
    np.save(path, cells)
    return path


def arcs(side: int, moves: list[tuple[int, int]]) -> tuple[Array, Array, Array]:
    """Each move on a square grid: its origin, its end and its length."""
    numbers = np.arange(side * side, dtype=np.int32).reshape(side, side)
    parts = []
    for down, across in moves:
        origin = numbers[max(0, -down) : side - max(0, down), max(0, -across) : side - max(0, across)].ravel()
        parts.append((origin, origin + down * side + across, np.full(origin.size, np.hypot(down, across))))
    origins, ends, lengths = map(np.concatenate, zip(*parts, strict=True))
    return origins, ends, lengths


def hills(side: int) -> Array:
    """Smooth heights with a relief of several hundred metres, to a decimetre."""
    noise = [scipy.ndimage.zoom(RANDOM.normal(size=(n, n)), side / n) * 900 / n for n in (10, 40, 200)]
    return np.asarray(np.round(sum(noise) + 1000, 1))


def winding(cells: Array, width: int) -> Array:
    """The same cells, with walls that leave one corridor of this width."""
    walled = cells.copy()
    for turn, row in enumerate(range(width, len(cells) - 1, width + 1)):
        walled[row, slice(None, -width) if turn % 2 == 0 else slice(width, None)] = WALL
    return walled


def free_moves(folder: Path) -> None:
    import tcod
    from skimage.graph import MCP

    heading("Free moves and graphs")
    side, out, rules = 2000, folder / "out.npy", ["--moves", 4, "--gains", "every-visit"]
    cost = RANDOM.integers(1, 101, (side, side), dtype=np.int32)
    losses = saved(folder / "losses.npy", -cost)
    table_time(losses, out, "--moves", 4, runs=1)
    expected = np.load(out) - 1
    origins, ends, _ = arcs(side, FOUR)
    backward = scipy.sparse.csr_array((cost.ravel()[origins].astype(float), (ends, origins)))

    def with_tcod() -> Array:
        distance = tcod.path.maxarray((side, side), dtype=np.int32)
        distance[-1, -1] = cost[-1, -1]
        return np.asarray(tcod.path.dijkstra2d(distance, cost, 1, 0, out=distance))

    peers: dict[str, Callable[[], Any]] = {
        "tcod": with_tcod,
        "scipy": lambda: scipy.sparse.csgraph.dijkstra(backward, indices=side * side - 1) + cost[-1, -1],
        "scikit-image": lambda: MCP(cost, fully_connected=False).find_costs([(side - 1, side - 1)])[0],
    }
    for name, peer in peers.items():
        assert np.array_equal(np.reshape(peer(), expected.shape), expected), f"{name} disagrees"
    mixed = saved(folder / "mixed.npy", RANDOM.integers(-100, 31, (side, side), dtype=np.int32))
    ours, with_loops, *theirs = in_turns(
        lambda: table_time(losses, out, "--moves", 4),
        lambda: table_time(mixed, out, *rules, runs=1),
        *(partial(least_time, peer, 1) for peer in peers.values()),
    )
    for name, time in zip(peers, theirs, strict=True):
        faster("2000x2000, losses 1-100, table", ours, name, time, "8×")
    alone("its peak memory", f"{peak_bytes('table', losses, '--moves', 4, '-o', out) / side**2:.0f} B a cell", "24 B")
    slower("cells in -100..30, every-visit", with_loops, "losses only", ours, "10×")

    plain = -cost[:1000, :1000].astype(np.int64)
    with_gains = plain.copy()
    with_gains.ravel()[RANDOM.choice(plain.size, 50)] = 120
    for name, cells in [("losses", plain), ("50 gains", with_gains), ("50 gains, ×10^9", with_gains * 10**9)]:
        open_map = table_time(saved(folder / "open.npy", cells), out, *rules)
        corridors = [saved(folder / f"{width}.npy", winding(cells, width)) for width in (1, 8)]
        worst = max(table_time(path, out, *rules, "--wall", WALL) for path in corridors)
        slower(f"1000x1000 serpentine, {name}", worst, "open", open_map, "5×")

    potions = -cost[:100, :100]
    potions.ravel()[RANDOM.choice(potions.size, 20, replace=False)] = 400
    words = ["solve", saved(folder / "potions.npy", potions), "--moves", 4, "--gains", "once"]
    alone(
        "20 potions on 100x100", f"{shown(lowwater(*words, runs=2))}, {peak_bytes(*words) / 1e6:.0f} MB", "10 s, 1 GB"
    )
    words = ["solve", roads(folder / "roads.gr"), "--graph", "--from", 1, "--to", 10**6]
    alone("a road-like graph of 10^6 nodes, DIMACS", shown(lowwater(*words, runs=3)), "2 s")


def roads(path: Path) -> Path:
    """Two-way streets over hills, with three in ten missing. Descents have negative costs."""
    origins, ends, _ = arcs(1000, FOUR[:2])
    kept = (RANDOM.random(origins.size) < 0.7) | (origins < 1000) | (origins % 1000 == 999)
    origins, ends = np.r_[origins[kept], ends[kept]], np.r_[ends[kept], origins[kept]]
    heights, lengths = hills(1000).ravel(), np.tile(RANDOM.uniform(50, 150, kept.sum()), 2)
    work = 1700 * 9.81 * (0.015 * lengths + heights[ends] - heights[origins])
    costs = np.ceil(np.where(work > 0, work / 0.9, work * 0.6)).astype(int)
    lines = map("a {} {} {}\n".format, (origins + 1).tolist(), (ends + 1).tolist(), costs.tolist())
    path.write_text(f"p sp {10**6} {costs.size}\n" + "".join(lines))
    return path


def terrain(folder: Path) -> None:
    heading("Terrain")
    side, out, rules = 2000, folder / "out.npy", ["--terrain", "--cell-size", 30]
    heights = hills(side)
    origins, ends, lengths = arcs(side, EIGHT)
    work = 100 * 9.81 * (0.03 * 30 * lengths + heights.ravel()[ends] - heights.ravel()[origins])
    backward = scipy.sparse.csr_array((np.maximum(work / 0.8 / 3600, 1e-12), (ends, origins)))
    with_scipy = partial(scipy.sparse.csgraph.dijkstra, backward, indices=side * side - 1)

    path = saved(folder / "hills.npy", heights)
    table_time(path, out, *rules, "--regen-efficiency", 0, runs=1)
    assert np.allclose(np.load(out).ravel(), with_scipy(), rtol=0, atol=0.01), "scipy disagrees"
    ours, theirs = in_turns(lambda: table_time(path, out, *rules), lambda: least_time(with_scipy, 1))
    faster("2000x2000, 8 moves, table", ours, "scipy without gains", theirs, "4×")
    alone("its peak memory", f"{peak_bytes('table', path, *rules, '-o', out) / side**2:.0f} B a cell", "40 B")
    canyon = saved(folder / "canyon.npy", winding(heights, 20))
    slower("a winding canyon", table_time(canyon, out, *rules, "--wall", WALL), "open ground", ours, "3×")
