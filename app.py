"""Descent Lab: language and navigation. Start it with `streamlit run app.py`."""

from contextlib import suppress

import streamlit as st

from pages.ui import head_start, memory, pacing, presenter, route, shell
from pages.ui.language import words


def main() -> None:
    memory.read_url()
    name, page = route.navigate()
    memory.arrive_at(name)

    shell.header(name)
    notices = st.container(key="notices")
    presenter.begin(name)
    progress = st.spinner(words()("common.working"))
    with progress, st.container(key=f"page-{name}"), suppress(pacing.Folded):
        page.run()
        shell.footer(name)

    with notices:
        shell.report_bad_links()
    memory.write_url()


# Without st.App, Streamlit takes `pages/` for its own, and a deep link can bypass `main`.
app = st.App(main, routes=head_start.ROUTES, on_script_error=shell.apologise)
