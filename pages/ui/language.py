"""The visitor's language."""

import streamlit as st

from .kinds import OneOf
from .memory import Setting
from .text import LANGUAGES, Text


def language() -> Setting[str]:
    preferred = (st.context.locale or "").split("-")[0].lower()
    return Setting("lang", OneOf(tuple(LANGUAGES)), preferred if preferred in LANGUAGES else "en")


def words() -> Text:
    return Text(language().value)
