"""The pictures in the exercises. They are plain, so that no colour gives an answer away."""

import numpy as np

from core.exercises import Curve, Match
from core.window import Window
from pages.ui.cache import cached
from pages.ui.text import Text

from .contour_map import contour_lines, map_panel
from .cost_curve import step_axis
from .fit import straight
from .marks import dots, expr, fixed, label, live, named, segments, trail
from .palette import BY_HAND, COST, HOUSES, INK
from .panel import THIRD, Axis, Panel, panel

PLANE = Window(((-2, 5), (-2, 5)))


@cached
def curve_to_read(exercise: Curve, t: Text) -> Panel:
    run = exercise.run
    points = fixed(x=run.steps, y=run.costs, i=run.steps)
    layers = [named("curve", trail(points, color=COST)), dots(points, 30, color=COST)]
    y = Axis(t("charts.cost"), (0, 1.1 * run.costs.max()))
    x = step_axis(int(run.steps[-1]), t)
    return panel(t("charts.curve.title"), t("charts.curve.description"), x, y, layers, THIRD)


@cached
def line_to_find(exercise: Match, t: Text) -> Panel:
    """On squared paper, from which the slope and the intercept can be read."""
    top = max(8, int(exercise.data.y.max()) + 1)
    x = Axis("x", (0, 5.5), ticks=range(6))
    y = Axis("y", (-2, top), ticks=range(-2, top + 1))
    across = live(top + 3, x=0, x2=x.span[1], y="datum.i - 2", y2="datum.i - 2")
    up = live(6, x="datum.i", x2="datum.i", y=-2, y2=top)
    layers = [
        *(segments(lines, opacity=0.15) for lines in (across, up)),
        dots(fixed(x=exercise.data.x, y=exercise.data.y), 70, color=HOUSES),
        named("line", segments(straight(x, *exercise.line), color=BY_HAND, strokeWidth=3)),
    ]
    return panel(t("practice.match.line"), t("practice.match.description"), x, y, layers, THIRD)


@cached
def points_to_choose(exercise: Match, t: Text) -> Panel:
    w, b = np.transpose([*exercise.points.values()])
    points = fixed(x=w, y=b, letter=[*exercise.points])
    layers = [
        contour_lines(exercise.data.cost, PLANE, 8, 56, interpolate="linear-closed"),
        named("choices", dots(points, 80, color=INK)),
        label(points, expr("datum.letter"), dx=11, dy=-10, fontSize=16, fontWeight="bold"),
    ]
    return map_panel(t("practice.match.map"), PLANE, layers, THIRD, t, ticks=range(-2, 6))
