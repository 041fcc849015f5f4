"""Free moves, graphs and terrain, beside shortest-path tools on the cases that those can do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import dijkstra3d
import numpy as np
import rasterio
import scipy
from numpy.typing import NDArray

from measure import alone, faster, heading, in_turns, least_time, lowwater, peak_bytes, shown, slower, table_time

Array = NDArray[Any]
SIDE = 2000
WALL = -32768
FOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EIGHT = [*FOUR, (1, 1), (1, -1), (-1, 1), (-1, -1)]
# Regeneration gives the search gains to deal with, which is the harder case.
REGAINING = ["--terrain", "--regen-efficiency", 0.6]
ANY_SLOPE = ["--max-ground-slope", 90]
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


def distance_field(costs: Array, moves: int) -> Callable[[], Array]:
    """The peer's search from the bottom-right cell, on a copy in the order that it works in."""
    return partial(dijkstra3d.distance_field, np.asfortranarray(costs), (len(costs) - 1,) * 2, connectivity=moves)


def bytes_a_cell(*words: object) -> str:
    return f"{peak_bytes(*words) / SIDE**2:.0f} B a cell"


def free_moves(folder: Path) -> None:
    heading("Free moves")
    out, rules = folder / "out.npy", ["--moves", 4, "--gains", "every-visit"]
    cost = RANDOM.integers(1, 101, (SIDE, SIDE), dtype=np.int32)
    losses = saved(folder / "losses.npy", -cost)
    for moves in (4, 8):
        peer = distance_field(cost, moves)
        ours, theirs = in_turns(partial(table_time, losses, out, "--moves", moves), partial(least_time, peer, 1))
        assert np.array_equal(peer() + cost[-1, -1] + 1, np.load(out)), "dijkstra3d disagrees"
        faster(f"2000x2000, losses 1-100, {moves} moves, table", ours, "dijkstra3d", theirs)
    alone("its peak memory", bytes_a_cell("table", losses, "--moves", 8, "-o", out))
    alone("its peak memory with a route", bytes_a_cell("solve", losses, "--moves", 8))
    plain_table = partial(table_time, losses, out, "--moves", 8)
    # One cell in a hundred is a wall, and the cap leaves the far corner with no route.
    limits = ["--wall", -1 if cost[-1, -1] != 1 else -2, "--cap", 45_000]
    large = saved(folder / "large.npy", -cost * 10**6)
    for name, table in [
        ("with walls and a cap", partial(plain_table, *limits)),
        ("with losses a million times as large", partial(table_time, large, out, "--moves", 8)),
    ]:
        ours, usual = in_turns(table, plain_table)
        slower(name, ours, "plain", usual)
    near, far = (lowwater("solve", losses, "--moves", 8, "--from", start) for start in ("1900,1900", "0,0"))
    slower("a route from 100 cells away", near, "from the far corner", far)

    plain = -cost[:1000, :1000].astype(np.int64)
    with_gains = plain.copy()
    with_gains.ravel()[RANDOM.choice(plain.size, 50)] = 120
    for name, cells in [("losses", plain), ("50 gains", with_gains), ("50 gains, ×10^9", with_gains * 10**9)]:
        open_map = table_time(saved(folder / "open.npy", cells), out, *rules)
        corridors = [saved(folder / f"{width}.npy", winding(cells, width)) for width in (1, 8)]
        worst = max(table_time(path, out, *rules, "--wall", WALL) for path in corridors)
        slower(f"1000x1000 serpentine, {name}", worst, "open", open_map)

    potions = -cost[:100, :100]
    potions.ravel()[RANDOM.choice(potions.size, 20, replace=False)] = 400
    words = ["solve", saved(folder / "potions.npy", potions), "--moves", 4, "--gains", "once"]
    alone("20 potions on 100x100", f"{shown(lowwater(*words, runs=2))}, {peak_bytes(*words) / 1e6:.0f} MB")
    words = ["solve", roads(folder / "roads.gr"), "--graph", "--from", 1, "--to", 10**6]
    alone("a road-like graph of 10^6 nodes, DIMACS", shown(lowwater(*words, runs=3)))


def roads(path: Path) -> Path:
    """Two-way streets over hills, with three in ten missing. Descents have negative costs."""
    origins, ends, _ = arcs(1000, FOUR[:2])
    kept = (RANDOM.random(origins.size) < 0.7) | (origins < 1000) | (origins % 1000 == 999)
    origins, ends = np.r_[origins[kept], ends[kept]], np.r_[ends[kept], origins[kept]]
    heights, lengths = hills(1000).ravel(), np.tile(RANDOM.uniform(50, 150, kept.sum()), 2)
    work = 1700 * 9.81 * (0.015 * lengths + heights[ends] - heights[origins])
    costs = np.ceil(np.where(work > 0, work / 0.9, work * 0.6)).astype(int)
    return dimacs(path, 10**6, origins, ends, costs)


def dimacs(path: Path, nodes: int, origins: Array, ends: Array, costs: Array) -> Path:
    lines = map("a {} {} {}\n".format, (origins + 1).tolist(), (ends + 1).tolist(), costs.tolist())
    path.write_text(f"p sp {nodes} {costs.size}\n" + "".join(lines))
    return path


def gain_loops(folder: Path) -> None:
    heading("Gain loops")
    out, rules = folder / "out.npy", ["--moves", 4, "--gains", "every-visit"]
    dice = RANDOM.random((SIDE, SIDE))
    levels = {
        "2000x2000 of 0, with 30% traps and 0.1% chargers": np.where(dice < 0.3, -9, np.where(dice > 0.999, 5, 0)),
        "2000x2000, cells in -100..30": RANDOM.integers(-100, 31, (SIDE, SIDE)),
    }
    for name, cells in levels.items():
        with_gains = saved(folder / "gains.npy", cells.astype(np.int32))
        without = saved(folder / "losses.npy", np.minimum(cells, 0).astype(np.int32))
        times = in_turns(
            partial(table_time, with_gains, out, *rules, runs=1), partial(table_time, without, out, *rules)
        )
        slower(name, times[0], "without gains", times[1])

    nodes = 200_000
    origins, ends = np.repeat(np.arange(nodes), 4), RANDOM.integers(nodes, size=4 * nodes)
    gains = RANDOM.integers(1, 101, 4 * nodes) * np.where(RANDOM.random(4 * nodes) < 0.3, 1, -1)
    times = []
    for arc_gains in (gains, -np.abs(gains)):
        graph = dimacs(folder / "random.gr", nodes, origins, ends, -arc_gains)
        times.append(table_time(graph, folder / "out.csv", "--graph", "--to", 1))
    slower("a random graph of 200,000 nodes, 4 arcs each, 30% gains", times[0], "without gains", times[1])


def geotiff(path: Path, heights: Array) -> Path:
    """As an agency ships heights: float32, in tiles, with Deflate."""
    layout = {"width": SIDE, "height": SIDE, "count": 1, "dtype": "float32", "tiled": True, "compress": "deflate"}
    position = {"crs": "EPSG:32632", "transform": rasterio.transform.from_origin(470_000, 5_200_000, 30, 30)}
    with rasterio.open(path, "w", driver="GTiff", **layout, **position) as raster:
        raster.write(heights.astype(np.float32), 1)
    return path


def terrain(folder: Path) -> None:
    heading("Terrain")
    out = folder / "out.npy"
    rules = [*REGAINING, "--cell-size", 30]
    heights = hills(SIDE)
    origins, ends, lengths = arcs(SIDE, EIGHT)
    work = 100 * 9.81 * (0.03 * 30 * lengths + heights.ravel()[ends] - heights.ravel()[origins])
    backward = scipy.sparse.csr_array((np.maximum(work / 0.8 / 3600, 1e-12), (ends, origins)))
    with_scipy = partial(scipy.sparse.csgraph.dijkstra, backward, indices=SIDE * SIDE - 1)

    path = saved(folder / "hills.npy", heights)
    table_time(path, out, "--terrain", "--cell-size", 30, runs=1)
    assert np.allclose(np.load(out).ravel(), with_scipy(), rtol=0, atol=0.01), "scipy disagrees"
    smooth, theirs = in_turns(lambda: table_time(path, out, *rules), lambda: least_time(with_scipy, 1))
    faster("2000x2000 smooth hills, `.npy`, table", smooth, "SciPy without gains", theirs)
    canyon = saved(folder / "canyon.npy", winding(heights, 20))
    slower("a winding canyon", table_time(canyon, out, *rules, "--wall", WALL), "open ground", smooth)

    noise = RANDOM.normal(0, 5, heights.shape)
    # The goal must not be on steep ground.
    noise[-2:, -2:] = 0
    rough = geotiff(folder / "rough.tif", heights + noise)
    peer = distance_field(RANDOM.integers(1, 101, (SIDE, SIDE), dtype=np.int32), 8)
    # The peer has no walls, so no ground is closed for us either.
    all_open = [*REGAINING, *ANY_SLOPE]
    ours, theirs = in_turns(lambda: table_time(rough, out, *all_open), lambda: least_time(peer, 1))
    faster("2000x2000 rough terrain, GeoTIFF, table", ours, "dijkstra3d on losses 1-100, 8 moves", theirs)
    alone("its peak memory", bytes_a_cell("table", rough, *all_open, "-o", out))
    alone("its peak memory with a route", bytes_a_cell("solve", rough, *all_open))

    # The smooth hills have no steep cell, and the rough terrain has one in nearly every row.
    for name, raster in [("smooth hills", path), ("rough terrain", rough)]:
        table = partial(table_time, raster, out, *rules)
        limited, unlimited = in_turns(table, partial(table, *ANY_SLOPE))
        slower(f"{name} under the default limit on slope", limited, "with none", unlimited)

    rolling = saved(
        folder / "ground.npy", RANDOM.choice([0.02, 0.05, 0.2], (SIDE // 20,) * 2).repeat(20, 0).repeat(20, 1)
    )
    closed = saved(
        folder / "closed.npy", (RANDOM.random((SIDE // 20,) * 2) < 0.1).repeat(20, 0).repeat(20, 1).astype("u1")
    )
    chargers = [word for row, col in RANDOM.integers(SIDE, size=(10, 2)) for word in ("--charger", f"{row},{col}")]
    extras: dict[str, list[object]] = {
        "with `--ground`": ["--ground", rolling],
        "with `--avoid`": ["--avoid", closed],
        "with ten chargers and a cap": [*chargers, "--charge-power", 500, "--cap", 2000],
    }
    for name, flags in extras.items():
        layered, plain = in_turns(
            partial(table_time, path, out, *rules, *flags), partial(table_time, path, out, *rules)
        )
        slower(f"smooth hills {name}", layered, "plain", plain)
