"""Layers, coordinates, and the files that are written."""

import dataclasses
import json
import pickle
import re
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas
import pytest

import lowwater

RASTERS = Path(__file__).parents[2] / "tests/rasters"
GRID = np.array([[0, 9, 0], [0, -5, 0]])
# The rasters of these tests are rough.
ANY_SLOPE = dict(terrain=True, max_ground_slope=90)
FLAT = dict(terrain=True, cell_size=36)


@pytest.fixture
def hills():
    """Its cells are 30 by 20 m, and its top-left corner is at 500000, 4000000 in UTM zone 13."""
    return lowwater.load(RASTERS / "lzw-tiles.tif")


@pytest.mark.parametrize(
    "avoid",
    [
        GRID == 9,
        (GRID == 9).tolist(),
        np.asfortranarray(GRID == 9),
        pandas.DataFrame(GRID == 9),
        (GRID == 9) * -0.5,
        np.where(GRID == 9, np.nan, 0),
        np.ma.array(GRID * 0, mask=GRID == 9),
        np.ma.array(GRID > 9, mask=GRID == 9),
        lowwater.Raster(np.ma.array(GRID == 9), None),
    ],
)
def test_closed_areas_in_every_form(avoid):
    assert lowwater.least_start(GRID, avoid=avoid) == 6


def test_ground_and_costs():
    # The mean coefficient is 0.2, so 36 m take 1.962 Wh at the wheels.
    assert lowwater.least_start([[0, 0]], **FLAT, ground=[[0.1, 0.3]], drive_efficiency=1) == Decimal("1.962")
    assert lowwater.least_start([[0, 0, 0]], **FLAT, ground=np.ma.masked_equal([[0.1, 2, 0.1]], 2)) is None
    for costs in (np.array([[1, 2]]), [[1.0, 2.0]]):
        assert lowwater.least_start(costs, costs=True) == 4


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"speed": 2}, "speed needs terrain=True"),
        ({"ground": GRID}, "ground needs terrain=True"),
        ({"chargers": (0, 0)}, "chargers needs terrain=True"),
        ({"columns": "from=1"}, "columns applies only"),
        ({"start": "xy:1,2"}, "no coordinates"),
        ({"avoid": GRID.T}, "avoid= has 3×2 cells"),
        ({"avoid": [1, 2]}, "avoid: "),
        ({"avoid": np.ma.masked_equal(GRID, 0)}, "no-data value"),
        ({**FLAT, "ground": GRID / 9, "rolling": 0.1}, "rolling cannot be used with ground"),
        ({**FLAT, "ground": [[0, 0, "mud"], [0, 0, 0]]}, "ground: `mud`"),
        ({**FLAT, "ground": abs(GRID)}, "land cover"),
        ({**FLAT, "height_unit": "feet"}, "m, ft, us-ft, cm"),
        ({**FLAT, "costs": True}, "costs= does not apply"),
    ],
)
def test_refusals(rules, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        lowwater.least_start(GRID, **rules)


def test_a_layer_elsewhere_is_refused(hills):
    with pytest.raises(ValueError, match="gdalwarp"):
        lowwater.least_start(hills, terrain=True, ground=lowwater.load(RASTERS / "degrees.tif"))


def test_coordinates(hills):
    hills = pickle.loads(pickle.dumps(hills))
    assert (hills.epsg, hills.xy(2, 1)) == (32613, (500045, 3999950))
    assert hills.transform == (500000, 30, 0, 4000000, 0, -20)
    longitude, latitude = hills.lonlat(5, 6)
    assert (longitude, latitude) == pytest.approx((-104.997832, 36.143726), abs=1e-5)
    solution = lowwater.solve(hills, **ANY_SLOPE, start="xy:500045,3999950", goals=[f"lonlat:{longitude},{latitude}"])
    assert (solution.path[0], solution.path[-1]) == ((2, 1), (5, 6))
    with pytest.raises(ValueError, match="off the map"):
        hills.xy(-1, 0)


def test_the_file_settles_the_cell_size_unless_the_user_does(hills):
    with pytest.raises(ValueError, match="height_unit="):
        lowwater.least_start(lowwater.load(RASTERS / "feet.tif"), terrain=True)
    with pytest.warns(UserWarning, match="in degrees"):
        lowwater.least_start(lowwater.load(RASTERS / "degrees.tif"), **ANY_SLOPE)
    resized = dataclasses.replace(hills, cell_size=(5, 5))
    assert lowwater.least_start(resized, **ANY_SLOPE) == lowwater.least_start(hills, **ANY_SLOPE, cell_size=5)


@pytest.mark.parametrize("name", ["saved.tif", "saved.ASC"])
def test_a_saved_raster_reads_back(hills, name, tmp_path):
    signed = np.ma.masked_greater(np.random.default_rng(1).integers(-(10**7), 10**7, hills.shape) / 8, 10**6)
    for values in (None, lowwater.table(hills, **ANY_SLOPE), signed, signed.filled(np.nan)):
        hills.save(tmp_path / name, values)
        saved = lowwater.load(tmp_path / name)
        assert saved.values.tolist() == np.ma.masked_invalid(hills.values if values is None else values).tolist()
        assert (saved.epsg, saved.xy(2, 1)) == (hills.epsg, hills.xy(2, 1))


def test_a_table_with_no_values_is_saved_as_no_data(hills, tmp_path):
    hills.save(tmp_path / "empty.tif", np.full(hills.shape, np.nan))
    assert lowwater.load(tmp_path / "empty.tif").values.mask.all()


def test_what_cannot_be_saved(hills, tmp_path):
    with pytest.raises(ValueError, match=r"\.tif, \.tiff, \.asc"):
        hills.save(tmp_path / "hills.png")
    with pytest.raises(ValueError, match="shape"):
        hills.save(tmp_path / "hills.tif", GRID)
    grid = GRID.copy()
    solution = lowwater.solve(grid)
    grid[0, 1] = -99
    with pytest.raises(ValueError, match="changed"):
        solution.save(tmp_path / "route.csv")
    with pytest.raises(ValueError, match="pickling"):
        pickle.loads(pickle.dumps(solution)).save(tmp_path / "route.csv")
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("ignore:the raster")
@pytest.mark.parametrize("source", ["heights-in-feet.tif", "band-in-feet.tif"])
@pytest.mark.parametrize("name", ["saved.tif", "saved.asc"])
def test_saved_heights_keep_their_unit(source, name, tmp_path):
    feet, file = lowwater.load(RASTERS / source), tmp_path / name
    feet.save(file)
    assert lowwater.least_start(lowwater.load(file), **ANY_SLOPE) == lowwater.least_start(feet, **ANY_SLOPE)
    feet.save(file, feet.values + 1)
    with pytest.raises(ValueError, match="height_unit="):
        lowwater.least_start(lowwater.load(file), terrain=True)


@pytest.mark.filterwarnings("ignore:the raster")
def test_marks_and_points_are_no_heights(hills, tmp_path):
    assert lowwater.least_start(np.array([[0, -9999, 0]]), **FLAT, max_ground_slope=90) is None
    scaled = lowwater.load(RASTERS.parents[1] / "crates/lowwater-io/tests/rasters/scaled-in-z.tif")
    assert lowwater.table(scaled, terrain=True, max_ground_slope=90).mask[:16, :16].all()
    with pytest.raises(ValueError, match="X, Y, Z points"):
        lowwater.least_start(np.array([[x, y, 100] for x in range(3) for y in range(4)]), **FLAT)
    # Only among heights is it a mark.
    hills.save(tmp_path / "needs.tif", np.full(hills.shape, 32767))
    assert lowwater.load(tmp_path / "needs.tif").values.count() == hills.values.size


def test_saving_never_replaces_an_input(hills, tmp_path):
    file = tmp_path / "hills.tif"
    hills.save(file)
    loaded, heights = lowwater.load(file), file.read_bytes()
    (tmp_path / "link.csv").hardlink_to(file)
    with pytest.raises(ValueError, match="would be overwritten"):
        loaded.save(file, np.zeros(loaded.shape))
    with pytest.raises(ValueError, match="would be overwritten"):
        lowwater.solve(loaded, **ANY_SLOPE).save(tmp_path / "link.csv")
    assert file.read_bytes() == heights
    loaded.save(file)

    closed = tmp_path / "closed.csv"
    closed.write_text("0,0,0\n0,0,0\n")
    with pytest.raises(ValueError, match="would be overwritten"):
        lowwater.solve(GRID, avoid=closed).save(closed)
    assert closed.read_text() == "0,0,0\n0,0,0\n"


def test_saving_clears_its_own_sidecars_and_spares_those_of_others(hills, tmp_path):
    hills.save(tmp_path / "out.tif")
    for name in ("out.tif.ovr", "out.tif.aux.xml", "out.tfw"):
        (tmp_path / name).write_text("old")
    hills.save(tmp_path / "out.tif")
    hills.save(tmp_path / "out.asc")
    with pytest.raises(ValueError, match="out.prj goes with"):
        lowwater.Raster(np.ma.array(GRID), None).save(tmp_path / "out.asc")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["out.asc", "out.prj", "out.tif"]


def test_a_reach_saves_its_zones(hills, tmp_path):
    with pytest.warns(UserWarning, match="edge"):
        zones = lowwater.reach(hills, **ANY_SLOPE, cap=100, return_=True)
    zones.save(tmp_path / "range.geojson")
    features = json.loads((tmp_path / "range.geojson").read_text())["features"]
    assert [feature["properties"]["zone"] for feature in features] == ["return", "one-way"]
    with pytest.raises(ValueError, match="geojson"):
        zones.save(tmp_path / "range.tif")
    with pytest.raises(ValueError, match="pickling"):
        pickle.loads(pickle.dumps(zones)).save(tmp_path / "range.geojson")
