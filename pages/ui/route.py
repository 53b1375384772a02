"""The pages, in order, and the ways from one to another."""

from copy import copy
from functools import cache

import streamlit as st

from core.practice import Topic

from .components import TEMPLATES
from .language import language
from .memory import recall
from .text import Text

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


def script(name: str) -> str:
    return f"pages/{name}.py"


def url_path(name: str) -> str:
    return "" if name == "home" else name.replace("_", "-")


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
    pages = {name: copy(_page(name)) for name in ROUTE}
    page = st.navigation([*pages.values()], position="hidden")
    return next(name for name in pages if pages[name] is page), page


@cache
def menu(here: str, t: Text) -> str:
    """Plain links. Streamlit's own menu takes as long to draw as a chart does."""
    paths = {name: url_path(name) for name in ROUTE}
    in_a_row = [name for name in ROUTE if name not in TOOLS]
    template = TEMPLATES.get_template("menu.html")
    return template.render(t=t, here=here, paths=paths, in_a_row=in_a_row, tools=TOOLS)


@cache
def _page(name: str) -> st.Page:
    # No icon: Streamlit would fetch it from Google to use as the favicon.
    return st.Page(script(name), url_path=url_path(name) or name)
