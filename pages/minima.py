"""Lesson: local and global minima, convexity, and more than two parameters."""

import streamlit as st

from pages.figures.chord import convex_or_not
from pages.figures.features import four_parameters
from pages.figures.landscape import HILLS, among_hills, several_valleys
from pages.ui import pacing, shell
from pages.ui.language import words
from pages.ui.numerals import number
from pages.ui.predictions import predict

t = words()

st.markdown(t("minima.intro"))
several_valleys(t)
predict("nearer_valley")
pacing.fold()

a, b, c = (number(limit) for limit in HILLS.limits)
shell.section("minima.hills", a=a, b=b, c=c)
among_hills(t)

shell.section("minima.convex")
convex_or_not(t)

shell.section("minima.features")
four_parameters(t)

st.header(t("common.puzzles"), anchor=False)
shell.puzzle("minima.one_global")
shell.puzzle("minima.knowing")
