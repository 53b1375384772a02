"""The cost seen from above: contours over w and b."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np

from core import LinearCost
from core.arrays import Floats
from core.surface import contours
from core.updates import Cost
from core.window import Window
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
from .panel import THIRD, Axis, Panel, Size, panel
from .scenery import given

LEVELS, POINTS = 8, 56


@cached
def hand_map(houses: Houses, window: Window, t: Text) -> Panel:
    best = live(where="reveal", x=houses.cost.minimum[0], y=houses.cost.minimum[1])
    layers = [ellipses(houses.cost, window), ball(live(x="w[0]", y="b[0]")), star(best)]
    return map_panel(t("charts.map.drag"), window, layers, THIRD, t, gesture=gestures.drag(window))


@cached
def path_map(
    houses: Houses,
    window: Window,
    frames: int,
    title: str,
    t: Text,
    size: Size = THIRD,
    *,
    arrows: bool = False,
    clickable: bool = True,
    run: str = "",
) -> Panel:
    """A run's path up to the current step. What is still to come is faint."""
    cost = houses.cost
    layers = [
        ellipses(cost, window),
        *([_downhill(cost, window, size)] if arrows else []),
        *path_layers(window, frames, t),
        star(live(x=cost.minimum[0], y=cost.minimum[1])),
        *(_next_step(window, size) if arrows else []),
    ]
    gesture = gestures.pick_start(window) if clickable and not run else None
    return map_panel(title, window, layers, size, t, gesture=gesture, run=run)


def path_layers(window: Window, frames: int, t: Text) -> list[alt.Chart]:
    whole = live(frames, "datum.i <= last && at < last", x="w[datum.i]", y="b[datum.i]")
    taken = live(frames, "datum.i <= min(ceil(at), last)", x=so_far("w"), y=so_far("b"))
    first_steps = live(30, "datum.i <= min(at, last)", x="w[datum.i]", y="b[datum.i]")
    way_out = live(where="exit && at >= last", x="exit.w", y="exit.b")
    inside = " && ".join(
        f"inrange({now(name)}, {given(span)})"
        for name, span in zip("wb", window.spans, strict=True)
    )
    return [
        named("future", trail(whole, opacity=0.35, strokeWidth=1.2)),
        named("path", trail(taken, strokeWidth=1.4)),
        dots(first_steps, 20),
        *start_marker(live(x="w[0]", y="b[0]"), t("charts.start")),
        ball(live(where="at <= last", x=now("w"), y=now("b"))),
        named("exit", dots(way_out, 190, shape="cross", angle=45, clip=False)),
        leaving_note(f"!({inside}) ? {given(t('charts.away'))} : ''"),
    ]


def map_panel(
    title: str,
    window: Window,
    layers: list[alt.Chart],
    size: Size,
    t: Text,
    ticks: Sequence[float] | None = None,
    **options: Any,
) -> Panel:
    names = t("charts.w"), t("charts.b")
    x, y = (Axis(name, span, ticks=ticks) for name, span in zip(names, window.spans, strict=True))
    return panel(title, t("charts.map.description"), x, y, layers, size, **options)


def ellipses(cost: LinearCost, window: Window) -> alt.Chart:
    """Translucent ellipses, so the lowest ground has the strongest colour."""
    fill = {"fill": COST, "fillOpacity": 0.055, "interpolate": "linear-closed"}
    return contour_lines(cost, window, LEVELS, POINTS, strokeOpacity=0.7, **fill)


def contour_lines(cost: Cost, window: Window, count: int, size: int, **look: Any) -> alt.Chart:
    lines = [line for _, line in contours(cost, window, count, size)]
    w, b = np.concatenate(lines).T
    line = np.arange(len(lines)).repeat([*map(len, lines)])
    points = fixed(x=w, y=b, line=line, i=np.concatenate([np.arange(len(each)) for each in lines]))
    return named("contours", trail(points, "line", color=COST, strokeWidth=0.9, **look))


def _downhill(cost: LinearCost, window: Window, size: Size) -> alt.Chart:
    """Arrows along the negative gradient: the way a step would go from each point."""
    w, b = window.cells(6, 6).reshape(-1, 2).T
    right, up = -cost.gradient((w, b)) * _pixels_per_unit(window, size)[:, None]
    arrows = fixed(x=w, y=b, angle=np.degrees(np.arctan2(right, up)))
    return named(
        "downhill",
        dots(arrows, 170, shape="arrow", color=INK, opacity=0.28, angle=expr("datum.angle")),
    )


def _next_step(window: Window, size: Size) -> list[alt.Chart]:
    """The coming step as an arrow, and its two parts as dashes."""
    w, b, dw, db = (f"{field}[floor(at)]" for field in ("w", "b", "move_w", "move_b"))
    across, up = map(given, _pixels_per_unit(window, size))
    visible = f"at < last && hypot({dw} * {across}, {db} * {up}) > 9"
    parts = live(
        2, visible, x=f"{w} + datum.i * {dw}", y=b, x2=f"{w} + {dw}", y2=f"{b} + datum.i * {db}"
    )
    shaft = live(1, visible, x=w, y=b, x2=f"{w} + {dw}", y2=f"{b} + {db}")
    head = live(1, visible, x=f"{w} + {dw}", y=f"{b} + {db}")
    angle = expr(f"atan2({dw} * {across}, {db} * {up}) * 180 / PI")
    return [
        segments(parts, strokeDash=[3, 3]),
        named("step", segments(shaft, strokeWidth=2)),
        dots(head, 110, shape="triangle", color=INK, angle=angle),
    ]


def _pixels_per_unit(window: Window, size: Size) -> Floats:
    return np.asarray((size.width, size.height) / np.ptp(window.spans, axis=1))
