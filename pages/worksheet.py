"""The practice exercises laid out for printing, or their answer key."""

import streamlit as st

from core.exercises import Calculation, Kind, Match
from pages.figures import exercises
from pages.figures.exercises import SEED
from pages.ui import widgets
from pages.ui.components import mount_style
from pages.ui.kinds import OneOf
from pages.ui.language import words
from pages.ui.memory import Setting

t = words()

mount_style("print")
with widgets.toolbar():
    setting = Setting("paper", OneOf(("questions", "key")), "questions", "practice")
    paper = widgets.choice(setting, t("worksheet.paper"), lambda name: t(f"worksheet.{name}"))
    seed = widgets.box(SEED, t, label=t("practice.seed"), width=120)
    st.button(t("worksheet.print"), icon=":material/print:", type="primary", key="print")
    st.caption(t("worksheet.hint"))
widgets.complaints(t, SEED)

with st.container(key="printed", width=760):
    st.header(t("worksheet.heading", paper=t(f"worksheet.{paper}"), seed=seed), anchor=False)
    if paper == "questions":
        st.markdown(t("worksheet.top"))
    for place, _, exercise in exercises.numbered(seed):
        with st.container(key=f"on-paper-{place}", gap="xsmall"):
            if paper == "key":
                st.markdown(f"**{place}.** **{exercises.answer(exercise, t)}**")
                st.markdown(exercises.solution(exercise, t))
                continue
            exercises.pose(place, exercise, t)
            if isinstance(exercise, Calculation):
                st.space(95 if exercise.kind is Kind.COST else 135)  # to work in
                st.text(
                    "      ".join(
                        f"{name} = __________" for name in exercises.blanks(exercise).values()
                    )
                )
            else:
                between = "\u2003\u2003" if isinstance(exercise, Match) else "  \n"
                st.markdown(
                    between.join(
                        f"◯ {exercises.option(exercise, name, t)}" for name in exercise.options
                    )
                )
