"""Names for the types that the package shares."""

from decimal import Decimal
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

Amount = int | Decimal
Path = str | PathLike[str]
Array = NDArray[Any]
Masked = np.ma.MaskedArray[Any, Any]
