"""Descent on the parabola J(w): the home page's figure, and the first of the descent lesson."""

from collections.abc import Sequence

import numpy as np

from core import Run, descend
from core.linear import SlopeCost
from core.sampling import alpha_ladder, rounded
from core.window import slope_window
from pages.charts.fit import descending_line
from pages.charts.parabola import hops, step_sizes
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.houses import AMES_IN_THOUSANDS, Houses
from pages.ui.kinds import ALPHA, Between, Several
from pages.ui.memory import Setting
from pages.ui.reels import Ladder, Row, arithmetic, drawn, timeline, trace
from pages.ui.stage import Block, figure
from pages.ui.text import Text
from pages.ui.verdicts import describe

from .settings import Start, playhead

STEPS = 12
WAYS = {-1: "right", 0: "still", 1: "left"}  # by the sign of the slope


def first_look(t: Text, beside: Block) -> None:
    html, houses = controls(t), AMES_IN_THOUSANDS
    ladder = _ladder(houses, (0.0,), t, worked=False)
    alpha = Setting("alpha", ALPHA, rounded(houses.cost.critical_alpha / 25, 1), "home")
    figure(
        "home",
        ladder.reel(alpha.value),
        {"alpha": alpha, "step": playhead("step", STEPS, "home")},
        html.alpha(ladder),
        html.verdict(),
        html.player(),
        [descending_line(houses, t, with_b=False), hops(houses, STEPS + 1, t), beside],
    )


def along_the_tangent(houses: Houses, t: Text) -> None:
    html, cost = controls(t), SlopeCost(houses.cost)
    (span,), begin = slope_window(cost).spans, t("common.setting.begin")
    start = Setting("start1", Several(Between(*span), 1, 1), (0.0,), houses)
    ladder = _ladder(houses, start.value, t, worked=True)
    alpha = Setting("alpha1", ALPHA, rounded(0.55 * cost.bowl.overshoot_alpha, 2), houses.family)
    figure(
        "tangent",
        ladder.reel(alpha.value),
        {"alpha": alpha, "start": start, "step": playhead("step1", 0, (houses, start.value))},
        html.row([html.player(), html.box("start", begin, begin)]) + html.complaint("start"),
        html.alpha(ladder),
        [
            hops(houses, STEPS + 1, t, tangent=True),
            step_sizes(STEPS, t),
            html.card([html.update("w"), html.paragraph(live("hint"))]),
        ],
        html.verdict(after=STEPS),
    )


@cached
def _ladder(houses: Houses, start: Start, t: Text, worked: bool) -> Ladder:
    cost = SlopeCost(houses.cost)
    window = slope_window(cost)

    def row(run: Run) -> Row:
        row = trace(run, window, STEPS + 1, t) | describe(run, t)
        if not worked:
            return row
        hints = [t(f"gradient_descent.one.{WAYS[sign]}") for sign in np.sign(run.slopes[:, 0])]
        change = drawn(np.diff(run.path[:, 0]), STEPS)
        bars = {"change": change, "reach": 1.1 * float(np.nanmax(np.abs(change))) or 1.0}
        return row | arithmetic(run, window, STEPS + 1, digits=5) | bars | {"hint": hints}

    def rows(alphas: Sequence[float]) -> list[Row]:
        return [*map(row, descend(cost, alphas, STEPS, start))]

    alphas = alpha_ladder(cost.bowl, start, STEPS, 60 if worked else 100)
    return Ladder(alphas, rows, timeline(range(STEPS + 1)))
