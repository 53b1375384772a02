"""Presenter mode. The lesson runs as ever, out of sight, and one figure takes the screen."""

from dataclasses import replace

import streamlit as st

from pages.charts.palette import HOUSES

from . import route, spotlight
from .components import mount_style
from .kinds import OneOf, OnOff
from .language import words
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


def open_scene(scene: Scene, with_answer: bool = False) -> None:
    """Afresh, so that its words are true whatever has been dragged since."""
    route.go(scene.page, **query(scene) | ({"answer": 1, **scene.after} if with_answer else {}))


def begin(page: str) -> None:
    """If the URL asks for a figure, draw the bar and make the place where it will go."""
    memory, t = recall(), words()
    if memory.just_arrived and not memory.link:
        _leave()
    if not spotlight.wanted():
        _offer_to_resume(t)
        return
    on_this_page = OneOf(tuple(name for name, scene in LECTURE.items() if scene.page == page))
    scene = LECTURE.get(replace(SCENE, kind=on_this_page).value)
    if scene:
        st.session_state["scene-in-hand"] = scene
    is_asking = scene is not None and not ANSWER.value
    with st.container(key="presenter", gap="xsmall"):
        mount_style("presenter")
        if scene:
            said = {part: scene.say(part, t) for part in ("setting", "question", "answer")}
            headline = t("teach.question" if is_asking else "teach.answer", **said)
            st.container(key="question", gap=None).markdown(headline)
        else:
            st.header(t(f"{page}.name"), anchor=False)
        figure = spotlight.figure_place(is_asking)
        with st.container(horizontal=True, vertical_alignment="center", key="remote"):
            if scene:
                _remote(scene, is_asking, t)
            st.space("stretch")
            chooser = st.container(width="content")
            st.button(t("teach.leave"), key="leave", on_click=_leave)
    # A run's colour is its verdict, so it is grey until the answer.
    plays = scene is not None and scene.plays
    directions: dict[str, object] = (
        {"disguise": {"colour": HOUSES}} if is_asking else {"plays": plays}
    )
    spotlight.prepare(spotlight.Places(figure, chooser, directions))


def _remote(scene: Scene, is_asking: bool, t: Text) -> None:
    scenes = lecture(LENGTH.value if scene.short else FULL)
    place = scenes.index(scene)
    is_last = place == len(scenes) - 1
    if st.button(t("teach.previous"), key="previous", disabled=place == 0):
        open_scene(scenes[place - 1])
    if st.button(
        t("teach.show" if is_asking else "teach.hide"), key="reveal-answer", type="primary"
    ):
        open_scene(scene, with_answer=is_asking)
    if st.button(t("teach.finish" if is_last else "teach.next"), key="next"):
        _finish() if is_last else open_scene(scenes[place + 1])
    title = "" if is_asking else f" · {scene.say('title', t)}"
    st.markdown(f"{place + 1} / {len(scenes)}{title}", width="content")


def _offer_to_resume(t: Text) -> None:
    # Left empty, this place would go to the lesson, which would inherit the presenter's parts.
    place, scene = st.empty(), st.session_state.get("scene-in-hand")
    if scene and place.button(t("teach.resume"), key="resume", icon=":material/slideshow:"):
        open_scene(scene)


def _finish() -> None:
    del st.session_state["scene-in-hand"]
    route.go("practice")


def _leave() -> None:
    for setting in (spotlight.FIGURE, spotlight.PANELS, SCENE, ANSWER):
        setting.forget()
