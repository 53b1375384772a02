"""Streamlit widgets tied to settings, for what changes rarely and goes to the server."""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from .kinds import OneOf, Value
from .memory import Setting, recall
from .numerals import typable
from .text import Text

LONGEST = 60


def toolbar() -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom")


def choice(setting: Setting[str], label: str, name_of: Callable[[str], str], **look: Any) -> str:
    assert isinstance(setting.kind, OneOf)
    st.segmented_control(
        label,
        setting.kind.options,
        format_func=name_of,
        required=True,
        wrap=True,
        **_tie(setting, setting.value or None, setting.choose),
        **look,
    )
    return setting.value


def switch(setting: Setting[bool], label: str, hint: str) -> bool:
    st.toggle(label, help=hint, **_tie(setting, setting.value, setting.choose))
    return setting.value


def box(setting: Setting[Value], t: Text, width: int = 90) -> Value:
    """A text box. Text that is refused stays in it, and the last good value stays in use."""
    value = setting.value
    text = setting.refusal[0] if setting.refusal else _short(setting)
    label = t(setting.label)
    st.text_input(label, width=width, autocomplete="off", **_tie(setting, text, setting.enter))
    return value


def complaint(setting: Setting[Any], t: Text) -> str:
    """Why what was typed was not taken; empty if it was."""
    if not setting.refusal:
        return ""
    label = t(setting.label)
    reason = setting.refusal[1].explain(t)
    return t("common.refused", label=label, reason=reason, kept=_short(setting))


def complaints(t: Text, *settings: Setting[Any]) -> None:
    # The container is always there, so that the figures below keep their place and state.
    with st.container(key=f"notices-{settings[0].name}"):
        for setting in settings:
            if setting.refusal:
                st.error(complaint(setting, t), icon=":material/error:")


def literal(text: str) -> str:
    """A visitor's text as a short Markdown code span, in which nothing is markup."""
    text = " ".join(text[:LONGEST].split()) + "…" * (len(text) > LONGEST)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text or ' '}`"


def _short(setting: Setting[Any]) -> str:
    """With numbers such as an exact minimum cut to a length that fits a box."""
    text = setting.kind.write(setting.value)
    if setting.private or isinstance(setting.value, str):
        return text
    return re.sub(r"[\d.]{13,}", lambda number: typable(float(number[0]), 10), text)


def _tie(setting: Setting[Any], shown: object, save: Callable[[Any], None]) -> dict[str, Any]:
    # Assigning an unchanged value would wipe out what is being typed. But on a new page the
    # key still holds the value of the last page's widget, which this one knows nothing of.
    if recall().just_arrived or st.session_state.get(setting.name) != shown:
        st.session_state[setting.name] = shown
    return {"key": setting.name, "on_change": lambda: save(st.session_state[setting.name])}
