"""Puts a figure on the page, and keeps its settings in step with the browser.

Python computes a `Reel` of runs. In the browser, `stage.js` selects one run and one frame
as the controls move, and the panels draw that scene. The server only hears the outcome.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeGuard

import streamlit as st
from markupsafe import Markup

from pages.charts.panel import Panel

from . import spotlight
from .components import mount_part
from .controls import controls
from .language import words
from .memory import Setting, recall
from .pacing import Folded
from .reels import Reel
from .text import Text
from .widgets import complaint

# HTML with live parts, Markdown, a chart, a function that draws, or a row of these.
Block = Markup | str | Panel | Callable[[], None] | Sequence["Block"]

STILL = Reel()  # for a figure in which nothing moves


def figure(name: str, reel: Reel, settings: Mapping[str, Setting[Any]], *blocks: Block) -> None:
    """`settings` is keyed by what the controls and panels in `blocks` call each one."""
    t, key, presented = words(), f"stage-{name}", spotlight.wanted()
    state = _state(settings, t) | {"saved": st.session_state.get(f"saved-{name}")}
    if presented and presented != name:
        return
    if presented:
        blocks = _for_the_room(blocks, t)
        state |= spotlight.places().directions
    # With the checksum in its name, scenery is never drawn by a chart that awaits a new spec.
    drawn = (block for block in _flat(blocks) if isinstance(block, Panel))
    panels = {panel: f"{place}-{panel.checksum}" for place, panel in enumerate(drawn)}
    if panels:
        state["gestures"] = [panel.gesture for panel in panels]
        state["tools"] = controls(t).tools(name, name in spotlight.available() and not presented)

    def save() -> None:
        if key not in st.session_state:
            return  # the message has outlived its page
        change = st.session_state[key].change
        for role, text in change["texts"].items():
            settings[role].enter(text)
        st.session_state[f"saved-{name}"] = change["id"]

    def present() -> None:
        spotlight.FIGURE.choose(name)

    place = spotlight.places().figure if presented else st
    with place.container(key=f"figure-{name}", gap="xsmall"):
        # The reel travels apart from the state: while it is unchanged, it is not sent again.
        packed = reel.packed({known_as: panel.scenery for panel, known_as in panels.items()})
        mount_part(key, packed, on_change_change=save, on_present_change=present)
        mount_part(f"state-{name}", {"state": state, "typed": reel.typed})
        for i, block in enumerate(_merged(blocks)):
            _draw(block, name, f"{name}-{i}", panels)
    if presented:
        raise Folded  # the rest of the lesson would be out of sight


def _state(settings: Mapping[str, Setting[Any]], t: Text) -> dict[str, Any]:
    return {
        "overflow": t("controls.overflow"),
        "values": {role: setting.value for role, setting in settings.items()},
        "take": recall().takes,
        "refused": {
            role: {"text": setting.refusal[0], "why": complaint(setting, t)}
            for role, setting in settings.items()
            if setting.refusal
        },
    }


def _draw(block: Block, figure_name: str, key: str, panels: Mapping[Panel, str]) -> None:
    if isinstance(block, Markup):
        mount_part(f"part-{key}", {"html": block})
    elif isinstance(block, str):
        st.markdown(block)
    elif isinstance(block, Panel):
        gesture = block.gesture["kind"] if block.gesture else "still"
        place = st.container(key=f"panel-{gesture}-{key}", gap=None)
        place.vega_lite_chart(
            spec=block.bound_to(f".st-key-figure-{figure_name}", panels[block]),
            width="content",
            theme=None,
        )
    elif callable(block):
        block()
    else:
        # Panels are drawn for a third of the page, so in a list of two the second takes the rest.
        columns = st.columns((1, 2) if isinstance(block, list) and len(block) == 2 else len(block))
        for i, (column, item) in enumerate(zip(columns, block, strict=True)):
            with column:
                _draw(item, figure_name, f"{key}-{i}", panels)


def _is_row(block: Block) -> TypeGuard[Sequence[Block]]:
    return isinstance(block, list | tuple)


def _flat(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from block if _is_row(block) else [block]


def _merged(blocks: Sequence[Block]) -> Iterator[Block]:
    """Each element costs the server time, so HTML that follows HTML joins it.

    The first block stays alone: on a phone it sticks to the top of the screen.
    """
    yield blocks[0]
    for is_html, group in groupby(blocks[1:], lambda block: isinstance(block, Markup)):
        alike = [*group]
        yield from [Markup("").join(map(Markup, alike))] if is_html else alike


def _for_the_room(blocks: Sequence[Block], t: Text) -> tuple[Block, ...]:
    """The controls and read-outs, around one row of the chosen panels and cards. No prose."""
    rows = [*filter(_is_row, blocks)]
    panels = [block for block in _flat(rows) if isinstance(block, Panel | Markup)]
    chosen = tuple(panels[i] for i in spotlight.choose_panels(len(panels), t))
    kept = (block for block in blocks if block is rows[0] or isinstance(block, Markup))
    return tuple(chosen if block is rows[0] else block for block in kept)
