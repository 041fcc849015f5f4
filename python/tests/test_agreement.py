"""The program and the package give the same answers, on every kind of map."""

import json
import shlex
import subprocess
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import lowwater

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def program(*arguments):
    command = ["cargo", "run", "-q", "-p", "lowwater-cli", "--", *map(str, arguments), "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout, parse_float=Decimal)


def plain(value):
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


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
        ("tests/rasters/degrees.tif", "--terrain", {"terrain": True}, {"terrain": True}),
        ("tests/rasters/deflate-float.tif", "--terrain --cell-size 7,9", {}, dict(terrain=True, cell_size=(7, 9))),
    ],
)
def test_the_program_and_python_agree(file, flags, options, rules, tmp_path):
    np.save(tmp_path / "floats.npy", np.random.default_rng(1).normal(-1, 3, (30, 40)))
    path = ROOT / file if (ROOT / file).exists() else tmp_path / file
    source = lowwater.load(path, **options)

    printed, solution = program("solve", path, *shlex.split(flags)), lowwater.solve(source, **rules)
    for field in ("feasible", "least_start", "start", "reserves", "arrival", "spilled", "reason", "least_cap"):
        assert plain(getattr(solution, field)) == printed.get(field), field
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
