"""The learning-rate figure as an ordinary Streamlit page: a slider, a rerun, three charts."""

import sys
from pathlib import Path

import altair as alt
import numpy as np
import pandas as pd
import streamlit as st

sys.path.append(str(Path(__file__).parents[2]))

from core import descend
from core.datasets import load
from core.sampling import alpha_ladder, thin
from core.surface import contour, contour_levels
from core.window import descent_window


@st.cache_resource
def scenery():
    data = load("six")
    window = descent_window(data.cost, (0, 0), 1.3)
    rings = [
        pd.DataFrame(contour(data.cost, level, window, 56), columns=["w", "b"]).assign(ring=ring)
        for ring, level in enumerate(contour_levels(data.cost, window, 8))
    ]
    return data, window, pd.concat(rings).reset_index()


st.set_page_config(layout="wide")
data, window, rings = scenery()
alphas = alpha_ladder(data.cost.bowl, (0, 0), 1000, 110)
run = descend(data.cost, st.select_slider("α", alphas, alphas[10]), 1000, keep=thin(1000, 80))
steps = pd.DataFrame({"step": run.steps, "w": run.path[:, 0], "b": run.path[:, 1], "J": run.costs})
x = np.array([0, 3.5])

houses = alt.Chart(pd.DataFrame({"x": data.x, "y": data.y})).mark_circle()
line = alt.Chart(pd.DataFrame({"x": x, "y": run.path[-1, 0] * x + run.path[-1, 1]})).mark_line()
contours = alt.Chart(rings).mark_line(clip=True).encode(detail="ring:N", order="index")
path = alt.Chart(steps).mark_line(clip=True).encode(order="step")
w, b = (alt.Scale(domain=span) for span in window.spans)
charts = [
    (houses + line).encode(x="x:Q", y="y:Q"),
    (contours + path).encode(alt.X("w:Q", scale=w), alt.Y("b:Q", scale=b)),
    alt.Chart(steps).mark_line().encode(x="step", y=alt.Y("J").scale(type="log")),
]
for column, chart in zip(st.columns(3), charts, strict=True):
    column.altair_chart(chart)
