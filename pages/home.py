"""What the lab is, one figure that shows what α does, and the way in."""

import streamlit as st

from pages.figures.one_parameter import first_look
from pages.ui import pacing, route
from pages.ui.houses import AMES_IN_THOUSANDS
from pages.ui.language import words
from pages.ui.numerals import count

t = words()
lessons = list(route.LESSONS)


def guide() -> None:
    st.markdown(t("home.guide"))
    label = t("home.begin", name=t(f"{lessons[0]}.name"))
    st.page_link(route.script(lessons[0]), label=label, icon=":material/arrow_forward:")


st.markdown(t("home.intro", rows=count(len(AMES_IN_THOUSANDS.data.x))))
first_look(t, beside=guide)
pacing.fold()

for heading, names in (("home.route", route.LESSONS), ("common.tools", route.TOOLS)):
    st.header(t(heading), anchor=False)
    with st.container(horizontal=True):
        for name in names:
            with st.container(border=True, width=310, height="stretch", gap=None):
                place = f"{lessons.index(name) + 1}. " if name in lessons else ""
                route.link(name, f"**{place}{t(f'{name}.name')}**")
                st.markdown(t(f"{name}.summary"))
st.caption(t("home.credit"))
