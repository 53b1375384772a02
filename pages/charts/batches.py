"""Panels that compare batch, mini-batch and stochastic descent."""

import altair as alt
import numpy as np

from core.arrays import Floats, Ints
from core.batches import MOST_SHOWN
from core.surface import highest
from core.window import Window
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.text import Text

from . import gestures
from .contour_map import ellipses, map_panel
from .cost_curve import curve_tips, powers_of_ten, seen
from .fit import house_axes, house_dots, sample_note, straight
from .marks import (
    ball,
    dots,
    fixed,
    live,
    named,
    now,
    pick,
    pinned,
    segments,
    so_far,
    star,
    start_marker,
    trail,
)
from .palette import COST, INK, PEERS
from .panel import QUARTER, THIRD, Axis, Panel, panel
from .scenery import given

METHODS = ("batch", "mini", "stochastic")  # runs 0, 1 and 2 of the scene
LISTS = [f"{field}{i}" for field in ("w", "b", "excess", "lit_x", "lit_y") for i in range(3)]
DRAWS = 50


def _current(field: str) -> str:
    """For a layer with a row for each method: that method's value now."""
    return f"[{', '.join(now(f'{field}{i}') for i in range(len(METHODS)))}][datum.i]"


def _own(field: str) -> str:
    """For a layer with a row for each method: that method's whole list."""
    return f"[{', '.join(f'{field}{i}' for i in range(len(METHODS)))}][datum.method]"


def _trails(across: str, up: str, x: str = "{}", y: str = "{}") -> alt.Chart:
    """A line for each method, through two lists as far as they have come.

    `x` and `y` are expressions, with a blank for the list's value.
    """
    # The smooth line is last, or the rough ones would bury it.
    lines = live(len(METHODS), method=f"{len(METHODS) - 1} - datum.i", across=across, up=up)
    rows = lines.transform_calculate(frame="sequence(0, ceil(at) + 1)")
    rows = rows.transform_flatten(["frame"], ["i"]).transform_calculate(
        x=x.replace("{}", so_far("datum.across")), y=y.replace("{}", so_far("datum.up"))
    )
    return trail(rows, "method", strokeWidth=1.5, color=_look("colour", "datum.method"))


def _look(feature: str, method: object = "datum.i") -> alt.ExprRef:
    return pick([getattr(peer, feature) for peer in PEERS], str(method))


def _markers(
    chart: alt.Chart, method: object = "datum.i", size: int = 70, clip: bool = True
) -> alt.Chart:
    colour, shape = _look("colour", method), _look("shape", method)
    return dots(chart, size, color=colour, shape=shape, stroke=INK, strokeWidth=1, clip=clip)


@cached
def rows_in_use(houses: Houses, size: int, t: Text) -> Panel:
    """The three lines, and the rows from which the two small batches take their next step."""
    x, y = house_axes(houses, t)
    lines = straight(x, _current("w"), _current("b"), len(METHODS))
    layers = [
        house_dots(houses),
        sample_note(houses, t),
        segments(lines, strokeWidth=2.2, color=_look("colour"), strokeDash=_look("dash")),
    ]
    for i, lit in ((1, min(size, MOST_SHOWN)), (2, 1)):
        row = f"floor(at) * {given(lit)} + datum.i"
        rows = fixed(i=range(lit)).transform_calculate(x=f"lit_x{i}[{row}]", y=f"lit_y{i}[{row}]")
        layers.append(named(f"lit{i}", _markers(rows, i, 70 * i)))
    title, description = t("batches.rows"), t("batches.rows_description")
    return panel(title, description, x, y, layers, QUARTER, lists=LISTS)


@cached
def three_paths(houses: Houses, window: Window, close: bool, t: Text) -> Panel:
    layers = [
        ellipses(houses.cost, window),
        named("paths", _trails(_own("w"), _own("b"))),
        _markers(live(len(METHODS), x=_current("w"), y=_current("b"))),
        *([] if close else start_marker(live(x=0, y=0), t("charts.start"))),
        star(live(x=houses.cost.minimum[0], y=houses.cost.minimum[1])),
    ]
    title, size = ("batches.close_up", THIRD) if close else ("batches.paths", QUARTER)
    return map_panel(t(title), window, layers, size, t, lists=LISTS)


@cached
def excess_cost(
    houses: Houses, window: Window, steps: int, sizes: tuple[int, ...] | None, t: Text
) -> Panel:
    """J above its minimum: against the step or, given the batch sizes, the examples seen."""
    high = highest(houses.cost, window)
    span = high * 1e-7, high * 1e3
    y = Axis(t("batches.excess"), span, "log", powers_of_ten(span, 4))
    x, key = Axis(t("charts.steps"), (0, steps)), "by_step"
    if sizes:
        most = steps * max(sizes)
        x, key = (
            Axis(t("batches.examples"), (0, most), "symlog", [0, *powers_of_ten((10, most), 3)]),
            "by_example",
        )
    # A run that has overflowed has no cost, which is not below the top either.
    below = " && ".join(f"{now(f'excess{i}')} <= {given(span[1])}" for i in range(len(METHODS)))
    off_top = f"length(excess0) && !({below})"
    layers = [
        pinned(
            QUARTER.width - 6, 90, t("batches.off_top"), off_top, align="right", fontWeight="bold"
        )
    ]
    per_step = list(sizes or [1] * len(METHODS))
    along = f"{given(per_step)}[datum.method] * {{}}"
    layers += [
        named("curves", _trails("step", _own("excess"), along, seen("{}", y))),
        _markers(curve_tips(_current("excess"), y, per_step), clip=False),
    ]
    return panel(
        t(f"batches.{key}"), t("batches.cost_description"), x, y, layers, QUARTER, lists=LISTS
    )


def pulls(reach: Floats, t: Text) -> Panel:
    """The gradients that random batches find at the best line."""
    tips = live(DRAWS, x="pull_w[datum.i]", y="pull_b[datum.i]", x2=0, y2=0)
    colour = PEERS[1].colour
    layers = [
        named("pulls", segments(tips, color=colour, opacity=0.5)),
        dots(tips, 24, color=colour, shape=PEERS[1].shape),
        star(live(x=0, y=0)),
    ]
    x, y = (
        Axis(f"∂J/∂{name}", (-far, far)) for name, far in zip("wb", reach.tolist(), strict=True)
    )
    title, description = (
        t("batches.jitter.pulls", draws=DRAWS),
        t("batches.jitter.pulls_description"),
    )
    return panel(title, description, x, y, layers, THIRD, lists=["pull_w", "pull_b"])


def jitter_curve(sizes: Ints, lengths: Floats, t: Text) -> Panel:
    span = 1, float(sizes[-1])
    curve = fixed(x=sizes, y=lengths, i=np.arange(len(sizes)))
    layers = [
        trail(curve, color=COST, strokeWidth=3),
        ball(live(x="w[0]", y="cost[0]"), clip=False),
    ]
    ticks = sizes.tolist() if sizes[-1] < 10 else powers_of_ten(span)
    x, y = (
        Axis(t("batches.jitter.x"), span, "log", ticks),
        Axis(t("batches.jitter.y"), (0, 1.1 * lengths[0] or 1)),
    )
    title, description = t("batches.jitter.curve"), t("batches.jitter.curve_description")
    return panel(
        title,
        description,
        x,
        y,
        layers,
        THIRD,
        gesture=gestures.drag_values({"batch": span}, log="batch"),
    )
