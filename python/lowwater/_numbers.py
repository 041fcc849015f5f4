"""Whole units from the solver, as Python's exact numbers and NumPy's arrays."""

from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

Amount = int | Decimal
Array = NDArray[Any]
Masked = np.ma.MaskedArray[Any, Any]


def amount(units: int, places: int) -> Amount:
    """Built from its digits, so that the caller's decimal context cannot round it."""
    if not places:
        return units
    while places and units % 10 == 0:
        units, places = units // 10, places - 1
    return Decimal(f"{units}e-{places}")


def masked_array(flat: tuple[Array, Array, int], places: int) -> Masked:
    """int64 for whole numbers and float64 for decimals, unless a float would misstate one."""
    units, mask, cols = flat
    values = units / 10**places if places else units
    # Fifteen digits always survive a float.
    for index in np.flatnonzero(np.abs(units) >= 10**15) if places else []:
        exact = amount(int(units[index]), places)
        values[index] = float(exact)
        if Decimal(repr(float(exact))) != exact:
            raise ValueError(f"float64 would misstate {exact} at {list(divmod(int(index), cols))}")
    return np.ma.MaskedArray(values.reshape(-1, cols), mask.reshape(-1, cols))
