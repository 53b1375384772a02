"""Exercises in which the learner sorts items into kinds. The answers are in `data/sorting.toml`."""

import tomllib
from functools import cache

import streamlit as st

from core.datasets import FOLDER

from . import widgets
from .kinds import OneOf
from .memory import Setting
from .text import Text


@cache
def answers(exercise: str) -> dict[str, str]:
    exercises: dict[str, dict[str, str]] = tomllib.loads(
        (FOLDER / "sorting.toml").read_text("utf-8")
    )
    return exercises[exercise]


def sort_item(exercise: str, item: str, kinds: tuple[str, ...], t: Text) -> bool:
    """One item, with feedback as soon as it is placed. True if it is placed rightly."""
    key, name = f"sorting.{exercise}.{item}", f"{exercise}-{item}"
    with st.container(key=f"sort-{name}", gap="xsmall"):
        setting = Setting(name, OneOf(kinds), "", "sorting")
        chosen = widgets.choice(
            setting, t(f"{key}.text"), lambda kind: t(f"sorting.kind.{kind}.name")
        )
        is_right = chosen == answers(exercise)[item]
        if is_right:
            st.markdown(t("sorting.right", why=t(f"{key}.why")))
        elif chosen:
            st.markdown(t("sorting.wrong", hint=t(f"sorting.kind.{chosen}.hint")))
    return is_right
