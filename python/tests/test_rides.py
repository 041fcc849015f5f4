"""Tracks, and roads on a raster of heights."""

import json
import pickle
import shutil
import subprocess
from pathlib import Path

import networkx as nx
import pandas as pd
import pytest
from test_agreement import PROGRAM

import lowwater

EXAMPLES = Path(__file__).parents[2] / "examples"
RIDE, ROADS, HEIGHTS = (EXAMPLES / name for name in ("ride.gpx", "valley-roads.csv", "valley.asc.gz"))
pytestmark = pytest.mark.filterwarnings("ignore:added the way back", "ignore:.*was read with the raster")


def program(*arguments):
    ran = subprocess.run([*PROGRAM, *map(str, arguments), "--json"], capture_output=True, check=False)
    return json.loads(ran.stdout)


@pytest.mark.parametrize("heights", [None, HEIGHTS])
def test_a_track_is_answered_as_the_program_answers_it(heights):
    flags = [] if heights is None else ["--heights", heights]
    expected = program("solve", RIDE, "--vehicle", "ebike", "--reserve", 150, "--from", 1.5, "--return", *flags)
    track = lowwater.load(RIDE, terrain=True, heights=heights)
    rules = {"vehicle": "ebike", "reserve": 150, "start": 1.5, "return_": True}
    for found in (
        lowwater.solve(RIDE, heights=heights, **rules),
        lowwater.solve(track, **rules),
        lowwater.solve(pickle.loads(pickle.dumps(track)), **rules),
    ):
        assert float(found.least_start) == expected["least_start"]
        assert found.path == [expected["start"], *expected["route"][0]["path"]]
        assert (found.tightest_km, found.runs_out_km) == (expected["tightest"]["km"], expected["runs_out"]["km"])


def test_a_track_is_drawn_and_saved_but_not_over_itself(tmp_path):
    ride = shutil.copy(RIDE, tmp_path)
    found = lowwater.solve(ride, vehicle="ebike")
    assert "Height, m" in found._repr_svg_()
    with pytest.raises(ValueError, match="input"):
        found.save(ride)
    assert Path(ride).read_bytes() == RIDE.read_bytes()


def test_roads_follow_a_raster_however_they_are_held():
    flags = ["--graph", "--vehicle", "car", "--heights", HEIGHTS, "--from", "church", "--to", "lake"]
    expected = program("solve", ROADS, *flags)
    rules = {"vehicle": "car", "start": "church", "goals": "lonlat:10.1084,46.0396"}
    frame = pd.read_csv(ROADS)
    loaded = lowwater.load(ROADS, graph=True, terrain=True, heights=HEIGHTS)
    for found in (
        lowwater.solve(frame, heights=HEIGHTS, **rules),
        lowwater.solve(
            nx.from_pandas_edgelist(frame.drop(columns="oneway"), "from", "to", True), heights=HEIGHTS, **rules
        ),
        lowwater.solve(lowwater.Graph(frame, heights=lowwater.load(HEIGHTS, terrain=True)), **rules),
        lowwater.solve(loaded, **rules),
        lowwater.solve(pickle.loads(pickle.dumps(loaded)), **rules),
    ):
        assert float(found.least_start) == expected["least_start"]
        assert found.path == ["church", *expected["route"][0]["path"]]
    with pytest.raises(ValueError, match=r"give it to Graph\(\) or load\(\)"):
        lowwater.solve(loaded, heights=HEIGHTS, **rules)


def test_an_edge_with_no_geometry_runs_straight_between_its_nodes(tmp_path):
    streets = nx.MultiDiGraph([(70, 80)])
    streets.add_nodes_from([(70, {"x": 10.02, "y": 46.04}), (80, {"x": 10.1, "y": 46.04})])
    found = lowwater.solve(streets, vehicle="ebike", heights=HEIGHTS, start=70, goals=80)
    assert found.climb == pytest.approx(230, abs=5)
    found.save(tmp_path / "route.csv")
    assert pd.read_csv(tmp_path / "route.csv")["node"].tolist() == [70, 80]

    reach = lowwater.reach(streets, vehicle="ebike", heights=HEIGHTS, start=70, reserve=50)
    assert reach.reserve == {70: 50, 80: None}
    reach.save(tmp_path / "range.geojson")
    assert json.loads((tmp_path / "range.geojson").read_text())["features"][0]["properties"] == {"zone": "reach"}


def test_one_slope_in_hills_must_be_meant_after_pickling_too():
    graph = lowwater.Graph(pd.read_csv(ROADS).assign(length=2000, grade=0.04))
    rules = {"vehicle": "ebike", "start": "mill", "goals": "church"}
    for roads in (graph, pickle.loads(pickle.dumps(graph))):
        with pytest.raises(ValueError, match="even_slopes=True"):
            lowwater.solve(roads, **rules)
        assert lowwater.solve(roads, even_slopes=True, **rules).climb == 80


def test_a_result_saves_its_picture(tmp_path):
    level = [[0, -2, 3], [-1, -1, -4]]
    lowwater.solve(level).save(tmp_path / "route.png")
    assert (tmp_path / "route.png").read_bytes().startswith(b"\x89PNG")
    zones = lowwater.reach(level, reserve=3)
    zones.save(tmp_path / "zones.svg")
    assert (tmp_path / "zones.svg").read_text(encoding="utf-8") == zones._repr_svg_()
    with pytest.raises(ValueError, match="coordinates"):
        lowwater.solve([("a", "b", -1)], graph=True, start="a", goals="b").save(tmp_path / "graph.png")
