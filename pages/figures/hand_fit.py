"""Fitting the line by hand: first w alone, then w and b."""

from typing import Any

from core.linear import SlopeCost
from core.sampling import rounded
from core.window import fitting_window, poor_line, round_x, slope_window
from pages.charts.bowl import bowl
from pages.charts.contour_map import hand_map
from pages.charts.fit import MOST_SQUARES, squared_errors
from pages.charts.palette import BY_HAND
from pages.charts.parabola import hand_parabola
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.houses import Houses
from pages.ui.kinds import PARAMETER, Between, OnOff
from pages.ui.memory import Setting
from pages.ui.numerals import count, in_full
from pages.ui.reels import Reel
from pages.ui.stage import figure
from pages.ui.text import Text

from .settings import camera

MOST_TERMS = 8
MOMENTS = ("rows", "best_w", "mean_x", "mean_y", "variance_x", "lowest", "nearly_lowest", "noise")


def slope_only(houses: Houses, t: Text) -> None:
    html, cost = controls(t), SlopeCost(houses.cost)
    (span,) = slope_window(cost).spans
    w = Setting("w1", Between(*span), rounded(0.4 * cost.bowl.minimum[0], 1), houses)
    x, y = houses.data.x, houses.data.y
    prices = [in_full(price) for price in y] if len(x) <= MOST_TERMS else []
    figure(
        "slope",
        hand_reel(houses),
        {"w": w},
        html.row([html.slider("w", span)]) + html.complaint("w"),
        [
            squared_errors(houses, t),
            hand_parabola(houses, t),
            html.card([html.written_sum(prices, count(len(x)))]),
        ],
    )


def slope_and_intercept(houses: Houses, t: Text) -> None:
    html, cost = controls(t), houses.cost
    window = fitting_window(cost)
    best_w, best_b = cost.minimum
    first_w, first_b = poor_line(cost, window)
    settings: dict[str, Setting[Any]] = {
        "w": Setting("w", Between(*window.spans[0]), first_w, houses),
        "b": Setting("b", Between(*window.spans[1]), first_b, houses),
        "asked": Setting("x", PARAMETER, round_x(cost), houses),
        "reveal": Setting("reveal", OnOff(), False, houses),
        **camera("hand"),
    }
    w, b, lowest = map(in_full, cost.best)
    answer = t.html("cost_function.both.answer", w=w, b=b, lowest=lowest)
    reading = t.html("cost_function.both.reading", cost=live("cost_text"))
    sliders = map(html.slider, "wb", window.spans)
    figure(
        "line",
        hand_reel(houses),
        settings,
        html.row([*sliders, reading]) + html.complaint("w b"),
        [squared_errors(houses, t), hand_map(houses, window, t), bowl(cost, window, 1, t)],
        *(
            [html.note(t("cost_function.both.narrow"))]
            if houses.own and cost.bowl.is_narrow
            else []
        ),
        html.challenge({"w": best_w, "b": best_b}, answer, html.turn()),
        html.card([html.prediction(houses.unit("x", t), houses.unit("y", t), bool(houses.own))]),
    )


@cached
def hand_reel(houses: Houses, **more: float) -> Reel:
    """What `hand_fit.js` needs to work out J for any line."""
    cost, (x, y) = houses.cost, houses.data.sample(MOST_SQUARES)
    fit = {name: getattr(cost, name) for name in MOMENTS} | {"x": x.tolist(), "y": y.tolist()}
    return Reel(shared={"fit": fit | more, "colour": BY_HAND})
