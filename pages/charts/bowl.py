"""The cost as a surface in three dimensions, which can be turned.

The surface is translucent and of one colour, so it needs no sorting by depth and never
hides the ball. Vega only projects it; `core` computed the heights.
"""

from dataclasses import dataclass
from typing import Any

import altair as alt
import numpy as np

from core import LinearCost
from core.arrays import Floats, Ints
from core.landscape import Landscape
from core.surface import contours, heights, highest
from core.updates import Cost
from core.window import Window
from pages.ui.cache import cached
from pages.ui.numerals import number
from pages.ui.text import Text

from . import gestures
from .marks import (
    ball,
    expr,
    fixed,
    label,
    live,
    named,
    now,
    so_far,
    star,
    term,
    trail,
)
from .palette import COST, INK, LETTERS
from .panel import THIRD, Axis, Panel, Size, panel
from .scenery import given

RINGS, RING_POINTS = 7, 28
TALL = 1.9  # the height of the box, whose floor runs from −1 to 1 both ways
ALWAYS_VALID: dict[str, Any] = {"clip": False, "invalid": None}  # spares a test of every point


@cached
def bowl(
    cost: LinearCost | Landscape, window: Window, frames: int, t: Text, size: Size = THIRD
) -> Panel:
    best_w, best_b = cost.minimum
    is_bowl = isinstance(cost, LinearCost)
    box = Box(window, highest(cost, window))
    taken = "datum.i <= min(ceil(at), last)"
    path = box.live(so_far("w"), so_far("b"), so_far("cost"), frames, taken)
    # Two rows: the current point's foot on the floor, and the point itself.
    plumb = box.live(now("w"), now("b"), f"datum.i * {now('cost')}", 2)
    plumb = plumb.transform_filter("max(abs(datum.u), abs(datum.v)) <= 1.001")
    layers = [
        *_axes(window, box.top),
        _surface(cost, box, 17 if is_bowl else 21),
        _rings(cost, box),
        trail(plumb, color=INK, strokeDash=[2, 3], strokeWidth=1),
        named("path", trail(path, strokeWidth=1.6)),
        ball(plumb.transform_filter("datum.i")),
        star(box.live(best_w, best_b, cost.value(cost.minimum), where="reveal !== false")),
    ]
    if isinstance(cost, Landscape):
        for letter, (w, b), depth in zip(LETTERS, cost.minima, cost.depths, strict=True):
            layers.append(label(box.live(w, b, depth), letter, dy=17, fontWeight="bold"))
    x, y = Axis(None, (-1.45, 1.8)), Axis(None, (-1.55, 1.55))
    title, description = (
        t("charts.bowl.title"),
        t("charts.bowl.description" if is_bowl else "charts.bowl.hills"),
    )
    return panel(title, description, x, y, layers, size, gesture=gestures.turn())


@dataclass(frozen=True)
class Box:
    """Places (w, b, J) at (u, v, z): u and v run from −1 to 1, and z from 0 to 1."""

    window: Window
    top: float

    def fixed(self, points: Floats, costs: Floats, line: Ints) -> alt.Chart:
        u, v = self.window.relative(points).reshape(-1, 2).T.round(3)
        z = (costs / self.top).ravel().round(3)
        return _project(fixed(u=u, v=v, z=z, line=line, i=range(len(z))))

    def live(
        self, w: object, b: object, cost: object, rows: int = 1, where: str | None = None
    ) -> alt.Chart:
        u, v = (
            f"2 * ({term(value)} - {given(low)}) / {given(high - low)} - 1"
            for value, (low, high) in zip((w, b), self.window.spans, strict=True)
        )
        return _project(live(rows, where, u=u, v=v, z=f"{term(cost)} / {given(self.top)}"))


def _surface(cost: Cost, box: Box, lines: int) -> alt.Chart:
    """Strips in both directions, each out along one grid line and back along another."""
    grid = heights(cost, box.window, lines)
    strips = np.vstack([np.hstack([g[:-2:2], g[2::2, ::-1]]) for g in (grid, grid.swapaxes(0, 1))])
    line = np.arange(len(strips)).repeat(2 * lines)
    surface = trail(
        box.fixed(strips[..., :2], strips[..., 2], line),
        one_for_each="line",
        color=COST,
        strokeWidth=0.7,
        strokeOpacity=0.5,
        fill=COST,
        fillOpacity=0.1,
        interpolate="linear-closed",
        **ALWAYS_VALID,
    )
    return named("surface", surface)


def _rings(cost: Cost, box: Box) -> alt.Chart:
    """Contours, each lifted to its height."""
    levels, lines = zip(*contours(cost, box.window, RINGS, RING_POINTS), strict=True)
    points, ring = np.concatenate(lines), np.arange(len(lines)).repeat([*map(len, lines)])
    inside = box.window.contains(points)
    # A ring breaks off where it meets the side of the box.
    piece = ring + np.cumsum(~inside)
    lifted = box.fixed(points[inside], np.take(levels, ring[inside]), piece[inside])
    return trail(lifted, one_for_each="line", color=COST, strokeWidth=1.3, **ALWAYS_VALID)


def _project(chart: alt.Chart) -> alt.Chart:
    """From (u, v, z) in the box to the screen, for a camera turned and then raised."""
    turn, tilt = "turn * PI / 180", "tilt * PI / 180"
    depth = f"(datum.u * sin({turn}) + datum.v * cos({turn}))"
    return chart.transform_calculate(
        x=f"datum.u * cos({turn}) - datum.v * sin({turn})",
        y=f"{depth} * sin({tilt}) + (datum.z - 0.45) * {TALL} * cos({tilt})",
    )


def _axes(window: Window, top: float) -> list[alt.Chart]:
    """The floor, with w and b along its two nearest edges and J rising from its left corner."""
    near_u, near_v = "(turn > 0 ? -1 : 1)", "(abs(turn) < 90 ? -1 : 1)"
    left_u, left_v = near_v, f"-{near_u}"
    floor = fixed(u=[-1, 1, 1, -1], v=[-1, -1, 1, 1], z=0, i=range(4))
    upright = live(2, u=left_u, v=left_v, z="datum.i")

    def marks(axis: int, name: str) -> alt.Chart:
        low, high = span = window.spans[axis]
        unit = 10 ** np.floor(np.log10((high - low) / 4))
        inset = 0.08 * (high - low)
        first, last = np.ceil((low + inset) / unit) * unit, np.floor((high - inset) / unit) * unit
        along = np.interp([first, np.mean(span), last], span, (-1, 1))
        return fixed(along=along, words=[number(first), name, number(last)], name=[0, 1, 0])

    w = marks(0, "w").transform_calculate(u="datum.along", v=f"1.28 * {near_v}", z="0")
    b = marks(1, "b").transform_calculate(v="datum.along", u=f"1.28 * {near_u}", z="0")
    j = fixed(z=[0, 0.5, 1], words=["0", "J", number(top, 2)], name=[0, 1, 0])
    j = j.transform_calculate(u=left_u, v=left_v)
    look = {
        "fontWeight": expr("datum.name ? 'bold' : 'normal'"),
        "fontSize": expr("datum.name ? 15 : 12"),
    }
    edge: dict[str, Any] = {"color": INK, "strokeWidth": 1, "strokeOpacity": 0.45, "clip": False}
    return [
        trail(_project(floor), **edge, interpolate="linear-closed"),
        trail(_project(upright), **edge),
        *(label(_project(axis), expr("datum.words"), **look) for axis in (w, b)),
        label(_project(j), expr("datum.words"), align="right", dx=-5, **look),
    ]
