"""What gradient descent will do on a bowl-shaped (quadratic) cost, known without running it.

A bowl has a few principal directions, each with its own curvature λ (the eigenvectors and
eigenvalues of the Hessian). Along each, one step multiplies the distance to the minimum
by 1 − αλ. Everything in this file follows from that factor.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from .arrays import Floats, Number, Point

# A run has arrived when every parameter and the predictions are right to about this share.
TOLERANCE = 1e-3
# A valley is narrow when its walls curve this many times more than its floor.
NARROW = 1000
# An α this close to a landmark differs from it only by rounding.
ROUNDING = 1e-12


class Verdict(StrEnum):
    CONVERGED = auto()
    SLOW = auto()
    OVERSHOOTING = auto()
    CYCLING = auto()
    DIVERGING = auto()


@dataclass(frozen=True, eq=False)
class Bowl:
    minimum: Floats
    curvatures: Floats  # steepest first; a perfectly flat direction is left out
    directions: Floats  # one unit vector a row
    tolerances: Floats  # how near the minimum counts as arrived, along each direction

    @classmethod
    def of(
        cls, minimum: Floats, curvatures: Floats, directions: Floats, sizes: Floats, size_y: float
    ) -> "Bowl":
        """With tolerances that suit parameters of these `sizes`, and predictions of `size_y`."""
        by_parameter = 1 / (np.abs(directions) / sizes).max(axis=1)
        by_prediction = size_y / np.sqrt(curvatures)
        tolerances = TOLERANCE * np.minimum(by_parameter, by_prediction)
        return cls(minimum, curvatures, directions, tolerances)

    @property
    def hessian(self) -> Floats:
        return self.directions.T * self.curvatures @ self.directions

    @property
    def overshoot_alpha(self) -> float:
        """Above this the steepest factor is negative: steps jump across the valley."""
        return float(1 / self.curvatures[0])

    @property
    def fastest_alpha(self) -> float:
        """Here the steepest and the flattest direction shrink equally fast."""
        return float(2 / (self.curvatures[0] + self.curvatures[-1]))

    @property
    def critical_alpha(self) -> float:
        """Above this the steepest factor is below −1: every jump is longer than the last."""
        return float(2 / self.curvatures[0])

    @property
    def condition_number(self) -> float:
        return float(self.curvatures[0] / self.curvatures[-1])

    @property
    def is_narrow(self) -> bool:
        return self.condition_number > NARROW

    def growth(self, alpha: float) -> float:
        """How many times larger one step makes the error across the valley."""
        return float(abs(1 - alpha * self.curvatures[0]))

    def overshoots(self, alpha: float) -> bool:
        return alpha > self.overshoot_alpha * (1 + ROUNDING)

    def is_minimum(self, point: Point) -> bool:
        return not self._distances(point).any()

    def steps_needed(self, alpha: Number, start: Point) -> Number:
        """The number of steps from `start` to within tolerance; infinite if never."""
        return self._steps_by_direction(alpha, start).max(axis=-1)

    def verdict(self, alpha: float, start: Point, steps: int) -> Verdict:
        if self.is_minimum(start):
            return Verdict.CONVERGED
        if abs(alpha / self.critical_alpha - 1) <= ROUNDING:
            return Verdict.CYCLING
        if alpha > self.critical_alpha:
            return Verdict.DIVERGING
        needed = self._steps_by_direction(alpha, start)
        if needed.max() <= steps:
            return Verdict.CONVERGED
        # Once the zig-zag has died in a narrow valley, the trouble is the crawl that follows.
        stalled = self.is_narrow and needed[0] <= steps
        if self.overshoots(alpha) and not stalled:
            return Verdict.OVERSHOOTING
        return Verdict.SLOW

    def _distances(self, point: Point) -> Floats:
        return np.abs(self.directions @ (np.asarray(point) - self.minimum))

    def _steps_by_direction(self, alpha: Number, start: Point) -> Floats:
        """Solve distance · |1 − αλ|ᵏ ≤ tolerance for k."""
        distances = self._distances(start)
        with np.errstate(all="ignore"):
            pull = np.multiply.outer(alpha, self.curvatures)
            # log1p keeps the digits of a factor such as 1 − 1e-20.
            log_factor = np.log1p(-np.minimum(pull, 2 - pull))
            steps = np.maximum(1, np.ceil(np.log(self.tolerances / distances) / log_factor))
        steps = np.where(distances <= self.tolerances, 0, steps)
        return np.where((pull >= 2 - 2 * ROUNDING) & distances.any(), np.inf, steps)
