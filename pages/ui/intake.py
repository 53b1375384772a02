"""The widgets through which a visitor's table comes in and is edited."""

import json
from typing import Any

import pandas as pd
import streamlit as st

from core.tables import Cause, TableError, errors

from .desk import MOST_EDITABLE, Desk, Source, as_text
from .numerals import count, number
from .text import Text
from .widgets import literal

LIMITS = {
    "megabytes": errors.MOST_MEGABYTES,
    "unpacked": errors.MOST_UNPACKED_MEGABYTES,
    "rows": count(errors.MOST_ROWS),
    "columns": errors.MOST_COLUMNS,
}
MOST_LISTED = 10


def sources(desk: Desk, t: Text) -> None:
    def take_file() -> None:
        if file := st.session_state.get(f"upload-{desk.uploads}"):
            desk.waiting = Source(file.getvalue(), file.name)
            desk.uploads += 1

    def take_text() -> None:
        desk.pasted = st.session_state["pasted"]
        if desk.pasted.strip():
            desk.waiting = Source(desk.pasted.encode(errors="replace"), "")

    upload, paste = st.columns(2)
    with upload, st.container(key="file"):
        st.file_uploader(t("your_data.upload"), key=f"upload-{desk.uploads}", on_change=take_file)
        # The uploader's own words are only in English, so page.css puts these in their place.
        words = {
            key: t(f"your_data.uploader.{key}", **LIMITS) for key in ("choose", "hint", "failed")
        }
        rules = "".join(
            f"--{key}: {json.dumps(w, ensure_ascii=False)};" for key, w in words.items()
        )
        st.html(f"<style>.st-key-file {{ {rules} }}</style>")
    with paste, st.container(horizontal=True, vertical_alignment="bottom"):
        st.session_state.setdefault("pasted", desk.pasted)
        st.text_area(
            t("your_data.paste"),
            key="pasted",
            on_change=take_text,
            height=96,
            placeholder="x\ty\n1\t300",
        )
        st.button(t("your_data.use_pasted"), on_click=take_text)


def report_failure(desk: Desk, t: Text) -> None:
    if not desk.failure:
        return
    source, error = desk.failure
    notice = t("your_data.refused", source=_named(source, error.sheet, t), why=explain(error, t))
    st.error(notice, icon=":material/error:")
    if error.cause is Cause.AMBIGUOUS:
        with st.container(horizontal=True):
            for mark, fact in ((".", "point"), (",", "comma")):
                label = t("your_data.means", value=f"{error.facts[fact]:g}")
                st.button(label, on_click=desk.read_again, kwargs={"decimal": mark})
    _sheets(desk, error.sheet, error.sheets, t)


def explain(error: TableError, t: Text) -> str:
    facts = {
        name: literal(fact) if isinstance(fact, str) else number(fact, 9)
        for name, fact in error.facts.items()
    }
    return t(f"your_data.cause.{error.cause.name.lower()}", **LIMITS, **facts)


def choose_columns(desk: Desk, t: Text) -> None:
    def choose() -> None:
        x, y = st.session_state["column-x"], st.session_state["column-y"]
        if {x, y} <= {*desk.numeric}:  # a browser that is behind reports the last table's names
            desk.choose(*((desk.y, desk.x) if x == y else (x, y)))

    if not desk.failure:
        _sheets(desk, desk.reading.sheet, desk.reading.sheets, t)
    with st.container(horizontal=True):
        for axis, name in (("x", desk.x), ("y", desk.y)):
            key = f"column-{axis}"
            st.session_state[key] = name
            st.selectbox(t(f"your_data.{axis}"), desk.numeric, key=key, on_change=choose)


def edit_table(desk: Desk, t: Text) -> None:
    """x and y come first. A table too long to edit shows its first rows."""
    order = [desk.x, desk.y, *desk.table.columns.drop([desk.x, desk.y])]
    # Numbered, since Streamlit reads meanings into some names.
    keys = {name: f"c{i}" for i, name in enumerate(order)}
    alignment: dict[str, Any] = {
        name: "right" if name in desk.numeric else "left" for name in order
    }
    columns = {keys[n]: st.column_config.TextColumn(n, alignment=alignment[n]) for n in order}
    look: dict[str, Any] = {
        "column_config": columns,
        "hide_index": True,
        "height": 282,
        "row_height": 30,
    }
    look |= {"alt": t("your_data.table"), "placeholder": ""}
    if not desk.is_editable:
        st.dataframe(as_text(desk.table[order].head(MOST_EDITABLE)).rename(columns=keys), **look)
        return
    # The editor reports edits against the table it began with, which must then stay the same.
    key = f"editor-{desk.edition}-{t.language}"
    if key not in st.session_state:
        st.session_state["editor-base"] = desk.table[order].rename(columns=keys)
    edited = st.data_editor(st.session_state["editor-base"], key=key, num_rows="dynamic", **look)
    desk.table = (
        edited.set_axis(order, axis=1)[desk.table.columns].fillna("").reset_index(drop=True)
    )


def account(desk: Desk, pair: pd.DataFrame, t: Text) -> None:
    """Everything in the file that the lessons do not use, and why."""
    reading, gaps = desk.reading, pair.index[pair.isna().any(axis=1)]
    if len(gaps):
        with st.expander(t("your_data.left_out", rows=count(len(gaps))), expanded=len(gaps) < 6):
            rows = as_text(desk.table.loc[gaps[:1000]])
            st.dataframe(rows.set_axis(rows.index + 1), alt=t("your_data.table"))
            if len(gaps) > len(rows):
                st.caption(t("your_data.first_rows", rows=count(len(rows))))
    notes = [t("your_data.doubt", why=explain(doubt, t)) for doubt in reading.doubts]
    notes += [
        t("your_data.set_aside", line=count(line), text=literal(text))
        for line, text in reading.set_aside.items()
    ]
    if len(notes) > MOST_LISTED:
        notes[MOST_LISTED:] = [t("your_data.more_notes", more=count(len(notes) - MOST_LISTED))]
    if notes:
        st.info("\n".join(f"- {note}" for note in notes))
    if (guess := reading.guess) and not desk.failure:
        point, comma = (f"{guess.facts[fact]:g}" for fact in ("point", "comma"))
        st.info(t("your_data.guess", cell=literal(guess.facts["cell"]), value=point))
        label = t("your_data.means", value=comma)
        st.button(label, on_click=desk.read_again, kwargs={"decimal": ","})


def origin(desk: Desk, t: Text) -> str:
    return _named(desk.source, desk.reading.sheet, t) if desk.source else t("your_data.starter")


def _named(source: Source, sheet: str, t: Text) -> str:
    name = literal(source.name) if source.name else t("your_data.pasted")
    return t("your_data.in_sheet", file=name, sheet=literal(sheet)) if sheet else name


def _sheets(desk: Desk, current: str, sheets: tuple[str, ...], t: Text) -> None:
    def choose() -> None:
        desk.read_again(sheet=st.session_state[key])

    if len(sheets) > 1:
        key = f"sheet-{desk.uploads}"
        st.session_state[key] = current
        st.selectbox(t("your_data.sheet"), sheets, key=key, on_change=choose, width=320)
