"""Lesson: let the slope of the cost choose the next step."""

import streamlit as st

from core import descend
from core.sampling import rounded
from pages.figures.descent import step_by_step, table_of_steps
from pages.figures.nudge import nudge_check
from pages.figures.one_parameter import along_the_tangent
from pages.figures.settings import Task, start_setting, steps_setting
from pages.figures.update_order import update_order
from pages.ui import pacing, shell, widgets
from pages.ui.houses import TYPED, Houses, choose_houses
from pages.ui.kinds import ALPHA
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.numerals import number
from pages.ui.predictions import predict

t = words()

st.markdown(t("gradient_descent.intro"))
with widgets.toolbar():
    houses = choose_houses(t)
widgets.complaints(t, *TYPED)
along_the_tangent(houses, t)
predict("from_the_right")
pacing.fold()

shell.section("gradient_descent.both")
alpha = Setting(
    "alpha", ALPHA, rounded(houses.cost.critical_alpha / 4, 1), ("descent", houses.family)
)
steps, start = steps_setting("descent"), start_setting(("descent", houses.family))
with widgets.toolbar():
    widgets.box(alpha, t, width=130)
    task = Task(houses, widgets.box(start, t, width=220), widgets.box(steps, t))
    st.button(
        t("gradient_descent.both.to_minimum"), on_click=start.choose, args=[houses.cost.minimum]
    )
    st.button(t("gradient_descent.both.to_origin"), on_click=start.choose, args=[start.default])
widgets.complaints(t, alpha, start, steps)
step_by_step(task, alpha.value, start, t)
predict("at_the_bottom")
pacing.let_paint()

shell.section("gradient_descent.table")
table_of_steps(task, alpha.value, t)

shell.section("gradient_descent.order")
update_order(task, t)

shell.section("gradient_descent.check")
nudge_check(task, t)

st.header(t("common.puzzles"), anchor=False)
w, b = descend(Houses("two").cost, alpha=0.01, steps=1).path[1]
shell.puzzle("gradient_descent.course", w=number(w), b=number(b))
shell.puzzle("gradient_descent.angles")
