"""The data that the lessons learn from. For houses, x is the size and y the price."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from .arrays import Floats, Ints, Point
from .features import Scaling
from .linear import LinearCost

FOLDER = Path(__file__).parent.parent / "data"
AS_MEASURED = Scaling(origin=np.zeros(1), unit=np.ones(1))


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Floats
    y: Floats
    scaling: Scaling = AS_MEASURED

    @cached_property
    def cost(self) -> LinearCost:
        return LinearCost(self.x, self.y)

    def scaled(self) -> "Dataset":
        """The same data with x in standard deviations from its mean."""
        origin, unit = self.cost.mean_x, self.cost.variance_x**0.5 or 1.0
        scaling = Scaling(np.array([origin]), np.array([unit]))
        return Dataset(scaling.scale(self.x), self.y, scaling)

    def unscale(self, point: Point) -> tuple[float, float]:
        """The same line's (w, b) for x as it was measured."""
        w, b = self.scaling.unscale(np.asarray(point, dtype=float)).tolist()
        return w, b

    def rows(self, which: Ints) -> "Dataset":
        return replace(self, x=self.x[which], y=self.y[which])

    def sample(self, most: int) -> tuple[Floats, Floats]:
        """Up to `most` rows to draw. A smaller sample is the start of a larger one."""
        rows = np.arange(len(self.x))
        if len(rows) > most:
            rows = np.random.default_rng(0).permutation(rows)[:most]
        return self.x[rows], self.y[rows]


def table(name: str) -> pd.DataFrame:
    return pd.read_csv(FOLDER / f"{name}.csv")


def hold_out(rows: int) -> tuple[Ints, Ints]:
    """Seven rows in ten to learn from, and the rest to be tested on. Always the same ones."""
    seen, unseen = np.split(np.random.default_rng(1).permutation(rows), [round(0.7 * rows)])
    return seen, unseen


def load(name: str) -> Dataset:
    """A file in `data/` whose first two columns are size and price."""
    x, y = table(name).iloc[:, :2].to_numpy(float).T
    return Dataset(x, y)


def generate(size: int, noise: float, seed: int) -> Dataset:
    """Made-up houses priced at 200x + 100, give or take `noise` (a standard deviation)."""
    random = np.random.default_rng(seed)
    # Sizes repeat only once all are used, so there is always a unique best line.
    x = np.resize(random.permutation(np.arange(50, 351)), size) / 100
    return Dataset(x, (200 * x + 100 + noise * random.standard_normal(size)).round(1))
