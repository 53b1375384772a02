"""Several α leaving one start together."""

from core import descend
from core.sampling import racing_alphas, thin
from pages.charts.contour_map import path_map
from pages.charts.cost_curve import LANES, racing_curves
from pages.charts.panel import QUARTER
from pages.ui import widgets
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.kinds import ALPHA, Several
from pages.ui.memory import Setting
from pages.ui.numerals import count, number
from pages.ui.reels import Reel, side_by_side, timeline, trace
from pages.ui.stage import figure
from pages.ui.text import Text
from pages.ui.verdicts import describe

from .settings import Task, playhead

FRAMES = 150


def race(task: Task, t: Text) -> None:
    html, houses, window = controls(t), task.houses, task.window(QUARTER)
    entrants = Setting(
        "race", Several(ALPHA, 2, len(LANES)), racing_alphas(houses.cost.bowl), houses.family
    )
    alphas = widgets.box(entrants, t, width=340)
    widgets.complaints(t, entrants)
    names = [f"{lane}: α = {number(alpha, 6)}" for lane, alpha in zip(LANES, alphas, strict=False)]
    head = ["", "J", t("learning_rate.race.needs"), t("learning_rate.race.verdict")]
    rows = [
        [name, live(f"cost_text{i}"), live(f"needed{i}"), html.outcome(i)]
        for i, name in enumerate(names)
    ]
    maps = [
        path_map(houses, window, FRAMES, name, t, QUARTER, run=str(i))
        for i, name in enumerate(names)
    ]
    figure(
        "race",
        _reel(task, alphas, t),
        {"step": playhead("step1", task.steps, ("race", task))},
        html.player(),
        [*maps, *[""] * (len(LANES) - len(maps))],
        [
            racing_curves(houses, window, task.steps, FRAMES, len(alphas), t),
            html.card([html.grid(head, rows)]),
        ],
    )


@cached
def _reel(task: Task, alphas: tuple[float, ...], t: Text) -> Reel:
    kept, window = thin(task.steps, FRAMES), task.window(QUARTER)
    rows = []
    for run in descend(task.houses.cost, alphas, task.steps, task.start, keep=kept):
        costs = [number(cost, 5) for cost in run.costs]
        arrives = run.steps_needed < float("inf")
        rows.append(
            trace(run, window, len(kept), t)
            | describe(run, t)
            | {
                "cost_text": costs,
                "needed": count(run.steps_needed) if arrives else t("learning_rate.race.never"),
            }
        )
    return Reel([side_by_side(rows)], shared=timeline(kept))
