"""The houses and the line through them."""

import altair as alt
import numpy as np

from core.arrays import Floats
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.numerals import count
from pages.ui.text import Text

from .marks import (
    corner_note,
    dots,
    expr,
    fixed,
    label,
    live,
    named,
    now,
    rectangles,
    segments,
    term,
)
from .palette import BY_HAND, COST, HOUSES, INK
from .panel import THIRD, Axis, Panel, Size, panel
from .scenery import given

MOST_POINTS, MOST_SQUARES = 400, 40


@cached
def descending_line(houses: Houses, t: Text, size: Size = THIRD, with_b: bool = True) -> Panel:
    """The current line, over a faint trace of the first ones."""
    x, y = house_axes(houses, t)
    b_now, b_then = (now("b"), "b[datum.i]") if with_b else ("0", "0")
    widest, farthest = given(np.abs(x.span).max()), given(1e12 * np.abs(y.span).max())

    def is_near(w: str, b: str) -> str:
        return f"abs({w}) * {widest} + abs({b}) < {farthest}"

    shown = f"datum.i < at && {is_near('w[datum.i]', b_then)}"
    earlier = straight(x, "w[datum.i]", b_then, rows=12, where=shown)
    lost = live(
        where=f"length(w) && !({is_near(now('w'), b_now)})",
        x=np.mean(x.span),
        y=np.average(y.span, weights=(1, 5)),
    )
    layers = [
        house_dots(houses),
        segments(earlier, color=expr("colour"), opacity=0.3),
        *([best_line(houses, x)] if with_b else []),
        current_line(x, now("w"), b_now, where=is_near(now("w"), b_now)),
        label(lost, t("charts.fit.lost"), fontWeight="bold"),
        sample_note(houses, t),
    ]
    title = t("charts.fit.title" if with_b else "charts.fit.title_plain")
    return panel(title, t("charts.fit.description"), x, y, layers, size)


@cached
def squared_errors(houses: Houses, t: Text) -> Panel:
    """The learner's line, with each error as the side of a square."""
    x, y = house_axes(houses, t, MOST_SQUARES)
    sizes, prices = houses.data.sample(MOST_SQUARES)
    # A side is as long on the screen across as it is up, and points into the plot.
    across = np.ptp(x.span) / np.ptp(y.span) / THIRD.aspect
    inward = np.where(sizes > np.mean(x.span), -across, across)
    errors = fixed(x=sizes, y=prices, inward=inward, i=np.arange(len(sizes))).transform_calculate(
        y2="predictions[datum.i]", x2="datum.x + datum.inward * abs(datum.y2 - datum.y)"
    )
    opacity = expr(given(0.25 if len(sizes) < 10 else 0.06))
    squares = rectangles(errors, color=COST, fillOpacity=opacity, stroke=COST, strokeWidth=0.8)
    asked = live(where="isValid(asked)", x="asked", y="w[0] * asked + b[0]")
    layers = [
        named("squares", squares),
        house_dots(houses, MOST_SQUARES),
        best_line(houses, x, where="reveal"),
        current_line(x, "w[0]", "b[0]"),
        dots(asked, 130, shape="diamond", stroke=INK),
        label(asked, "ŷ", dx=-12, dy=-12, clip=True, fontSize=15),
        sample_note(houses, t, MOST_SQUARES),
    ]
    return panel(t("charts.squares.title"), t("charts.squares.description"), x, y, layers, THIRD)


def best_and_earlier(houses: Houses, before: tuple[float, float] | None, t: Text) -> Panel:
    x, y = house_axes(houses, t)
    w, b = before or (0, 0)
    earlier = straight(x, w, b, where=given(bool(before)))
    layers = [
        house_dots(houses),
        best_line(houses, x),
        named("earlier", segments(earlier, color=BY_HAND, strokeDash=[2, 4], strokeWidth=2)),
        sample_note(houses, t),
    ]
    title = t("charts.own.moved" if before else "charts.own.title")
    return panel(title, t("charts.own.description"), x, y, layers, THIRD)


def house_axes(houses: Houses, t: Text, most: int = MOST_POINTS) -> tuple[Axis, Axis]:
    def span(values: Floats, margin: float) -> tuple[float, float]:
        low, high = values.min(), values.max()
        # 0 is in sight, unless that would squeeze values such as years into a corner.
        if low == high or min(abs(low), abs(high)) <= 2 * (high - low):
            low, high = min(0, low), max(0, high)
        room = margin * (high - low) or 1
        return float(low - room * (0.6 if low else 0)), float(high + room)

    x, y = houses.data.sample(most)
    low, high = span(y, 0.3)
    # Room below 0 shows the first line, which lies along y = 0.
    prices = low or -0.06 * high, high
    return Axis(houses.unit("x", t), span(x, 0.14)), Axis(houses.unit("y", t), prices)


def house_dots(houses: Houses, most: int = MOST_POINTS) -> alt.Chart:
    x, y = houses.data.sample(most)
    size, opacity = (90, 1) if len(x) < 10 else (40, 0.85) if len(x) < 100 else (16, 0.6)
    look = {"color": HOUSES, "opacity": expr(given(opacity)), "clip": False}
    return named("houses", dots(fixed(x=x, y=y), expr(given(size)), **look))


def straight(x: Axis, w: object, b: object, rows: int = 1, where: str | None = None) -> alt.Chart:
    (left, right), w, b = x.span, term(w), term(b)
    return live(rows, where, x=left, x2=right, y=f"{w} * datum.x + {b}", y2=f"{w} * datum.x2 + {b}")


def current_line(x: Axis, w: object, b: object, where: str | None = None) -> alt.Chart:
    line = straight(x, w, b, where=where)
    return named("line", segments(line, color=expr("colour"), strokeWidth=3.5))


def best_line(houses: Houses, x: Axis, where: str | None = None) -> alt.Chart:
    line = straight(x, *houses.cost.minimum, where=where)
    return named("best", segments(line, strokeDash=[6, 5], strokeWidth=1.5))


def sample_note(houses: Houses, t: Text, most: int = MOST_POINTS) -> alt.Chart:
    rows = len(houses.data.x)
    note = t("charts.sample", shown=most, rows=count(rows))
    return corner_note(note, given(rows > most), fontSize=12, opacity=0.75)
