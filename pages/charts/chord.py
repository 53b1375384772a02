"""A chord across a cost curve, to show what convex means."""

import numpy as np

from core.updates import Cost
from core.window import Span, Window
from pages.ui.cache import cached
from pages.ui.text import Text

from . import gestures
from .marks import (
    dots,
    fixed,
    live,
    named,
    segments,
)
from .palette import BY_HAND, INK
from .panel import Panel
from .parabola import curve_panel


@cached
def chord(cost: Cost, window: Window, costs: Span | None, title: str, run: str, t: Text) -> Panel:
    """A chord between two points of a curve, hatched wherever the curve is above it."""
    w = np.linspace(*window.spans[0], 91)
    between = "inrange(datum.x, [w[0], w[1]]) && w[0] != w[1] && datum.y > datum.y2 * 1.001"
    above = fixed(x=w, x2=w, y=cost.value([w]))
    above = above.transform_calculate(
        y2="lerp([cost[0], cost[1]], (datum.x - w[0]) / (w[1] - w[0]))"
    )
    layers = [
        named("above", segments(above.transform_filter(between), strokeWidth=1.2)),
        named(
            "chord",
            segments(
                live(x="w[0]", y="cost[0]", x2="w[1]", y2="cost[1]"), color=BY_HAND, strokeWidth=2.5
            ),
        ),
        dots(live(2, x="w[datum.i]", y="cost[datum.i]"), 150, color=BY_HAND, stroke=INK),
    ]
    gesture = gestures.drag_nearest(("first", "second"), (0, 100))
    return curve_panel(cost, window, title, layers, t, costs, run=run, gesture=gesture)
