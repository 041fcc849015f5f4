"""The program and the package give the same answers, on every kind of map."""

import json
import os
import shlex
import subprocess
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas
import pytest

import lowwater

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
PROGRAM = [os.environ["LOWWATER"]] if "LOWWATER" in os.environ else ["cargo", "run", "-q", "--"]


def program(*arguments):
    command = [*PROGRAM, *map(str, arguments), "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout, parse_float=Decimal)


def plain(value):
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def assert_same_measures(solution, printed):
    assert solution.time == printed.get("time")
    for field in ("length", "climb", "descent", "steepest"):
        expected = pytest.approx(float(printed[field]), abs=0.01) if field in printed else None
        assert getattr(solution, field) == expected, field


@pytest.mark.parametrize(
    ("file", "flags", "options", "rules"),
    [
        ("examples/dungeon.json", "", {}, {}),
        ("examples/dungeon.json", "--cap 6", {}, {"cap": 6}),
        ("examples/dungeon.json", "--floor 0.5 --arrive 3 --to 1,2", {}, dict(floor=0.5, arrive=3, goals=(1, 2))),
        ("examples/level.csv", "--wall X --moves 4 --gains once", {"wall": "X"}, dict(moves=4, gains="once")),
        (
            "examples/level.csv",
            "--wall X --moves 8 --gains every-visit --cap 30",
            {"wall": "X"},
            dict(moves=8, gains="every-visit", cap=30),
        ),
        ("floats.npy", "", {}, {}),
        (
            "examples/roads.csv",
            "--graph --from depot --to summit --cap 40.25",
            {"graph": True},
            dict(start="depot", goals="summit", cap=40.25),
        ),
        (
            "examples/hills.asc.gz",
            "--terrain --mass 120 --max-slope 25 --from 3,4",
            {"terrain": True},
            dict(terrain=True, mass=120, max_slope=25, start=(3, 4)),
        ),
        ("tests/rasters/degrees.tif", "--terrain --max-slope 90", {"terrain": True}, dict(terrain=True, max_slope=90)),
        (
            "tests/rasters/deflate-float.tif",
            "--terrain --cell-size 700,900",
            {},
            dict(terrain=True, cell_size=(700, 900)),
        ),
        ("floats.npy", "--costs", {"costs": True}, {"costs": True}),
        (
            "tests/rasters/feet.tif",
            "--terrain --height-unit us-ft --max-slope 90 --speed 3 --standing-load 20 --from xy:500100,3999900",
            {"terrain": True},
            dict(terrain=True, height_unit="us-ft", max_slope=90, speed=3, standing_load=20, start="xy:500100,3999900"),
        ),
        (
            "examples/hills.asc.gz",
            "--vehicle ebike --speed 12mph --drag 0.5 --standing-load 0.02kW --cap 0.5kWh --floor 10%",
            {"terrain": True},
            dict(vehicle="ebike", speed="12mph", drag=0.5, standing_load="0.02kW", cap="0.5kWh", floor="10%"),
        ),
        (
            "examples/hills.asc.gz",
            "--terrain --max-ground-slope 40 --cap 150 --charger 5,5 --charger 20,30 --charge-power 900",
            {"terrain": True},
            dict(terrain=True, max_ground_slope=40, cap=150, chargers=[(5, 5), (20, 30)], charge_power=900),
        ),
    ],
)
def test_the_program_and_python_agree(file, flags, options, rules, tmp_path):
    np.save(tmp_path / "floats.npy", np.random.default_rng(1).normal(-1, 3, (30, 40)))
    path = ROOT / file if (ROOT / file).exists() else tmp_path / file
    source = lowwater.load(path, **options)

    printed, solution = program("solve", path, *shlex.split(flags)), lowwater.solve(source, **rules)
    for field in ("feasible", "least_start", "start", "reserves", "arrival", "spilled", "reason", "least_cap"):
        assert plain(getattr(solution, field)) == printed.get(field), field
    assert_same_measures(solution, printed)
    assert plain(solution.route or []) == [[leg["path"], leg["repeat"]] for leg in printed.get("route", [])]
    assert lowwater.least_start(source, **rules) == printed.get("least_start")

    needs, table = program("table", path, *shlex.split(flags))["need"], lowwater.table(source, **rules)
    if isinstance(table, dict):
        assert table == needs
    else:
        assert [[None if need is None else Decimal(str(need)) for need in row] for row in table.tolist()] == needs


@pytest.mark.parametrize(
    ("file", "flags", "rules"),
    [("examples/dungeon.json", [], {}), ("examples/hills.asc.gz", ["--terrain"], {"terrain": True})],
)
def test_they_draw_the_same_picture(file, flags, rules, tmp_path):
    program("solve", file, *flags, "--image", tmp_path / "route.svg")
    assert lowwater.solve(lowwater.load(ROOT / file), **rules)._repr_svg_() == (tmp_path / "route.svg").read_text()


def test_they_agree_on_layers_and_write_the_same_files(tmp_path):
    path, random = ROOT / "tests/rasters/lzw-tiles.tif", np.random.default_rng(2)
    hills = lowwater.load(path)
    layers = {"ground": random.uniform(0.01, 0.3, hills.shape), "avoid": random.random(hills.shape) < 0.1}
    layers["avoid"][:2, :2] = layers["avoid"][-2:, -2:] = False
    files = {name: tmp_path / f"{name}.tif" for name in layers}
    for name, values in layers.items():
        hills.save(files[name], values.round(3) if name == "ground" else values.astype(int))
    layers["ground"] = layers["ground"].round(3)
    flags = ["--terrain", "--max-slope", "90", "--ground", files["ground"], "--avoid", files["avoid"]]

    printed = program("solve", path, *flags)
    for given in (layers, files, {name: lowwater.load(file) for name, file in files.items()}):
        solution = lowwater.solve(hills, terrain=True, max_slope=90, **given)
        assert solution.least_start == printed["least_start"]
    for extension in ("csv", "geojson", "gpx", "tif", "asc"):
        theirs, ours = tmp_path / f"program.{extension}", tmp_path / f"python.{extension}"
        if extension in ("tif", "asc"):
            program("table", path, *flags, "-o", theirs)
            hills.save(ours, lowwater.table(hills, terrain=True, max_slope=90, **layers))
        else:
            program("solve", path, *flags, "--route", theirs)
            solution.save(ours)
        assert ours.read_bytes() == theirs.read_bytes(), extension


@pytest.mark.parametrize("columns", ["from=a,to=b,grade=slope,time=", "from=1,to=2,grade=slope,time=seconds"])
def test_they_agree_on_roads(columns, tmp_path):
    random, path = np.random.default_rng(3), tmp_path / "roads.csv"
    edges = pandas.DataFrame(random.integers(0, 30, (200, 2)).astype(str), columns=["a", "b"])
    edges["length"], edges["seconds"] = random.uniform(50, 900, 200), random.uniform(10, 200, 200)
    heights = random.uniform(0, 40, 30)
    edges["slope"] = (heights[edges["b"].astype(int)] - heights[edges["a"].astype(int)]) / edges["length"]
    edges.to_csv(path, index=False)
    flags = "--graph --terrain --from 0 --to 29 --cap 90 --drag 0.5 --standing-load 15 --charger 7 --charge-power 500"
    rules = dict(start="0", goals="29", cap=90, drag=0.5, standing_load=15, chargers="7", charge_power=500)

    printed = program("solve", path, *flags.split(), "--columns", columns)
    needs = program("table", path, *flags.split(), "--columns", columns)["need"]
    for roads in (
        lowwater.load(path, graph=True, terrain=True, columns=columns),
        lowwater.Graph(edges, columns=columns),
    ):
        solution = lowwater.solve(roads, terrain=True, **rules)
        assert (solution.least_start, solution.reserves) == (printed["least_start"], printed["reserves"])
        assert_same_measures(solution, printed)
        assert lowwater.table(roads, terrain=True, **rules) == needs
