"""The cost after each step, on a logarithmic axis."""

from collections.abc import Sequence
from typing import Any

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
from .palette import PEERS
from .panel import THIRD, Axis, Panel, Size, panel
from .scenery import given

LANES = "ABCD"  # the names of the runs in a race


@cached
def cost_curve(
    houses: Houses, window: Window, steps: int, frames: int, t: Text, size: Size = THIRD
) -> Panel:
    x, y, floor = _frame(houses, window, steps, now("cost"), t)
    whole = live(frames, "at < length(step) - 1", x="step[datum.i]", y=seen("cost[datum.i]", y))
    layers = [
        *floor,
        named("future", trail(whole, opacity=0.35, strokeWidth=1.2)),
        named("curve", trail(_curve_so_far("cost", frames, y), strokeWidth=2.5)),
        ball(curve_tips(now("cost"), y), clip=False),
    ]
    return panel(t("charts.curve.title"), t("charts.curve.description"), x, y, layers, size)


@cached
def racing_curves(
    houses: Houses, window: Window, steps: int, frames: int, racers: int, t: Text
) -> Panel:
    costs = ", ".join(now(f"cost{i}") for i in range(racers))
    x, y, layers = _frame(houses, window, steps, f"max({costs})", t)
    for i, peer in enumerate(PEERS[:racers]):
        colour = expr(f"scene && scene.colour{i}")
        layers += tagged_curve(
            f"cost{i}", frames, y, LANES[i], [3, 1, 2, 4][i], color=colour, strokeDash=peer.dash
        )
    title, description = t("charts.curve.title"), t("charts.curve.description")
    return panel(title, description, x, y, layers, THIRD, lists=[f"cost{i}" for i in range(racers)])


def tagged_curve(
    field: str, frames: int, y: Axis, tag: str, tag_frame: int, dy: int = -9, **look: Any
) -> list[alt.Chart]:
    """One of several curves. They tend to end together, so each is named at an earlier frame."""
    place = f"min(at, {tag_frame}, length(step) - 1)"
    spot = live(where="at > 0", x=now("step", place), y=seen(now(field, place), y))
    return [
        named(field, trail(_curve_so_far(field, frames, y), **{"strokeWidth": 2.5, **look})),
        label(
            spot, tag, align="left", dx=4, dy=dy, fontWeight="bold", color=look["color"], clip=True
        ),
    ]


def step_axis(steps: int, t: Text) -> Axis:
    if steps <= 30:
        return Axis(t("charts.steps"), (0, steps), ticks=range(0, steps + 1, steps // 7 + 1))
    return Axis(t("charts.log_steps"), (0, steps), "symlog", [0, *powers_of_ten((1, steps), 5)])


def powers_of_ten(span: Span, most: int = 6) -> list[float]:
    low, high = np.ceil(np.log10(span[0])), np.floor(np.log10(span[1]))
    return [10.0**power for power in np.arange(low, high + 1, (high - low) // most + 1).tolist()]


def _frame(
    houses: Houses, window: Window, steps: int, cost: str, t: Text
) -> tuple[Axis, Axis, list[alt.Chart]]:
    lowest, high = houses.cost.lowest, highest(houses.cost, window)
    bottom = max(lowest / 3, min(high, houses.cost.size_y**2) * 1e-12)
    top = high * max(30, (high / bottom) ** 0.45)  # room to watch a diverging run climb
    y = Axis(t("charts.log_cost"), (bottom, top), "log", powers_of_ten((bottom, top)))
    x = step_axis(steps, t)
    has_floor = lowest >= bottom
    floor = live(where=given(has_floor), x=0, x2=steps, y=lowest, y2=lowest)
    # An exact fit has no floor, and its cost sinks out of the chart.
    place = live(
        where=f"{given(has_floor)} || {cost} < {given(bottom)}", x=0, y=max(lowest, bottom)
    )
    words, down = ("lowest", 10) if has_floor else ("nearly_zero", -10)
    note = label(
        place, t(f"charts.curve.{words}"), align="left", dx=6, dy=expr(given(down)), fontSize=12
    )
    return x, y, [segments(floor, strokeDash=[6, 5]), note]


def _curve_so_far(cost: str, frames: int, y: Axis) -> alt.Chart:
    return live(frames, "datum.i <= ceil(at)", x=so_far("step"), y=seen(so_far(cost), y))


def curve_tips(cost: str, y: Axis, per_step: Sequence[int] = (1,)) -> alt.Chart:
    """A row for each curve, which goes as far along in a step as `per_step` says."""
    x = f"{given(per_step)}[datum.i] * {now('step')}"
    return live(len(per_step), f"inrange({cost}, {given(y.span)})", x=x, y=cost)


def seen(cost: str, y: Axis) -> str:
    """A cost of exactly 0 has no logarithm, so it is drawn far below the frame."""
    return f"max({cost}, {given(y.span[0] / 1e6)})" if y.scale == "log" else cost
