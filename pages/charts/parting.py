"""The right path and a mistaken one, close up on the step at which they part."""

import numpy as np

from core import Run
from core.sampling import Zone
from core.window import Window
from pages.ui.text import Text

from .marks import corner_note, dots, fixed, live, named, start_marker, trail
from .palette import BY_HAND, ZONES
from .panel import THIRD, Axis, Panel, panel

MORE_STEPS = 2


def two_paths(right: Run, wrong: Run, parting: int, t: Text) -> Panel:
    paths = [run.path[: parting + MORE_STEPS + 1] for run in (right, wrong)]
    (across, (low, high)) = Window.holding(np.vstack([paths[0], paths[1][: parting + 1]])).spans
    window = Window((across, (low, high + (high - low) / 10)))  # with room for the key
    layers = start_marker(live(x=right.path[0, 0], y=right.path[0, 1]), t("charts.start"))
    looks = [
        ("right", ZONES[Zone.GOOD].colour, "circle", (1, 0), "●"),
        ("wrong", BY_HAND, "diamond", (6, 4), "◆"),
    ]
    for row, (name, colour, shape, dash, symbol) in enumerate(looks):
        w, b = window.drawable(paths[row]).T
        points = fixed(x=w, y=b, i=range(len(w)))
        key = f"{symbol} {t(f'charts.parting.{name}')}"
        layers += [
            named(f"{name}_path", trail(points, color=colour, strokeDash=dash)),
            dots(points.transform_filter("datum.i"), 70, color=colour, shape=shape),
            corner_note(key, color=colour, dy=17 * row, fontWeight="bold"),
        ]
    x, y = Axis(t("charts.w"), window.spans[0]), Axis(t("charts.b"), window.spans[1])
    return panel(t("charts.parting.title"), t("charts.parting.description"), x, y, layers, THIRD)
