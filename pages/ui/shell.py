"""What surrounds every lesson: the route, the title, the language and the notices."""

import time
from copy import copy
from functools import cache

import streamlit as st

from core.practice import Topic

from . import spotlight, widgets
from .components import BROWSER, mount_page, mount_part
from .kinds import OneOf
from .memory import Setting, recall
from .text import LANGUAGES, Text

# Each name is a script in `pages/`, a file of words in `data/text/` and, with hyphens, a URL.
LESSONS = {
    "definitions": ":material/menu_book:",
    "kinds_of_learning": ":material/category:",
    "cost_function": ":material/square_foot:",
    "gradient_descent": ":material/downhill_skiing:",
    "learning_rate": ":material/speed:",
    "minima": ":material/landscape:",
    "batches": ":material/stacks:",
}
TOOLS = {
    "practice": ":material/edit_note:",
    "your_data": ":material/upload_file:",
    "check_my_work": ":material/troubleshoot:",
    "glossary": ":material/translate:",
    "teach": ":material/co_present:",
    "worksheet": ":material/print:",
}
PRACTISED_IN = {
    "cost_function": Topic.COST,
    "gradient_descent": Topic.DESCENT,
    "learning_rate": Topic.RATE,
}
ROUTE = {"home": ":material/home:", **LESSONS, **TOOLS}

HEAD_START = 0.3  # seconds


def language() -> Setting[str]:
    preferred = (st.context.locale or "").split("-")[0].lower()
    return Setting("lang", OneOf(tuple(LANGUAGES)), preferred if preferred in LANGUAGES else "en")


def words() -> Text:
    return Text(language().value)


def script(name: str) -> str:
    return f"pages/{name}.py"


def link(name: str, label: str, **settings: object) -> None:
    """To a page with these settings. Unlike a plain link, it keeps the visitor's session."""
    st.page_link(script(name), label=label, icon=ROUTE[name], query_params=_query(settings))


def go(name: str, **settings: object) -> None:
    recall().page = None  # so that this counts as an arrival even on the same page
    st.switch_page(script(name), query_params=_query(settings))


def _query(settings: dict[str, object]) -> dict[str, str]:
    # A link with settings resets those that it leaves out.
    if settings and language().key in recall().chosen:
        settings = {"lang": language().value, **settings}
    return {key: str(value) for key, value in settings.items()}


def navigate() -> tuple[str, st.Page]:
    t = words()
    pages = {name: copy(_page(name, t)) for name in ROUTE}
    in_a_row = [page for name, page in pages.items() if name not in TOOLS]
    menu = {"": in_a_row, t("common.tools"): [pages[name] for name in TOOLS]}
    page = st.navigation(menu, position="top")
    return next(name for name in pages if pages[name] is page), page


@cache
def _page(name: str, t: Text) -> st.Page:
    # No icon: Streamlit would fetch it from Google to use as the favicon.
    return st.Page(script(name), title=t(f"{name}.name"), url_path=name.replace("_", "-"))


class Folded(Exception):  # noqa: N818 (no error: it ends a page early)
    pass


def fold() -> None:
    """A page that has just been opened ends here, until the browser asks for the rest."""
    memory = recall()
    has_unread_settings = (memory.link or {}).keys() - memory.in_use.keys()
    memory.is_folded &= not (has_unread_settings or spotlight.wanted())
    if memory.is_folded:
        mount_part("fold", {"fold": True}, on_unfold_change=memory.unfold)
        raise Folded
    let_paint()


def let_paint() -> None:
    """The browser paints only once it has drawn every chart that has come. So after a change
    above this point, the charts below are held back for a moment."""
    memory = recall()
    if memory.redrawn & memory.in_use.keys():
        memory.redrawn.clear()
        time.sleep(HEAD_START)


def header(name: str) -> None:
    t = words()
    st.set_page_config(
        page_title=t("common.tab", page=t(f"{name}.name")),
        page_icon=BROWSER / "logo.svg",
        layout="wide",
    )
    st.logo(str(BROWSER / "logo.svg"))
    mount_page(language=t.language)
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
