"""Streamlit widgets tied to settings, for what changes rarely and goes to the server."""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from .kinds import AnyText, OneOf, Value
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


def radio(setting: Setting[str], label: str, options: dict[str, str], in_a_row: bool) -> None:
    # Assigned in every run, or a change of language would clear it.
    st.session_state[setting.name] = setting.value or None
    tie = _tie(setting, setting.value or None, setting.choose)
    look: dict[str, Any] = {"horizontal": in_a_row, "label_visibility": "collapsed"}
    st.radio(label, options, None, format_func=options.__getitem__, **tie, **look)


def several(setting: Setting[Any], label: str, options: list[float], shown: list[float]) -> None:
    """Numbers, of which at least one stays chosen."""
    tie = _tie(setting, shown, lambda chosen: setting.choose(tuple(sorted(chosen or shown))))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width="content"):
        st.markdown(label, width="content")
        st.pills(
            label,
            options,
            selection_mode="multi",
            format_func=typable,
            label_visibility="collapsed",
            **tie,
        )


def box(setting: Setting[Value], t: Text, width: int = 90, label: str = "") -> Value:
    """A text box. Text that is refused stays in it, and the last good value stays in use."""
    value = setting.value
    text = setting.refusal[0] if setting.refusal else _short(setting)
    label = label or t(setting.label)
    longest = AnyText.LONGEST if isinstance(setting.kind, AnyText) else None
    st.text_input(
        label,
        width=width,
        autocomplete="off",
        max_chars=longest,
        **_tie(setting, text, setting.enter),
    )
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
    memory, key = recall(), setting.name

    def in_the_browser() -> tuple[object, dict[str, str]]:
        return st.session_state.get(key), st.query_params.to_dict()

    if memory.just_arrived or st.session_state.get(key) != shown:
        memory.replaced[key] = None if memory.just_arrived else in_the_browser()
        st.session_state[key] = shown

    def changed() -> None:
        # Until it has heard of a new value, the browser sends the old one with every click.
        if in_the_browser() != memory.replaced.pop(key, None):
            save(st.session_state[key])
            memory.redrawn.add(key)

    return {"key": key, "on_change": changed}
