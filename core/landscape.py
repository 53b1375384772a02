"""Costs with several valleys, and where a descent on one ends.

Such a cost has no single limit for α. Each minimum has its own, and a run is judged by
where it really is at the end.
"""

from abc import ABC, abstractmethod
from enum import StrEnum, auto
from functools import cached_property

import numpy as np
from numpy.polynomial import Polynomial

from .arrays import Floats, Ints, Number, Point
from .derivatives import hessian
from .descent import Run, descend
from .updates import Cost
from .window import Window

NEAR = 0.02  # this close to a minimum counts as being there
NOWHERE = -1  # in place of a minimum's number


class Ending(StrEnum):
    GLOBAL = auto()
    LOCAL = auto()
    FLAT = auto()  # at rest where the slope is 0, though it is no minimum
    SLOW = auto()
    BOUNCING = auto()
    ESCAPED = auto()


class Landscape(ABC):
    window: Window
    minima: Floats  # one a row

    @abstractmethod
    def value(self, point: Point) -> Number: ...

    @abstractmethod
    def gradient(self, point: Point) -> Floats: ...

    @cached_property
    def depths(self) -> Floats:
        """The cost at each minimum."""
        return np.asarray(self.value(self.minima.T))

    @property
    def minimum(self) -> tuple[float, ...]:
        """The global one."""
        return tuple(self.minima[self.depths.argmin()].tolist())

    @cached_property
    def limits(self) -> Floats:
        """For each minimum, the α above which descent is thrown out of it."""
        return np.array([2 / np.linalg.eigvalsh(hessian(self, at)).max() for at in self.minima])

    def reached(self, runs: list[Run]) -> Ints:
        """The minimum in which each run has settled."""
        ends = np.array([run.path[-1] for run in runs])
        distances = np.abs(ends[:, None] - self.minima).max(axis=-1)
        nearest, distance = distances.argmin(axis=1), distances.min(axis=1)
        # Above a minimum's limit a run can only be passing by, unless it is exactly there.
        stays = ([run.alpha for run in runs] < self.limits[nearest]) | (distance == 0)
        return np.where((distance < NEAR) & stays, nearest, NOWHERE)

    def valleys(self, starts: Floats) -> Ints:
        """The minimum that water would run to from each start."""
        return self.reached(descend(self, self.limits.min() / 10, 2000, starts, keep=[0]))

    def ending(self, run: Run, reached: int) -> Ending:
        if reached != NOWHERE:
            return Ending.GLOBAL if reached == self.depths.argmin() else Ending.LOCAL
        if run.overflowed or np.abs(self.window.relative(run.path[-1])).max() > 3:
            return Ending.ESCAPED
        if not run.slopes[-1].any():
            return Ending.FLAT
        # A run that is merely slow keeps its direction from one step to the next.
        slopes = descend(self, run.alpha, 12, run.path[-1].tolist()).slopes
        steady = ((slopes[1:] * slopes[:-1]).sum(axis=1) >= 0).all()
        return Ending.SLOW if steady else Ending.BOUNCING


class Valleys(Landscape):
    """A curve in one parameter: the polynomial that is level at exactly these five points."""

    level_points = (-2.4, -1.4, -0.1, 1.3, 2.5)
    window = Window(((-3.2, 3.2),))
    minima = np.array(level_points[0::2])[:, None]
    hilltops = level_points[1::2]
    _height = (Polynomial.fromroots(level_points) / 10).integ(k=1.5)

    def value(self, point: Point) -> Number:
        return self._height(point[0])

    def gradient(self, point: Point) -> Floats:
        # As a product it is exactly 0 on a hilltop, where rounding would tip a run off.
        return np.array([np.prod([point[0] - each for each in self.level_points], axis=0) / 10])


class Hills(Landscape):
    """A shallow dish in two parameters, with bell-shaped hollows and mounds in it."""

    window = Window(((-4.2, 4.2), (-3.2, 3.2)), same_scale=True)
    # The w and b of its centre, its height and its width.
    bells = (
        (-2.4, 1.3, -1.5, 1.15),
        (0.7, -1.5, -2.4, 1.15),
        (2.5, 1.4, -1.6, 0.55),
        (0.2, 1.3, 0.7, 0.8),
        (-2.5, -1.8, 0.6, 0.9),
    )
    _centres_w, _centres_b, _heights, _widths = np.transpose(bells)

    def __init__(self) -> None:
        hollows = [(w, b) for w, b, height, _ in self.bells if height < 0]
        self.minima = np.array([run.path[-1] for run in descend(self, 0.3, 200, hollows)])

    def value(self, point: Point) -> Number:
        w, b = point[0], point[1]
        shapes, _, _ = self._shapes(w, b)
        return 2.6 + 0.06 * (w * w + b * b) + shapes @ self._heights

    def gradient(self, point: Point) -> Floats:
        w, b = point[0], point[1]
        shapes, dw, db = self._shapes(w, b)
        pulls = (shapes * (dw, db)) @ (self._heights / self._widths**2)
        return np.asarray(0.12 * np.array([w, b]) - pulls)

    def _shapes(self, w: Number, b: Number) -> tuple[Floats, Floats, Floats]:
        """For each bell, along the last axis: its share of its height, and the way from its top."""
        dw, db = np.subtract.outer(w, self._centres_w), np.subtract.outer(b, self._centres_b)
        return np.exp((dw * dw + db * db) / (-2 * self._widths**2)), dw, db


def rises_above_chord(cost: Cost, first: float, second: float) -> bool:
    """Whether a curve passes above the straight line between two of its points.

    A convex curve never does.
    """
    heights = cost.value([np.linspace(first, second, 200)])
    chord = np.linspace(heights[0], heights[-1], 200)
    return bool((heights - chord).max() > 1e-9 * np.abs(heights).max())
