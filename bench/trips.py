"""A known reserve: `reach` beside `table`, and `trip` beside `solve` and beside Boost."""

import json
import subprocess
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from maps import FOUR, RANDOM, REGAINING, SIDE, arcs, hills, saved
from measure import LOWWATER, ROOT, faster, heading, in_turns, least_time, lowwater, row, shown, slower, table_time

PEER_PATIENCE = 30


def answer(*words: object) -> Any:
    return json.loads(subprocess.check_output([str(word) for word in (LOWWATER, *words, "--json")]))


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
