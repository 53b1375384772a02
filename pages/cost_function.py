"""Lesson: a model, and one number that says how wrong it is."""

import streamlit as st

from core import LinearCost, descend
from pages.figures.hand_fit import slope_and_intercept, slope_only
from pages.ui import pacing, shell, widgets
from pages.ui.houses import TYPED, Houses, choose_houses
from pages.ui.language import words
from pages.ui.numerals import number, spoken
from pages.ui.predictions import predict

t = words()

intro = st.empty()
with widgets.toolbar():
    houses = choose_houses(t, scalable=False)
names = [widgets.literal(name) for name in (houses.own.x, houses.own.y)] if houses.own else None
intro.markdown(t("cost_function.intro", names=names))
widgets.complaints(t, *TYPED)
slope_only(houses, t)
predict("through_origin")
pacing.fold()

shell.section("cost_function.recipe")
for column, step in zip(st.columns(3, border=True), ("model", "cost", "optimise"), strict=True):
    column.markdown(t(f"cost_function.recipe.{step}"))

shell.section("cost_function.both")
slope_and_intercept(houses, t)
predict("double_errors")

st.header(t("common.puzzles"), anchor=False)
shell.puzzle("cost_function.half")
ames = Houses("ames").cost
shell.puzzle(
    "cost_function.huge",
    lowest=spoken(ames.lowest, t),
    miss=number(ames.typical_error(ames.minimum)),
)
shell.puzzle("cost_function.no_bowl", ratio=number(ames.bowl.condition_number**0.5, 2))
one_house = descend(LinearCost([1], [1]), alpha=0.1, steps=100).path[:, 0]
shell.puzzle("cost_function.one_point", fifth=number(one_house[5], 5), last=number(one_house[-1]))
pacing.unseen().text_input("A box")  # as generated data will need
