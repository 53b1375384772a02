"""The part of the (w, b) plane that a figure shows. It never grows with a run."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .arrays import Floats, Point
from .linear import LinearCost, SlopeCost
from .sampling import rounded

Span = tuple[float, float]

# A point this many times farther out than the frame is too far away to draw.
REACH = 30


@dataclass(frozen=True)
class Window:
    spans: tuple[Span, ...]  # the lowest and highest value of each parameter
    same_scale: bool = False  # a unit is equally long on both axes, so angles are true

    @classmethod
    def around(cls, centre: Floats, radius: Floats, same_scale: bool = False) -> "Window":
        spans = zip((centre - radius).tolist(), (centre + radius).tolist(), strict=True)
        return cls(tuple(spans), same_scale)

    @classmethod
    def holding(cls, points: Floats) -> "Window":
        low, high = points.min(axis=0), points.max(axis=0)
        radius = np.where(high > low, high - low, np.abs(high) + (high == 0))
        return cls.around((low + high) / 2, 0.7 * radius)

    def relative(self, points: Point) -> Floats:
        """Coordinates that run from −1 to 1 across the window."""
        low, high = np.transpose(self.spans)
        return np.asarray((2 * np.asarray(points) - low - high) / (high - low))

    def contains(self, points: Point) -> NDArray[np.bool_]:
        return np.asarray(np.abs(self.relative(points)).max(axis=-1) <= 1 + 1e-9)

    def cells(self, columns: int, rows: int) -> Floats:
        """The centres (w, b) of a grid of cells, row by row from the bottom."""
        counts = zip(self.spans, (columns, rows), strict=True)
        return np.stack(
            np.meshgrid(*(np.linspace(*span, 2 * n + 1)[1::2] for span, n in counts)), -1
        )

    def crossing(self, inside: Floats, outside: Floats) -> Floats:
        """Where the step between two points meets the frame."""
        here, move = self.relative(inside), self.relative(outside) - self.relative(inside)
        with np.errstate(divide="ignore", invalid="ignore"):
            share = np.nanmin((np.copysign(1, move) - here) / move)
        return np.asarray(inside + share * (outside - inside))

    def shorten(self, moves: Floats) -> Floats:
        """The same directions, but no longer than can be drawn."""
        widths = np.abs(moves / np.ptp(self.spans, axis=1)).max(axis=-1, keepdims=True)
        return np.asarray(moves / np.maximum(1, widths / REACH))

    def drawable(self, path: Floats) -> Floats:
        """The path until it is out of reach: that step is shortened, and the rest are NaN."""
        too_far = np.flatnonzero(np.abs(self.relative(path)).max(axis=-1) > REACH)
        if len(too_far) == 0:
            return path
        first, drawn = too_far[0], path.copy()
        drawn[first] = path[first - 1] + self.shorten(path[first] - path[first - 1])
        drawn[first + 1 :] = np.nan
        return drawn

    def departure(self, path: Floats) -> int | None:
        """The row at which the path leaves the window for good, if it does."""
        last_inside = int(np.flatnonzero(self.contains(path))[-1])
        return last_inside + 1 if last_inside + 1 < len(path) else None


def descent_window(cost: LinearCost, start: Point, aspect: float, overshoot: bool = True) -> Window:
    """Room for the start, the minimum and the longest overshoot that does not diverge.

    Any start inside the window of (0, 0) shares it, so clicking the map does not move the map.
    """
    for first in (np.zeros(2), np.asarray(start)):
        mirrored = first - overshoot * cost.critical_alpha * cost.gradient(first)
        corners = np.array([(0, 0), first, cost.minimum, mirrored])
        low, high = corners.min(axis=0), corners.max(axis=0)
        radius = 0.75 * (high - low)
        radius = np.where(radius > 0, radius, cost.typical_size)
        # Equal scales show true angles, unless they would squash the path into a line.
        even = (radius / (aspect, 1)).max() * np.array([aspect, 1])
        same_scale = bool((even <= 20 * radius).all() or cost.bowl.condition_number < 10)
        window = Window.around((low + high) / 2, even if same_scale else radius, same_scale)
        if window.contains(start):
            break
    return window


def close_up(cost: LinearCost, aspect: float) -> Window:
    """Around the minimum, about as far as single rows pull the line."""
    error = max(cost.typical_error(cost.minimum), cost.typical_size[1] / 50)
    radius = error * np.sqrt(np.diag(np.linalg.inv(cost.hessian)))
    whole = np.ptp(descent_window(cost, (0, 0), aspect, overshoot=False).spans, axis=1) / 2
    return Window.around(np.array(cost.minimum), np.minimum(radius * (aspect, 1), 0.7 * whole))


def fitting_window(cost: LinearCost) -> Window:
    """Room for the lines one might try by hand, with the best one away from the centre."""
    slope, height = cost.typical_size
    radius = np.array([1.2 * slope, max(slope * abs(cost.mean_x), 1.5 * height)])
    return _tidy(cost.minimum - radius * (0.15, -0.1), radius)


def poor_line(cost: LinearCost, window: Window) -> tuple[float, float]:
    """A line to start improving on: plainly wrong, but passing near enough to be seen."""
    (w_low, w_high), (b_low, b_high) = window.spans
    w, b = rounded(w_low + 0.3 * (w_high - w_low), 2), rounded(b_low + 0.85 * (b_high - b_low), 2)
    through_mean, spread = cost.mean_y - w * cost.mean_x, cost.variance_y**0.5 or cost.size_y
    if abs(b - through_mean) > 2 * spread:
        b = round(through_mean + spread, -math.floor(math.log10(spread)))
    return w, min(max(b, b_low), b_high)


def round_x(cost: LinearCost) -> float:
    """An x to make a prediction for: a round one, a little below the middle of the data."""
    spread = math.sqrt(cost.variance_x)
    return round(cost.mean_x - 0.7 * spread, -math.floor(math.log10(spread)))


def slope_window(cost: SlopeCost) -> Window:
    """The parabola from a little before w = 0 to as far beyond its minimum."""
    minimum, level = cost.bowl.minimum, cost.line.size_y / np.sqrt(cost.bowl.curvatures)
    # A best slope of next to 0 would leave a window in which the cost looks flat.
    return _tidy(minimum, 1.5 * np.where(np.abs(minimum) > level / 100, np.abs(minimum), level))


def _tidy(centre: Floats, radius: Floats) -> Window:
    """With round numbers at the ends, for a window whose ends are those of a slider."""
    places = [1 - math.floor(math.log10(each)) for each in radius]
    ends = zip((centre - radius).tolist(), (centre + radius).tolist(), places, strict=True)
    return Window(tuple((round(low, n), round(high, n)) for low, high, n in ends))
