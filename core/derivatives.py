"""Slopes measured rather than derived, to check a formula against."""

import numpy as np

from .arrays import Floats, Point
from .updates import Cost


def finite_difference(cost: Cost, point: Point, nudge: float) -> Floats:
    """Nudge each parameter in turn, and divide the change in the cost by the nudge."""
    here = np.asarray(point, dtype=float)
    nudged = here + nudge * np.eye(len(here))
    return np.asarray((cost.value(nudged.T) - cost.value(here)) / nudge)


def hessian(cost: Cost, point: Point, nudge: float = 1e-5) -> Floats:
    """How the gradient changes along each parameter, by central differences."""
    here, nudges = np.asarray(point, dtype=float), nudge * np.eye(len(point))
    ahead, behind = cost.gradient((here + nudges).T), cost.gradient((here - nudges).T)
    return np.asarray(np.subtract(ahead, behind) / (2 * nudge))
