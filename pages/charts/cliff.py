"""How many steps each α needs: fewer and fewer, and then a cliff."""

import numpy as np

from core.sampling import Zone
from core.window import Span
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.numerals import count, number
from pages.ui.text import Text

from . import gestures
from .cost_curve import powers_of_ten
from .marks import (
    ball,
    fixed,
    label,
    live,
    named,
    rectangles,
    segments,
    trail,
)
from .palette import COST, ZONES
from .panel import THIRD, Axis, Panel, panel
from .scenery import given


@cached
def cliff(houses: Houses, start: tuple[float, ...], span: Span, steps: int, t: Text) -> Panel:
    bowl = houses.cost.bowl
    limit = bowl.critical_alpha
    # The curve turns straight up within a hair of the limit, so the points crowd there.
    brink = limit * (1 - np.geomspace(0.5, 1e-11, 70))
    alphas = np.union1d(np.geomspace(span[0], limit / 2, 50), [*brink, bowl.fastest_alpha])
    needed = np.maximum(1, bowl.steps_needed(alphas, start))
    top, bottom = 8 * max(needed[0], steps), min(needed.min(), steps) / 4

    beyond = live(x=limit, x2=span[1], y=bottom, y2=top)
    red = ZONES[Zone.DIVERGING].colour
    budget = live(x=span[0], x2=limit, y=steps, y2=steps)
    curve = fixed(x=alphas, y=np.minimum(needed, 100 * top), i=range(len(alphas)))
    most = given(top / 1.4)
    here = live(where="alpha", x="alpha", y=f"needed < 0 ? {most} : clamp(needed, 1, {most})")
    layers = [
        rectangles(beyond, color=red, opacity=0.16),
        label(
            live(x=(limit * span[1]) ** 0.5, y=(top * bottom) ** 0.5),
            t("charts.cliff.never"),
            angle=270,
        ),
        label(
            live(x=limit, y=top),
            t("charts.cliff.limit", limit=number(limit)),
            align="right",
            dx=-6,
            dy=12,
        ),
        segments(budget, strokeDash=[2, 3]),
        label(
            live(x=limit, y=steps),
            t("charts.cliff.budget", steps=count(steps)),
            align="right",
            dx=-14,
            dy=-9,
            fontSize=12,
        ),
        named("cliff", trail(curve, color=COST, strokeWidth=3)),
        ball(here),
    ]
    x = Axis(t("charts.cliff.x"), span, "log", powers_of_ten(span))
    y = Axis(t("charts.cliff.y"), (bottom, top), "log", powers_of_ten((max(1, bottom), top)))
    title, description = t("charts.cliff.title"), t("charts.cliff.description")
    return panel(
        title,
        description,
        x,
        y,
        layers,
        THIRD,
        gesture=gestures.drag_values({"alpha": span}, log="alpha"),
    )
