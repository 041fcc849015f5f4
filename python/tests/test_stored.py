"""What was loaded or pickled keeps its meaning."""

import pickle
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import lowwater

PICKLES = Path(__file__).parent / "pickles"


@pytest.mark.parametrize("keyword", ["costs", "terrain"])
@pytest.mark.parametrize(
    "text", ["2,8\n1,3\n", "2,X\n1,3\n", "ncols 2\nnrows 2\nxllcorner 500\nyllcorner 500\ncellsize 30\n2 8\n1 3\n"]
)
@pytest.mark.filterwarnings("ignore")
def test_costs_and_heights_are_not_taken_for_gains(keyword, text, tmp_path):
    (tmp_path / "map").write_text(text)
    loaded = lowwater.load(tmp_path / "map", wall="X", **{keyword: True})
    values = loaded.values if isinstance(loaded, lowwater.Raster) else loaded
    for grid in (loaded, pickle.loads(pickle.dumps(loaded)), values[::-1], values * 2, values.copy()):
        with pytest.raises(ValueError, match=f"loaded with {keyword}=True"):
            lowwater.least_start(grid)
    assert lowwater.least_start(loaded, **{keyword: False}) == 1
    assert isinstance(values.min(), np.integer)
    if keyword == "costs":
        assert lowwater.least_start(loaded, costs=True) == 7
    else:
        assert lowwater.least_start(loaded, terrain=True, cell_size=30) > 0


@pytest.mark.skipif(not hasattr(np, "strings"), reason="it came with NumPy 2")
def test_an_array_of_strings_is_read_as_text():
    grid = np.array([["-1", "X"], ["-2", "-3"]], np.dtypes.StringDType())
    assert lowwater.least_start(grid, wall="X") == 7
    with pytest.raises(ValueError, match="`X` is not a number"):
        lowwater.least_start(grid)


@pytest.mark.parametrize("release", ["3833aa8", "1fa27d5"])
def test_old_pickles_open(release):
    """That commit's package wrote the file, with `pickles/make.py`."""
    stored = pickle.loads((PICKLES / f"{release}.pickle").read_bytes())
    assert stored["graph"].nodes == ["alone", "a", "2", "2.0"]
    assert lowwater.table(stored["graph"], goals="2.0") == {"alone": None, "a": Decimal("3.5"), "2": 1, "2.0": 0}
    assert lowwater.least_start(pickle.loads(pickle.dumps(stored["graph"])), start="a", goals="2") == Decimal("2.5")
    assert lowwater.least_start(stored["raster"], terrain=True, rolling=0) == Decimal("12.2625")
    assert (stored["solution"].least_start, stored["solution"].path) == (3, [(0, 0), (0, 1)])
    if "roads" in stored:
        ride = lowwater.solve(stored["roads"], terrain=True, start="a", goals="b", rolling=0)
        assert (ride.least_start, ride.time) == (Decimal("12.2625"), 400)
