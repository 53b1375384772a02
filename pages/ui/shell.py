"""What surrounds every lesson: its title, sections, key points and notices."""

import streamlit as st

from core.practice import Topic

from . import widgets
from .components import BROWSER, mount_page
from .language import language, words
from .memory import recall
from .route import LESSONS, PRACTISED_IN, ROUTE, go, link, menu, script
from .text import LANGUAGES


def header(name: str) -> None:
    t = words()
    st.set_page_config(
        page_title=t("common.tab", page=t(f"{name}.name")),
        page_icon=BROWSER / "logo.svg",
        layout="wide",
    )
    lost = t("common.lost"), t("common.lost_advice")
    if (
        chosen := mount_page(name=name, language=t.language, menu=menu(name, t), lost=lost)
    ) in ROUTE:
        go(chosen)
    with st.container(horizontal=True, vertical_alignment="center", key="title"):
        st.title(t(f"{name}.title"), anchor=False)
        label = t("common.setting.lang")
        widgets.choice(language(), label, LANGUAGES.__getitem__, label_visibility="collapsed")


def report_bad_links() -> None:
    t = words()
    for name, (text, error) in recall().bad_links.items():
        notice = t(
            "common.bad_link", text=widgets.literal(f"{name}={text}"), reason=error.explain(t)
        )
        st.warning(notice, icon=":material/link_off:")


def footer(name: str) -> None:
    t, names = words(), list(ROUTE)
    place = names.index(name)
    if name in LESSONS:
        with st.container(key="key-points", gap="xsmall"):
            st.subheader(t("common.key_points"), anchor=False)
            st.markdown(t(f"{name}.key_points"))
            link("practice", t("common.practise"), topic=PRACTISED_IN.get(name, Topic.IDEAS))
    st.divider()
    with st.container(horizontal=True, horizontal_alignment="distribute" if place else "right"):
        for other in names[:place][-1:]:
            label = t("common.previous", page=t(f"{other}.name"))
            st.page_link(script(other), label=label, icon=":material/arrow_back:")
        for other in names[place + 1 :][:1]:
            label = t("common.next", page=t(f"{other}.name"))
            st.page_link(
                script(other), label=label, icon=":material/arrow_forward:", icon_position="right"
            )


def puzzle(key: str, **blanks: object) -> None:
    """A question that learners often ask, with its answer folded away."""
    t = words()
    with st.expander(t(f"{key}.question", **blanks), icon=":material/help:"):
        st.markdown(t(f"{key}.answer", **blanks))


def section(key: str, **blanks: object) -> None:
    t = words()
    st.header(t(f"{key}.title"), anchor=False)
    st.markdown(t(f"{key}.intro", **blanks))


def apologise(error: Exception) -> bool:
    st.error(words()("common.failure"))
    return True
