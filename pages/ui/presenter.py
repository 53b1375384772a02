"""Presenter mode. The lesson runs as ever, out of sight, and one figure takes the screen."""

from dataclasses import replace

import streamlit as st

from . import shell, spotlight
from .kinds import OneOf, OnOff
from .memory import Setting, recall
from .scenes import FULL, LECTURE, SHORT, Scene, lecture
from .text import Text

LENGTH = Setting("minutes", OneOf((FULL, SHORT)), FULL, "lecture")
ANSWER = Setting("answer", OnOff(), False, "lecture")
SCENE = Setting("scene", OneOf(tuple(LECTURE)), "", "lecture")


def query(scene: Scene) -> dict[str, object]:
    """The settings of a scene's link."""
    frame = {"present": scene.figure, "panels": scene.panels, "scene": scene.name}
    return {**frame, "minutes": LENGTH.value, **scene.before}


def open_scene(scene: Scene) -> None:
    shell.go(scene.page, **query(scene))


def begin(page: str) -> None:
    """If the URL asks for a figure, draw the bar and make the place where it will go."""
    memory, t = recall(), shell.words()
    if memory.just_arrived and not memory.link:
        _leave()
    if not spotlight.wanted():
        return
    on_this_page = OneOf(tuple(name for name, scene in LECTURE.items() if scene.page == page))
    scene = LECTURE.get(replace(SCENE, kind=on_this_page).value)
    with st.container(key="presenter", gap="xsmall"):
        if scene:
            _question(scene, t)
        else:
            st.header(t(f"{page}.name"), anchor=False)
        spotlight.open_place(is_asking=bool(scene) and not ANSWER.value)
        with st.container(horizontal=True, vertical_alignment="center", key="remote"):
            if scene:
                _remote(scene, t)
            st.space("stretch")
            spotlight.open_place_for_chooser()
            st.button(t("teach.leave"), key="leave", on_click=_leave)


def _question(scene: Scene, t: Text) -> None:
    with st.container(key="question", gap=None):
        if ANSWER.value:
            st.markdown(t("teach.answer", answer=scene.say("answer", t)))
        else:
            st.markdown(
                t("teach.question", **{p: scene.say(p, t) for p in ("setting", "question")})
            )


def _remote(scene: Scene, t: Text) -> None:
    def turn_over() -> None:
        ANSWER.choose(not ANSWER.value)
        recall().cue(scene.after if ANSWER.value else {"panels": scene.panels, **scene.before})

    scenes = lecture(LENGTH.value if scene.short else FULL)
    place = scenes.index(scene)
    if st.button(t("teach.previous"), key="previous", disabled=place == 0):
        open_scene(scenes[place - 1])
    st.button(
        t("teach.hide" if ANSWER.value else "teach.show"),
        key="reveal-answer",
        on_click=turn_over,
        type="primary",
    )
    is_last = place == len(scenes) - 1
    if st.button(t("teach.finish" if is_last else "teach.next"), key="next"):
        shell.go("practice") if is_last else open_scene(scenes[place + 1])
    st.markdown(f"{place + 1} / {len(scenes)} · {scene.say('title', t)}", width="content")


def _leave() -> None:
    for setting in (spotlight.FIGURE, spotlight.PANELS, SCENE, ANSWER):
        setting.forget()
