"""Panels for the definitions of learning: sales seen, houses unseen, and the error on them."""

import numpy as np

from core.arrays import Floats, Ints
from core.experience import shuffled
from pages.ui.cache import cached
from pages.ui.houses import AMES_SEEN, AMES_UNSEEN
from pages.ui.numerals import count
from pages.ui.text import Text

from . import gestures
from .cost_curve import powers_of_ten
from .fit import MOST_POINTS, current_line, house_axes, house_dots, sample_note, straight
from .marks import ball, corner_note, dots, expr, fixed, label, live, named, pinned, segments, trail
from .palette import COST, HOUSES
from .panel import THIRD, Axis, Panel, panel
from .scenery import given

OTHER_LINES = 20


@cached
def contest(unseen: bool, learned: tuple[float, float], t: Text) -> Panel:
    """The learner's rule and, once revealed, the learned one."""
    x, y = house_axes(AMES_SEEN, t)
    houses = AMES_UNSEEN if unseen else AMES_SEEN
    points = house_dots(houses)
    layers = [
        points.transform_filter("reveal") if unseen else points,
        current_line(x, "w[0]", "b[0]"),
        named(
            "best",
            segments(straight(x, *learned, where="reveal"), strokeDash=[6, 5], strokeWidth=2),
        ),
    ]
    if unseen:
        middle = live(where="!reveal", x=np.mean(x.span), y=np.average(y.span, weights=(1, 4)))
        layers.append(label(middle, t("definitions.rule.locked"), fontWeight="bold"))
    note = sample_note(houses, t)
    layers.append(note.transform_filter("reveal") if unseen else note)
    title = t(f"definitions.rule.{'unseen' if unseen else 'seen'}", rows=count(len(houses.data.x)))
    return panel(title, t("definitions.rule.description"), x, y, layers, THIRD)


@cached
def sales_seen(order: int, t: Text) -> Panel:
    """The first sales in one order, their line, and the lines that other orders give."""
    x, y = house_axes(AMES_SEEN, t)
    data = shuffled(AMES_SEEN.data, order).rows(np.arange(MOST_POINTS))
    seen = fixed(x=data.x, y=data.y, i=range(MOST_POINTS)).transform_filter("datum.i < step[0]")
    others = straight(x, "other_w[datum.i]", "other_b[datum.i]", OTHER_LINES)
    note = t("definitions.experience.first", shown=MOST_POINTS)
    layers = [
        segments(others, color=COST, opacity=0.3),
        named("houses", dots(seen, expr("step[0] < 30 ? 60 : 18"), color=HOUSES, opacity=0.85)),
        current_line(x, "w[0]", "b[0]"),
        corner_note(note, f"step[0] > {MOST_POINTS}", fontSize=12, opacity=0.75),
    ]
    title, description = (
        t("definitions.experience.seen"),
        t("definitions.experience.seen_description"),
    )
    return panel(title, description, x, y, layers, THIRD, lists=["other_w", "other_b"])


def error_curve(counts: Ints, errors: Floats, band: Floats, t: Text) -> Panel:
    """One order's error on the unseen houses, over the band in which most orders lie."""
    span = float(counts[0]), float(counts[-1])
    low, top = 0.85 * band.min(), 2.6 * band.min()
    around = fixed(
        x=[*counts, *counts[::-1]], y=[*band[0], *band[1][::-1]], i=range(2 * len(counts))
    )
    layers = [
        trail(
            around,
            color=COST,
            fill=COST,
            fillOpacity=0.25,
            strokeWidth=0,
            interpolate="linear-closed",
        ),
        named("curve", trail(fixed(x=counts, y=errors, i=range(len(counts))))),
        ball(live(where=f"cost[0] <= {given(top)}", x="step[0]", y="cost[0]"), clip=False),
        pinned(
            THIRD.width - 8,
            32,
            t("definitions.experience.off"),
            f"cost[0] > {given(top)}",
            align="right",
            fontWeight="bold",
        ),
        label(
            live(x=span[1], y=top), t("definitions.experience.band"), align="right", dx=-8, dy=14
        ),
    ]
    x = Axis(t("definitions.experience.x"), span, "log", [2, *powers_of_ten(span)])
    y = Axis(t("definitions.experience.y"), (low, top))
    title, description = (
        t("definitions.experience.error"),
        t("definitions.experience.error_description"),
    )
    gesture = gestures.drag_values({"seen": span}, log="seen")
    return panel(title, description, x, y, layers, THIRD, gesture=gesture)
