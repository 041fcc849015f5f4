"""A known reserve: `reach` beside `table`, and `trip` beside `solve`, beside Boost, and on mountains."""

import json
import subprocess
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import scipy

from maps import ANY_SLOPE, FOUR, RANDOM, REGAINING, SIDE, Array, arcs, hills, saved
from measure import LOWWATER, ROOT, faster, heading, in_turns, least_time, lowwater, row, shown, slower, table_time

PEER_PATIENCE = 30
CORNER = 1000
WHOLE = 3601
MOUNTAINS = [*REGAINING, *ANY_SLOPE, "--cell-size", "25,31"]


def answer(*words: object) -> Any:
    """The JSON of a command, also where there is no route, or one that is not proved."""
    done = subprocess.run([str(word) for word in (LOWWATER, *words, "--json")], capture_output=True, check=False)
    if done.returncode not in (0, 1, 3):
        raise RuntimeError(done.stderr.decode())
    return json.loads(done.stdout)


def streets(path: Path, side: int, is_hilly: bool) -> list[object]:
    """A grid of two-way streets with times and costs of 1-100. Returns the words that cross it."""
    origins, ends, _ = arcs(side, FOUR)
    times, costs = RANDOM.integers(1, 101, (2, origins.size))
    if is_hilly:
        heights = hills(side).ravel()
        rises = heights[ends] - heights[origins]
        costs += np.ceil(np.where(rises > 0, 5 * rises, 3 * rises)).astype(int)
    np.savetxt(path, np.c_[origins, ends, costs, times], "%d", ",", header="from,to,cost,time", comments="")
    return [path, "--graph", "--from", 0, "--to", side * side - 1]


def reserves(words: list[object]) -> tuple[int, int]:
    """What the quickest route needs, and the reserve halfway between that and the least start."""
    plenty = 10**9
    quickest = answer("trip", *words, "--reserve", plenty)
    need = plenty - quickest["tightest"]["reserve"]
    return need, (need + quickest["least_start"]) // 2


def beside_solve(name: str, words: list[object], reserve: int) -> None:
    trip, solve = in_turns(
        partial(lowwater, "trip", *words, "--reserve", reserve, runs=2), partial(lowwater, "solve", *words)
    )
    slower(name, trip, "`solve`", solve)


def beside_boost(folder: Path, side: int) -> None:
    words = streets(folder / "small.csv", side, is_hilly=False)
    reserve = reserves(words)[1]
    name, ours = f"`trip`, {side}x{side} streets", lowwater("trip", *words, "--reserve", reserve)
    command, printed = [str(folder / "peer"), str(words[0]), str(side * side - 1), str(reserve)], []
    try:
        theirs = least_time(lambda: printed.append(subprocess.check_output(command, timeout=PEER_PATIENCE)), 1)
    except subprocess.TimeoutExpired:
        row(name, shown(ours), f"Boost, stopped at {PEER_PATIENCE} s", f"over {PEER_PATIENCE / ours:.0f}× the speed")
        return
    assert int(printed[0]) == answer("trip", *words, "--reserve", reserve)["time"], "Boost disagrees"
    faster(name, ours, "Boost", theirs)


def mountains(random: np.random.Generator) -> Array:
    """Heights in whole metres, as rough as a canyon's: neighbours differ by about 17 m."""
    noise = [scipy.ndimage.zoom(random.normal(size=(n, n)), CORNER / n) * 900 / n**0.5 for n in (12, 50, 200)]
    return np.asarray(np.round(sum(noise) + 2000), np.int16)


def in_a_corner(folder: Path, heights: Array) -> None:
    corner = saved(folder / "corner.npy", heights)
    whole = saved(folder / "whole.npy", np.pad(heights, (0, WHOLE - CORNER), "symmetric"))
    rules = [*MOUNTAINS, "--from", "819,783", "--to", "60,227"]
    cap = round(answer("solve", corner, *rules)["least_start"] * 1.1)
    on_whole, on_corner, table = in_turns(
        partial(lowwater, "trip", whole, *rules, "--cap", cap, runs=1),
        partial(lowwater, "trip", corner, *rules, "--cap", cap, runs=1),
        partial(table_time, whole, folder / "out.npy", *MOUNTAINS, "--to", "60,227", runs=1),
        turns=2,
    )
    name = f"`trip` with a tenth to spare, in a {CORNER}x{CORNER} corner of {WHOLE}x{WHOLE} mountains"
    slower(name, on_whole, "that corner alone", on_corner)
    slower("the same", on_whole, "`table` of the whole", table)


def by_chargers(path: Path, random: np.random.Generator, watts: int) -> tuple[float, float]:
    """A trip from side to side that must charge. Returns its seconds, and the share by which it is over its bound."""
    start_row, goal_row = random.integers(CORNER, size=2)
    rules = [path, *MOUNTAINS, "--from", f"{start_row},50", "--to", f"{goal_row},{CORNER - 50}"]
    rules += ["--cap", round(answer("solve", *rules)["least_start"] * 0.7), "--charge-power", watts]
    while True:
        chargers = [f"--charger={row},{col}" for row, col in random.integers(CORNER, size=(3, 2))]
        began = time.perf_counter()
        trip = answer("trip", *rules, *chargers)
        if trip["feasible"]:
            return time.perf_counter() - began, trip["time"] / trip["time_at_least"] - 1


def on_mountains(folder: Path) -> None:
    random = np.random.default_rng(1)
    heights = mountains(random)
    in_a_corner(folder, heights)
    path = saved(folder / "mountains.npy", heights)
    seconds, gaps = zip(*(by_chargers(path, random, watts) for watts in (300, 1500, 10_000) * 2), strict=True)
    result = f"{gaps.count(0)} of {len(gaps)} proved"
    if any(gaps):
        result += f", and the rest within {max(gaps):.1%} of their bounds"
    name = f"`trip`, {CORNER}x{CORNER} mountains, three chargers, a cap of 70% of the least start"
    row(name, f"{shown(min(seconds))} to {shown(max(seconds))}", "", result)


def known_reserve(folder: Path) -> None:
    heading("A known reserve")
    path, out = saved(folder / "hills.npy", hills(SIDE)), folder / "out.npy"
    # With this cap every cell is in reach, which is the most work.
    rules = [*REGAINING, "--cell-size", 30, "--cap", 10**5]
    there_and_back = partial(table_time, path, out, *rules, "--from", "1000,1000", "--return", command="reach")
    reach, table = in_turns(there_and_back, partial(table_time, path, out, *rules, "--to", "1000,1000"))
    slower("`reach --return`, 2000x2000 smooth hills", reach, "`table`", table)

    flat, hilly = (streets(folder / f"{is_hilly}.csv", 300, is_hilly) for is_hilly in (False, True))
    need, halfway = reserves(flat)
    beside_solve("`trip`, 300x300 streets", flat, halfway)
    beside_solve("where the quickest route survives", flat, need)
    halfway = reserves(hilly)[1]
    beside_solve("over hills, with the reserve as its cap", [*hilly, "--cap", halfway], halfway)

    subprocess.run(["c++", "-O2", ROOT / "bench/boost_peer.cpp", "-o", folder / "peer"], check=True)
    for side in (10, 30, 100):
        beside_boost(folder, side)
    on_mountains(folder)
