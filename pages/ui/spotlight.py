"""Which figure is being presented, which of its panels, and where it is drawn."""

from dataclasses import replace
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from . import widgets
from .kinds import Between, OneOf, Several
from .memory import Setting, recall
from .text import Text

FIGURES = {
    "home": ("home",),
    "definitions": ("rule", "experience"),
    "kinds_of_learning": ("penguins", "price", "tumour"),
    "cost_function": ("slope", "line"),
    "gradient_descent": ("tangent", "descent", "order", "nudge"),
    "learning_rate": ("sweep", "race"),
    "minima": ("curve", "hills", "chord", "features"),
    "batches": ("batches", "jitter"),
}
FIGURE = Setting("present", OneOf(()), "", "lecture")
# Two at a time are large enough for the back of a room.
PANELS = Setting("panels", Several(Between(1, 6), 1, 6), (1.0, 2.0), "lecture")


def available() -> tuple[str, ...]:
    return FIGURES.get(recall().page or "", ())


def wanted() -> str:
    """The figure's name, or nothing outside presenter mode."""
    return replace(FIGURE, kind=OneOf(available())).value if available() else ""


class Places(NamedTuple):
    """What the presenter's screen has made ready in this run, for its figure to fill."""

    figure: DeltaGenerator
    chooser: DeltaGenerator
    directions: dict[str, object]  # for stage.js


def figure_place(is_asking: bool) -> DeltaGenerator:
    # While a question is open, presenter.css hides what would answer it.
    with st.container(key="asking" if is_asking else "showing", gap=None):
        # Each figure has a place of its own, or the browser would reuse the last one's parts.
        return {name: st.container() for name in available()}[wanted()]


def prepare(places: Places) -> None:
    st.session_state["spotlight"] = places


def places() -> Places:
    prepared: Places = st.session_state["spotlight"]
    return prepared


def choose_panels(count: int, t: Text) -> list[int]:
    """Their places among the figure's panels, from 0."""
    numbers = [float(number) for number in range(1, count + 1)]
    shown = [number for number in numbers if number in PANELS.value] or numbers[:2]
    with places().chooser:
        widgets.several(PANELS, t("teach.panels"), numbers, shown)
    return [int(number) - 1 for number in shown]
