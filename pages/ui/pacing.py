"""Sends what is in sight first, since drawing charts is most of what a learner waits for."""

import time

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from . import spotlight
from .components import mount_part
from .memory import recall

HEAD_START, NAPS = 0.2, 10  # seconds, and the pieces that they are slept in


class Folded(Exception):  # noqa: N818 (no error: it ends a page early)
    pass


def fold(is_in_sight: bool = False) -> None:
    """A page that has just been opened ends here, until the browser asks for the rest."""
    if is_waiting():
        raise Folded
    if not is_in_sight:
        let_paint()


def unseen() -> DeltaGenerator:
    """The browser fetches the code for a kind of element when it first meets one. An example
    put here spares the learner that wait."""
    return st.container(key="unseen")


def is_waiting() -> bool:
    """Whether the page has just been opened. If so, this leaves a gap that asks to be filled."""
    memory = recall()
    has_unread_settings = (memory.link or {}).keys() - memory.in_use.keys()
    memory.is_folded &= not (has_unread_settings or spotlight.wanted())
    if memory.is_folded:
        mount_part("fold", {"fold": True}, on_unfold_change=memory.unfold)
    return memory.is_folded


def let_paint() -> None:
    """The browser paints only once it has drawn every chart that has come. So after a change
    above this point, the charts below are held back for a moment."""
    memory = recall()
    if memory.redrawn & memory.in_use.keys():
        memory.redrawn.clear()
        for _ in range(NAPS):
            time.sleep(HEAD_START / NAPS)
            recall()  # at each look at the session, Streamlit lets a newer run cut in
