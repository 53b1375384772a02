"""A visitor's own table: what matters about it, and the way into the lessons with it."""

import streamlit as st

from pages.figures.own_line import best_fit, what_matters
from pages.ui import export, intake, pacing, route
from pages.ui.desk import MOST_EDITABLE, desk
from pages.ui.houses import own_data
from pages.ui.kinds import BadValueError
from pages.ui.language import words
from pages.ui.numerals import count

NEXT = ("cost_function", "gradient_descent", "learning_rate", "batches", "check_my_work")

t = words()
work = desk(t)

st.markdown(t("your_data.intro"))
intake.sources(work, t)
with st.container(key="notices-file"):
    with st.spinner(t("your_data.reading"), show_time=True):
        work.read_waiting(t)
    intake.report_failure(work, t)

table, chart, facts = st.columns(3)
with table:
    if not pacing.is_waiting():  # these take longer to load than the chart
        intake.choose_columns(work, t)
        intake.edit_table(work, t)
    edits = st.container(horizontal=True)
    st.caption(
        t("your_data.how_to_edit" if work.is_editable else "your_data.too_long", rows=MOST_EDITABLE)
    )
try:
    pair = work.pair()
    own = work.offer_to_lessons(pair)
except BadValueError as error:
    chart.error(error.explain(t), icon=":material/error:")
    if kept := own_data():
        chart.caption(t("your_data.kept", rows=count(len(kept.data.x))))
else:
    if work.is_editable:
        edits.button(t("your_data.outlier"), on_click=work.add_outlier, args=[own])
    with chart:
        best_fit(own, work.before, t)
        used, rows = count(len(own.data.x)), count(len(pair))
        st.caption(t("your_data.used", source=intake.origin(work, t), used=used, rows=rows))
        export.download(own, t)
    with facts:
        what_matters(own, t)
        with st.container(horizontal=True, key="links"):
            for name in NEXT:
                route.link(name, t(f"{name}.name"), data="own")
        intake.account(work, pair, t)
if work.is_edited:
    edits.button(t("your_data.undo"), on_click=work.undo_edits)

st.caption(t("your_data.limits", **intake.LIMITS))
