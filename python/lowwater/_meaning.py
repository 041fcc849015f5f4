"""Arrays that remember how they were loaded, so that costs and heights are not taken for gains.

The meaning is the array's class, which survives slicing, arithmetic and pickling. A question is refused,
and not answered in that meaning, since arithmetic may have changed it: `-costs` are gains.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from ._types import Masked


class _Loaded(np.ndarray[Any, Any]):
    keyword: ClassVar[str]
    """What `load` was given, and a question must be given too."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """A sum is a number and a comparison is a mask, as for any array."""
        plain = np.asarray(array)
        if plain.ndim == 0:
            return plain[()]
        if plain.dtype == bool:
            return plain
        return array if isinstance(array, _Loaded) else plain.view(type(self))


class Costs(_Loaded):
    keyword = "costs"


class Heights(_Loaded):
    keyword = "terrain"


def with_meaning(values: Masked, options: Mapping[str, Any]) -> Masked:
    """The cells that were loaded under these options."""
    for kind in (Costs, Heights):
        if options.get(kind.keyword):
            marked: Masked = np.ma.MaskedArray(values.data.view(kind), values.mask)
            return marked
    return values


def check_meaning(values: Any, rules: Mapping[str, Any]) -> None:
    """Refuses a question that does not say whether loaded cells still mean what they were loaded as."""
    data = values.data if isinstance(values, np.ma.MaskedArray) else values
    if not isinstance(data, _Loaded) or rules.get(data.keyword) is not None:
        return
    if isinstance(data, Heights) and rules.get("vehicle") is not None:
        return
    raise ValueError(
        f"these cells were loaded with {data.keyword}=True\n"
        f"help: give the question {data.keyword}=True too, or {data.keyword}=False if they no longer mean that"
    )
