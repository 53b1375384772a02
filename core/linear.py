"""The squared-error cost of the line f(x) = wx + b."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, Number, Point, finite
from .bowl import TOLERANCE, Bowl


class LinearCost:
    """J(w, b) = (1/2m) Σ (w·xᵢ + b − yᵢ)², and its gradient.

    The sum over the rows is done once, here. After that a line can be wrong in only two
    ways, by its tilt and by its height, so a step costs the same for 2 rows or 200,000.
    """

    def __init__(self, x: ArrayLike, y: ArrayLike) -> None:
        x, y = finite(x, "x"), finite(y, "y")
        if x.ndim != 1 or y.ndim != 1:
            raise ValueError(f"x and y must each be one column, not shapes {x.shape} and {y.shape}")
        if len(x) != len(y):
            raise ValueError(f"x and y must have the same length, not {len(x)} and {len(y)}")
        if max(np.abs(x).max(), np.abs(y).max()) > 1e75:
            raise ValueError("x and y must lie between -1e75 and 1e75, or their squares overflow")

        self.rows = len(x)
        self.mean_x, dx = _centre(x)
        self.mean_y, dy = _centre(y)
        self.variance_x = float(np.mean(dx * dx))
        self.variance_y = float(np.mean(dy * dy))
        if self.variance_x > 0:
            self.best_w = float(np.mean(dx * dy)) / self.variance_x
        else:
            # Every line through the mean is equally good. Descent from (0, 0) finds this one.
            self.best_w = self.mean_x * self.mean_y / (self.mean_x**2 + 1)
        self.lowest = float(np.mean((self.best_w * dx - dy) ** 2)) / 2

    def value(self, point: Point) -> Number:
        tilt, height = self._errors(point)
        return self.lowest + (self.variance_x * tilt * tilt + height * height) / 2

    def gradient(self, point: Point) -> Floats:
        """(∂J/∂w, ∂J/∂b), equal to the means of (f(xᵢ) − yᵢ)·xᵢ and of f(xᵢ) − yᵢ."""
        tilt, height = self._errors(point)
        return np.array([self.variance_x * tilt + self.mean_x * height, height])

    @property
    def minimum(self) -> tuple[float, float]:
        return self.best_w, self.mean_y - self.best_w * self.mean_x

    @property
    def critical_alpha(self) -> float:
        """Descent diverges for any α above this."""
        return self.bowl.critical_alpha

    @property
    def size_y(self) -> float:
        """The root mean square of y, or 1 if that is 0."""
        return math.hypot(self.mean_y, self.variance_y**0.5) or 1.0

    @property
    def noise(self) -> float:
        """An error in a prediction this small is only rounding."""
        return 1e-13 * (self.size_y + abs(self.best_w * self.mean_x))

    @property
    def best(self) -> tuple[float, float, float]:
        """The best w, b and J as they should be read out: 0 where they are only rounding."""
        values = *self.minimum, self.lowest
        noises = 1e-13 * self.typical_size[0], self.noise, self.noise**2
        w, b, cost = (v if abs(v) > noise else 0.0 for v, noise in zip(values, noises, strict=True))
        return w, b, cost

    @property
    def is_exact(self) -> bool:
        """The best line passes through every point."""
        return self.best[2] == 0

    @property
    def nearly_lowest(self) -> float:
        """The cost of a line that misses the best one by a twentieth of the spread of y."""
        return self.lowest + self.variance_y / 20**2 / 2

    def typical_error(self, point: Point) -> Number:
        """A line's root-mean-square error, in the units of y."""
        return np.sqrt(2 * self.value(point))

    @property
    def hessian(self) -> Floats:
        return np.array([[self.variance_x + self.mean_x**2, self.mean_x], [self.mean_x, 1]])

    @property
    def typical_size(self) -> Floats:
        """A size for w and for b that suits the data, and is not 0 even where the best one is."""
        spread_x = self.variance_x**0.5 or abs(self.mean_x) or 1
        spread_y = self.variance_y**0.5 or abs(self.mean_y) or 1
        return np.maximum(np.abs(self.minimum), [spread_y / spread_x, spread_y])

    @cached_property
    def bowl(self) -> Bowl:
        (_, steep), vectors = np.linalg.eigh(self.hessian)
        # eigh loses a tiny eigenvalue to rounding; the determinant gives it exactly.
        flat = self.variance_x / steep
        curvatures = np.array([steep, flat] if flat > 0 else [steep])
        directions = vectors.T[::-1][: len(curvatures)]
        minimum = np.array(self.minimum)
        return Bowl.of(minimum, curvatures, directions, self.typical_size, self.size_y)

    def _errors(self, point: Point) -> tuple[Number, Number]:
        """How much too steep the line is, and how much too high at the mean of x."""
        w, b = point[0], point[1]
        # Grouped as in `minimum`, so that both are exactly 0 there.
        return w - self.best_w, b - (self.mean_y - w * self.mean_x)


@dataclass(frozen=True)
class SlopeCost:
    """J(w) with b held still: one slice through the bowl, a parabola."""

    line: LinearCost
    b: float = 0.0

    def value(self, point: Point) -> Number:
        return self.line.value((point[0], self.b))

    def gradient(self, point: Point) -> Floats:
        return self.line.gradient((point[0], self.b))[:1]

    @cached_property
    def bowl(self) -> Bowl:
        curvature = self.line.hessian[0, :1]
        minimum = -self.gradient([0.0]) / curvature
        size = np.abs(minimum) if minimum.any() else self.line.typical_size[:1]
        return Bowl(minimum, curvature, np.eye(1), TOLERANCE * size)


def _centre(values: Floats) -> tuple[float, Floats]:
    """The mean, and each value's distance from it."""
    # Measuring from the first value keeps the digits of timestamps, and a constant exact.
    offsets = values - values[0]
    return float(values[0] + offsets.mean()), offsets - offsets.mean()
