"""Runs the scripts and styles of `browser/` in the page."""

from pathlib import Path
from typing import Any

import streamlit as st

BROWSER = Path(__file__).parent / "browser"


def _joined(*names: str) -> str:
    return "\n".join((BROWSER / name).read_text("utf-8") for name in names)


# An inline component is one module, so its files are joined rather than imported.
_SCRIPT = _joined(
    *(
        f"{name}.js"
        for name in (
            "reel",
            "hand_fit",
            "gestures",
            "player",
            "readouts",
            "stage",
            "parts",
            "snapshot",
            "page",
        )
    )
)
_STYLE = _joined("page.css", "controls.css", "presenter.css", "print.css")
_STUB = _joined("part.js")


def mount_page(**data: object) -> None:
    page = st.components.v2.component("page", js=_SCRIPT, css=_STYLE, isolate_styles=False)
    page(key="page", data=data)


def mount_part(key: str, data: object, **callbacks: Any) -> None:
    part = st.components.v2.component("part", js=_STUB, isolate_styles=False)
    part(key=key, data=data, **callbacks)
