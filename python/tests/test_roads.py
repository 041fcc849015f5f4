"""Roads, from OSMnx's graphs and tables, and the arcs' times."""

import pickle
import re
from decimal import Decimal

import networkx
import numpy as np
import pandas
import pytest

import lowwater

HEIGHTS = {10: 100.0, 20: 136.0, 30: 118.0}
# From, to, length and seconds. The second way from 10 to 20 is a detour.
STREETS = [(20, 30, 288.0, 36.0), (10, 20, 576.0, 72.0), (10, 20, 1152.0, 60.0)]
TRIP = dict(terrain=True, start=10, goals=30, rolling=0, drag=0)
# 100 kg lifted by 36 m is 9.81 Wh, at an efficiency of 0.8.
CLIMB = Decimal("12.2625")


def streets(slope="grade", kind=networkx.MultiDiGraph):
    graph = kind()
    for tail, head, length, time in STREETS:
        rise = HEIGHTS[head] - HEIGHTS[tail]
        values = {"grade": {"grade": rise / length}, "rise": {"rise": rise}, "elevation": {}}[slope]
        graph.add_edge(tail, head, length=length, travel_time=time, name=["High Street", "B12"], **values)
    if slope == "elevation":
        networkx.set_node_attributes(graph, HEIGHTS, "elevation")
    return graph


def frame(tail="u", head="v"):
    return networkx.to_pandas_edgelist(streets(), tail, head, edge_key="key")


@pytest.mark.parametrize(
    "edges",
    [
        streets(),
        streets("rise"),
        streets("elevation"),
        streets("elevation", networkx.MultiGraph),
        frame().set_index(["u", "v", "key"]),
        frame("Source", "Target"),
        frame("from_id", "to_id"),
        frame("from", "to").assign(u=1, v=2, cost=99),
        lowwater.Graph(streets()),
        pickle.loads(pickle.dumps(lowwater.Graph(streets()))),
    ],
)
def test_roads_in_every_form(edges):
    solution = lowwater.solve(edges, **TRIP)
    assert (solution.least_start, solution.path) == (CLIMB, [10, 20, 30])
    assert (solution.length, solution.climb, solution.descent, solution.time) == (1440, 36, 18, 96)
    assert solution.steepest == pytest.approx(np.degrees(np.arctan(1 / 16)))
    assert lowwater.least_start(edges, **TRIP, standing_load=60) == CLIMB + Decimal("1.6")


@pytest.mark.parametrize("columns", [{"from": "a", "to": 2, "length": "Metres"}, "from=1, to=b,length=metres"])
def test_columns_by_name_or_position(columns):
    edges = frame("a", "b").rename(columns={"length": "metres"})
    assert lowwater.least_start(edges, **TRIP, columns=columns) == CLIMB


def test_numbers_are_labels_where_labels_are_numbers():
    edges = pandas.DataFrame([("a", "b", 5)])
    for columns in ({"from": 0, "to": 1, "cost": 2}, "from=1,to=2,cost=3"):
        assert lowwater.least_start(edges, columns=columns, start="a", goals="b") == 5
    with pytest.raises(ValueError, match="no 3 for cost"):
        lowwater.Graph(edges, columns={"from": 1, "to": 2, "cost": 3})


@pytest.mark.parametrize("bad", [np.nan, np.inf, None, "steep", [1, 2]])
@pytest.mark.parametrize("name", ["length", "grade", "travel_time"])
def test_a_bad_value_is_refused_with_its_edge(name, bad):
    graph = streets()
    graph.edges[10, 20, 1][name] = bad
    with pytest.raises(ValueError, match=re.escape(f"the {name} of the edge (10, 20, 1)")):
        lowwater.solve(graph, **TRIP)
    with pytest.raises(ValueError, match=re.escape(f"the {name} of the edge (10, 20) in row 2")):
        lowwater.solve(networkx.to_pandas_edgelist(graph), **TRIP)


@pytest.mark.parametrize(
    ("edges", "rules", "words"),
    [
        (streets(), {"terrain": False, "rolling": None}, "terrain=True"),
        (streets(kind=networkx.MultiGraph), {}, "which way is up"),
        (networkx.compose(streets("elevation"), networkx.MultiDiGraph([(30, 40, {"length": 1})])), {}, "(30, 40, 0)"),
        (frame().drop(columns="grade"), {}, "a rise or a grade"),
        (frame().assign(length=-1), {}, "cannot be negative"),
        (frame().assign(u=[20, None, 10]), {}, "row 1 lacks a node"),
        (frame("a", "b"), {}, "columns="),
        (frame(), {"columns": {"slope": "grade"}}, "`slope`"),
        (frame(), {"columns": "time=hours"}, "`hours`"),
        (lowwater.Graph(frame()), {"columns": "time=1"}, "columns applies only"),
        (lowwater.Graph(frame().assign(cost=1)), {}, "Graph()"),
        ([(10, 30, 5)], {"graph": True}, "have names"),
        (streets(), {"chargers": 20}, "charge_power="),
        (streets(), {"charge_power": 5}, "chargers="),
        (streets(), {"avoid": [[0]]}, "avoid does not apply"),
        (streets(), {"height_unit": "ft"}, "height_unit= does not apply"),
        (streets(), {"costs": True}, "costs= does not apply"),
    ],
)
def test_refusals(edges, rules, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        lowwater.least_start(edges, **{**TRIP, **rules})


def test_unusable_times_stop_only_a_question_that_needs_them(tmp_path):
    edges = frame().assign(travel_time=["noon", 1, 2], cost=3)
    assert lowwater.least_start(edges, graph=True, start=10, goals=30) == 6
    edges.to_csv(tmp_path / "edges.csv", index=False)
    assert lowwater.least_start(lowwater.load(tmp_path / "edges.csv", graph=True), start="10", goals="30") == 6
    with pytest.raises(ValueError, match="travel_time of the edge"):
        lowwater.trip(edges, start=10, goals=30, reserve=9)
    with pytest.raises(ValueError, match="travel_time of the edge"):
        lowwater.least_start(edges, **TRIP)
    assert lowwater.solve(edges, **TRIP, columns={"time": None}, speed=2).time == 432


def test_a_charger_adds_its_laps_to_the_time():
    solution = lowwater.solve(streets(), **TRIP, cap=99, chargers=10, charge_power=60)
    assert (solution.least_start, solution.time) == (0, 96 + 13 * 60)


@pytest.mark.parametrize("terrain", [False, True])
def test_the_order_and_the_times_of_arcs_survive_a_pickle(terrain, tmp_path):
    edges = pandas.DataFrame({"from": list("bab"), "to": list("aba"), "duration": [1.5, 0.1234561, 7]})
    edges = edges.assign(length=[5, 6, 7], rise=[1, -1, 1]) if terrain else edges.assign(cost=[5, 6, 7])
    edges.to_csv(tmp_path / "edges.csv", index=False)
    for graph in (lowwater.Graph(edges), lowwater.load(tmp_path / "edges.csv", graph=True, terrain=terrain)):
        built = pickle.loads(pickle.dumps(graph))._built
        assert built.arcs()[0] == [(0, 1), (1, 0), (0, 1)]
        assert built.times() == [Decimal("1.5"), Decimal("0.123457"), 7]
        assert built.shapes() == ([(5, 1), (6, -1), (7, 1)] if terrain else None)
