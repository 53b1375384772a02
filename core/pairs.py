"""Choosing x and y from a table, and whether the lessons can work with them."""

from enum import StrEnum, auto

import numpy as np
import pandas as pd

from .datasets import Dataset
from .sampling import rounded

# Beyond these sizes, α and J leave the range of the numbers that the charts are drawn with.
SMALLEST, LARGEST = 1e-12, 1e15


class Obstacle(StrEnum):
    NO_ROWS = auto()
    OUT_OF_RANGE = auto()
    CONSTANT_X = auto()


def suggest(table: pd.DataFrame) -> tuple[str, str]:
    """For x, the first numeric column that varies; for y, the one that follows it most closely."""
    numbers = table.select_dtypes(float).head(2000)
    varied = numbers.loc[:, numbers.nunique() > 1]
    counts_up = varied.diff().iloc[1:].eq(1).all()
    measured = varied.loc[:, ~counts_up | varied.iloc[0].between(1500, 2100)]  # years may
    # Serial numbers and constants are a last resort.
    best = next(each for each in (measured, varied, numbers) if each.shape[1] > 1)
    x, *others = best.columns
    with np.errstate(all="ignore"):
        closeness = {name: best[[x, name]].corr().to_numpy()[0, 1] for name in reversed(others)}
    return x, max(closeness, key=lambda name: np.nan_to_num(abs(closeness[name])))


def without_gaps(pair: pd.DataFrame) -> Dataset:
    return Dataset(*pair.dropna().to_numpy(float).T)


def obstacle(data: Dataset) -> Obstacle | None:
    if len(data.x) == 0:
        return Obstacle.NO_ROWS
    sizes = (np.abs(values).max() for values in (data.x, data.y))
    if any(size and not SMALLEST <= size <= LARGEST for size in sizes):
        return Obstacle.OUT_OF_RANGE
    return Obstacle.CONSTANT_X if np.ptp(data.x) == 0 else None


def outlier(data: Dataset) -> tuple[float, float]:
    """A row at the largest x, well to the other side of the data from the best line."""
    x, reach = float(data.x.max()), np.ptp(data.y) or abs(data.y[0]) or 1
    y = data.y.min() if data.cost.best_w > 0 else data.y.max()
    shift = -np.copysign(0.3 * reach, data.cost.best_w or -1)
    return x, rounded(y + shift, 3 + max(0, int(np.log10(abs(y) / reach or 1))))
