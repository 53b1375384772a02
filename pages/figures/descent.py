"""One descent in w and b, step by step, seen in four linked panels."""

import pandas as pd
import streamlit as st

from core import Run, descend
from core.sampling import thin
from pages.charts.bowl import bowl
from pages.charts.contour_map import path_map
from pages.charts.cost_curve import cost_curve
from pages.charts.fit import descending_line
from pages.charts.panel import QUARTER
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.memory import Setting
from pages.ui.numerals import count, number, typable
from pages.ui.reels import Reel, arithmetic, timeline, trace
from pages.ui.stage import figure
from pages.ui.text import Text
from pages.ui.verdicts import describe

from .settings import Start, Task, camera, playhead

FRAMES = 300


def step_by_step(task: Task, alpha: float, start: Setting[Start], t: Text) -> None:
    html, houses, window = controls(t), task.houses, task.window(QUARTER)
    run = thinned(task, alpha)
    notes = [t("charts.map.true_angles" if window.same_scale else "charts.map.false_angles")]
    if run.overflowed:
        notes.append(t("gradient_descent.both.overflow", step=count(run.steps[-1])))
    figure(
        "descent",
        _reel(task, alpha, t),
        {"start": start, "step": playhead("step", 0, (task, alpha)), **camera("descent")},
        html.row([html.player(), html.turn()]),
        [
            descending_line(houses, t, QUARTER),
            path_map(houses, window, FRAMES, t("charts.map.click"), t, QUARTER, arrows=True),
            bowl(houses.cost, window, FRAMES, t, QUARTER),
            cost_curve(houses, window, task.steps, FRAMES, t, QUARTER),
        ],
        html.card([html.update("wb")]),
        html.verdict(after=count(run.steps[-1])),
        html.note(" ".join(notes)),
        html.keys(),
    )


def at_a_glance(task: Task, alpha: float, t: Text) -> None:
    """The same run, opened at its end and with nothing to set."""
    html, houses, window = controls(t), task.houses, task.window(QUARTER)
    run = thinned(task, alpha)
    heading = html.paragraph(t.html("check_my_work.next_step", step=live("step_text")))
    overflow = t("gradient_descent.both.overflow", step=count(run.steps[-1]))
    figure(
        "glance",
        _reel(task, alpha, t),
        {"step": playhead("step", task.steps, ("glance", task, alpha))},
        html.player(),
        [
            descending_line(houses, t, QUARTER),
            path_map(houses, window, FRAMES, t("charts.map.path"), t, QUARTER, clickable=False),
            cost_curve(houses, window, task.steps, FRAMES, t, QUARTER),
            html.card([heading, html.update("wb")]),
        ],
        html.verdict(),
        html.note(overflow if run.overflowed else ""),
    )


def table_of_steps(task: Task, alpha: float, t: Text) -> None:
    def csv() -> str:
        return steps_table(descend(task.houses.cost, alpha, task.steps, task.start)).to_csv(
            index=False
        )

    run = thinned(task, alpha)
    st.dataframe(
        _readable(task, alpha, t),
        hide_index=True,
        height=280,
        alt=t("gradient_descent.table.title"),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        label = t("gradient_descent.table.download")
        st.download_button(
            label, csv, "descent.csv", "text/csv", on_click="ignore", icon=":material/download:"
        )
        if len(run.steps) <= run.steps[-1]:
            st.caption(
                t(
                    "gradient_descent.table.thinned",
                    shown=len(run.steps),
                    rows=count(run.steps[-1] + 1),
                )
            )


def steps_table(run: Run) -> pd.DataFrame:
    (w, b), (slope_w, slope_b) = run.path.T, run.slopes.T
    return pd.DataFrame(
        {"step": run.steps, "w": w, "b": b, "J": run.costs, "dJ/dw": slope_w, "dJ/db": slope_b}
    )


@cached
def thinned(task: Task, alpha: float) -> Run:
    run = descend(task.houses.cost, alpha, task.steps, task.start)
    return run.only(thin(run.steps[-1], FRAMES))


@cached
def _readable(task: Task, alpha: float, t: Text) -> pd.DataFrame:
    names = {"step": t("common.setting.step"), "dJ/dw": "∂J/∂w", "dJ/db": "∂J/∂b"}
    return steps_table(thinned(task, alpha)).map(number, digits=7).rename(columns=names)


@cached
def _reel(task: Task, alpha: float, t: Text) -> Reel:
    run, window = thinned(task, alpha), task.window(QUARTER)
    frames = len(run.steps)
    row = trace(run, window, frames, t) | arithmetic(run, window, frames, 7) | describe(run, t)
    return Reel([row], shared=timeline(run.steps) | {"alpha_text": typable(alpha)})
