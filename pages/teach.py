"""A lecture, scene by scene, with what to ask and what to expect."""

import streamlit as st

from pages.ui import presenter, route, shell, widgets
from pages.ui.language import words
from pages.ui.scenes import SHORT, lecture

t = words()

st.markdown(t("teach.intro"))
with widgets.toolbar():
    minutes = widgets.choice(presenter.LENGTH, t("teach.length"), lambda n: t("teach.minutes", n=n))
    scenes = lecture(minutes)
    if st.button(t("teach.begin"), "begin", type="primary", icon=":material/slideshow:"):
        presenter.open_scene(scenes[0])
    with st.container(horizontal=True, width="content", key="links"):
        route.link("worksheet", t("worksheet.questions"), paper="questions")
        route.link("worksheet", t("worksheet.key"), paper="key")
st.caption(t("teach.keys"))

clock, page = 0, ""
for place, scene in enumerate(scenes, start=1):
    if scene.page != page:
        page = scene.page
        st.header(t(f"{page}.name"), anchor=False)
    when, what = st.container(border=True).columns((1, 3))
    with when:
        route.link(page, f"**{place}. {scene.say('title', t)}**", **presenter.query(scene))
        timing = t("teach.timing", first=clock, last=clock + scene.minutes)
        mark = t("teach.in_short", n=SHORT) if scene.short and minutes != SHORT else ""
        st.markdown(f"{timing} {mark}")
    parts = {part: scene.say(part, t) for part in ("setting", "question", "answer")}
    what.markdown(t("teach.scene", **parts))
    clock += scene.minutes

shell.section("teach.room")
