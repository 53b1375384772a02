"""The practice exercises laid out for printing, or their answer key."""

import streamlit as st

from core.exercises import Calculation, Curve, Match
from core.practice import Exercise
from pages.figures import exercises
from pages.figures.exercises import SEED
from pages.ui import widgets
from pages.ui.components import mount_style
from pages.ui.kinds import OneOf
from pages.ui.language import words
from pages.ui.memory import Setting

LINE = r"\_" * 10

t = words()


def to_fill_in(exercise: Exercise) -> str:
    if isinstance(exercise, Calculation):
        room = "&nbsp;  \n" * 4  # to work in
        names = exercises.blanks(exercise).values()
        return room + "&emsp;&emsp;".join(f"{name} = {LINE}" for name in names)
    between = "&emsp;&emsp;" if isinstance(exercise, Match) else "  \n"
    return between.join(f"◯ {exercises.option(exercise, name, t)}" for name in exercise.options)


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
        if paper == "key":
            answer = exercises.answer(exercise, t)
            st.markdown(f"**{place}.** **{answer}**\n\n{exercises.solution(exercise, t)}")
        elif isinstance(exercise, Curve | Match):
            with st.container(gap="xsmall"):
                exercises.pose(place, exercise, t)
                st.markdown(to_fill_in(exercise))
        else:
            st.markdown(f"{exercises.question(place, exercise, t)}\n\n{to_fill_in(exercise)}")
