import doctest
import io
import multiprocessing
import pickle
import re
import shutil
import signal
import subprocess
import sys
import threading
from decimal import Decimal
from pathlib import Path

import networkx
import numpy as np
import pandas
import pytest

import lowwater

ROOT = Path(__file__).parents[2]
GRID = np.random.default_rng(1).integers(-100, 40, (37, 53))


def needs(grid):
    table = np.full(np.add(grid.shape, 1), 2**62)
    table[-1, -2] = 1
    for row, col in reversed(list(np.ndindex(grid.shape))):
        table[row, col] = max(1, min(table[row + 1, col], table[row, col + 1]) - int(grid[row, col]))
    return table[:-1, :-1].tolist()


def unaligned(grid):
    return np.frombuffer(b"\0" + grid.tobytes(), grid.dtype, offset=1).reshape(grid.shape)


@pytest.mark.parametrize("dtype", ["i1", "i2", ">i4", "i4", "i8", "u2", "u8", "f2", "f4", ">f8"])
@pytest.mark.parametrize(
    "layout", [np.array, np.asfortranarray, lambda a: a[::-2, 1::3], unaligned, pandas.DataFrame, list]
)
def test_every_type_and_layout(dtype, layout):
    grid = layout((abs(GRID) if "u" in dtype else GRID).astype(dtype))
    assert lowwater.table(grid).tolist() == needs(np.array(grid))
    assert lowwater.least_start(grid) == lowwater.solve(grid).least_start == needs(np.array(grid))[0][0]


def growth_in_megabytes(rules):
    """How much solving a 64 MB array adds to a new process's peak memory, in Rust's heap too."""
    script = f"""
import re, numpy, lowwater
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
grid = numpy.full((4000, 8000), -1, "i2")
grid.flags.writeable = False
before = peak()
assert lowwater.least_start(grid, threads=1, **{rules!r}) == 12000
print((peak() - before) // 1024)
"""
    return int(subprocess.run([sys.executable, "-c", script], check=True, capture_output=True).stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from /proc")
def test_a_c_ordered_array_is_not_copied():
    assert growth_in_megabytes({"wall": 7}) < 16
    # A further wall takes a copy, which shows that the measure can see one.
    assert growth_in_megabytes({"wall": [7, 8]}) > 24


def test_decimals_stay_exact():
    assert lowwater.least_start(np.array([[-0.1, -0.2]], "f4"), floor=0) == Decimal("0.3")
    assert lowwater.least_start(np.array([[-1]]), floor=0.5) == Decimal("1.5")
    assert lowwater.table([[Decimal("-0.1"), "-0.2"]]).tolist() == [[1.3, 1.2]]
    assert lowwater.least_start(pandas.DataFrame({"a": [-(2**53) - 1], "b": [0.0]})) == 2**53 + 2
    with pytest.warns(UserWarning, match="rounded down"):
        assert lowwater.least_start([[-1e-9]]) == Decimal("1.000001")


def test_walls():
    masked = np.ma.masked_invalid([[0, -6, 0], [-1, np.nan, -1], [-1, -1, -1]])
    for grid, wall in [(masked, None), (masked.data, np.nan), (masked.filled(99).astype(int), 99)]:
        assert lowwater.least_start(grid, moves=4, goals=(0, 2), wall=wall) == 6
    assert lowwater.table(masked).mask.sum() == 1
    assert lowwater.solve([[0, "X", 0]], wall="X").reason == "no-route"


@pytest.mark.parametrize(
    ("grid", "rules", "words"),
    [
        (np.array([[0, 1], [np.nan, 1]]), {}, "at [1, 0]"),
        ([[0, 2**70]], {}, "at [0, 1]"),
        (np.array([[2**64 - 1]], "u8"), {}, "at [0, 0]"),
        (np.array([[-(2**63)]]), {}, "(0,0)"),
        ([[0, None]], {}, "at [0, 1]"),
        ([[1, 2], [3]], {}, "row 1"),
        ([1, 2], {}, "two dimensions"),
        ([[[1]]], {}, "at [0, 0]"),
        (np.zeros((2, 2, 2)), {}, "(2, 2, 2)"),
        (np.zeros((0, 2), int), {}, "empty"),
        (np.ones((1, 1), bool), {}, "booleans"),
        ([[1]], {"moves": 4}, "gains='once'"),
        ([[1]], {"moves": 5}, "moves"),
        ([[1]], {"start": (-1, 0)}, "off the map"),
        ([[1]], {"cap": 0}, "under the floor"),
        ([[1]], {"mass": 5}, "terrain=True"),
        ([[1]], {"terrain": True}, "cell_size"),
        ([("depot", "b", 1)], {"graph": True, "goals": "b", "start": "depo"}, "'depot'"),
        (networkx.DiGraph([(1, 2, {"weight": 3})]), {}, "sign"),
    ],
)
def test_refusals(grid, rules, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        lowwater.least_start(grid, **rules)


def test_graphs():
    edges = [("s", (1, 2), 2), ((1, 2), (1, 2), -3), ((1, 2), "t", 10)]
    directed = networkx.DiGraph((tail, head, {"cost": cost}) for tail, head, cost in edges)
    frame = pandas.DataFrame(edges, columns=["From", "To", "Cost"])
    for graph in [directed, lowwater.Graph(edges, weight="cost"), lowwater.Graph(frame)]:
        solution = lowwater.solve(graph, start="s", goals=["t"], cap=10)
        assert (solution.least_start, solution.route[1], solution.spilled) == (2, ([(1, 2)], 4), 2)
    assert lowwater.table(networkx.Graph([(1, 2, {"gain": -0.5})]), goals=1) == {1: 0, 2: Decimal("0.5")}


def test_load_and_terrain(tmp_path):
    hills = lowwater.load(ROOT / "examples/hills.asc.gz")
    assert hills.cell_size == (30, 30)
    assert lowwater.least_start(hills, terrain=True) == lowwater.least_start(hills.values, terrain=True, cell_size=30)
    assert lowwater.least_start([[0, 36]], terrain=True, cell_size=100, rolling=0) == Decimal("12.2625")
    roads = lowwater.load(ROOT / "examples/roads.csv", graph=True)
    assert lowwater.least_start(roads, start="depot", goals="summit") == Decimal("10.5")
    np.savez(tmp_path / "two.npz", a=GRID, b=GRID.T / 4)
    assert np.array_equal(lowwater.load(tmp_path / "two.npz", pick="b"), GRID.T / 4)
    assert len(lowwater.load_all(tmp_path / "two.npz")) == 2
    with pytest.raises(FileNotFoundError):
        lowwater.load(tmp_path / "missing")


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_many_maps_over_many_processes(method):
    grids = [np.full((1500, 1500), -loss, np.int8) for loss in (1, 2)]
    here = [lowwater.solve(grid) for grid in grids]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(lowwater.solve, grids).get(120) == here
    assert len(pickle.dumps(here[0])) < grids[0].nbytes / 10


def test_the_gil_is_released_and_ctrl_c_stops_a_search():
    """The timer's thread can raise the signal during the search only if the GIL is free."""
    grid = np.full((300, 300), -1)
    grid.flat[::4500] = 50
    stages = []
    # A shell starts a background job with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt) as raised:
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        stages.append(lowwater.solve(grid, moves=4, gains="once", cap=60))
    assert not stages and "solve" in [entry.name for entry in raised.traceback]


def test_notebook_displays():
    assert lowwater.solve(GRID)._repr_svg_().startswith("<svg")
    assert "&lt;!doctype html&gt;" in lowwater.explain([[1, -3]], lang="zh")._repr_html_()
    assert "\x1b" not in repr(lowwater.explain([[1, -3]]))


def test_documented_examples(monkeypatch, tmp_path):
    # Some of them write files.
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    results = [
        doctest.testmod(module)
        for module in (lowwater, lowwater._api, lowwater._load, lowwater._maps, lowwater._tracks)
    ]
    for page in ("README.md", "docs/python.md", "docs/tracks.md"):
        test = doctest.DocTestParser().get_doctest((ROOT / page).read_text().replace("```", ""), {}, page, page, 0)
        results.append(doctest.DocTestRunner().run(test))
    assert all(result.attempted and not result.failed for result in results)


def test_a_frame_that_was_read_with_a_stray_index_or_a_lost_row_is_refused():
    rows = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
    with_index = pandas.DataFrame(rows).to_csv()
    with pytest.raises(ValueError, match="index_col=0"):
        lowwater.least_start(pandas.read_csv(io.StringIO(with_index)))
    assert lowwater.least_start(pandas.read_csv(io.StringIO(with_index), index_col=0)) == 7
    bare = pandas.DataFrame(rows).to_csv(index=False, header=False)
    with pytest.raises(ValueError, match="header=None"):
        lowwater.least_start(pandas.read_csv(io.StringIO(bare)))
    assert lowwater.least_start(pandas.DataFrame(rows, columns=[-1, 0, 1])) == 7
