"""A DataFrame of edges is read as the same table is from a file."""

import io
import pickle
import re

import networkx
import numpy as np
import pandas
import pytest

import lowwater

pytestmark = pytest.mark.filterwarnings("ignore:added the way back")


def frame(text):
    return pandas.read_csv(io.StringIO(text))


def arcs(graph):
    built = graph._built
    return [str(node) for node in graph.nodes], built.arcs(), built.shapes(), built.times(), built.rows()


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("u,v,length_km,grade (%),time_min\n1,2,1.5,2,2.5\n2,3,0,,0", {"terrain": True}),
        ("u,v,length,grade,time\na,b,1.5 km,2%,0:02:30", {"terrain": True}),
        ("u,v,length,rise\na,b,1.5,80", {"terrain": True, "units": {"length": "km", "rise": "ft"}}),
        ("u,v,oneway,length,rise\n1,2,False,90,3\n2,3,True,80,1", {"terrain": True}),
        ("u,v,oneway,cost,time\n1,2,,4,1\n2,3,-1,5,2\n3,4,1,6,3", {}),
        ("source,target,cost,reverse_cost\n1,2,0.5,-1\n2,3,-1,7\n3,1,2,3", {}),
        ("from,to,cost\n1,2.0,3\n2,3.0,1", {}),
        ("from,to,cost\n1,2,3\n2,depot,1", {}),
        ("from,to,cost\na,Caf\u00e9,3\nCafe\u0301,z,1", {}),
    ],
)
def test_a_frame_gives_the_arcs_of_its_file(text, options, tmp_path):
    (tmp_path / "edges.csv").write_text(text, encoding="utf-8")
    expected = arcs(lowwater.load(tmp_path / "edges.csv", graph=True, **options))
    graph = lowwater.Graph(frame(text), **options)
    assert arcs(graph) == arcs(pickle.loads(pickle.dumps(graph))) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("u,v,length,grade\n1,2,400,3", "units='grade=%'"),
        ("u,v,length,rise,time\n1,2,2400,0,3", "units='time=min'"),
        ("u,v,length,rise,car_forward\n1,2,9,0,No", "`car_forward`"),
        ("u,v,length,rise,oneway\n1,2,9,0,maybe", "the oneway of the edge (1, 2) in row 0"),
        ("u,v,length,rise\n1,1.2e17,9,0", "lost digits"),
    ],
)
def test_a_frame_is_refused_as_its_file_is(text, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        lowwater.table(frame(text), terrain=True, goals=1)


def test_a_trip_names_the_row_of_a_way_back():
    edges = frame("u,v,oneway,cost,time\na,b,no,1,5\nc,b,no,1,5")
    assert lowwater.trip(edges, start="a", goals="c", reserve=9).arcs == [0, 1]


def test_a_node_is_found_under_any_spelling():
    graph = lowwater.Graph([("Cafe\u0301", "2", -3)])
    assert lowwater.least_start(graph, start="Caf\u00e9", goals="2.0") == 3


def test_columns_of_every_type():
    edges = pandas.DataFrame({"u": np.uint64([1]), "v": np.float32([2]), "cost": np.float32([0.1])})
    edges["time_min"] = pandas.to_timedelta(["90s"])
    found = lowwater.trip(edges, start=1, goals=2, reserve=1)
    assert (str(found.arrival), found.time) == ("0.9", 90)


def test_a_networkx_graph_has_its_own_directions():
    streets = networkx.DiGraph([(1, 2, {"cost": 3, "oneway": False})])
    assert lowwater.table(streets, goals=1) == {1: 0, 2: None}
    assert lowwater.table(networkx.empty_graph(2), goals=1, terrain=True) == {0: None, 1: 0}


def test_repeated_labels():
    edges = pandas.DataFrame([["a", "b", 2, 5]], columns=["from", "to", "cost", "cost"])
    with pytest.raises(ValueError, match="more than one column `cost`"):
        lowwater.Graph(edges)
    assert lowwater.least_start(edges, columns="cost=4", start="a", goals="b") == 5
    assert lowwater.least_start(pandas.DataFrame([[-1, -2.5, -3]], columns=["x", "x", "y"])) == 7.5


def by_objects(edges, **options):
    """The same graph from a frame that offers no column in bulk."""
    with pytest.MonkeyPatch.context() as patch:
        for method in ("ids", "texts", "coded"):
            patch.setattr(lowwater._edges.FrameEdges, method, lambda *_: None)
        return lowwater.Graph(edges, **options)


@pytest.mark.parametrize("first_nodes", [[], ["lone", 3, "n3"]])
@pytest.mark.parametrize(
    ("names", "dtype"),
    [
        (range(-3, 90), "int32"),
        (range(10**10, 10**10 + 90), "int64"),
        (range(90), "float64"),
        *[
            (names, dtype)
            for names in (["", "7", "007", "é", *(f"n{i}" for i in range(90))], ["2", "2.0", "e\u0301", "é"])
            for dtype in (object, "string[python]", "string[pyarrow]", "category")
        ],
    ],
)
def test_columns_in_bulk_give_what_their_objects_give(names, dtype, first_nodes):
    random = np.random.default_rng(1)
    edges = pandas.DataFrame(random.choice(names, (300, 2)), columns=["u", "v"]).astype(dtype)
    edges["cost"] = random.integers(0, 9, 300)
    edges["oneway"] = pandas.array(random.choice(["yes", "no", "-1", None], 300), "string")
    # Slices share the memory of the whole, and joined columns lie in several pieces.
    for part in (edges[7:250], edges[::-2], pandas.concat([edges[200:], edges[5:50]])):
        graph, expected = lowwater.Graph(part, nodes=first_nodes), by_objects(part, nodes=first_nodes)
        for wanted in [*names, 7, "7", 7.0, np.int64(7), 2**70, (7,), [7], None]:
            assert graph._find(wanted) == expected._find(wanted)
        assert repr(graph.nodes) == repr(expected.nodes) == repr(pickle.loads(pickle.dumps(graph)).nodes)
        assert arcs(graph) == arcs(expected)


@pytest.mark.parametrize("dtype", [object, "string[python]", "string[pyarrow]"])
def test_a_missing_name_is_refused(dtype):
    edges = pandas.DataFrame({"u": ["a", "b"], "v": ["b", None]}, dtype=dtype).assign(cost=1)
    with pytest.raises(ValueError, match="in row 1 lacks a node"):
        lowwater.Graph(edges)
