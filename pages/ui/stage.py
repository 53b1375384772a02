"""Puts a figure on the page, and keeps its settings in step with the browser.

Python computes a `Reel` of runs. In the browser, `stage.js` selects one run and one frame
as the controls move, and the panels draw that scene. The server only hears the outcome.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeGuard

import pyarrow as pa
import streamlit as st
from markupsafe import Markup

from pages.charts.panel import Panel

from . import spotlight
from .components import mount
from .controls import controls
from .memory import Setting, recall
from .shell import words
from .text import Text
from .widgets import complaint

# HTML with live parts, Markdown, a chart, a function that draws, or a row of these.
Block = Markup | str | Panel | Callable[[], None] | Sequence["Block"]


@dataclass(frozen=True)
class Reel:
    runs: pa.Table | None = None  # a row for each run; a list has an item for each frame
    by: tuple[str, ...] = ()  # the sliders that select the row, each named like its column
    shared: Mapping[str, Any] = field(default_factory=dict)  # the same for every run
    typed: pa.Table | None = None  # more runs, for a typed value of the first slider


def figure(name: str, reel: Reel, settings: Mapping[str, Setting[Any]], *blocks: Block) -> None:
    """`settings` is keyed by what the controls and panels in `blocks` call each one."""
    t, key = words(), f"stage-{name}"
    values = {role: setting.value for role, setting in settings.items()}
    presented = spotlight.wanted()
    if presented and presented != name:
        return
    if presented:
        blocks = _for_the_room(blocks, t)

    def save() -> None:
        change = st.session_state[key].change
        for role, text in change["texts"].items():
            settings[role].enter(text)
        st.session_state[f"saved-{name}"] = change["id"]

    def present() -> None:
        spotlight.FIGURE.choose(name)

    state: dict[str, Any] = {
        "overflow": t("controls.overflow"),
        "values": values,
        "take": recall().takes,
        "refused": {
            role: {"text": setting.refusal[0], "why": complaint(setting, t)}
            for role, setting in settings.items()
            if setting.refusal
        },
        "saved": st.session_state.get(f"saved-{name}"),
    }
    if any(isinstance(each, Panel) for each in _in_rows(blocks) + list(blocks)):
        state["tools"] = controls(t).tools(name, name in spotlight.available() and not presented)
    place = spotlight.place() if presented else st
    with place.container(key=f"figure-{name}", gap="xsmall"):
        # The reel travels apart from the state: while it is unchanged, it is not sent again.
        data = {"runs": reel.runs, "by": reel.by, "shared": reel.shared}
        mount("stage", key=key, data=data, on_change_change=save, on_present_change=present)
        mount("part", key=f"state-{name}", data={"state": state, "typed": reel.typed})
        for i, block in enumerate(blocks):
            _draw(block, name, f"{name}-{i}")


def _is_row(block: Block) -> TypeGuard[Sequence[Block]]:
    return isinstance(block, list | tuple)


def _in_rows(blocks: Sequence[Block]) -> list[Block]:
    """The panels and cards that stand side by side."""
    items = (item for row in filter(_is_row, blocks) for item in row)
    return [item for item in items if isinstance(item, Panel | Markup)]


def _for_the_room(blocks: Sequence[Block], t: Text) -> tuple[Block, ...]:
    """The controls and read-outs, around one row of the chosen panels. No prose."""
    panels = _in_rows(blocks)
    chosen = tuple(panels[i] for i in spotlight.choose_panels(len(panels), t))
    first_row = next(filter(_is_row, blocks))
    kept = (block for block in blocks if block is first_row or isinstance(block, Markup))
    return tuple(chosen if block is first_row else block for block in kept)


def _draw(block: Block, figure_name: str, key: str) -> None:
    if isinstance(block, Markup):
        mount("part", key=f"part-{key}", data={"html": block})
    elif isinstance(block, str):
        st.markdown(block)
    elif isinstance(block, Panel):
        with st.container(key=f"panel-{key}", gap=None):
            spec = block.bound_to(f".st-key-figure-{figure_name}")
            st.vega_lite_chart(spec=spec, width="content", alt=block.description)
            if block.gesture:
                mount("part", key=f"gesture-{key}", data={"gesture": block.gesture})
    elif callable(block):
        block()
    else:
        # Panels are drawn for a third of the page, so in a list of two the second takes the rest.
        columns = st.columns((1, 2) if isinstance(block, list) and len(block) == 2 else len(block))
        for place, (column, item) in enumerate(zip(columns, block, strict=True)):
            with column:
                _draw(item, figure_name, f"{key}-{place}")
