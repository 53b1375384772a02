"""The derivative formulas, checked against slopes measured by nudging."""

import numpy as np

from core.derivatives import finite_difference
from core.sampling import rounded
from core.window import Window
from pages.charts.palette import BY_HAND
from pages.charts.panel import THIRD
from pages.charts.parabola import secant
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.kinds import ALPHA
from pages.ui.memory import Setting
from pages.ui.numerals import number
from pages.ui.reels import Reel, Row
from pages.ui.stage import figure
from pages.ui.text import Text

from .settings import Task

RUNGS = 49


def nudge_check(task: Task, t: Text) -> None:
    html, (w, b) = controls(t), task.start
    window = Window(task.window(THIRD).spans[:1])
    slopes = (number(slope, 7) for slope in task.houses.cost.gradient(task.start))
    rows = [
        [f"∂J/∂{name}", slope, live(f"measured_{name}"), live(f"gap_{name}")]
        for name, slope in zip("wb", slopes, strict=True)
    ]
    head = [
        "",
        *(t(f"gradient_descent.check.{column}") for column in ("formula", "measured", "gap")),
    ]
    where = t("gradient_descent.check.where", w=number(w, 6), b=number(b, 6))
    figure(
        "nudge",
        _reel(task),
        {"nudge": Setting("nudge", ALPHA, _nudges(task)[-1], task.houses)},
        html.row([html.rungs("nudge")]),
        [
            secant(task.houses, window, b, t),
            html.card([html.paragraph(where), html.grid(head, rows)]),
            t("gradient_descent.check.how"),
        ],
    )


def _nudges(task: Task) -> list[float]:
    largest = 0.4 * np.ptp(task.window(THIRD).spans[0])
    return [rounded(nudge, 2) for nudge in np.geomspace(largest / 1e6, largest, RUNGS)]


@cached
def _reel(task: Task) -> Reel:
    cost, (w, b) = task.houses.cost, task.start
    slopes = cost.gradient(task.start)

    def row(nudge: float) -> Row:
        measured = finite_difference(cost, task.start, nudge)
        ends = np.array([w, w + nudge])
        row: Row = {
            "nudge": nudge,
            "nudge_text": number(nudge),
            "w": ends,
            "cost": cost.value((ends, b)),
        }
        for i, name in enumerate("wb"):
            row[f"measured_{name}"] = number(measured[i], 7)
            row[f"gap_{name}"] = number(measured[i] - slopes[i], 2)
        return row | {"slope": [slopes[0], measured[0]]}

    return Reel([*map(row, _nudges(task))], ("nudge",), {"colour": BY_HAND})
