"""Why a learner's own code or hand calculation gives a different number."""

from typing import Any

import streamlit as st

from core.answers import Answer
from core.mistakes import Mistake
from pages.figures.diagnosis import diagnosis, example
from pages.figures.settings import Task, start_setting
from pages.ui import pacing, widgets
from pages.ui.houses import DATA, SCALED, TYPED, Houses, choose_houses
from pages.ui.kinds import ALPHA, STEPS, AnyText
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.typed_rows import BY_HAND, X, Y, show_rows, typed_houses

EXAMPLES = {
    "order": (Task(Houses("two"), (0, 0), 1), 0.01, Mistake.B_FROM_NEW_W),
    "nan": (Task(Houses("ames"), (0, 0), 1000), 0.01, None),
    "stuck": (Task(Houses("ames"), (0, 0), 1000), 1e-7, None),
}

t = words()
alpha, steps = Setting("alpha", ALPHA, 0.01, "check"), Setting("steps", STEPS, 1, "check")
start = start_setting("check")
boxes = {name: Setting(f"got_{name.lower()}", AnyText(), "", "check") for name in "wbJ"}


def show_example(task: Task, rate: float, mistake: Mistake | None) -> None:
    BY_HAND.choose(False)
    SCALED.choose(False)
    DATA.choose(task.houses.name)
    alpha.choose(rate)
    start.choose(task.start)
    steps.choose(task.steps)
    for name, text in example(task, rate, mistake).items():
        boxes[name].choose(text)


st.markdown(t("check_my_work.intro"))
with widgets.toolbar():
    houses = typed_houses(t) if BY_HAND.value else choose_houses(t, default=Houses("two"))
    widgets.switch(BY_HAND, t("check_my_work.by_hand"), t("check_my_work.by_hand_hint"))
    if isinstance(houses, Houses) and not houses.own:
        show_rows(houses, t)
with widgets.toolbar():
    widgets.box(alpha, t, width=130)
    widgets.box(start, t, width=130)
    widgets.box(steps, t)
    with st.container(horizontal=True, width="content"):
        texts = {name: widgets.box(box, t, width=160).strip() for name, box in boxes.items()}
    with st.container(width="content", gap="xxsmall"):
        st.caption(t("check_my_work.examples"))
        with st.container(horizontal=True, gap="xsmall", width="content"):
            for name, case in EXAMPLES.items():
                st.button(t(f"check_my_work.example.{name}"), on_click=show_example, args=case)
settings: list[Setting[Any]] = [alpha, start, steps, *boxes.values()]
settings.extend([X, Y] if BY_HAND.value else [*TYPED])
widgets.complaints(t, *settings)

answers, is_readable = {}, not any(setting.refusal for setting in settings)
for name, text in texts.items():
    try:
        if text:
            answers[name] = Answer.read(text)
    except ValueError:
        is_readable = False
        st.error(t("check_my_work.unreadable", name=name, text=widgets.literal(text)))

if isinstance(houses, str):
    st.error(houses, icon=":material/error:")
elif is_readable:
    diagnosis(Task(houses, start.value, steps.value), alpha.value, answers, t)

with st.expander(t("check_my_work.tried"), icon=":material/help:"):
    st.markdown("\n".join(f"- {t(f'mistakes.{mistake}.name')}" for mistake in Mistake))
pacing.unseen().latex("J")
