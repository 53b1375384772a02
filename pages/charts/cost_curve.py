"""The cost after each step, on a logarithmic axis."""

import altair as alt
import numpy as np

from core.surface import highest
from core.window import Span, Window
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.text import Text

from .marks import (
    ball,
    expr,
    label,
    live,
    named,
    now,
    segments,
    so_far,
    trail,
)
from .panel import THIRD, Axis, Panel, Size, panel

DASHES = [[2, 3], [1, 0], [8, 3], [8, 3, 2, 3]]


@cached
def cost_curve(
    houses: Houses, window: Window, steps: int, frames: int, t: Text, size: Size = THIRD
) -> Panel:
    x, y, floor = _frame(houses, window, steps, t)
    whole = live(frames, "at < length(step) - 1", x="step[datum.i]", y=_seen("cost[datum.i]", y))
    in_frame = f"{now('cost')} <= {y.span[1]}"
    layers = [
        *floor,
        trail(whole, opacity=0.35, strokeWidth=1.2),
        named("curve", trail(_taken("cost", frames, y), strokeWidth=2.5)),
        ball(live(where=in_frame, x=now("step"), y=_seen(now("cost"), y)), clip=False),
    ]
    return panel(t("charts.curve.title"), t("charts.curve.description"), x, y, layers, size)


@cached
def racing_curves(
    houses: Houses, window: Window, steps: int, frames: int, racers: int, t: Text
) -> Panel:
    x, y, layers = _frame(houses, window, steps, t)
    for racer, dash in zip(range(racers), DASHES, strict=False):
        cost, colour = f"(scene ? scene.cost{racer} : [])", expr(f"scene && scene.colour{racer}")
        # Curves end on the same floor, so each is named near its start, where they differ.
        place = f"min(at, {[3, 1, 2, 4][racer]}, length(step) - 1)"
        tag = live(where="at > 0", x=now("step", place), y=_seen(now(cost, place), y))
        layers += [
            named(
                f"curve{racer}",
                trail(_taken(cost, frames, y), color=colour, strokeDash=dash, strokeWidth=2.5),
            ),
            label(tag, "ABCD"[racer], dx=7, dy=-9, fontWeight="bold", clip=True),
        ]
    return panel(t("charts.curve.title"), t("charts.curve.description"), x, y, layers, THIRD)


def powers_of_ten(span: Span, most: int = 6) -> list[float]:
    low, high = np.ceil(np.log10(span[0])), np.floor(np.log10(span[1]))
    return [10.0**power for power in np.arange(low, high + 1, (high - low) // most + 1).tolist()]


def _frame(
    houses: Houses, window: Window, steps: int, t: Text
) -> tuple[Axis, Axis, list[alt.Chart]]:
    lowest, high = houses.cost.lowest, highest(houses.cost, window)
    bottom = max(lowest / 3, high * 1e-12)
    top = high * max(30, (high / bottom) ** 0.45)  # room to watch a diverging run climb
    y = Axis(t("charts.log_cost"), (bottom, top), "log", powers_of_ten((bottom, top)))
    if steps <= 30:
        x = Axis(t("charts.steps"), (0, steps), ticks=range(0, steps + 1, steps // 7 + 1))
    else:
        x = Axis(t("charts.log_steps"), (0, steps), "symlog", [0, *powers_of_ten((1, steps), 5)])
    if lowest < bottom:
        return x, y, []
    floor = live(x=0, x2=steps, y=lowest, y2=lowest)
    words = label(floor, t("charts.curve.lowest"), align="left", dx=6, dy=10, fontSize=12)
    return x, y, [segments(floor, strokeDash=[6, 5]), words]


def _taken(cost: str, frames: int, y: Axis) -> alt.Chart:
    return live(frames, "datum.i <= ceil(at)", x=so_far("step"), y=_seen(so_far(cost), y))


def _seen(cost: str, y: Axis) -> str:
    """A cost of exactly 0 has no logarithm, so it rests on the bottom of the frame."""
    return f"max({cost}, {y.span[0]})"
