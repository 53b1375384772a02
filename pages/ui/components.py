"""Runs the scripts of `browser/` in the page."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

BROWSER = Path(__file__).parent / "browser"
STYLE = "\n".join(file.read_text("utf-8") for file in sorted(BROWSER.glob("*.css")))

# An inline component is one module, so its files are joined rather than imported.
FILES = {
    "page": ["snapshot", "page"],
    "part": ["part"],
    "stage": ["reel", "hand_fit", "gestures", "player", "readouts", "stage"],
}


def mount(component: str, **arguments: Any) -> None:
    st.components.v2.component(component, js=_script(component), isolate_styles=False)(**arguments)


@cache
def _script(component: str) -> str:
    return "\n".join((BROWSER / f"{file}.js").read_text("utf-8") for file in FILES[component])
