"""Exercises that mark themselves, and explain a classic mistake."""

import streamlit as st

from core.practice import Topic
from pages.charts.parabola import hops
from pages.figures.exercises import SEED, numbered
from pages.ui import pacing, quiz, route, widgets
from pages.ui.houses import SIX
from pages.ui.kinds import OneOf
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.stage import STILL, figure

t = words()

st.markdown(t("practice.intro"))
with widgets.toolbar():
    setting = Setting("topic", OneOf(tuple(Topic)), str(Topic.IDEAS), "practice")
    chosen = widgets.choice(setting, t("practice.topics"), lambda name: t(f"practice.topic.{name}"))
    seed = widgets.box(SEED, t, label=t("practice.seed"), width=120)
    st.button(t("practice.new_set"), on_click=SEED.choose, args=[(seed + 1) % 1_000_000])
widgets.complaints(t, SEED)

questions, scores = st.columns((3, 1), gap="medium")
with questions:
    for place, topic, exercise in numbered(seed):
        if topic == chosen:
            with st.container(border=True, key=f"exercise-{place}"):
                quiz.ask(seed, place, topic, exercise, t)
    for following in list(Topic)[list(Topic).index(Topic(chosen)) + 1 :][:1]:
        label = t("common.next", page=t(f"practice.topic.{following}"))
        st.button(label, on_click=setting.choose, args=[following], key="to-top")
with scores, st.container(key="score"):
    st.header(t("practice.score"), anchor=False)
    for topic in Topic:
        right, tried = quiz.score(topic)
        tally = t("practice.tally", topic=t(f"practice.topic.{topic}"), right=right, tried=tried)
        st.progress(right / (tried or 1), tally)
    st.caption(t("practice.scoring"))
    route.link("worksheet", t("practice.on_paper"), seed=seed)

with pacing.unseen():
    figure("unseen", STILL, {}, hops(SIX, 1, t))
