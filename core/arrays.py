"""The array types used throughout, and the check every input passes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# One number, or an array holding that number for many runs. The arithmetic is the same.
Number = Any
# One Number for each parameter, such as (w, b).
Point = Sequence[Number] | Floats


def finite(values: ArrayLike, name: str) -> Floats:
    """`values` as floats, or a ValueError that says what is wrong with `name`."""
    try:
        array = np.array(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold only numbers: {error}") from None
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if not np.isfinite(array).all():
        position = np.flatnonzero(~np.isfinite(array))[0]
        where = f" at position {position}" if array.ndim else ""
        raise ValueError(f"{name} must be finite, but is {array.flat[position]}{where}")
    return array
