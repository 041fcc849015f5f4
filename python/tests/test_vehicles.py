"""Presets, amounts with units, and what is not assumed in a vehicle's favour."""

import pickle
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

import lowwater

ROAD = pd.DataFrame({"from": ["a"], "to": ["b"], "length": [2000], "rise": [0], "time": [100]})
ENDS = dict(start="a", goals="b")
CLIFF = [[0, 0, 0, 10, 10, 10]]


def test_a_preset_implies_terrain():
    assert lowwater.solve(ROAD, vehicle="ebike", **ENDS).time == 288
    assert float(lowwater.least_start([[0, 0]], vehicle="rover", cell_size=1000)) == pytest.approx(44.5, abs=0.1)


def test_amounts_take_units():
    ride = lowwater.solve(ROAD, vehicle="car", cap="40kWh", reserve="60%", speed="36 km/h", **ENDS)
    assert (ride.margin + ride.least_start, ride.time, ride.survives) == (24000, 200, True)
    stop = lowwater.solve(ROAD, vehicle="car", cap=900, chargers="a", charge_power="7kW", standing_load="1kW", **ENDS)
    assert stop.reserves[1] == 100


def test_a_computed_amount_is_rounded_against_the_traveller():
    solution = lowwater.solve([[0]], floor=10 / 3, reserve=100 / 3)
    assert (solution.least_start, solution.margin) == (Decimal("3.333334"), Decimal("29.999999"))


@pytest.mark.parametrize(
    "rules, words",
    [
        (dict(terrain=True), "vehicle=.*drag="),
        (dict(terrain=True, mass=900, columns={"time": None}), "vehicle=.*speed="),
        (dict(vehicle="car", chargers="a", charge_power=900), "cap="),
        (dict(vehicle="car", chargers="a", charge_power=200, cap=900), "standing_load="),
        (dict(vehicle="car", reserve="60%"), "cap="),
        (dict(vehicle="car", speed="fast"), "speed: .*25km/h"),
        (dict(vehicle="car", terrain=False), "vehicle needs terrain=True"),
        (dict(vehicle="bus"), "rover, ebike, car"),
    ],
)
def test_refusals_name_their_keywords(rules, words):
    with pytest.raises(ValueError, match=words):
        lowwater.solve(ROAD, **ENDS, **rules)


def test_steep_ground_is_named_where_it_stands_in_the_way():
    rules = dict(terrain=True, cell_size=10)
    with pytest.warns(UserWarning, match="max_ground_slope="):
        assert lowwater.least_start(CLIFF, **rules) is None
    with pytest.warns(UserWarning, match="max_ground_slope="):
        assert lowwater.trip(CLIFF, cap=99, **rules).reason == "no-route"
    with pytest.raises(ValueError, match="max_ground_slope="):
        lowwater.table(CLIFF, goals=(0, 3), **rules)


def test_reach_says_when_the_edge_cuts_it_off():
    rules = dict(terrain=True, cell_size=100, start=(2, 2))
    inside = lowwater.reach(np.zeros((5, 5)), cap=2, **rules)
    assert inside.meets_edge is False
    with pytest.warns(UserWarning, match="edge"):
        assert pickle.loads(pickle.dumps(lowwater.reach(np.zeros((5, 5)), cap=3, **rules))).meets_edge
    # A pickle that was made without the field does not claim to know.
    del inside.__dict__["meets_edge"]
    assert pickle.loads(pickle.dumps(inside)).meets_edge is None
