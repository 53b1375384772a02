"""Lesson: with labels or without; a number or a category."""

import streamlit as st

from pages.figures.answers import classify_a_tumour, price_a_house
from pages.figures.penguins import LABELS, labels_on_and_off
from pages.ui import pacing, shell
from pages.ui.controls import controls
from pages.ui.kinds import Whole
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.predictions import predict
from pages.ui.sorting import answers, sort_item

KINDS = ("regression", "classification", "clustering")

t = words()
seed = Setting("centres", Whole(1, 999), 4, "penguins")


def reseed() -> None:
    seed.choose(seed.value % 999 + 1)
    LABELS.choose(False)


st.markdown(t("kinds_of_learning.intro"))
labels_on_and_off(seed.value, t)
with st.container(horizontal=True, vertical_alignment="center"):
    label = t("kinds_of_learning.penguins.reseed")
    st.button(label, icon=":material/shuffle:", on_click=reseed)
    st.caption(t("kinds_of_learning.penguins.credit"))
predict("without_labels")
pacing.fold()

shell.section("kinds_of_learning.answers")
regression, classification = st.columns(2, gap="medium")
with regression:
    st.subheader(t("kinds_of_learning.price.title"), anchor=False)
    price_a_house(t)
with classification:
    st.subheader(t("kinds_of_learning.tumour.title"), anchor=False)
    classify_a_tumour(t)
    st.caption(t("kinds_of_learning.tumour.credit"))

shell.section("kinds_of_learning.sort")
tree, placed = st.empty(), dict[str, list[str]]()
st.subheader(t("kinds_of_learning.sort.problems"), anchor=False)
cells = [*st.columns(3, border=True), *st.columns(3, border=True)]
for cell, (problem, kind) in zip(cells, answers("problems").items(), strict=True):
    with cell:
        if sort_item("problems", problem, KINDS, t):
            placed.setdefault(kind, []).append(t(f"sorting.problems.{problem}.short"))
tree.html(controls(t).kinds(placed))
