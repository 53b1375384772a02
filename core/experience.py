"""How the error on unseen houses changes with the number of sales seen."""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats, Ints
from .datasets import Dataset


def shuffled(data: Dataset, seed: int) -> Dataset:
    return data.rows(np.random.default_rng(seed).permutation(len(data.x)))


def lines_learned(data: Dataset, counts: Sequence[int] | Ints) -> Floats:
    """The best (w, b) for the first so many rows: where descent on them converges."""
    return np.array([data.rows(np.arange(count)).cost.minimum for count in counts])


def usual_range(errors: Floats) -> Floats:
    """The two ends between which eight in ten orders of the data lie."""
    return np.asarray(np.percentile(errors, [10, 90], axis=0))
