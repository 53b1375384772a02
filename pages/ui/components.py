"""Runs the scripts and styles of `browser/` in the page."""

from pathlib import Path
from typing import Any

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined

BROWSER = Path(__file__).parent / "browser"
TEMPLATES = Environment(
    loader=FileSystemLoader(BROWSER),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _joined(names: str, suffix: str) -> str:
    return "\n".join((BROWSER / f"{name}.{suffix}").read_text("utf-8") for name in names.split())


# An inline component is one module, so its files are joined rather than imported.
_SCRIPT = _joined("reel hand_fit gestures player readouts stage parts snapshot page", "js")
_STUB = _joined("part", "js")
_STYLE = _joined("page menu panels controls", "css")


def mount_page(**data: object) -> str | None:
    """Returns the name of the page chosen in the menu, if one just was."""
    page = st.components.v2.component(
        "page", html="<header></header>", js=_SCRIPT, css=_STYLE, isolate_styles=False
    )
    chosen: str | None = page(key="page", data=data, on_go_change=lambda: None).go
    return chosen


def mount_style(name: str) -> None:
    """A style sheet that applies for as long as this element is on the page."""
    css = _joined(name, "css")
    st.components.v2.component(name, html=" ", css=css, isolate_styles=False)(key=f"style-{name}")


def mount_part(key: str, data: object, **callbacks: Any) -> None:
    part = st.components.v2.component("part", js=_STUB, isolate_styles=False)
    part(key=key, data=data, **callbacks)
