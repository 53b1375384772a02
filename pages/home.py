"""What the lab is, one figure that shows what α does, and the way in."""

import streamlit as st

from pages.figures.one_parameter import first_look
from pages.ui import shell
from pages.ui.houses import AMES_IN_THOUSANDS
from pages.ui.numerals import count

t = shell.words()


def route() -> None:
    st.subheader(t("home.route"), anchor=False)
    for place, name in enumerate(list(shell.ROUTE)[1:], start=1):
        with st.container(gap=None):
            label = t("home.lesson", place=place, name=t(f"{name}.name"))
            st.page_link(shell.script(name), label=label, icon=shell.ROUTE[name])
            st.caption(t(f"{name}.summary"))


st.markdown(t("home.intro", rows=count(len(AMES_IN_THOUSANDS.data.x))))
first_look(t, beside=route)
st.caption(t("home.credit"))
