"""The terms and symbols, in both languages at once."""

import re
import tomllib

import streamlit as st

from core.datasets import FOLDER
from pages.ui import route, widgets
from pages.ui.kinds import AnyText
from pages.ui.language import words
from pages.ui.memory import Setting
from pages.ui.text import LANGUAGES, Text

t = words()
symbols = tomllib.loads((FOLDER / "glossary.toml").read_text("utf-8"))
also = symbols.pop("also")
languages = sorted(LANGUAGES, key=lambda language: language != t.language)


def searchable(term: str, row: list[str]) -> str:
    return re.sub(r"\\\w+", "", " ".join([*row, also.get(term, "")])).casefold()


sought = widgets.box(Setting("find", AnyText(), "", "glossary"), t, width=320).strip().casefold()
head = [*(LANGUAGES[each] for each in languages), t("glossary.symbol"), t("glossary.meaning")]
found = False
for lesson, terms in symbols.items():
    rows = {
        term: [
            *(Text(each)(f"glossary.{term}.term") for each in languages),
            symbol,
            t(f"glossary.{term}.is"),
        ]
        for term, symbol in terms.items()
    }
    if matches := [row for term, row in rows.items() if sought in searchable(term, row)]:
        found = True
        route.link(lesson, f"**{t(f'{lesson}.name')}**")
        lines = (f"|{'|'.join(row)}|" for row in (head, ["-"] * len(head), *matches))
        st.markdown("\n".join(lines))
if not found:
    st.info(t("glossary.nothing", sought=widgets.literal(sought)))
