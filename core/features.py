"""Models of several features. A point is one weight for each feature, and then b."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats, Number, Point
from .bowl import Bowl


@dataclass(frozen=True, eq=False)
class Scaling:
    """Puts each feature in standard deviations from its mean."""

    origin: Floats
    unit: Floats

    @classmethod
    def of(cls, x: Floats) -> "Scaling":
        return cls(x.mean(axis=0), x.std(axis=0))

    def scale(self, x: Floats) -> Floats:
        return (x - self.origin) / self.unit

    def unscale(self, points: Floats) -> Floats:
        """The same model's weights and b for the features as measured. One point a row."""
        weights = points[..., :-1] / self.unit
        return np.append(weights, points[..., -1:] - weights @ self.origin[:, None], axis=-1)


def with_ones(x: Floats) -> Floats:
    """A last column of ones, which makes b one more weight."""
    return np.column_stack([x, np.ones(len(x))])


class PlaneCost:
    """The squared-error cost of f(x) = w₁x₁ + … + wₙxₙ + b, for independent features."""

    def __init__(self, x: Floats, y: Floats) -> None:
        self._rows, self._y = with_ones(x), y
        self.minimum: Floats = np.linalg.lstsq(self._rows, y)[0].astype(float)
        self.lowest = float(np.mean((self._rows @ self.minimum - y) ** 2)) / 2
        self._hessian = self._rows.T @ self._rows / len(y)

    def value(self, point: Point) -> Number:
        return self.lowest + (self._error(point) * self.gradient(point)).sum(axis=0) / 2

    def gradient(self, point: Point) -> Floats:
        return np.tensordot(self._hessian, self._error(point), axes=1)

    @cached_property
    def bowl(self) -> Bowl:
        # The rows' singular values keep digits that the Hessian, their square, has lost.
        _, singular, directions = np.linalg.svd(self._rows, full_matrices=False)
        sizes, size_y = np.abs(self.minimum), float(np.mean(self._y**2) ** 0.5)
        return Bowl.of(self.minimum, singular**2 / len(self._y), directions, sizes, size_y)

    def _error(self, point: Point) -> Floats:
        return np.asarray(np.transpose(point) - self.minimum).T


class LogisticCost:
    """The log loss of a classifier that gives the probability of y = 1."""

    def __init__(self, x: Floats, y: Floats) -> None:
        self._rows, self._y = with_ones(x), y

    def value(self, point: Point) -> Number:
        scores = np.transpose(point) @ self._rows.T
        return np.mean(np.logaddexp(0, scores) - self._y * scores, axis=-1).T

    def gradient(self, point: Point) -> Floats:
        # The same form as for the line: the mean of (prediction − target) × feature.
        errors = _sigmoid(np.transpose(point) @ self._rows.T) - self._y
        return np.asarray(errors @ self._rows / len(self._y)).T


def probability(point: Floats, x: Floats) -> Floats:
    """The classifier's probability of y = 1 for each row of x."""
    return _sigmoid(with_ones(x) @ point)


def accuracy(point: Floats, x: Floats, y: Floats) -> float:
    return float(np.mean((probability(point, x) > 0.5) == y))


def _sigmoid(scores: Floats) -> Floats:
    # Equal to 1 / (1 + e⁻ˢ), but never overflows.
    return np.asarray((1 + np.tanh(scores / 2)) / 2)
