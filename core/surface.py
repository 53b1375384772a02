"""The shape of the cost over a window: its contours and its heights."""

import numpy as np
from contourpy import contour_generator

from .arrays import Floats
from .linear import LinearCost
from .updates import Cost
from .window import Window


def heights(cost: Cost, window: Window, size: int) -> Floats:
    """A `size` × `size` grid of (w, b, J)."""
    w, b = np.meshgrid(*(np.linspace(*span, size) for span in window.spans))
    return np.stack([w, b, cost.value((w, b))], axis=-1)


def highest(cost: Cost, window: Window) -> float:
    return float(heights(cost, window, 25)[..., 2].max())


def contours(cost: Cost, window: Window, count: int, size: int) -> list[tuple[float, Floats]]:
    """Lines of about `size` points (w, b), each with the cost along it."""
    if isinstance(cost, LinearCost):
        levels = contour_levels(cost, window, count)
        return [(level, contour(cost, level, window, size)) for level in levels]
    grid = heights(cost, window, size)
    tracer = contour_generator(*grid.transpose(2, 0, 1), line_type="Separate")
    levels = np.linspace(grid[..., 2].min(), grid[..., 2].max(), count + 2)[1:-1]
    return [(level, np.asarray(line)) for level in levels for line in tracer.lines(level)]


def contour_levels(cost: LinearCost, window: Window, count: int) -> Floats:
    """Costs whose contours crowd towards the minimum, where the valley's shape shows."""
    radii = (np.arange(1, count + 1) / (count + 0.5)) ** 1.7
    return cost.lowest + (highest(cost, window) - cost.lowest) * radii**2


def contour(cost: LinearCost, level: float, window: Window, size: int) -> Floats:
    """Points (w, b) around the ellipse J = level, between the window's bottom and top.

    Solving for w along the visible b puts the points where they are seen, however narrow
    and long the ellipse is.
    """
    best_w, best_b = cost.minimum
    curvature_w, coupling = cost.hessian[0]
    room = 2 * (level - cost.lowest) * curvature_w
    half_height = np.sqrt(room / cost.variance_x) if cost.variance_x else np.inf
    bottom, top = np.subtract(window.spans[1], best_b)
    beyond = 0.01 * (top - bottom)  # the cut across an ellipse must be out of sight
    low, high = np.clip([bottom - beyond, top + beyond], -half_height, half_height)
    # Cosine spacing is dense at the two tips, where the curve turns.
    db = low + (high - low) * (1 - np.cos(np.linspace(0, np.pi, size // 2))) / 2
    half_width = np.sqrt(np.maximum(0, room - cost.variance_x * db**2))
    db, across = np.append(db, db[::-1]), np.append(half_width, -half_width[::-1])
    return np.column_stack([best_w + (across - coupling * db) / curvature_w, best_b + db])
