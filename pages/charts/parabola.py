"""The cost as a function of w alone."""

from typing import Any

import altair as alt
import numpy as np

from core.linear import SlopeCost
from core.updates import Cost
from core.window import Span, Window, slope_window
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.text import Text

from . import gestures
from .marks import (
    ball,
    dots,
    expr,
    fixed,
    leaving_note,
    live,
    named,
    now,
    segments,
    so_far,
    star,
    start_marker,
    trail,
)
from .palette import COST, INK
from .panel import THIRD, Axis, Panel, panel
from .scenery import given


@cached
def hand_parabola(houses: Houses, t: Text) -> Panel:
    cost = SlopeCost(houses.cost)
    window, layers = slope_window(cost), [ball(live(x="w[0]", y="cost[0]"))]
    return curve_panel(
        cost, window, t("charts.parabola.drag"), layers, t, gesture=gestures.drag(window)
    )


@cached
def hops(houses: Houses, frames: int, t: Text, tangent: bool = False) -> Panel:
    """A run's steps as hops between points of the parabola."""
    cost = SlopeCost(houses.cost)
    window = slope_window(cost)
    minimum = cost.bowl.minimum
    layers = [
        *(_tangent(window) if tangent else []),
        *hop_layers(window, frames, t),
        star(live(x=minimum[0], y=cost.value(minimum))),
    ]
    title = t("charts.parabola.tangent" if tangent else "charts.parabola.hops")
    return curve_panel(
        cost, window, title, layers, t, gesture=gestures.pick_start(window) if tangent else None
    )


def hop_layers(window: Window, frames: int, t: Text) -> list[alt.Chart]:
    taken = live(frames, "datum.i <= min(ceil(at), last)", x=so_far("w"), y=so_far("cost"))
    # The word goes outwards, away from the first hop, unless the axis is in its way.
    (span,) = window.spans
    place = f"(w[0] - {given(np.mean(span))}) / {given(np.ptp(span))}"
    aside = expr(f"({place} < 0) == (abs({place}) < 0.38) ? -27 : 27")
    return [
        named("path", trail(taken)),
        dots(taken, 40),
        *start_marker(live(x="w[0]", y="cost[0]"), t("charts.start"), dy=0, dx=aside),
        ball(live(x=now("w"), y=now("cost"))),
        leaving_note(),
    ]


@cached
def step_sizes(steps: int, t: Text) -> Panel:
    """Scaled to the longest step, since the point is how the steps compare."""
    changes = live(steps, x="datum.i + 1", y="change[datum.i]", x2="datum.x", y2=0)
    opacity = expr("datum.i <= at ? 1 : 0.25")
    bars = segments(
        changes, color=expr("colour"), strokeWidth=16, strokeCap="butt", opacity=opacity
    )
    layers = [segments(live(x=0, x2=steps + 1, y=0, y2=0), opacity=0.4), named("moves", bars)]
    x = Axis(t("charts.moves.x"), (0.3, steps + 0.7), ticks=range(1, steps + 1))
    y = Axis(t("charts.moves.y"), (-1, 1), live_span="[-reach, reach]")
    return panel(t("charts.moves.title"), t("charts.moves.description"), x, y, layers, THIRD)


@cached
def secant(houses: Houses, window: Window, b: float, t: Text) -> Panel:
    """The tangent at a point, and the chord to the point a nudge away."""
    chord = _through(window, "w[0]", "cost[0]", "slope[1]")
    layers = [
        named(
            "tangent", segments(_through(window, "w[0]", "cost[0]", "slope[0]"), strokeWidth=1.6)
        ),
        named("chord", segments(chord, color=expr("colour"), strokeWidth=2.2, strokeDash=[7, 4])),
        dots(live(x="w[1]", y="cost[1]"), 110, shape="diamond"),
        dots(live(x="w[0]", y="cost[0]"), 80, color=INK),
    ]
    return curve_panel(SlopeCost(houses.cost, b), window, t("charts.parabola.secant"), layers, t)


def curve_panel(
    cost: Cost,
    window: Window,
    title: str,
    layers: list[alt.Chart],
    t: Text,
    costs: Span | None = None,
    **options: Any,
) -> Panel:
    w = np.linspace(*window.spans[0], 81)
    heights = cost.value([w])
    curve = trail(fixed(x=w, y=heights, i=range(len(w))), color=COST, strokeWidth=3)
    low, top = float(heights.min()), float(heights.max())
    base = max(0, 2 * low - top)  # 0, unless that would flatten the curve
    x = Axis(t("charts.w" if isinstance(cost, SlopeCost) else "charts.any_w"), window.spans[0])
    y = Axis(t("charts.cost"), costs or (base - 0.07 * (top - base), top + 0.12 * (top - base)))
    description = t("charts.parabola.description")
    return panel(title, description, x, y, [named("parabola", curve), *layers], THIRD, **options)


def _through(
    window: Window, w: str, height: str, slope: str, where: str | None = None
) -> alt.Chart:
    left, right = window.spans[0]
    y, y2 = (f"{height} + {slope} * ({end} - {w})" for end in ("datum.x", "datum.x2"))
    return live(1, where, x=left, x2=right, y=y, y2=y2)


def _tangent(window: Window) -> list[alt.Chart]:
    """The tangent at the current step, and the move in w that its slope gives."""
    w, height, slope, move = (f"{field}[floor(at)]" for field in ("w", "cost", "slope", "move_w"))
    visible = f"at < last && abs({move}) > {given(np.ptp(window.spans) / 40)}"
    head = live(1, visible, x=f"{w} + {move}", y=height)
    return [
        named(
            "tangent",
            segments(_through(window, w, height, slope, "!exit || at < last"), strokeWidth=1.4),
        ),
        segments(live(1, visible, x=w, y=height, x2=f"{w} + {move}", y2=height), strokeWidth=2.2),
        dots(head, 110, shape="triangle", color=INK, angle=expr(f"{move} > 0 ? 90 : -90")),
    ]
