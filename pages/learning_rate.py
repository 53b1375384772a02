"""Lesson: how α decides between crawling, converging and diverging."""

import numpy as np
import streamlit as st

from core import LinearCost, descend
from pages.figures.race import race
from pages.figures.settings import Task, start_setting, steps_setting
from pages.figures.sweep import sweep
from pages.ui import pacing, shell, widgets
from pages.ui.houses import TYPED, Houses, choose_houses
from pages.ui.language import words
from pages.ui.numerals import number, spoken
from pages.ui.predictions import predict

t = words()


def prediction() -> None:
    predict("a_little_more")
    pacing.fold()


st.markdown(t("learning_rate.intro"))
with widgets.toolbar():
    houses = choose_houses(t)
    start, steps = start_setting(("sweep", houses.family)), steps_setting("sweep")
    task = Task(houses, widgets.box(start, t, width=130), widgets.box(steps, t))
widgets.complaints(t, *TYPED, start, steps)
sweep(task, start, t, aside=prediction)

shell.section("learning_rate.race")
race(task, t)
predict("near_the_limit")

raw, scaled = Houses("ames").cost, Houses("ames", scaled=True).cost
shell.section(
    "learning_rate.scaling",
    limit=number(raw.critical_alpha),
    ratio=spoken(raw.bowl.condition_number, t),
    needed=spoken(raw.bowl.steps_needed(0.99 * raw.critical_alpha, (0, 0)), t),
    scaled_limit=number(scaled.critical_alpha),
    scaled_fastest=number(scaled.bowl.fastest_alpha),
)

st.header(t("common.puzzles"), anchor=False)
blow_up = descend(raw, alpha=0.01, steps=100)
shell.puzzle(
    "learning_rate.nan",
    limit=number(raw.critical_alpha),
    growth=number(raw.bowl.growth(blow_up.alpha)),
    step=blow_up.steps[-1] + 1,
)
x = np.arange(1, 101)
crawl = descend(LinearCost(x, 0.75 * x + 5), alpha=1e-4, steps=50, start=(1, 1))
flat = crawl.flattens(drop=0.001)
shell.puzzle(
    "learning_rate.flat",
    step=flat,
    b=number(crawl.path[flat, 1], 4),
    needed=spoken(crawl.steps_needed, t),
)
shell.puzzle(
    "learning_rate.between",
    two=number(Houses("two").cost.critical_alpha),
    ames=number(raw.critical_alpha),
)
shell.puzzle("learning_rate.axes")
