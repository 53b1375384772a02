"""One classic mistake beside the right method: where they part, and the fix."""

import streamlit as st

from core.checking import Step, Work
from core.mistakes import RIGHT, Mistake
from pages.charts.parting import two_paths
from pages.ui.controls import controls
from pages.ui.numerals import digits_apart, factor, number
from pages.ui.stage import STILL, figure
from pages.ui.text import Text


def explain(work: Work, mistake: Mistake, t: Text) -> None:
    html, method = controls(t), work.methods[mistake]
    st.header(t(f"mistakes.{mistake}.name"), anchor=False)
    words = t(
        "check_my_work.explained",
        what=t(f"mistakes.{mistake}.what"),
        fix=t(f"mistakes.{mistake}.fix"),
    )
    if parting := work.parting(method):
        step, right, wrong = parting
        digits = max(6, *map(digits_apart, right.after, wrong.after))
        rows = [
            [name, *(_arithmetic(each, i, digits) for each in (right, wrong))]
            for i, name in enumerate("wb")
        ]
        head = [
            t("check_my_work.parts_at", step=step),
            t("charts.parting.right"),
            t("charts.parting.wrong"),
        ]
        chart = two_paths(work.first_steps(RIGHT), work.first_steps(method), step, t)

        def beside() -> None:
            st.markdown(words)
            figure(f"sums-{mistake}", STILL, {}, html.card([html.grid(head, rows, "sums")]))

        figure(mistake, STILL, {}, [chart, beside])
        return
    (right_result,), result = work.results(RIGHT), work.results(method)[0]
    digits = max(6, *(digits_apart(right_result[name][0], result[name][0]) for name in "wbJ"))
    rows = [
        [name, *(shown(each[name][0], t, digits) for each in (right_result, result))]
        for name in "wbJ"
    ]
    head = [t("check_my_work.same_path"), t("charts.parting.right"), t("charts.parting.wrong")]
    figure(mistake, STILL, {}, [words, html.card([html.grid(head, rows)])])


def _arithmetic(step: Step, i: int, digits: int) -> str:
    sign = "−" if step.rate > 0 else "+"
    before, after = number(step.before[i], digits), number(step.after[i], digits)
    return (
        f"{before} {sign} {number(abs(step.rate), 9)} × {factor(step.slopes[i], digits)} = {after}"
    )


def shown(value: float, t: Text, digits: int) -> str:
    return number(value, digits) if abs(value) < float("inf") else t("check_my_work.overflow")
