"""A known reserve: margins, reach and trips."""

import dataclasses
import pickle
from decimal import Decimal

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import lowwater

EDGES = pd.DataFrame(
    [("home", "shop", -9, 10), ("home", "shop", -4, 25.5), ("shop", "shop", 2, 1), ("shop", "work", -6, 5)],
    columns=["from", "to", "gain", "time"],
)


def test_a_margin_is_given_only_with_a_reserve():
    assert lowwater.solve([[-2, -3]]).margin is None
    assert lowwater.solve([[-2, -3]], reserve=5.5).margin == Decimal("-0.5")
    short = lowwater.solve([[-2, -3]], reserve=5)
    assert (short.feasible, short.survives, "margin=-1" in repr(short)) == (True, False, True)
    with pytest.raises(TypeError, match="reserve"):
        lowwater.table([[-2, -3]], reserve=5)
    with pytest.raises(ValueError, match="reserve=.*cap="):
        lowwater.reach([[-2, -3]])


def test_a_trip_names_its_edges_and_stops():
    found = lowwater.trip(EDGES, graph=True, start="home", goals="work", reserve=5)
    assert (found.time, found.time_with_no_limit, found.stops) == (Decimal("33.5"), 15, [("shop", 3)])
    assert EDGES["to"].iloc[found.arcs].tolist() == found.path[1:]
    assert found.arcs[0] == 1
    short = lowwater.trip(EDGES, graph=True, start="home", goals="work", reserve=3)
    assert (short.feasible, short.reason, short.least_start, short.margin) == (False, "reserve-too-small", 4, -1)


def test_with_plenty_a_trip_is_the_quickest_path():
    rng = np.random.default_rng(1)
    streets = nx.MultiDiGraph(nx.grid_2d_graph(8, 8))
    for *_, edge in streets.edges(data=True):
        edge.update(length=rng.uniform(50, 90), grade=rng.uniform(0, 0.05), travel_time=int(rng.integers(5, 60)))
    found = lowwater.trip(streets, vehicle="car", start=(0, 0), goals=(7, 7), cap=1000)
    assert found.time == nx.shortest_path_length(streets, (0, 0), (7, 7), weight="travel_time")


def test_reach_on_a_graph_gives_dicts():
    found = lowwater.reach(EDGES, graph=True, start="home", goals="work", reserve=5, cap=8)
    assert (found.reserve, found.margin) == ({"home": 5, "shop": 8, "work": 2}, {"home": 1, "shop": 8, "work": 2})


def test_results_on_cells_are_drawn_and_saved(tmp_path):
    heights = np.add.outer(np.arange(6.0), np.arange(9.0))
    rules = {"terrain": True, "cell_size": 30, "cap": 3, "regen_efficiency": 0, "rolling": 0.1}
    with pytest.warns(UserWarning, match="edge"):
        found = lowwater.reach(heights, return_=True, **rules)
    assert 0 < found.margin.count() < found.reserve.count() < heights.size
    assert "there and back" in found._repr_svg_()
    assert pickle.loads(pickle.dumps(found)).margin.count() == found.margin.count()

    quickest = lowwater.trip(heights, goals=(0, 1), **rules)
    assert "Quickest trip" in quickest._repr_svg_()
    quickest.save(tmp_path / "trip.csv")
    assert pd.read_csv(tmp_path / "trip.csv")["reserve"].iloc[0] == 3


@pytest.mark.parametrize("rules", [{}, {"moves": 4, "gains": "once"}, {"moves": 4, "gains": "every-visit", "cap": 30}])
def test_what_was_solved_is_saved_and_not_solved_again(rules, tmp_path):
    grid = np.array([[0, 5, 0, -20, 0], [-90, -90, -90, -90, 0]])
    solution = lowwater.solve(grid, **rules)
    solution.save(tmp_path / "before.csv")
    # The lower row becomes the better way.
    grid[1, :4] = 0
    solution.save(tmp_path / "after.csv")
    assert (tmp_path / "after.csv").read_text() == (tmp_path / "before.csv").read_text()
    assert f"Least start {solution.least_start} " in solution._repr_svg_()
    assert dataclasses.asdict(solution)["least_start"] == solution.least_start
    grid[0, 3] = -21
    assert solution._repr_svg_() is None


def test_one_column_may_be_both_the_cost_and_the_time_except_on_roads():
    edges = pd.DataFrame([("a", "b", 40, 0.0, 7)], columns=["u", "v", "length", "grade", "travel_time"])
    rules = {"graph": True, "start": "a", "goals": "b", "reserve": 50}
    assert lowwater.trip(edges, columns={"cost": "travel_time"}, **rules).arrival == 43
    assert lowwater.trip(edges, columns="time=", terrain=True, speed=2, **rules).time == 20
    with pytest.raises(ValueError, match="cannot stand for it"):
        lowwater.trip(edges, columns={"time": "length"}, terrain=True, **rules)


def test_stops_are_passed_in_order():
    edges = [("home", "shop", -4), ("shop", "farm", -6), ("farm", "shop", -1), ("farm", "home", 3)]
    rules = {"graph": True, "start": "home", "return_": True}
    assert lowwater.least_start(edges, vias="farm", **rules) == 10
    assert lowwater.solve(edges, vias=["farm", "shop"], **rules).vias == [("farm", 7), ("shop", 6)]
    assert lowwater.trip([[0, -2, -3]], moves=4, vias=(0, 2), return_=True, reserve=9).vias == [((0, 2), 4)]
    with pytest.raises(ValueError, match="in order"):
        lowwater.solve(edges, vias={"farm", "shop"}, **rules)
    with pytest.raises(TypeError, match="vias"):
        lowwater.table(edges, graph=True, goals="home", vias="farm")


def test_a_trip_past_its_limit_is_returned_with_a_warning():
    hill = [[0, 0, 0, 0, 0], [0, 0, 20, 0, 0], [0, 0, 20, 0, 0]]
    rules = {"terrain": True, "cell_size": 30, "max_ground_slope": 90, "start": (1, 0), "goals": (1, 4), "reserve": 4}
    quickest = lowwater.trip(hill, **rules)
    assert (quickest.proved, quickest.time_at_least) == (True, quickest.time)
    with pytest.warns(UserWarning, match="not proved the quickest.*max_labels"):
        hurried = lowwater.trip(hill, max_labels=1, **rules)
    assert hurried.proved is False
    assert hurried.time_at_least < quickest.time <= hurried.time
    assert "proved=False" in repr(hurried)
