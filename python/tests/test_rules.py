"""No rule is dropped or misread in silence."""

import pickle
import re
import warnings
from collections import namedtuple
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas
import pytest

import lowwater

ROOT = Path(__file__).parents[2]
# Through the 9 takes 1, and round it takes 6.
GRID = np.array([[0, 9, 0], [0, -5, 0]])


@pytest.mark.parametrize(
    "wall",
    [
        np.array([9, 8]),
        np.array(9),
        np.float32(9),
        range(8, 10),
        frozenset([9]),
        pandas.Series([9], index=[3]),
        {9: "lava"}.keys(),
        GRID == 9,
        (GRID == 9).tolist(),
        pandas.DataFrame(GRID) == 9,
        np.asfortranarray(GRID == 9),
    ],
    ids=lambda wall: type(wall).__name__,
)
@pytest.mark.parametrize("grid", [GRID, GRID.tolist(), GRID / 1], ids=["integers", "lists", "floats"])
def test_walls_in_any_collection(grid, wall):
    assert lowwater.least_start(grid, wall=wall) == 6


def test_a_mask_adds_to_masked_cells():
    assert lowwater.least_start(np.ma.masked_equal(GRID, -5), wall=GRID == 9) is None


@pytest.mark.parametrize("hits", [[(0, 2)], [(0, 2), (1, 0)], [(0, 1), (0, 2), (1, 0)]])
def test_goals_as_numpy_finds_them(hits):
    grid = -np.arange(1, 10).reshape(3, 3)
    mask = np.zeros(grid.shape, bool)
    mask[tuple(zip(*hits, strict=True))] = True
    expected = lowwater.table(grid, goals=hits).tolist()
    for goals in (np.where(mask), np.argwhere(mask), mask, iter(hits), set(hits)):
        assert lowwater.table(grid, goals=goals).tolist() == expected


def test_a_field_named_cost_is_a_cost():
    edge, backward = namedtuple("edge", "source target cost"), namedtuple("backward", "Cost to origin")
    frame = pandas.DataFrame({"from": ["a"], "to": ["b"], "cost": [5]})
    for edges in ([edge("a", "b", 5)], [backward(5, "b", "a")], frame.itertuples(False), frame.to_records(False)):
        assert lowwater.least_start(edges, graph=True, start="a", goals="b") == 5
    with pytest.raises(ValueError, match="contradicts"):
        lowwater.Graph([edge("a", "b", 5)], weight="gain")


def test_heights_in_feet_do_not_pass_as_metres():
    raster = pickle.loads(pickle.dumps(lowwater.load(ROOT / "tests/rasters/heights-in-feet.tif")))
    in_feet = lowwater.least_start(raster.values, terrain=True, max_slope=90, cell_size=10, height_unit="us-ft")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert lowwater.least_start(raster, terrain=True, max_slope=90, cell_size=10) == in_feet


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("start", "ab"),
        ("start", (0.5, 1)),
        ("start", [(0, 0), (0, 1)]),
        ("goals", 3),
        ("goals", {0, 1}),
        ("moves", [4]),
        ("floor", True),
        ("cap", [10]),
        ("arrive", "much"),
        ("wall", True),
        ("wall", {9: 1}),
        ("wall", GRID),
        ("wall", GRID.T == 9),
        ("wall", [(0, 1)]),
        ("wall", range(10**12)),
        ("gains", True),
        ("threads", "2"),
        ("threads", 1.5),
        ("graph", "no"),
        ("terrain", "no"),
        ("cell_size", "30"),
        ("cell_size", (1, 2, 3)),
        ("mass", "heavy"),
        ("max_slope", [5]),
    ],
)
def test_a_rule_of_the_wrong_type_is_named(name, value):
    terrain = {"terrain": True, "cell_size": 1} if name in ("cell_size", "mass", "max_slope") else {}
    with pytest.raises(ValueError, match=f"^(the mask given as )?{name}"):
        lowwater.least_start(GRID, **{**terrain, name: value})


def test_an_option_of_the_wrong_type_is_named():
    for name, value in [("header", "no"), ("range", 3), ("max_memory", "4G"), ("blank", "x"), ("delimiter", 5)]:
        with pytest.raises(ValueError, match=f"^{name}"):
            lowwater.load(ROOT / "examples/level.csv", **{name: value})


def test_settings_are_keywords_and_the_users_text_is_left_alone(tmp_path):
    with pytest.raises(ValueError, match=re.escape("`a --b-c` is not a number at [0, 1]")) as raised:
        lowwater.least_start([[0, "a --b-c"]])
    assert "wall='a --b-c'" in str(raised.value)
    (tmp_path / "g.csv").write_text("1,2,3,4\n-1,-2,-3,-4\n")
    with pytest.raises(ValueError, match="header=True to skip it"):
        lowwater.load(tmp_path / "g.csv")
    with pytest.warns(UserWarning, match="start= is ignored"):
        lowwater.table(GRID, start="anywhere")


def test_a_graph_is_built_once_and_can_be_pickled():
    roads = lowwater.load(ROOT / "examples/roads.csv", graph=True)
    built = roads._built
    for graph in (roads, roads, pickle.loads(pickle.dumps(roads))):
        assert lowwater.least_start(graph, start="depot", goals="summit", floor=0.001) == Decimal("10.501")
    assert roads._built is built


@pytest.mark.parametrize("question", ["least_start", "solve", "table", "reach", "trip"])
def test_max_memory_covers_the_tables(question):
    grid = np.zeros((500, 500), np.int8)
    rules = {"moves": 4, "cap": 5}
    with pytest.raises(ValueError, match="the limit is 1 MiB\nhelp: raise max_memory="):
        getattr(lowwater, question)(grid, **rules, max_memory=1 << 20)
    assert getattr(lowwater, question)(grid, **rules, max_memory=100 << 20) is not None


def test_max_memory_covers_what_is_loaded(tmp_path):
    file = tmp_path / "zeros.npy"
    np.save(file, np.zeros((500, 500), np.int8))
    with pytest.raises(ValueError, match="max_memory="):
        lowwater.load(file, max_memory=1 << 20)
    with pytest.raises(ValueError, match="^avoid: holding this input"):
        lowwater.least_start([[0]], avoid=file, max_memory=1 << 10)
    assert lowwater.load(file, max_memory=3 << 20).shape == (500, 500)
