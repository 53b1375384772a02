"""Lesson: how many rows each step looks at."""

import streamlit as st

from pages.figures.batches import three_ways, why_jitter
from pages.ui import pacing, shell, widgets
from pages.ui.houses import TYPED, Houses, choose_houses
from pages.ui.kinds import Whole
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.predictions import predict

t = words()

st.markdown(t("batches.intro"))
with widgets.toolbar():
    houses = choose_houses(t, default=Houses("generated", scaled=True))
    rows = len(houses.data.x)
    size = Setting("batch", Whole(1, rows), min(8, (rows + 1) // 2), "batches")
    seed = Setting("shuffle", Whole(0, 999_999), 1, "batches")
    widgets.box(size, t, width=100)
    widgets.box(seed, t, width=115)
    st.button(t("batches.all_rows"), on_click=size.choose, args=[rows])
widgets.complaints(t, *TYPED, size, seed)
three_ways(houses, size.value, seed.value, t)
predict("one_at_a_time")
pacing.let_paint()

shell.section("batches.trade")

shell.section("batches.jitter")
why_jitter(houses, t)

st.header(t("common.puzzles"), anchor=False)
shell.puzzle("batches.naming")
shell.puzzle("batches.epoch")
