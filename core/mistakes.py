"""The classic mistakes in gradient descent, each as a way of calling `descend`."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from .arrays import Floats, Number
from .updates import Cost, Update, in_turn, together


class Mistake(StrEnum):
    B_FROM_NEW_W = auto()
    W_FROM_NEW_B = auto()
    NO_MEAN = auto()
    NO_HALF = auto()
    HALF_KEPT = auto()
    WRONG_SIGN = auto()
    NO_X = auto()
    NO_ALPHA = auto()
    SLOPES_SWAPPED = auto()
    SWAPPED = auto()
    ONE_SHORT = auto()
    ONE_MORE = auto()
    NO_MEAN_IN_COST = auto()
    NO_HALF_IN_COST = auto()
    STALE_COST = auto()


@dataclass(frozen=True)
class Method:
    """How someone gets w, b and J. With no arguments, it is the right way."""

    update: Update = together
    slope_times: float = 1
    sign: int = 1
    has_alpha: bool = True
    extra_steps: int = 0
    swapped: bool = False
    cost_times: tuple[float, ...] = (1,)  # a slip in the slopes may or may not be in J too
    cost_lag: int = 0  # J is that of so many steps before

    def rate(self, alpha: float) -> float:
        """What it multiplies its slopes by."""
        return self.sign * (alpha if self.has_alpha else 1.0)

    def pace(self, alpha: float) -> float:
        """The α with which its update takes the same steps on the true slopes."""
        return abs(self.rate(alpha)) * self.slope_times


RIGHT = Method()


def mistakes(rows: int) -> dict[Mistake, Method]:
    return {
        Mistake.B_FROM_NEW_W: Method(in_turn),
        Mistake.W_FROM_NEW_B: Method(b_first),
        Mistake.NO_MEAN: Method(slope_times=rows, cost_times=(rows, 1, 2 * rows)),
        Mistake.NO_HALF: Method(slope_times=2, cost_times=(2, 1)),
        Mistake.HALF_KEPT: Method(slope_times=0.5),
        Mistake.WRONG_SIGN: Method(uphill, sign=-1),
        Mistake.NO_X: Method(without_x),
        Mistake.NO_ALPHA: Method(has_alpha=False),
        Mistake.SLOPES_SWAPPED: Method(crosswise),
        Mistake.SWAPPED: Method(swapped=True),
        Mistake.ONE_SHORT: Method(extra_steps=-1),
        Mistake.ONE_MORE: Method(extra_steps=1),
        Mistake.NO_MEAN_IN_COST: Method(cost_times=(rows, 2 * rows)),
        Mistake.NO_HALF_IN_COST: Method(cost_times=(2,)),
        Mistake.STALE_COST: Method(cost_lag=1),
    }


def b_first(cost: Cost, point: Floats, alpha: Number) -> Floats:
    _, b = together(cost, point, alpha)
    w, _ = together(cost, np.array([point[0], b]), alpha)
    return np.array([w, b])


def uphill(cost: Cost, point: Floats, alpha: Number) -> Floats:
    return together(cost, point, -alpha)


def without_x(cost: Cost, point: Floats, alpha: Number) -> Floats:
    # Without its x, the slope in w is the slope in b.
    return np.asarray(point - alpha * cost.gradient(point)[1])


def crosswise(cost: Cost, point: Floats, alpha: Number) -> Floats:
    return np.asarray(point - np.multiply(alpha, cost.gradient(point)[::-1]))
