"""The headline figure: the whole descent redrawn as α moves."""

from collections.abc import Sequence

import numpy as np

from core import Run, descend
from core.sampling import alpha_ladder, rounded, thin
from pages.charts.cliff import cliff
from pages.charts.contour_map import path_map
from pages.charts.cost_curve import cost_curve
from pages.charts.fit import descending_line
from pages.charts.panel import THIRD
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.kinds import ALPHA
from pages.ui.memory import Setting
from pages.ui.numerals import count, digits_apart, number
from pages.ui.reels import Ladder, Row, timeline, trace
from pages.ui.stage import Block, figure
from pages.ui.text import Text
from pages.ui.verdicts import describe

from .settings import Start, Task, playhead

FRAMES, RUNGS = 80, 110


def sweep(task: Task, start: Setting[Start], t: Text, aside: Block) -> None:
    html, houses, window = controls(t), task.houses, task.window(THIRD)
    bowl, runs = houses.cost.bowl, ladder(task, t)
    span = runs.alphas[0], runs.alphas[-1]
    alpha = Setting("alpha", ALPHA, rounded(bowl.critical_alpha / 30, 1), ("sweep", houses.family))
    digits = max(6, digits_apart(bowl.fastest_alpha, bowl.critical_alpha))
    landmarks = t(
        "learning_rate.cliff.text",
        threshold=number(bowl.overshoot_alpha, 6),
        fastest=number(bowl.fastest_alpha, digits),
        limit=number(bowl.critical_alpha, digits),
        curvature=number(bowl.curvatures[0], 4),
    )
    figure(
        "sweep",
        runs.reel(alpha.value),
        {"alpha": alpha, "start": start, "step": playhead("step", task.steps, ("sweep", task))},
        html.alpha(runs, bowl),
        html.verdict(),
        [
            descending_line(houses, t),
            path_map(houses, window, FRAMES, t("charts.map.click"), t),
            cost_curve(houses, window, task.steps, FRAMES, t),
        ],
        html.player(),
        html.note(
            t.html(
                "learning_rate.result",
                ending=live("ending"),
                thinned=task.steps >= FRAMES,
                best=_line(task, houses.cost.best[:2], houses.cost.best[2], t),
            )
        ),
        aside,
        t("learning_rate.cliff.title"),
        [cliff(houses, task.start, span, task.steps, t), landmarks, t("learning_rate.cliff.why")],
    )


@cached
def ladder(task: Task, t: Text) -> Ladder:
    cost, window, kept = task.houses.cost, task.window(THIRD), thin(task.steps, FRAMES)

    def row(run: Run) -> Row:
        ending = "overflow" if run.overflowed else "ending"
        line = _line(task, run.path[-1], run.costs[-1], t)
        return (
            trace(run, window, len(kept), t)
            | describe(run, t)
            | {
                "ending": t(f"learning_rate.{ending}", step=count(run.steps[-1]), line=line),
                "needed": run.steps_needed if np.isfinite(run.steps_needed) else -1.0,
            }
        )

    def rows(alphas: Sequence[float]) -> list[Row]:
        return [*map(row, descend(cost, alphas, task.steps, task.start, keep=kept))]

    return Ladder(alpha_ladder(cost.bowl, task.start, task.steps, RUNGS), rows, timeline(kept))


def _line(task: Task, point: Sequence[float], cost: float, t: Text) -> str:
    """A line's w, b and J; where x is scaled, its w and b in the original units too."""
    w, b = (number(value, 6) for value in point)
    words = t("learning_rate.line", w=w, b=b, cost=number(cost, 5))
    if not task.houses.scaled:
        return words
    w, b = (number(value, 6) for value in task.houses.data.unscale(point))
    return t("learning_rate.unscaled", line=words, w=w, b=b)
