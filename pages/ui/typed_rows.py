"""A few rows as two lists, as in an exercise sheet. Typed ones never go into the URL."""

import numpy as np
import streamlit as st

from core.datasets import Dataset
from core.pairs import LARGEST, SMALLEST, Obstacle, obstacle

from . import export, widgets
from .houses import Houses, Own, choose_scaling
from .kinds import Between, OnOff, Several
from .memory import Setting
from .numerals import number
from .text import Text

MOST_SHOWN = 8
VALUES = Several(Between(-LARGEST, LARGEST), 1, 1000)
X = Setting("xs", VALUES, (1.0, 2.0), private=True)
Y = Setting("ys", VALUES, (300.0, 500.0), private=True)
BY_HAND = Setting("typed", OnOff(), False, "check")


def show_rows(houses: Houses, t: Text) -> None:
    """So that learners can give their own code the very same numbers."""
    data = houses.data
    if len(data.x) > MOST_SHOWN or houses.scaled:
        export.download(Own(data, houses.unit("x", t), houses.unit("y", t)), t)
    else:
        x, y = (VALUES.write(tuple(values)) for values in (data.x, data.y))
        st.caption(f"x = {x}  \ny = {y}", width="content")


def typed_houses(t: Text) -> Houses | str:
    """The data, or why there is none."""
    lists = widgets.box(X, t, width=300), widgets.box(Y, t, width=300)
    scaled = choose_scaling(t)
    st.caption(t("check_my_work.not_in_link"), width=200)
    if len(lists[0]) != len(lists[1]):
        return t("check_my_work.uneven", xs=len(lists[0]), ys=len(lists[1]))
    if st.session_state.get("typed-lists") != lists:
        st.session_state["typed-lists"] = lists
        st.session_state["typed-own"] = Own(Dataset(*np.array(lists)), "x", "y")
    own: Own = st.session_state["typed-own"]
    if obstacle(own.data) is Obstacle.OUT_OF_RANGE:
        return t("common.bad.out_of_range", smallest=number(SMALLEST), largest=number(LARGEST))
    return own.houses(scaled)
