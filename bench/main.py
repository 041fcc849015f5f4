"""Runs benchmarks beside their peers, and prints the tables of docs/performance.md."""

import json
import math
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import graphs
import maps
import trips
from measure import (
    ROOT,
    alone,
    faster,
    generate,
    heading,
    in_turns,
    least_time,
    lowwater,
    peak_bytes,
    process_time,
    shown,
    slower,
)


def criterion_times(turns: int = 5) -> dict[tuple[str, str], float]:
    """The least time of each shape and case, over several runs of the whole benchmark."""
    times: dict[tuple[str, str], float] = {}
    for _ in range(turns):
        subprocess.run(["cargo", "bench", "-q", "-p", "lowwater"], cwd=ROOT, check=True, capture_output=True)
        for path in ROOT.glob("target/criterion/*/*/new/sample.json"):
            sample, case = json.loads(path.read_text()), (path.parts[-4], path.parts[-3])
            each = [nanos / count / 1e9 for nanos, count in zip(sample["times"], sample["iters"], strict=True)]
            times[case] = min(*each, times.get(case, each[0]))
    return times


def sweep(folder: Path) -> None:
    times = criterion_times()

    def time(shape: str, name: str) -> float:
        return times[shape, name]

    heading("The right-down sweep")
    big, two = "10000x10000", " on two threads"
    for shape in ["200x200", "1000x1000", big]:
        faster(f"{shape}, one thread", time(shape, "answer"), "rolling row", time(shape, "rolling row"))
    faster(f"{big}, one thread", time(big, "answer"), "full table", time(big, "full table"))
    faster(f"{big}, two threads", time(big, "answer" + two), "reading", time(big, "read" + two))
    for threads, suffix in [("one thread", ""), ("two threads", two)]:
        plain = time(big, "answer" + suffix)
        scaled = plain * 0.8192**2
        faster(f"8192x8192, {threads}", time("8192x8192", "answer" + suffix), f"the rate at {big}", scaled)
        slower(f"with the route, {threads}", time(big, "route" + suffix), "answer alone", plain)
        slower(f"walls and a cap, {threads}", time(big, "walls and cap" + suffix), "plain", plain)
    for shape in ["1x1000000", "8x500000", "500000x8"]:
        faster(shape, time(shape, "answer"), "rolling row", time(shape, "rolling row"))
    path = generate(folder / "big.npy", 10_000)
    ours, copy = in_turns(
        lambda: lowwater("solve", path, "-q"), lambda: process_time("dd", f"if={path}", "of=/dev/null", "bs=256k")
    )
    slower("`solve big.npy --quiet`, 400 MB", ours, "`dd`", copy)
    cells = path.read_bytes()
    extra = peak_bytes("solve", piped=cells) - peak_bytes("solve", "-q", piped=cells)
    alone("the route's extra memory, with the grid held", f"{extra / len(cells):.1%} of the `i32` grid")


def text(folder: Path) -> None:
    import polars

    heading("Reading text")
    csv, rows = generate(folder / "5k.csv", 5000), generate(folder / "5k.json", 5000)
    subprocess.run(["c++", "-O2", ROOT / "bench/simdjson_peer.cpp", "-lsimdjson", "-o", folder / "peer"], check=True)
    on_csv, loadtxt, frame, on_json, simdjson = in_turns(
        lambda: lowwater("solve", csv, "-q"),
        lambda: least_time(lambda: np.loadtxt(csv, delimiter=",", dtype=np.int32), 1),
        lambda: least_time(lambda: polars.read_csv(csv, has_header=False), 1),
        lambda: lowwater("solve", rows, "-q"),
        lambda: float(subprocess.check_output([folder / "peer", rows])),
    )
    faster("5000x5000 CSV, solved", on_csv, "`numpy.loadtxt`", loadtxt)
    faster("5000x5000 CSV, solved", on_csv, "polars", frame)
    faster("5000x5000 JSON, solved", on_json, "simdjson", simdjson)
    decimals = folder / "decimals.csv"
    cents = np.random.default_rng(1).integers(-100_000, 30_001, (5000, 5000))
    polars.DataFrame(cents / 100).write_csv(decimals, include_header=False, float_precision=2)
    whole, with_route, with_decimals = in_turns(
        lambda: lowwater("solve", csv, "-q"), lambda: lowwater("solve", csv), lambda: lowwater("solve", decimals, "-q")
    )
    slower("5000x5000 CSV, with the route", with_route, "answer alone", whole)
    slower("5000x5000 CSV with two decimals", with_decimals, "whole numbers", whole)
    big, tenth = generate(folder / "10k.csv", 10_000), generate(folder / "tenth.csv", 3162)
    slower("10000x10000 CSV", lowwater("solve", big, "-q"), "a tenth of it", lowwater("solve", tenth, "-q"))
    alone("its peak memory", f"{peak_bytes('solve', big, '-q') / 1e6:.0f} MB")
    alone("its peak memory with the route", f"{peak_bytes('solve', big) / 1e6:.0f} MB")
    (folder / "empty.rs").write_text("fn main() {}")
    subprocess.run(["rustc", "-O", "empty.rs"], cwd=folder, check=True)
    empty, small = process_time(folder / "empty", runs=200), lowwater("solve", ROOT / "examples/dungeon.json", runs=200)
    slower("the 3x3 example", small, "an empty Rust program", empty)


def teaching(folder: Path) -> None:
    heading("The lesson and the checker")
    grid = generate(folder / "30.json", 30)
    alone("the page at 30x30", shown(lowwater("explain", grid, "--html", folder / "page.html")))
    for name in ["need.cpp", "need.py", "forward.cpp", "forward.java"]:
        alone(f"`check {name}`", shown(lowwater("check", ROOT / "examples/solutions" / name, runs=2)))
    pupils = folder / "class"
    pupils.mkdir()
    for number, name in enumerate(["need.py", "forward.py", "lowest.py", "need.js", "need.cpp", "forward.java"] * 2):
        shutil.copy(ROOT / "examples/solutions" / name, pupils / f"pupil{number}-{name}")
    together, in_turn = lowwater("check", pupils, runs=1), lowwater("check", pupils, "--threads", 1, runs=1)
    slower("`check` on a class of 12, in four languages", together, "one at a time", in_turn)


def python(_: Path) -> None:
    import numba

    import lowwater as package

    def rolling_row(grid: maps.Array, infinity: float) -> float:
        rows, cols = grid.shape
        need = np.full(cols + 1, infinity, grid.dtype)
        need[cols - 1] = 1
        for row in range(rows - 1, -1, -1):
            for col in range(cols - 1, -1, -1):
                need[col] = max(1, min(need[col], need[col + 1]) - grid[row, col])
        return float(need[0])

    heading("Python")
    compiled = numba.njit(rolling_row)

    def compare(grid: maps.Array, runs: int) -> None:
        peer = partial(compiled, grid, 2**31 - 1)
        assert math.isclose(peer(), package.least_start(grid) or 0, rel_tol=0 if grid.dtype == np.int32 else 1e-3)
        ours, theirs = least_time(lambda: package.least_start(grid), runs), least_time(peer, runs)
        compared = faster if ours < theirs else slower
        compared(f"`least_start`, {len(grid)}x{len(grid)} {grid.dtype}", ours, "numba rolling row", theirs)

    random = np.random.default_rng(1)
    compare(random.integers(-1000, 301, (10_000, 10_000), dtype=np.int32), 10)
    compare(random.integers(-1000, 301, (200, 200), dtype=np.int32), 5000)
    # Floats with all their digits are rounded, and each call says so.
    warnings.simplefilter("ignore")
    floats = random.uniform(-1000, 300, (3000, 3000))
    compare(floats, 10)
    compare(floats.astype(np.float32), 10)


GROUPS: dict[str, Callable[[Path], None]] = {
    "sweep": sweep,
    "text": text,
    "teaching": teaching,
    "maps": maps.free_moves,
    "graphs": graphs.edge_lists,
    "loops": maps.gain_loops,
    "terrain": maps.terrain,
    "trips": trips.known_reserve,
    "python": python,
}

if __name__ == "__main__":
    for group in sys.argv[1:] or GROUPS:
        with tempfile.TemporaryDirectory() as scratch:
            GROUPS[group](Path(scratch))
