"""One step downhill: the rule of gradient descent, and the rule it is often confused with."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from .arrays import Floats, Number, Point
from .bowl import ROUNDING, Verdict


class Cost(Protocol):
    """Anything with a height and a slope. Both must accept arrays as coordinates."""

    def value(self, point: Point) -> Number: ...

    def gradient(self, point: Point) -> Point: ...


# The next point. It must be linear in the slopes and keep no state, if it is to take more
# than a thousand steps on a bowl.
Update = Callable[[Cost, Floats, Number], Floats]


# The lessons show these two in a narrow column.
# fmt: off
def together(
    cost: Cost, point: Floats, alpha: Number
) -> Floats:
    # Every slope is taken at the old point.
    slopes = cost.gradient(point)
    step: Floats = np.multiply(alpha, slopes)
    return point - step


def in_turn(
    cost: Cost, point: Floats, alpha: Number
) -> Floats:
    point = point.copy()
    for i in range(len(point)):
        # b's slope is taken at the new w.
        slope = cost.gradient(point)[i]
        point[i] -= alpha * slope
    return point


# fmt: on


class Quadratic(NamedTuple):
    """A bowl with its minimum at the origin, so that a point is its own error."""

    hessian: Floats

    def value(self, point: Point) -> Number:
        return (point * self.gradient(point)).sum(axis=0) / 2

    def gradient(self, point: Point) -> Floats:
        return self.hessian @ np.asarray(point)


def step_matrix(update: Update, hessian: Floats, alpha: float) -> Floats:
    """On a bowl a step multiplies the error by a matrix, found here one column at a time."""
    return update(Quadratic(hessian), np.eye(len(hessian)), alpha)


def fate(update: Update, hessian: Floats, alpha: float) -> Verdict:
    """Whether a rule converges, cycles or diverges on a bowl, given all the time it needs."""
    step = step_matrix(update, hessian, alpha)
    # A factor of +1 is a flat direction, along which nothing moves and nothing needs to.
    factors = [each for each in np.linalg.eigvals(step) if abs(each - 1) > ROUNDING]
    growth = max(map(abs, factors), default=0)
    if abs(growth - 1) <= ROUNDING:
        return Verdict.CYCLING
    return Verdict.CONVERGED if growth < 1 else Verdict.DIVERGING
