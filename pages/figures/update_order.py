"""Updating w and b together, beside updating one after the other."""

import inspect
import re
from collections.abc import Sequence

from core import Run, Verdict, descend
from core.sampling import Zone, alpha_ladder, rounded
from core.updates import Update, fate, in_turn, together
from pages.charts.contour_map import path_map
from pages.charts.palette import ZONES
from pages.charts.panel import THIRD
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.kinds import ALPHA
from pages.ui.memory import Setting
from pages.ui.numerals import number
from pages.ui.reels import Ladder, Row, side_by_side, timeline, trace
from pages.ui.stage import figure
from pages.ui.text import Text

from .settings import Task, playhead

STEPS = 30
RULES = (together, in_turn)
LOOKS = {
    Verdict.CONVERGED: ZONES[Zone.GOOD],
    Verdict.CYCLING: ZONES[Zone.OVERSHOOTING],
    Verdict.DIVERGING: ZONES[Zone.DIVERGING],
}


def update_order(task: Task, t: Text) -> None:
    task = Task(task.houses, task.start, STEPS)
    html, houses, ladder = controls(t), task.houses, _ladder(task, t)
    alpha = Setting("alpha2", ALPHA, rounded(0.85 * houses.cost.critical_alpha, 2), houses.family)
    names = [t(f"gradient_descent.order.{rule.__name__}") for rule in RULES]
    maps = [
        path_map(houses, task.window(THIRD), STEPS + 1, name, t, run=str(i))
        for i, name in enumerate(names)
    ]
    rows = [
        [symbol, live(f"{name}_text0"), live(f"{name}_text1")]
        for symbol, name in (("w", "w"), ("b", "b"), ("J", "cost"))
    ]
    ending = [t("gradient_descent.order.fate"), html.outcome(0), html.outcome(1)]
    figure(
        "order",
        ladder.reel(alpha.value),
        {"alpha": alpha, "step": playhead("step2", 1, task)},
        html.player(),
        html.alpha(ladder),
        [*maps, html.card([html.grid(["", *names], [*rows, ending])])],
        [*(_source(rule, t) for rule in RULES), t("gradient_descent.order.source")],
    )


def _source(rule: Update, t: Text) -> str:
    comment = t(f"gradient_descent.order.comment.{rule.__name__}")
    return f"```python\n{re.sub('(?<=# ).*', comment, inspect.getsource(rule))}```"


@cached
def _ladder(task: Task, t: Text) -> Ladder:
    cost, window = task.houses.cost, task.window(THIRD)

    def row(run: Run) -> Row:
        at_rest = cost.bowl.is_minimum(task.start)
        end = Verdict.CONVERGED if at_rest else fate(run.update, cost.hessian, run.alpha)
        columns = {"w": run.path[:, 0], "b": run.path[:, 1], "cost": run.costs}
        texts = {
            f"{name}_text": [number(value, 6) for value in values]
            for name, values in columns.items()
        }
        verdict = {"verdict": t(f"gradient_descent.order.{end}"), **LOOKS[end]._asdict()}
        return trace(run, window, STEPS + 1, t) | texts | verdict

    def rows(alphas: Sequence[float]) -> list[Row]:
        runs = (descend(cost, alphas, STEPS, task.start, update=rule) for rule in RULES)
        return [side_by_side([*map(row, pair)]) for pair in zip(*runs, strict=True)]

    return Ladder(
        alpha_ladder(cost.bowl, cost.minimum, STEPS, 36), rows, timeline(range(STEPS + 1))
    )
