"""Lesson: what it means for a machine to learn."""

import streamlit as st

from pages.figures.experience import ORDERS, more_experience, rule_against_learning
from pages.ui import pacing, shell
from pages.ui.kinds import Whole
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.predictions import predict
from pages.ui.sorting import answers, sort_item

t = words()

st.markdown(t("definitions.intro"))
rule_against_learning(t)
st.markdown(t("definitions.samuel"))
pacing.fold()

shell.section("definitions.experience")
order = Setting("order", Whole(1, ORDERS), 1, "experience")
more_experience(order.value, t)
label = t("definitions.experience.shuffle")
st.button(label, icon=":material/shuffle:", on_click=order.choose, args=[order.value % ORDERS + 1])
predict("enough_sales")

shell.section("definitions.sort")
for column, scenario in zip(
    st.columns(3, border=True), ("spam", "checkers", "diagnosis"), strict=True
):
    with column:
        st.subheader(t(f"sorting.{scenario}.title"), anchor=False)
        for item in answers(scenario):
            sort_item(scenario, item, ("T", "E", "P"), t)
